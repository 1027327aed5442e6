#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace prejudge {

using Strings = std::vector<std::string>;

inline bool is_space(int byte) {
  return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
inline bool is_digit(int byte) {
  return byte >= '0' && byte <= '9';
}
inline bool is_letter(int byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
inline char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool is_among(std::string_view word, const Strings& words) {
  return std::ranges::find(words, word) != words.end();
}

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
/// The pieces between separators; a final separator starts no piece.
Strings split(std::string_view text, char separator);
Strings split_words(std::string_view text);
std::string join(const Strings& pieces, std::string_view separator);

/// The first few of `names` with commas between them, and the number of the rest.
std::string listed(const Strings& names, size_t most = 8);

std::string_view without_bom(std::string_view text);
/// Turns each CR into LF in a text that has no LF. Any other text stays as it is.
std::string with_line_feeds(std::string_view text);
bool is_utf16(std::string_view text);

/// Orders "test2" before "test10".
bool natural_less(std::string_view a, std::string_view b);

/// "did you mean 'x'?" for the choice nearest to a mistyped word; empty if none is near.
std::string suggestion(std::string_view typed, const Strings& choices);

/// 1234567 as "1,234,567".
std::string with_commas(uint64_t number);
/// "1 case", "2 cases".
std::string counted(uint64_t number, std::string_view noun);

}  // namespace prejudge
