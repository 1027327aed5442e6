#pragma once

#include "common/unicode.h"

namespace prejudge {

// Text that fits a terminal. What is given must be printable already, unless it is called users' text.

inline constexpr size_t kColumns = 80;

std::string padded(std::string_view text, size_t columns);
/// These put "..." for what they leave out.
std::string cut_end(std::string_view text, size_t columns);
std::string cut_start(std::string_view text, size_t columns);

/// `head` and then `text`, broken between words. Later lines are indented by `hanging`. A line of `text` that
/// starts with a space, such as a command to copy, is never broken.
std::string wrapped(std::string_view head, std::string_view text, size_t hanging = 2);
inline std::string paragraph(std::string_view text) {
  return wrapped("", text);
}

/// A command to copy, beside its label, or below it if that makes it fit.
std::string labelled_command(std::string_view label, std::string_view command);

/// The first `lines` lines of users' text. Long lines of data are cut, and those of a log are wrapped.
std::string data_block(std::string_view text, size_t lines, std::string_view indent = "  ");
std::string log_block(std::string_view text, size_t lines);

/// Two lines, each cut to `columns` so that their first difference shows.
std::pair<std::string, std::string> around_difference(std::string_view a, std::string_view b, size_t columns);

}  // namespace prejudge
