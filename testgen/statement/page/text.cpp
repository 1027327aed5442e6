#include "testgen/statement/page/page.h"
#include "testgen/statement/page/paste.h"

namespace prejudge::statement {
namespace {

bool is_fence(std::string_view line) {
  return (line.starts_with("```") && !contains(line.substr(3), "```")) || line.starts_with("~~~");
}

bool has_tags(std::string_view line) {
  return contains(line, "</") || contains(line, "<br") || contains(line, "<img ") || contains(line, "<p>");
}

std::string without_markdown(std::string text) {
  for (const char* escaped : {"\\_", "\\*", "\\#"}) text = replace_all(std::move(text), escaped, escaped + 1);
  text = replace_all(replace_all(std::move(text), "**", ""), "```", "`");
  if (!contains(text, "&") || has_tags(text)) return text;
  const Page decoded = page_of_html(replace_all(text, "<", "&lt;"));
  return decoded.empty() ? "" : decoded[0].text;
}

/// The length of the mark that begins a quotation or an item of a list, or 0.
size_t length_of_bullet(std::string_view line) {
  for (const std::string_view bullet : {"- - ", "- ", "* ", "+ ", "•", ">"}) {
    if (line.starts_with(bullet)) return bullet.size();
  }
  return line.size() > 3 && is_digit(line[0]) && line.substr(1, 2) == ". " ? 3 : 0;
}

class TextReader {
 public:
  explicit TextReader(const std::string& text) : lines_(split(join_broken_formulas(text), '\n')) {}

  Page read() {
    while (next_ < lines_.size()) {
      const std::string& line = lines_[next_++];
      if (is_fence(trim(line))) {
        read_fenced(lower_case(trim(line).substr(3)));
      } else if (has_tags(line)) {
        extend(page_, page_of_html(line));
      } else {
        read_line(line);
      }
    }
    return std::move(page_);
  }

 private:
  void read_fenced(const std::string& label) {
    if (label.starts_with("input")) page_.push_back({Passage::Kind::kHeading, "Sample input"});
    if (label.starts_with("output")) page_.push_back({Passage::Kind::kHeading, "Sample output"});
    std::string text;
    for (; next_ < lines_.size() && !is_fence(trim(lines_[next_])); ++next_) text += lines_[next_] + "\n";
    ++next_;
    page_.push_back({Passage::Kind::kPreformatted, text});
  }

  void read_line(const std::string& raw) {
    const std::string_view line = trim(raw);
    const size_t hashes = std::min(line.find_first_not_of('#'), line.size());
    const bool is_heading =
        hashes > 0 && line.substr(hashes).starts_with(' ') && std::ranges::count_if(line, is_letter) > 2;
    const size_t mark = is_heading ? hashes : length_of_bullet(line);
    Passage passage{Passage::Kind::kLine, without_markdown(std::string(trim(line.substr(mark)))), raw};
    if (mark > 0) passage.kind = is_heading ? Passage::Kind::kHeading : Passage::Kind::kParagraph;
    page_.push_back(std::move(passage));
  }

  Strings lines_;
  size_t next_ = 0;
  Page page_;
};

}  // namespace

Page page_of_text(const std::string& text) {
  Page page = TextReader(text).read();
  drop_repeated_formulas(page);
  return page;
}

}  // namespace prejudge::statement
