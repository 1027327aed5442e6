// Users' bytes, made safe for where they are going.
#pragma once

#include "common/base.h"

namespace prejudge {

bool is_utf8(std::string_view bytes);

/// Valid UTF-8: each byte that is not part of a character becomes \xNN.
std::string as_utf8(std::string_view bytes);

/// As as_utf8, and so does every control and direction-changing character but newline and tab.
std::string printable(std::string_view bytes);

/// As printable, on one line.
std::string printable_line(std::string_view bytes);

/// One line with its spaces, tabs, CR and newline drawn as symbols.
std::string with_visible_whitespace(std::string_view bytes);

/// As printable, for the text or a quoted attribute of XML or HTML.
std::string as_markup(std::string_view bytes);

/// For any one part of a URL.
std::string url_part(std::string_view bytes);

/// One printable word for a POSIX shell.
std::string shell_word(std::string_view word);

}  // namespace prejudge
