#pragma once

#include "common/base.h"

namespace prejudge {

/// Reduces a failing input whose format is not known: it removes lines, words and letters, and lowers
/// numbers. The oracle may throw to end the search. smallest() is a failing input at every moment.
class TextShrinker {
 public:
  using Oracle = std::function<bool(const std::string&)>;

  TextShrinker(const std::string& failing, Oracle fails);

  void run();
  const std::string& smallest() const { return text_; }

 private:
  using Lines = std::vector<Strings>;

  bool adopt_if_failing(Lines lines);
  bool adopt_with_count(const Lines& lines, size_t before_line, size_t removed);
  void remove_lines();
  void remove_words(size_t line);
  void remove_letters(size_t line, size_t word);
  void lower_number(size_t line, size_t word);
  bool replace_word(size_t line, size_t word, std::string text);

  Lines lines_;
  std::string text_;
  Oracle fails_;
  std::set<uint64_t> tried_;
};

}  // namespace prejudge
