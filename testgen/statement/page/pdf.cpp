// A PDF holds runs of text at places. An exponent or an index shows only in its smaller font.
#include <pugixml.hpp>

#include "testgen/statement/page/page.h"

namespace prejudge::statement {
namespace {

struct Run {
  std::string text;
  double top = 0;
  double left = 0;
  double width = 0;
  double height = 0;
  double font_size = 0;

  double middle() const { return top + height / 2; }
};

std::string text_within(const pugi::xml_node& element) {
  std::string text;
  for (const pugi::xpath_node& piece : element.select_nodes(".//text()")) text += piece.node().value();
  return text;
}

class PdfReader {
 public:
  Page read(const pugi::xml_document& document) {
    for (const pugi::xml_node& page : document.child("pdf2xml").children("page")) {
      for (const pugi::xml_node& font : page.children("fontspec"))
        font_sizes_[font.attribute("id").value()] = font.attribute("size").as_double();
      for (const pugi::xml_node& text : page.children("text")) add(run_of(text));
      end_line();
    }
    return std::move(page_);
  }

 private:
  Run run_of(const pugi::xml_node& text) {
    const auto number = [&](const char* name) { return text.attribute(name).as_double(); };
    return {.text = text_within(text),
            .top = number("top"),
            .left = number("left"),
            .width = number("width"),
            .height = number("height"),
            .font_size = font_sizes_[text.attribute("font").value()]};
  }

  void add(const Run& run) {
    constexpr double kScriptSize = 0.85;
    constexpr double kNarrowestSpace = 0.15;
    if (trim(run.text).empty()) return;
    if (!line_.empty() && std::abs(run.middle() - base_.middle()) > kScriptSize * base_.font_size) end_line();
    const bool is_script = !line_.empty() && run.font_size < kScriptSize * base_.font_size;
    const bool is_apart = run.left - right_ > kNarrowestSpace * base_.font_size;
    right_ = run.left + run.width;
    if (!is_script) {
      line_ += (is_apart && !line_.empty() ? " " : "") + run.text;
      base_ = run;
      last_script_.clear();
      return;
    }
    // Poppler misplaces text that is raised without being moved, and a number has no index.
    const bool follows_number = is_digit(trim(base_.text).back());
    const std::string script = run.middle() < base_.middle() || follows_number ? "^{" : "_{";
    if (script == last_script_) {
      line_.pop_back();
    } else {
      line_ += script;
    }
    line_ += run.text + "}";
    last_script_ = script;
  }

  void end_line() {
    if (!line_.empty()) page_.push_back({Passage::Kind::kLine, line_, line_});
    line_.clear();
  }

  Page page_;
  std::map<std::string, double> font_sizes_;
  std::string line_;
  /// The last run of full size, and where the last run of any size ended.
  Run base_;
  double right_ = 0;
  std::string last_script_;
};

}  // namespace

Page page_of_pdf(const std::string& xml) {
  pugi::xml_document document;
  if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata))
    throw UsageError("Poppler's account of it cannot be read");
  Page page = PdfReader().read(document);
  if (page.empty()) throw UsageError("it holds no text, and may be a scan");
  return page;
}

}  // namespace prejudge::statement
