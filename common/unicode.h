#pragma once

#include "common/base.h"

namespace prejudge {

enum class Accents { kKeep, kDrop };

/// A form in which texts are equal whatever their letter case, and however their characters are composed.
std::string folded(std::string_view text, Accents accents = Accents::kKeep);

/// A file's text as UTF-8, with its BOM if it had one.
struct DecodedText {
  std::string text;
  /// As iconv names it.
  std::string_view encoding = "UTF-8";
};

/// The one rule for users' files: UTF-16 by its BOM, and else the first of UTF-8, Windows-1252 and Latin-1
/// that iconv can read it as.
DecodedText decode_text(const std::string& bytes);
/// Throws UsageError if the encoding lacks one of its characters.
std::string encode_text(const std::string& text, std::string_view encoding);
/// Nothing unless the bytes are a text in the one encoding that the other can hold.
std::optional<std::string> transcode(std::string bytes, std::string_view from, std::string_view to = "UTF-8");

/// The longest start of valid UTF-8 that takes no more than so many `columns` of a terminal.
std::string_view start_within(std::string_view text, size_t columns);
size_t columns_of(std::string_view text);

/// Its runs of letters and digits, in any script.
Strings words_in(std::string_view text);

/// Tells names apart by a number, as in "Name (2)". Letter case makes no difference between two.
class UniqueNames {
 public:
  /// `wanted` if it is free, and else `stem` with the next number.
  std::string take(const std::string& wanted, const std::string& stem);

 private:
  std::set<std::string> taken_;
  /// By stem.
  std::map<std::string, uint64_t> copies_;
};

}  // namespace prejudge
