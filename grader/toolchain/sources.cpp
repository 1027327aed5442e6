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
const Strings kHeaderExtensions{".h", ".hh", ".hpp", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tcc"};

std::string read_text(const fs::path& path, const Language& language) {
  std::string text(without_bom(read_file(path, Sources::kMaxBytes)));
  if (!language.utf8 || is_utf8(text)) return text;
  // Each Latin-1 byte is the code point of the same number.
  std::u32string points;
  for (const char byte : text) points += static_cast<unsigned char>(byte);
  return boost::locale::conv::utf_to_utf<char>(points);
}

void add_headers(const fs::path& includer, std::map<fs::path, std::string>& found) {
  static const Pattern include("^[ \t]*#[ \t]*include[ \t]*\"([^\"/][^\"]*)\"");
  for (const Strings& match : include.find_all(found[includer], kMaxFiles)) {
    const fs::path header = (includer.parent_path() / match[1]).lexically_normal();
    std::error_code means_no;
    if (found.contains(header) || found.size() > kMaxFiles || !fs::is_regular_file(header, means_no) ||
        !is_among(lower_case(header.extension().native()), kHeaderExtensions)) {
      continue;
    }
    found[header] = without_bom(read_file(header, Sources::kMaxBytes));
    add_headers(header, found);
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
  return {{{name, text}}, {name}, name, {}};
}

Sources read_sources(const fs::path& path, const Language& language, bool headers) {
  std::string text = read_text(path, language);
  if (!headers || !language.headers) {
    Sources sources = sources_from_text(text, language);
    sources.origins = {path};
    return sources;
  }
  const fs::path source = fs::canonical(path);
  std::map<fs::path, std::string> found{{source, std::move(text)}};
  add_headers(source, found);
  fs::path root = source.parent_path();
  for (const auto& entry : found) {
    while (*entry.first.lexically_relative(root).begin() == "..") root = root.parent_path();
  }
  Sources sources;
  sources.main = (source.parent_path() / language.source).lexically_relative(root);
  sources.units = {sources.main};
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
    sources.files[name] = is_unit ? read_text(file, language) : read_file(file, Sources::kMaxBytes);
    if (!is_unit) continue;
    sources.units.push_back(name);
    if (sources.main.empty() || is_among(lower_case(file.stem().native()), {"main", "__main__"}))
      sources.main = name;
  }
  return sources;
}

bool is_executable(const fs::path& path) {
  const std::string start = Content(open_regular_file(path)).text(4);
  return (start == "\177ELF" && !is_among(path.extension().native(), {".o", ".so"})) ||
         (start.starts_with("#!") && access(path.c_str(), X_OK) == 0);
}

}  // namespace prejudge
