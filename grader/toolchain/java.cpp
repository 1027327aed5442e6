#include "grader/toolchain/java.h"

#include "common/archive.h"
#include "common/files.h"
#include "common/pattern.h"
#include "grader/syntax/lexer.h"

namespace prejudge {
namespace {

/// The source with its comments, literals and everything inside braces blanked, keeping its lines.
std::string top_level(std::string_view source) {
  std::string outline = syntax::without_comments_and_strings(source, syntax::Grammar::kJava);
  int depth = 0;
  for (char& c : outline) {
    if (c == '{') ++depth;
    if (c == '}') --depth;
    if (depth != 0 && c != '\n') c = ' ';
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

std::optional<Diagnostic> check_java_layout(const std::string& source, const std::string& entry, Site site) {
  if (const auto package = find_declaration(source, "\\bpackage[[:space:]]+([^[:space:];]+)")) {
    return Diagnostic::cause(
        code::kEntryPoint,
        fmt::format("{} wants no 'package' line, and an entry class named {}", title_of(site), entry),
        package->line);
  }
  if (const auto declared = find_public_class(source); declared && declared->name != entry) {
    return Diagnostic::cause(
        code::kEntryPoint,
        fmt::format("{} wants the entry class to be named {}, not {}", title_of(site), entry, declared->name),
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
    const bool is_preferred =
        method != MainMethod::kNone && lower_case(file.stem().native()) == lower_case(preferred);
    const std::pair rank(is_preferred ? MainMethod::kClassic : method, is_preferred);
    if (rank <= best) continue;
    best = rank;
    entry = replace_all(file.replace_extension(), "/", ".");
  }
  return entry;
}

std::optional<std::string> find_entry_class_in_jar(const fs::path& jar, const fs::path& scratch,
                                                   const std::string& preferred) {
  unpack_chosen(jar, scratch, [](const std::string& name) {
    const bool is_of_runtime = name.starts_with("kotlin/") || name.starts_with("META-INF/");
    return name.ends_with(".class") && !is_of_runtime;
  });
  return find_entry_class(scratch, preferred);
}

}  // namespace prejudge
