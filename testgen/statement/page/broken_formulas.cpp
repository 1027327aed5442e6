#include "testgen/statement/page/notation.h"
#include "testgen/statement/page/paste.h"

namespace prejudge::statement {
namespace {

/// KaTeX ends each index and each fraction with one, on a line of its own.
constexpr std::string_view kZeroWidthSpace = "\u200b";
constexpr size_t kLongestScript = 24;
constexpr size_t kMostSymbols = 120;

bool ends_in_operand(std::string_view line) {
  line = trim(line);
  return !line.empty() && (is_letter(line.back()) || is_digit(line.back()) || line.back() == ')');
}

bool begins_samples(const std::string& line) {
  const std::string start = lower_case(line.substr(0, 12));
  return start == "sample input" || start == "example" || start == "examples";
}

bool may_be_symbol(const std::string& line) {
  const bool is_heading = line.size() > 4 && line[0] >= 'A' && line[0] <= 'Z';
  return !line.empty() && line.size() <= kLongestScript && !contains(line, " ") && !is_heading;
}

/// What shows of a line.
std::string symbols_of(const std::string& line) {
  std::string symbols = with_plain_letters(line);
  for (const char* unseen : {" ", "\u200b", "\u2061"}) symbols = replace_all(std::move(symbols), unseen, "");
  return symbols;
}

/// Keeps a stack of lines. A line that closes a script folds those below it into one, which is then open: the
/// next line goes on with it.
class FormulaJoiner {
 public:
  explicit FormulaJoiner(const std::string& text)
      : lines_(split(replace_all(text, "\n\ue020\n=", "≠"), '\n')),
        // The italic letters of formulas all begin with these bytes.
        has_spelled_formulas_(contains(text, "\n\xF0\x9D")) {
    if (has_spelled_formulas_) symbols_ = mapped(lines_, symbols_of);
  }

  std::string join_all() {
    size_t next = 0;
    while (next < lines_.size() && !begins_samples(lines_[next])) next = take_line(next);
    joined_.insert(joined_.end(), lines_.begin() + static_cast<ptrdiff_t>(next), lines_.end());
    return join(joined_, "\n") + "\n";
  }

 private:
  /// Returns the next line to take.
  size_t take_line(size_t i) {
    const bool may_begin_formula = has_spelled_formulas_ && !is_open_ && i >= shown_until_;
    if (const size_t spelled = may_begin_formula ? count_spelled_lines(i) : 0) {
      // Within a line, a formula follows a space or a bracket.
      is_open_ = !joined_.empty() && (joined_.back().ends_with(' ') || joined_.back().ends_with('('));
      return i + spelled;
    }
    if (trim(lines_[i]) == kZeroWidthSpace && joined_.size() >= 2) {
      close_index_or_fraction();
    } else if (i + 1 < lines_.size() && is_exponent(lines_[i], lines_[i + 1])) {
      attach("^{" + lines_[i] + "}");
    } else if (std::exchange(is_open_, false)) {
      joined_.back() += lines_[i].substr(lines_[i].starts_with(' ') ? 1 : 0);
    } else {
      joined_.push_back(lines_[i]);
    }
    return i + 1;
  }

  /// Before a formula as it shows, a browser may put its MathML, with one symbol on each line. A fraction has
  /// them in another order.
  size_t count_spelled_lines(size_t first) {
    std::string spelled;
    size_t count = 0;
    for (size_t i = first; i < std::min(lines_.size(), first + kMostSymbols) && may_be_symbol(lines_[i]);
         ++i) {
      spelled += symbols_[i];
      std::string shown;
      size_t end = i + 1;
      while (end < lines_.size() && shown.size() < spelled.size()) shown += symbols_[end++];
      const bool is_same = !spelled.empty() && shown.starts_with(spelled);
      if (!is_same &&
          (spelled.empty() || !std::ranges::is_permutation(spelled, shown.substr(0, spelled.size()))))
        continue;
      count = i + 1 - first;
      shown_until_ = end;
      if (is_same) break;
    }
    return count;
  }

  /// Only a line with a formula in it takes one.
  bool is_exponent(const std::string& line, const std::string& next) const {
    if (is_open_ || joined_.empty() || line.empty() || line.size() > kLongestScript) return false;
    const std::string& base = joined_.back();
    const bool is_in_formula = contains(base, "≤") || contains(base, "<") || contains(base, "×");
    const bool stands_alone = !contains(line, " ") && !contains(line, "≤") && !contains(line, "<");
    if (!ends_in_operand(base) || !stands_alone || trim(next) == kZeroWidthSpace) return false;
    const bool is_in_sentence = trim(base).ends_with(" 10") && std::ranges::any_of(base, is_letter);
    // An editor may have taken the spaces off the ends of lines.
    const bool is_set_apart = (base.ends_with(' ') || is_in_sentence) && next.starts_with(' ');
    return is_set_apart || (is_in_formula && next.empty() && is_digit(line[0]));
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

  Strings lines_;
  bool has_spelled_formulas_;
  Strings symbols_;
  /// The line after the last formula whose MathML was dropped.
  size_t shown_until_ = 0;
  Strings joined_;
  bool is_open_ = false;
};

}  // namespace

std::string join_broken_formulas(const std::string& text) {
  return std::ranges::count(text, '$') > 1 ? text : FormulaJoiner(text).join_all();
}

}  // namespace prejudge::statement
