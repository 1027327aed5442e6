// A picture of the input, as AtCoder gives it: "N M", "u_1 v_1", "⋮", "u_M v_M".
#pragma once

#include "testgen/statement/language/token.h"
#include "testgen/statement/reader/outline_builder.h"

namespace prejudge::statement {

bool is_format_line(Tokens tokens);

/// `sentence` is that of the first line. False if the lines make no sense.
bool read_format_block(const std::vector<Tokens>& lines, size_t sentence, OutlineBuilder& builder);

}  // namespace prejudge::statement
