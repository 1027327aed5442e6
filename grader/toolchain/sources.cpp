#include "grader/toolchain/sources.h"

#include <boost/locale/encoding_utf.hpp>

#include "common/error.h"
#include "common/escape.h"
#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "common/text.h"
#include "grader/toolchain/headers.h"
#include "grader/toolchain/java.h"

namespace prejudge {
namespace {

bool declares_encoding(const std::string& text, const Language& language) {
  if (language.declares_encoding.empty()) return false;
  const size_t second_line_end = text.find('\n', text.find('\n') + 1);
  return Pattern(language.declares_encoding).find(text.substr(0, second_line_end)).has_value();
}

std::string read_text(const fs::path& path, const Language& language) {
  std::string text = read_source_file(path);
  if (!language.utf8 || is_utf8(text) || declares_encoding(text, language)) return text;
  // Each Latin-1 byte is the code point of the same number.
  std::u32string points;
  for (const char byte : text) points += static_cast<unsigned char>(byte);
  return boost::locale::conv::utf_to_utf<char>(points);
}

/// Adds the modules in `folder` that `text` imports, and those that they import. Names ignore letter case.
void add_modules(const std::string& text, const fs::path& folder, const Language& language,
                 Sources& sources) {
  Strings wanted;
  for (const Strings& match : Pattern(language.imports).find_all(text, Sources::kMaxFiles)) {
    for (const std::string& name : split_words(replace_all(match.at(1), ",", " ")))
      wanted.push_back(lower_case(name));
  }
  if (wanted.empty()) return;
  for (const std::string& written : names_in(folder)) {
    const fs::path name = lower_case(written);
    const bool is_source = name.extension() == fs::path(language.source).extension() ||
                           is_among(name.extension().native(), language.extensions);
    if (!is_source || !is_among(name.stem().native(), wanted) || sources.files.contains(name)) continue;
    const std::string module_text = read_text(folder / written, language);
    if (!is_module(module_text, language)) continue;
    sources.files[name] = module_text;
    sources.origins.push_back(folder / written);
    add_modules(module_text, folder, language, sources);
  }
}

}  // namespace

std::string Sources::fingerprint() const {
  Hash hash;
  for (const auto& [name, text] : files) hash.add(name).add(text);
  for (const fs::path& folder : package_folders) {
    std::error_code unknown;
    hash.add(folder.native())
        .add(static_cast<uint64_t>(fs::last_write_time(folder, unknown).time_since_epoch().count()));
  }
  return hash.add(main).hex();
}

std::string Sources::line(uint64_t number) const {
  const auto file = files.find(main);
  if (file == files.end() || number == 0) return {};
  std::string_view rest = file->second;
  for (; number > 1 && !rest.empty(); --number)
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  return std::string(trim(rest.substr(0, rest.find('\n'))).substr(0, 200));
}

Sources sources_from_text(const std::string& text, const Language& language) {
  const std::string name = language.entry_class == "any" ? java_file_name(text) : language.source;
  return {.files = {{name, text}}, .units = {name}, .main = name};
}

bool is_module(const std::string& text, const Language& language) {
  return !language.module.empty() && Pattern(language.module).find(text);
}

/// Compilers take a CR alone for the end of a line, so whatever else reads the source must do so too.
std::string read_source_file(const fs::path& path) {
  return with_line_feeds(without_bom(read_file(path, Sources::kMaxBytes)));
}

Sources read_sources(const fs::path& path, const Language& language, const Surroundings& around) {
  std::string text = read_text(path, language);
  const bool has_neighbours = around.neighbours != Neighbours::kNone;
  if (language.headers && (has_neighbours || !around.include_folders.empty()))
    return with_headers(path, std::move(text), language, around);
  Sources sources = sources_from_text(text, language);
  sources.origins = {path};
  if (has_neighbours && !language.imports.empty())
    add_modules(text, fs::canonical(path).parent_path(), language, sources);
  return sources;
}

Sources read_source_folder(const fs::path& folder, const Language& language, const LanguageTable& table) {
  Sources sources;
  sources.origins = list_tree(folder);
  if (sources.origins.size() > Sources::kMaxFiles)
    throw UsageError(fmt::format("{} holds more than {} files", folder.string(), Sources::kMaxFiles));
  for (const fs::path& file : sources.origins) {
    const std::string name = file.lexically_relative(folder);
    if (name == "build" || name == "run")
      throw UsageError(
          fmt::format("{}: programs with 'build' or 'run' scripts are not supported", folder.string()));
    const Language* own = table.by_extension(file, false);
    const bool is_unit = own != nullptr && own->source == language.source;
    std::string text = is_unit ? read_text(file, language) : read_file(file, Sources::kMaxBytes);
    const bool is_library = is_unit && is_module(text, language);
    // A compiler that ignores letter case looks for a module in small letters.
    const std::string stored = is_library ? lower_case(name) : name;
    sources.files[stored] = std::move(text);
    if (is_unit) sources.units.push_back(stored);
    if (!is_unit || is_library) continue;
    if (sources.main.empty() || is_among(lower_case(file.stem().native()), {"main", "__main__"}))
      sources.main = name;
  }
  if (sources.main.empty() && !sources.units.empty()) sources.main = sources.units[0];
  if (language.headers) sources.include_folders = {"."};
  return sources;
}

bool is_executable(const fs::path& path) {
  const std::string start = Content(open_regular_file(path)).text(4);
  return (start == "\177ELF" && !is_among(path.extension().native(), {".o", ".so"})) ||
         (start.starts_with("#!") && access(path.c_str(), X_OK) == 0);
}

}  // namespace prejudge
