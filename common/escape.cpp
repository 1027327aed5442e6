#include "common/escape.h"

#include <boost/locale/utf.hpp>

namespace prejudge {
namespace {

template <class Keep>
std::string escape_unless(std::string_view bytes, Keep keep) {
  namespace utf = boost::locale::utf;
  std::string result;
  result.reserve(bytes.size());
  for (const auto* at = bytes.begin(); at != bytes.end();) {
    const auto* end = at;
    const utf::code_point character = utf::utf_traits<char>::decode(end, bytes.end());
    if (character != utf::illegal && character != utf::incomplete && keep(character)) {
      result.append(at, end);
      at = end;
    } else {
      result += fmt::format("\\x{:02x}", static_cast<unsigned char>(*at++));
    }
  }
  return result;
}

bool is_printable(uint32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool invisible = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
  return !control && !invisible && c != 0xFFFE && c != 0xFFFF;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  return as_utf8(bytes).size() == bytes.size();
}

std::string as_utf8(std::string_view bytes) {
  return escape_unless(bytes, [](uint32_t) { return true; });
}

std::string printable(std::string_view bytes) {
  return escape_unless(bytes, [](uint32_t c) { return c == '\n' || c == '\t' || is_printable(c); });
}

std::string printable_line(std::string_view bytes) {
  return escape_unless(bytes, is_printable);
}

std::string with_visible_whitespace(std::string_view bytes) {
  std::string text =
      escape_unless(bytes, [](uint32_t c) { return c == '\n' || c == '\t' || c == '\r' || is_printable(c); });
  for (const auto& [from, to] : {std::pair{" ", "·"}, {"\t", "→"}, {"\r", "␍"}, {"\n", "↵"}})
    text = replace_all(std::move(text), from, to);
  return text;
}

// printable() first: XML 1.0 cannot hold most control characters, even as references.
std::string as_markup(std::string_view bytes) {
  std::string text = printable(bytes);
  for (const auto& [from, to] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&apos;"}})
    text = replace_all(std::move(text), from, to);
  return text;
}

std::string url_part(std::string_view bytes) {
  std::string part;
  for (const char c : bytes) {
    const bool is_plain = is_letter(c) || is_digit(c) || contains("-._~", {&c, 1});
    part += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return part;
}

std::string shell_word(std::string_view word) {
  const auto plain = [](char c) { return is_letter(c) || is_digit(c) || contains("_-+./=:,", {&c, 1}); };
  if (!word.empty() && std::ranges::all_of(word, plain)) return std::string(word);
  if (printable_line(word) == word) return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
  // Within $'...', the shell turns each \xNN back into its byte.
  const std::string escaped = replace_all(replace_all(std::string(word), "\\", "\\\\"), "'", "\\'");
  return "$'" + printable_line(escaped) + "'";
}

}  // namespace prejudge
