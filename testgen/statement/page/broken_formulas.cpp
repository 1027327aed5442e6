#include "testgen/statement/page/paste.h"

namespace prejudge::statement {
namespace {

/// KaTeX ends each index and each fraction with one, on a line of its own.
constexpr std::string_view kZeroWidthSpace = "\u200b";
constexpr size_t kLongestScript = 24;

bool ends_in_operand(std::string_view line) {
  line = trim(line);
  return !line.empty() && (is_letter(line.back()) || is_digit(line.back()) || line.back() == ')');
}

/// Keeps a stack of lines. A line that closes a script folds those below it into one, which is then open: the
/// next line goes on with it.
class FormulaJoiner {
 public:
  std::string join_all(const Strings& lines) {
    for (size_t i = 0; i < lines.size(); ++i) {
      if (trim(lines[i]) == kZeroWidthSpace && joined_.size() >= 2) {
        close_index_or_fraction();
      } else if (i + 1 < lines.size() && is_exponent(lines[i], lines[i + 1])) {
        attach("^{" + lines[i] + "}");
      } else if (std::exchange(is_open_, false)) {
        joined_.back() += lines[i].substr(lines[i].starts_with(' ') ? 1 : 0);
      } else {
        joined_.push_back(lines[i]);
      }
    }
    return join(joined_, "\n") + "\n";
  }

 private:
  /// Only a line with a formula in it takes one, and so no line of a sample does.
  bool is_exponent(const std::string& line, const std::string& next) const {
    if (is_open_ || joined_.empty() || line.empty() || line.size() > kLongestScript) return false;
    const std::string& base = joined_.back();
    const bool is_in_formula = contains(base, "≤") || contains(base, "<") || contains(base, "×");
    const bool is_in_sentence = trim(base).ends_with(" 10") && std::ranges::any_of(base, is_letter);
    const bool stands_alone = !contains(line, " ") && !contains(line, "≤") && !contains(line, "<");
    if (!ends_in_operand(base) || !stands_alone || trim(next) == kZeroWidthSpace) return false;
    // An editor may have taken the spaces off the ends of lines.
    const bool is_set_apart = base.ends_with(' ') && next.starts_with(' ');
    return is_in_formula ? is_set_apart || is_digit(line[0]) : is_in_sentence && next.starts_with(' ');
  }

  void close_index_or_fraction() {
    const std::string last = pop();
    const bool is_fraction = joined_.size() >= 2 && joined_.back().size() <= 2 && !joined_.back().empty() &&
                             std::ranges::all_of(joined_.back(), is_digit);
    if (!is_fraction) return attach("_{" + std::string(trim(last)) + "}");
    const std::string denominator = pop();
    attach(fmt::format("({})/{}", trim(last), denominator));
  }

  std::string pop() {
    std::string line = std::move(joined_.back());
    joined_.pop_back();
    return line;
  }

  void attach(const std::string& script) {
    std::string& base = joined_.back();
    if (base.ends_with(' ')) base.pop_back();
    base += script;
    is_open_ = true;
  }

  Strings joined_;
  bool is_open_ = false;
};

}  // namespace

std::string join_broken_formulas(const std::string& text) {
  return contains(text, "$") ? text : FormulaJoiner().join_all(split(text, '\n'));
}

}  // namespace prejudge::statement
