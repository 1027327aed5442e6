// Kattis's, BAPCtools's and Polygon's ways to write a statement.
#include "testgen/statement/page/notation.h"
#include "testgen/statement/page/page.h"

namespace prejudge::statement {
namespace {

/// Macros may call each other, and so themselves.
constexpr int kMostExpansions = 2000;
constexpr size_t kLongestMacro = 200;

std::string without_comments(const std::string& latex) {
  std::string text;
  for (const std::string& line : split(latex, '\n')) {
    size_t percent = line.find('%');
    while (percent != std::string::npos && percent > 0 && line[percent - 1] == '\\')
      percent = line.find('%', percent + 1);
    text += percent == std::string::npos ? line + "\n" : line.substr(0, percent) + " ";
  }
  return text;
}

std::string take_command_name(std::string_view& rest) {
  const size_t letters = static_cast<size_t>(std::ranges::find_if_not(rest, is_letter) - rest.begin());
  const std::string name(rest.substr(0, std::max<size_t>(letters, 1)));
  rest.remove_prefix(name.size());
  return name;
}

class LatexReader {
 public:
  Page read(std::string_view rest) {
    read_text(rest, 0);
    end_paragraph();
    return std::move(page_);
  }

 private:
  void read_text(std::string_view rest, int depth) {
    while (!rest.empty()) {
      const size_t line_end =
          rest.starts_with('\n') ? rest.find_first_not_of(" \t", 1) : std::string_view::npos;
      if (line_end != std::string_view::npos && rest[line_end] == '\n') end_paragraph();
      const char c = rest.front();
      rest.remove_prefix(1);
      if (c == '\\') {
        read_command(rest, depth);
      } else {
        text_ += c == '`' ? '\'' : c;
      }
    }
  }

  void read_command(std::string_view& rest, int depth) {
    static const std::map<std::string, std::string> headings{
        {"InputFile", "Input"},         {"OutputFile", "Output"},
        {"Example", "Examples"},        {"Note", "Note"},
        {"Examples", "Examples"},       {"Notes", "Note"},
        {"Interaction", "Interaction"}, {"Scoring", "Scoring"}};
    constexpr int kDeepestMacro = 8;
    const std::string name = take_command_name(rest);
    if (is_among(name, {"newcommand", "renewcommand", "providecommand", "def"})) return define_macro(rest);
    if (name.ends_with("section") || name == "paragraph")
      return add_heading(std::string(take_argument(rest)));
    if (name == "begin") return begin_environment(rest);
    if (name == "exmp") return add_sample(rest);
    if (name == "verb") return add_verbatim(rest);
    if (headings.contains(name)) return add_heading(headings.at(name));
    if (is_among(name, {"end", "problemname", "caption", "includegraphics"})) take_argument(rest);
    if (is_among(name, {"end", "problemname", "item", "par"})) return end_paragraph();
    if (macros_.contains(name) && depth < kDeepestMacro && ++expansions_ < kMostExpansions)
      return read_text(std::string(macros_.at(name)), depth + 1);
    text_ += "\\" + name;
  }

  /// The character that follows \verb also ends it.
  void add_verbatim(std::string_view& rest) {
    const size_t end = rest.empty() ? std::string_view::npos : rest.find(rest.front(), 1);
    if (end == std::string_view::npos) return;
    text_ += fmt::format("\\texttt{{{}}}", rest.substr(1, end - 1));
    rest.remove_prefix(end + 1);
  }

  void define_macro(std::string_view& rest) {
    const bool has_braces = rest.starts_with('{');
    std::string_view head = has_braces ? take_argument(rest) : rest;
    if (!head.starts_with('\\')) return;
    head.remove_prefix(1);
    const std::string name = take_command_name(head);
    if (!has_braces) rest = head;
    const bool has_parameters = !rest.starts_with('{');
    rest.remove_prefix(std::min(rest.find('{'), rest.size()));
    const std::string_view body = take_argument(rest);
    if (!has_parameters && body.size() <= kLongestMacro) macros_[name] = body;
  }

  void begin_environment(std::string_view& rest) {
    const std::string name(take_argument(rest));
    end_paragraph();
    if (name == "Input" || name == "Output" || name == "Interaction") return add_heading(name);
    if (name == "problem" && rest.starts_with('{')) return add_limits(rest);
    if (name != "verbatim" && name != "lstlisting") return;
    const size_t end = std::min(rest.find("\\end{" + name), rest.size());
    page_.push_back({Passage::Kind::kPreformatted, std::string(rest.substr(0, end))});
    rest.remove_prefix(end);
  }

  /// They follow the title and the names of the two streams.
  void add_limits(std::string_view& rest) {
    for (int i = 0; i < 3; ++i) take_argument(rest);
    for (const char* limit : {"Time limit: ", "Memory limit: "})
      page_.push_back({Passage::Kind::kParagraph, limit + std::string(take_argument(rest))});
  }

  void add_sample(std::string_view& rest) {
    for (const char* heading : {"Sample input", "Sample output"}) {
      add_heading(heading);
      rest = trim(rest);
      page_.push_back({Passage::Kind::kPreformatted, std::string(take_argument(rest))});
    }
  }

  void add_heading(const std::string& text) {
    end_paragraph();
    page_.push_back({Passage::Kind::kHeading, text});
  }

  void end_paragraph() {
    const std::string text = replace_all(join(split_words(std::exchange(text_, "")), " "), "''", "\"");
    if (!text.empty()) page_.push_back({Passage::Kind::kParagraph, text});
  }

  Page page_;
  std::string text_;
  std::map<std::string, std::string> macros_;
  int expansions_ = 0;
};

}  // namespace

Page page_of_latex(const std::string& latex) {
  return LatexReader().read(without_comments(latex));
}

}  // namespace prejudge::statement
