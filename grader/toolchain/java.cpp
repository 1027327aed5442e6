#include "grader/toolchain/java.h"

#include "common/files.h"
#include "common/pattern.h"
#include "common/text.h"
#include "grader/toolchain/class_file.h"

namespace prejudge {
namespace {

/// The source with its comments, literals and everything inside braces blanked, keeping its lines.
std::string top_level(std::string_view source) {
  std::string outline;
  int depth = 0;
  for (size_t at = 0; at < source.size();) {
    const std::string_view rest = source.substr(at);
    size_t length = 1;
    if (rest.starts_with("//")) {
      length = std::min(rest.find('\n'), rest.size());
    } else if (rest.starts_with("/*")) {
      length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    } else if (rest[0] == '"' || rest[0] == '\'') {
      while (length < rest.size() && rest[length] != rest[0]) length += rest[length] == '\\' ? 2 : 1;
      ++length;
    }
    depth += rest[0] == '{' ? 1 : rest[0] == '}' ? -1 : 0;
    for (const char c : rest.substr(0, length)) outline += c == '\n' || (length == 1 && depth == 0) ? c : ' ';
    at += length;
  }
  return outline;
}

struct Declaration {
  std::string name;
  uint64_t line;
};

std::optional<Declaration> find_declaration(const std::string& source, const char* expression) {
  const std::string outline = top_level(source);
  const std::optional<Strings> match = Pattern(expression).find(outline);
  if (!match) return std::nullopt;
  const auto before = static_cast<ptrdiff_t>(outline.find((*match)[0]));
  return Declaration{match->back(),
                     1 + static_cast<uint64_t>(std::count(outline.begin(), outline.begin() + before, '\n'))};
}

std::optional<Declaration> find_public_class(const std::string& source) {
  return find_declaration(source,
                          "\\bpublic[[:space:]]+([a-z]+[[:space:]]+)*(class|enum|interface|record)[[:space:]]"
                          "+([^[:space:]</(]{1,200})");
}

}  // namespace

std::optional<std::string> name_after_public_class(const std::string& source) {
  const std::optional<Declaration> declared = find_public_class(source);
  if (!declared || contains("-@.", declared->name.substr(0, 1))) return std::nullopt;
  return declared->name + ".java";
}

std::optional<Diagnostic> check_java_layout(const std::string& source, const std::string& entry) {
  if (const auto package = find_declaration(source, "\\bpackage[[:space:]]+([^[:space:];]+)")) {
    return Diagnostic::cause(code::kEntryPoint,
                             fmt::format("UVa wants no 'package' line, and an entry class named {}", entry),
                             package->line);
  }
  if (const auto declared = find_public_class(source); declared && declared->name != entry) {
    return Diagnostic::cause(
        code::kEntryPoint,
        fmt::format("UVa wants the entry class to be named {}, not {}", entry, declared->name),
        declared->line);
  }
  return std::nullopt;
}

std::optional<std::string> find_entry_class(const fs::path& folder, const std::string& preferred) {
  std::optional<std::string> entry;
  std::pair best(MainMethod::kNone, true);
  for (fs::path file : names_below(folder)) {
    if (file.extension() != ".class") continue;
    const MainMethod method = find_main_method(read_file(folder / file));
    const bool is_preferred = method != MainMethod::kNone && file.stem() == preferred;
    const std::pair rank(is_preferred ? MainMethod::kClassic : method, is_preferred);
    if (rank <= best) continue;
    best = rank;
    entry = replace_all(file.replace_extension(), "/", ".");
  }
  return entry;
}

}  // namespace prejudge
