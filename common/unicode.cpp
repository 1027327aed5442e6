#include "common/unicode.h"

#include <iconv.h>
#include <utf8proc.h>

#include <boost/locale/encoding_utf.hpp>

#include "common/escape.h"

namespace prejudge {
namespace {

struct Glyph {
  size_t bytes;
  size_t columns;
};

/// A sequence that sets a colour takes no room, and a tab may take a whole stop.
Glyph first_glyph(std::string_view text) {
  if (text.starts_with("\033[")) return {std::min(text.find('m'), text.size() - 1) + 1, 0};
  if (text[0] == '\t') return {1, 8};
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t bytes =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  if (bytes < 1) return {1, 1};
  return {static_cast<size_t>(bytes), static_cast<size_t>(utf8proc_charwidth(character))};
}

}  // namespace

std::string_view start_within(std::string_view text, size_t columns) {
  size_t end = 0;
  while (end < text.size()) {
    const Glyph glyph = first_glyph(text.substr(end));
    if (glyph.columns > columns) break;
    columns -= glyph.columns;
    end += glyph.bytes;
  }
  return text.substr(0, end);
}

size_t columns_of(std::string_view text) {
  size_t columns = 0;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    columns += glyph.columns;
    text.remove_prefix(glyph.bytes);
  }
  return columns;
}

std::string folded(std::string_view text, Accents accents) {
  const std::string valid = as_utf8(text);
  int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  if (accents == Accents::kDrop) options |= UTF8PROC_STRIPMARK;
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()),
                                               static_cast<utf8proc_ssize_t>(valid.size()), &result,
                                               static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (length < 0) throw std::bad_alloc();
  return {result, result + length};
}

std::optional<std::string> transcode(std::string bytes, std::string_view from, std::string_view to) {
  constexpr size_t kMostBytesInCharacter = 4;
  iconv_t converter = iconv_open(std::string(to).c_str(), std::string(from).c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) throw_system_error(fmt::format("read {}", from));
  std::string text(kMostBytesInCharacter * bytes.size(), '\0');
  char* source = bytes.data();
  char* target = text.data();
  size_t unread = bytes.size();
  size_t room = text.size();
  iconv(converter, &source, &unread, &target, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return unread == 0 ? std::optional(text) : std::nullopt;
}

DecodedText decode_text(const std::string& bytes) {
  std::string_view likeliest = "UTF-8";
  if (is_utf16(bytes)) likeliest = bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE";
  for (const std::string_view encoding : {likeliest, std::string_view("WINDOWS-1252")}) {
    if (std::optional<std::string> text = transcode(bytes, encoding)) return {std::move(*text), encoding};
  }
  return {transcode(bytes, "ISO-8859-1").value(), "ISO-8859-1"};
}

std::string encode_text(const std::string& text, std::string_view encoding) {
  std::optional<std::string> bytes = encoding == "UTF-8" ? text : transcode(text, "UTF-8", encoding);
  if (!bytes) throw UsageError("the text cannot be written as {}", encoding);
  return std::move(*bytes);
}

Strings words_in(std::string_view text) {
  using boost::locale::conv::utf_to_utf;
  Strings words;
  std::u32string word;
  for (const char32_t character : utf_to_utf<char32_t>(std::string(text) + " ")) {
    const char category = utf8proc_category_string(static_cast<utf8proc_int32_t>(character))[0];
    if (category == 'L' || category == 'M' || category == 'N') {
      word += character;
    } else if (!word.empty()) {
      words.push_back(utf_to_utf<char>(std::exchange(word, {})));
    }
  }
  return words;
}

}  // namespace prejudge
