#include "grader/toolchain/sources.h"

#include <boost/locale/encoding_utf.hpp>

#include "common/error.h"
#include "common/escape.h"
#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "common/text.h"
#include "grader/toolchain/java.h"

namespace prejudge {
namespace {

constexpr size_t kMaxFiles = 1000;

bool declares_encoding(const std::string& text, const Language& language) {
  if (language.declares_encoding.empty()) return false;
  const size_t second_line_end = text.find('\n', text.find('\n') + 1);
  return Pattern(language.declares_encoding).find(text.substr(0, second_line_end)).has_value();
}

/// Compilers take a CR alone for the end of a line, so whatever else reads the source must do so too.
std::string read_source_file(const fs::path& path) {
  return with_line_feeds(without_bom(read_file(path, Sources::kMaxBytes)));
}

std::string read_text(const fs::path& path, const Language& language) {
  std::string text = read_source_file(path);
  if (!language.utf8 || is_utf8(text) || declares_encoding(text, language)) return text;
  // Each Latin-1 byte is the code point of the same number.
  std::u32string points;
  for (const char byte : text) points += static_cast<unsigned char>(byte);
  return boost::locale::conv::utf_to_utf<char>(points);
}

/// A source and the headers that it includes, at any depth, by absolute path.
class HeaderSearch {
 public:
  HeaderSearch(const fs::path& source, std::string text, Neighbours neighbours)
      : folder_(source.parent_path()), neighbours_(neighbours), found_{{source, std::move(text)}} {
    add_included_by(source);
  }

  std::map<fs::path, std::string>& found() { return found_; }
  bool found_bracketed() const { return found_bracketed_; }

 private:
  void add_included_by(const fs::path& includer) {
    static const Pattern include("^[ \t]*#[ \t]*include[ \t]*([\"<])([^\">/][^\">]*)[\">]");
    for (const Strings& match : include.find_all(found_[includer], kMaxFiles)) {
      if (match[1] == "\"") {
        add(includer.parent_path() / match[2]);
      } else if (neighbours_ == Neighbours::kNamedOrBracketed && add(folder_ / match[2])) {
        found_bracketed_ = true;
      }
    }
  }

  bool add(const fs::path& path) {
    const fs::path header = path.lexically_normal();
    if (found_.contains(header)) return true;
    std::error_code means_no;
    if (found_.size() > kMaxFiles || !is_header(header) || !fs::is_regular_file(header, means_no))
      return false;
    found_[header] = read_source_file(header);
    add_included_by(header);
    return true;
  }

  fs::path folder_;
  Neighbours neighbours_;
  std::map<fs::path, std::string> found_;
  bool found_bracketed_ = false;
};

/// Adds the modules in `folder` that `text` imports, and those that they import. Names ignore letter case.
void add_modules(const std::string& text, const fs::path& folder, const Language& language,
                 Sources& sources) {
  Strings wanted;
  for (const Strings& match : Pattern(language.imports).find_all(text, kMaxFiles)) {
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

Sources read_sources(const fs::path& path, const Language& language, Neighbours neighbours) {
  std::string text = read_text(path, language);
  if (neighbours == Neighbours::kNone || !language.headers) {
    Sources sources = sources_from_text(text, language);
    sources.origins = {path};
    if (neighbours != Neighbours::kNone && !language.imports.empty())
      add_modules(text, fs::canonical(path).parent_path(), language, sources);
    return sources;
  }
  const fs::path source = fs::canonical(path);
  HeaderSearch search(source, std::move(text), neighbours);
  std::map<fs::path, std::string>& found = search.found();
  fs::path root = source.parent_path();
  for (const auto& entry : found) {
    while (*entry.first.lexically_relative(root).begin() == "..") root = root.parent_path();
  }
  Sources sources;
  sources.main = (source.parent_path() / language.source).lexically_relative(root);
  sources.units = {sources.main};
  if (search.found_bracketed()) sources.include_folder = source.parent_path().lexically_relative(root);
  for (auto& [file, bytes] : found) {
    sources.files[file == source ? sources.main : file.lexically_relative(root).string()] = std::move(bytes);
    sources.origins.push_back(file == source ? path : file);
  }
  return sources;
}

Sources read_source_folder(const fs::path& folder, const Language& language, const LanguageTable& table) {
  Sources sources;
  sources.origins = list_tree(folder);
  if (sources.origins.size() > kMaxFiles)
    throw UsageError(fmt::format("{} holds more than {} files", folder.string(), kMaxFiles));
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
  if (language.headers) sources.include_folder = ".";
  return sources;
}

bool is_executable(const fs::path& path) {
  const std::string start = Content(open_regular_file(path)).text(4);
  return (start == "\177ELF" && !is_among(path.extension().native(), {".o", ".so"})) ||
         (start.starts_with("#!") && access(path.c_str(), X_OK) == 0);
}

}  // namespace prejudge
