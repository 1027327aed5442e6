// Readers of a spec's single values, which report errors at `node`.
#pragma once

#include "common/yaml.h"
#include "testgen/expression.h"

namespace prejudge {

Expression read_expression(const Yaml& node, std::string_view text, const Strings& names, int decimals = 0);
int64_t read_constant(const Yaml& node, int64_t least, int64_t most);
/// "LOW..HIGH", or one expression for both.
std::pair<Expression, Expression> read_bounds(const Yaml& node, const Strings& names);
/// "a-z0-9_" spelled out.
std::string read_chars(const Yaml& node);

}  // namespace prejudge
