#include "testgen/statement/page/paste.h"

namespace prejudge::statement {
namespace {

bool is_alphanumeric(char c) {
  return is_letter(c) || is_digit(c);
}

/// 102 to 109, and 1010 to 1018.
bool looks_like_power_of_ten(std::string_view word) {
  if (!word.starts_with("10") || !std::ranges::all_of(word, is_digit)) return false;
  const std::string_view exponent = word.substr(2);
  return exponent.size() == 1 ? exponent >= "2"
                              : exponent.size() == 2 && exponent >= "10" && exponent <= "18";
}

bool looks_like_indexed_name(std::string_view word) {
  if (word.size() < 2 || !is_letter(word[0])) return false;
  const std::string_view index = word.substr(1);
  return index == "i" || index == "j" || index == "ij" || (index.size() == 1 && is_digit(index[0]));
}

class ScriptRestorer {
 public:
  ScriptRestorer(std::string_view text, Strings& powers) : rest_(text), powers_(powers) {}

  std::string restore() {
    while (!rest_.empty()) {
      const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, is_alphanumeric));
      if (word.empty()) {
        text_ += take(1);
      } else {
        text_ += restored(take(word.size()));
      }
    }
    return std::move(text_);
  }

 private:
  std::string take(size_t length) {
    const std::string taken(rest_.substr(0, length));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string restored(const std::string& word) {
    if (word == "10" && rest_.size() > 1 && rest_[0] == '-' && is_digit(rest_[1]))
      return power("10", take(2));
    if (looks_like_power_of_ten(word) && !is_in_number()) return power("10", word.substr(2));
    if (is_power_of_two(word)) return power("2", word.substr(1));
    const bool ends_series = word.size() > 1 && word[0] == base_ && follows_ellipsis();
    if (!ends_series && !looks_like_indexed_name(word)) return word;
    base_ = word[0];
    std::string index = word.substr(1);
    const bool has_second_index = rest_.starts_with(",j") && (rest_.size() == 2 || !is_letter(rest_[2]));
    if (has_second_index || (ends_series && (rest_.starts_with("-1") || rest_.starts_with("+1"))))
      index += take(2);
    return index.size() == 1 ? fmt::format("{}_{}", base_, index) : fmt::format("{}_{{{}}}", base_, index);
  }

  std::string power(const std::string& base, const std::string& exponent) {
    powers_.push_back(fmt::format("{0}{1} as {0}^{1}", base, exponent));
    return fmt::format("{}^{{{}}}", base, exponent);
  }

  /// 230 and 260 are also plain bounds, but hardly after a strict sign or before "-1".
  bool is_power_of_two(const std::string& word) const {
    const bool is_usual = is_among(word, {"220", "230", "231", "232", "260", "262", "263", "264"});
    return is_usual && (trim(text_).ends_with('<') || trim(rest_).starts_with("-1") || word == "231");
  }

  bool is_in_number() const {
    return text_.size() > 1 && contains(".,", {&text_.back(), 1}) && is_digit(text_[text_.size() - 2]);
  }

  bool follows_ellipsis() const {
    std::string_view before = trim(text_);
    if (before.ends_with(',')) before = trim(before.substr(0, before.size() - 1));
    return before.ends_with("…");
  }

  std::string_view rest_;
  Strings& powers_;
  std::string text_;
  /// Of the last name that had an index.
  char base_ = 0;
};

}  // namespace

bool is_flattened(const Page& page) {
  return std::ranges::none_of(page, [](const Passage& passage) {
    const bool has_marks = std::ranges::count(passage.text, '$') > 1 || contains(passage.text, "0^");
    return has_marks || contains(passage.text, "_{") || contains(passage.text, "_i");
  });
}

std::string restore_scripts(std::string_view text, Strings& powers) {
  return ScriptRestorer(text, powers).restore();
}

}  // namespace prejudge::statement
