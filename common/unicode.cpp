#include "common/unicode.h"

#include <iconv.h>
#include <utf8proc.h>

#include <boost/locale/encoding_utf.hpp>

#include "common/error.h"
#include "common/escape.h"

namespace prejudge {

std::string folded(std::string_view text, Accents accents) {
  const std::string valid = as_utf8(text);
  int options = UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  if (accents == Accents::kDrop) options |= UTF8PROC_STRIPMARK;
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()),
                                               static_cast<utf8proc_ssize_t>(valid.size()), &mapped,
                                               static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) throw std::bad_alloc();
  return {mapped, mapped + length};
}

std::optional<std::string> decoded(std::string bytes, const char* encoding) {
  constexpr size_t kMostBytesInCharacter = 4;
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) == -1) throw_system_error(fmt::format("read {}", encoding));
  std::string text(kMostBytesInCharacter * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  size_t unread = bytes.size();
  size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return unread == 0 ? std::optional(text) : std::nullopt;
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
