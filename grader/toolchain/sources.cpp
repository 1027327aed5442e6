#include "grader/toolchain/sources.h"

#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "grader/toolchain/java.h"

namespace prejudge {
namespace {

bool declares_encoding(const std::string& text, const Language& language) {
  if (language.declares_encoding.empty()) return false;
  const size_t second_line_end = text.find('\n', text.find('\n') + 1);
  return Pattern(language.declares_encoding).find(text.substr(0, second_line_end)).has_value();
}

std::string read_text(const fs::path& path, const Language& language) {
  return std::string(without_bom(decode_source(read_source_file(path), language).text));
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

/// How sure it is that a program starts in one of its files.
enum class Entry { kNever, kPossibly, kByCustom, kByClass, kByName };

Entry rank_start(const std::string& name, const std::string& entry) {
  const std::string stem = fs::path(name).stem();
  if (name == entry) return Entry::kByName;
  if (("." + entry).ends_with("." + stem)) return Entry::kByClass;
  return is_among(lower_case(stem), {"main", "__main__"}) ? Entry::kByCustom : Entry::kPossibly;
}

std::string name_for_compiler(const std::string& name, const std::string& text, const Language& language,
                              const fs::path& folder) {
  // A compiler that ignores letter case looks for a module in small letters.
  if (is_module(text, language)) return lower_case(name);
  const std::optional<std::string> wanted =
      language.entry_class.empty() ? std::nullopt : name_after_public_class(text);
  if (!wanted) return name;
  const fs::path renamed = fs::path(name).replace_filename(*wanted);
  return is_present(folder / renamed) ? name : renamed.string();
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
  if (!defines.empty()) hash.add_all(defines);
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
  const std::string name =
      language.entry_class == "any" ? name_after_public_class(text).value_or("Main.java") : language.source;
  return {.files = {{name, text}}, .units = {name}, .main = name};
}

bool is_module(const std::string& text, const Language& language) {
  return !language.module.empty() && Pattern(language.module).find(text);
}

/// Compilers take a CR alone for the end of a line, so whatever else reads the source must do so too.
std::string read_source_file(const fs::path& path) {
  return with_line_feeds(without_bom(read_file(path, Sources::kMaxBytes)));
}

DecodedText decode_source(const std::string& bytes, const Language& language) {
  return language.utf8 && !declares_encoding(bytes, language) ? decode_text(bytes) : DecodedText{bytes};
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

Strings names_in_program(const fs::path& folder) {
  Strings names = names_below(folder);
  if (names.size() > Sources::kMaxFiles)
    throw UsageError("{} holds more than {} files", folder, Sources::kMaxFiles);
  return names;
}

Sources read_source_folder(const fs::path& folder, const std::string& entry, const Language& language,
                           const LanguageTable& table, const std::vector<fs::path>& include_folders) {
  if (has_scripts(folder)) throw UsageError("{}: only a validator may have 'build' or 'run' scripts", folder);
  Sources sources;
  auto best = Entry::kNever;
  for (const std::string& name : names_in_program(folder)) {
    const fs::path file = sources.origins.emplace_back(folder / name);
    const Language* own = table.by_extension(file);
    if (own == nullptr || own->source != language.source) {
      sources.files[name] = is_header(file) ? read_source_file(file) : read_file(file, Sources::kMaxBytes);
      continue;
    }
    std::string text = read_text(file, language);
    const std::string stored = name_for_compiler(name, text, language, folder);
    if (const Entry start = is_module(text, language) ? Entry::kNever : rank_start(name, entry);
        start > best) {
      best = start;
      sources.main = stored;
    }
    sources.files[stored] = std::move(text);
    sources.units.push_back(stored);
  }
  if (sources.main.empty() && !sources.units.empty()) sources.main = sources.units[0];
  if (language.headers) arrange_headers(language, include_folders, sources);
  return sources;
}

void add_runtime(const std::string& object, Sources& sources) {
  sources.units.push_back("prejudge_" + object);
  sources.files[sources.units.back()] = read_file(installation_folder() / "libexec/prejudge" / object);
}

bool is_executable(const fs::path& path) {
  const std::string start = Content(open_regular_file(path)).text(4);
  return (start == "\177ELF" && !is_among(path.extension().native(), {".o", ".so"})) ||
         (start.starts_with("#!") && access(path.c_str(), X_OK) == 0);
}

}  // namespace prejudge
