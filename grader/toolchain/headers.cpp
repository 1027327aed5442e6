#include "common/files.h"
#include "common/pattern.h"
#include "grader/syntax/lexer.h"
#include "grader/toolchain/sources.h"

namespace prejudge {
namespace {

/// Every sandbox shows these, so nothing need be copied from them.
bool is_system_folder(const fs::path& folder) {
  const std::string name = folder / "";
  return name.starts_with("/usr/include/") || name.starts_with("/usr/local/include/");
}

/// A test or an answer may have no extension either, but it is no code.
bool reads_like_code(const std::string& text) {
  static const Pattern code("^[ \t]*#[ \t]*(include|pragma|define|if)|[);}][ \t]*[;{}]|^using ");
  return code.find(text).has_value();
}

/// Of each: the whole, its opening mark and the name.
std::vector<Strings> find_includes(const std::string& text) {
  static const Pattern include("^[ \t]*#[ \t]*include[ \t]*([\"<])([^\">/][^\">]*)[\">]");
  return include.find_all(syntax::without_comments(text, syntax::Grammar::kC), Sources::kMaxFiles);
}

/// A source and the headers that it includes, by absolute path.
class HeaderSearch {
 public:
  HeaderSearch(const fs::path& source, std::string text, const Surroundings& around)
      : source_(source), neighbours_(around.neighbours), found_{{source, std::move(text)}} {
    if (neighbours_ == Neighbours::kNamedOrBracketed) folders_.push_back({source.parent_path()});
    for (const fs::path& folder : around.include_folders) {
      if (is_folder(folder))
        folders_.push_back({.path = fs::canonical(folder),
                            .is_library = true,
                            .is_used = is_system_folder(fs::canonical(folder))});
    }
    add_included_by(source, false);
  }

  struct Folder {
    fs::path path;
    bool is_library = false;
    bool is_used = false;
  };

  std::map<fs::path, std::string>& found() { return found_; }
  const std::vector<Folder>& folders() const { return folders_; }

 private:
  void add_included_by(const fs::path& includer, bool is_library) {
    const bool sees_neighbours = includer != source_ || neighbours_ != Neighbours::kNone;
    for (const Strings& match : find_includes(found_[includer])) {
      if (match[1] == "\"" && sees_neighbours && add(includer.parent_path() / match[2], is_library)) continue;
      // A stranger's source must not climb out of a library.
      if (!sees_neighbours && contains(match[2], "..")) continue;
      for (Folder& folder : folders_) {
        if (is_system_folder(folder.path) || !add(folder.path / match[2], folder.is_library)) continue;
        folder.is_used = true;
        break;
      }
    }
  }

  bool add(const fs::path& path, bool is_library) {
    const fs::path header = path.lexically_normal();
    if (found_.contains(header)) return true;
    if (found_.size() > Sources::kMaxFiles || !is_plain_file(header)) return false;
    // Many contestants' libraries are .cpp files. Beside a solution, such a file is another solution.
    const bool is_part = is_library && neighbours_ != Neighbours::kNone &&
                         is_among(header.extension().native(), {".cpp", ".cc"});
    const bool is_named_so = is_header(header) || is_part;
    if (!is_named_so && (header.has_extension() || fs::file_size(header) > kMiB)) return false;
    std::string text = read_source_file(header);
    if (!is_named_so && (!reads_like_code(text) || text.find('\0') != std::string::npos)) return false;
    found_[header] = std::move(text);
    add_included_by(header, is_library);
    return true;
  }

  fs::path source_;
  Neighbours neighbours_;
  std::vector<Folder> folders_;
  std::map<fs::path, std::string> found_;
};

}  // namespace

Sources with_headers(const fs::path& path, std::string text, const Language& language,
                     const Surroundings& around) {
  const fs::path source = fs::canonical(path);
  HeaderSearch search(source, std::move(text), around);
  // The copies keep their places among each other, so that every relative include still works.
  fs::path root = source.parent_path();
  const auto rise_to_hold = [&](const fs::path& inner) {
    while (*inner.lexically_relative(root).begin() == "..") root = root.parent_path();
  };
  for (const auto& [file, bytes] : search.found()) rise_to_hold(file);
  for (const HeaderSearch::Folder& folder : search.folders()) {
    if (folder.is_used && !is_system_folder(folder.path)) rise_to_hold(folder.path);
  }
  Sources sources;
  sources.main = (source.parent_path() / language.source).lexically_relative(root);
  sources.units = {sources.main};
  for (const HeaderSearch::Folder& folder : search.folders()) {
    if (folder.is_used)
      sources.include_folders.push_back(is_system_folder(folder.path) ? folder.path
                                                                      : folder.path.lexically_relative(root));
  }
  for (auto& [file, bytes] : search.found()) {
    sources.files[file == source ? sources.main : file.lexically_relative(root).string()] = std::move(bytes);
    sources.origins.push_back(file == source ? path : file);
  }
  return sources;
}

void arrange_headers(const Language& language, const std::vector<fs::path>& libraries, Sources& sources) {
  std::set<std::string> places{"."};
  std::string includes;
  for (const auto& [name, text] : sources.files) {
    const fs::path place = fs::path(name).parent_path();
    if (is_header(name) && !place.empty()) places.insert(place);
    for (const Strings& match : find_includes(text)) {
      includes += match[0] + "\n";
      const std::string included = (place / match[2]).lexically_normal();
      if (included != sources.main) std::erase(sources.units, included);
    }
  }
  sources.include_folders.assign(places.begin(), places.end());
  if (libraries.empty() || sources.origins.empty()) return;
  const fs::path shelf = ".libraries";
  const Sources used = with_headers(sources.origins[0], includes, language, {Neighbours::kNone, libraries});
  for (const auto& [name, text] : used.files) {
    if (name != used.main) sources.files[shelf / name] = text;
  }
  for (const std::string& place : used.include_folders) sources.include_folders.push_back(shelf / place);
}

std::vector<fs::path> include_folders_from_environment(const Language& language) {
  std::vector<fs::path> folders;
  for (const std::string& variable : language.include_variables) {
    const char* value = getenv(variable.c_str());
    for (const std::string& folder : split(value != nullptr ? value : "", ':'))
      folders.emplace_back(folder.empty() ? "." : folder);
  }
  return folders;
}

}  // namespace prejudge
