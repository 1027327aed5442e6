#include "testgen/statement/page/document.h"

#include "common/unicode.h"
#include "testgen/statement/page/headings.h"
#include "testgen/statement/page/notation.h"
#include "testgen/statement/page/paste.h"
#include "testgen/statement/page/samples.h"
#include "testgen/statement/page/sentences.h"

namespace prejudge::statement {
namespace {

Page page_of(const std::string& bytes, Medium medium) {
  const std::string decoded = decode_text(bytes).text;
  const std::string text = replace_all(with_line_feeds(without_bom(decoded)), "\r", "");
  if (contains(text, {"\0", 1})) throw UsageError("it is not text");
  switch (medium) {
    case Medium::kHtml:
      return page_of_html(text);
    case Medium::kLatex:
      return page_of_latex(text);
    case Medium::kPdf:
      return page_of_pdf(text);
    case Medium::kText:
      break;
  }
  if (text.size() > 4 * kMostTextBytes)
    throw UsageError("it is longer than the {} of text that are read", format_size(kMostTextBytes));
  return page_of_text(text);
}

/// Some copies of a page have the input's and the output's sections in the legend too.
void drop_repeats_from_legend(std::vector<Sentence>& sentences) {
  std::set<std::string> elsewhere;
  for (const Sentence& sentence : sentences) {
    if (sentence.section != Section::kLegend) elsewhere.insert(sentence.text);
  }
  std::erase_if(sentences, [&](const Sentence& sentence) {
    return sentence.section == Section::kLegend && elsewhere.contains(sentence.text);
  });
}

class DocumentReader {
 public:
  DocumentReader(const Page& page, bool restores_scripts)
      : page_(page), restores_scripts_(restores_scripts) {}

  Document read() {
    for (size_t i = 0; i < page_.size(); ++i) {
      const HeadedText headed = find_heading(page_, i);
      if (headed.heading) {
        begin(*headed.heading);
        if (!headed.rest.empty()) add({Passage::Kind::kLine, headed.rest, headed.rest});
      } else {
        add(page_[i]);
      }
    }
    end_paragraph();
    drop_repeats_from_legend(document_.sentences);
    document_.samples = samples_.finish();
    sort_unique(document_.restored_powers);
    return std::move(document_);
  }

 private:
  void begin(Heading heading) {
    end_paragraph();
    samples_.end_lines();
    const bool labels_sample = has_output_ || is_in_examples_;
    if (heading == Heading::kInput && labels_sample && has_input_) heading = Heading::kSampleInput;
    if (heading == Heading::kOutput && labels_sample) heading = Heading::kSampleOutput;
    has_input_ = has_input_ || heading == Heading::kInput;
    has_output_ = has_output_ || heading == Heading::kOutput;
    is_in_examples_ = is_in_examples_ || (heading == Heading::kExamples && has_input_);
    if (heading == Heading::kInteraction) document_.has_interaction = true;
    if (heading == Heading::kSampleInput) samples_.expect_input();
    if (heading == Heading::kSampleOutput || heading == Heading::kSampleColumns) samples_.expect_answer();
    section_ = section_under(heading);
  }

  Section section_under(Heading heading) const {
    if (heading == Heading::kInput) return Section::kInput;
    if (heading == Heading::kConstraints) return Section::kConstraints;
    if (heading == Heading::kOutput) return Section::kOutput;
    return has_input_ ? Section::kNotes : Section::kLegend;
  }

  void add(const Passage& passage) {
    if (samples_.take(passage)) return;
    if (passage.kind == Passage::Kind::kPreformatted) {
      for (const std::string& line : split(passage.text, '\n')) add_paragraph(line);
    } else if (passage.kind == Passage::Kind::kLine && runs_on(paragraph_, passage, section_)) {
      paragraph_ += (passage.text.find_first_of("),.;:-") == 0 ? "" : " ") + passage.text;
    } else {
      add_paragraph(passage.text);
      if (passage.raw.empty()) end_paragraph();
    }
  }

  void add_paragraph(const std::string& text) {
    end_paragraph();
    paragraph_ = text;
  }

  void end_paragraph() {
    text_bytes_ += paragraph_.size();
    if (text_bytes_ > kMostTextBytes)
      throw UsageError("it is longer than the {} of text that are read", format_size(kMostTextBytes));
    std::string text = in_plain_notation(std::exchange(paragraph_, ""));
    const bool has_bounds = section_ != Section::kLegend && section_ != Section::kNotes;
    Strings unused;
    if (restores_scripts_) text = restore_scripts(text, has_bounds ? document_.restored_powers : unused);
    for (std::string& sentence : split_sentences(text))
      document_.sentences.push_back({section_, std::move(sentence)});
  }

  const Page& page_;
  bool restores_scripts_;
  Document document_;
  SampleCollector samples_;
  Section section_ = Section::kLegend;
  std::string paragraph_;
  uint64_t text_bytes_ = 0;
  bool has_input_ = false;
  bool has_output_ = false;
  bool is_in_examples_ = false;
};

}  // namespace

std::string Sentence::shown() const {
  std::string plain = replace_all(text, "$", "");
  // Braces around a lone number or letter say nothing.
  for (size_t open = plain.find('{'); open != std::string::npos; open = plain.find('{', open + 1)) {
    const size_t close = plain.find('}', open);
    if (open == 0 || close == std::string::npos || !contains("^_", plain.substr(open - 1, 1))) continue;
    const std::string_view script = std::string_view(plain).substr(open + 1, close - open - 1);
    if (script.size() == 1 || std::ranges::all_of(script, is_digit)) plain.erase(close, 1).erase(open, 1);
  }
  return join(split_words(plain), " ");
}

Medium medium_of(const fs::path& name, std::string_view bytes) {
  const std::string extension = lower_case(name.extension().native());
  const std::string start = lower_case(trim(without_bom(bytes)).substr(0, 20));
  if (extension == ".pdf" || start.starts_with("%pdf-")) return Medium::kPdf;
  if (extension == ".html" || extension == ".htm") return Medium::kHtml;
  if (start.starts_with("<!doctype html") || start.starts_with("<html")) return Medium::kHtml;
  const bool has_sections = contains(bytes, "\\section") || contains(bytes, "\\begin{Input}");
  return extension == ".tex" || has_sections || contains(bytes, "\\InputFile") ? Medium::kLatex
                                                                               : Medium::kText;
}

Document read_document(const std::string& bytes, Medium medium) {
  if (bytes.size() > kMostFileBytes)
    throw UsageError("it is larger than the {} that are read", format_size(kMostFileBytes));
  Page page = page_of(bytes, medium);
  for (Passage& passage : page) {
    if (passage.kind != Passage::Kind::kPreformatted) passage.text = with_plain_letters(passage.text);
  }
  Document document = DocumentReader(page, medium == Medium::kText && is_flattened(page)).read();
  if (medium == Medium::kPdf) document.samples.clear();
  return document;
}

}  // namespace prejudge::statement
