#include "grader/toolchain/python_modules.h"

#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "grader/syntax/lexer.h"

namespace prejudge {
namespace {

constexpr size_t kMostImports = 1000;

std::string absolute_name(std::string_view name, std::string package) {
  if (!name.starts_with('.')) return std::string(name);
  for (name.remove_prefix(1); name.starts_with('.'); name.remove_prefix(1))
    package.erase(contains(package, ".") ? package.rfind('.') : 0);
  return package.empty() || name.empty() ? package + std::string(name) : package + "." + std::string(name);
}

/// Of "a as b, c  # comment".
Strings first_words(const std::string& list) {
  std::string plain;
  for (const std::string& line : split(list, '\n')) plain += line.substr(0, line.find('#')) + " ";
  std::ranges::replace_if(
      plain,
      [](char c) {
        return contains("()\\", {&c, 1});
      },
      ' ');
  Strings names;
  for (const std::string& item : split(plain, ',')) {
    const Strings words = split_words(item);
    if (!words.empty() && !contains(words[0], "/")) names.push_back(words[0]);
  }
  return names;
}

/// The files below `root` that importing `name` runs, relative to it.
Strings files_of_module(const fs::path& root, const std::string& name) {
  Strings files;
  fs::path stem;
  for (const std::string& part : split(name, '.')) {
    if (part.empty()) break;
    stem /= part;
    for (const std::string& file : {(stem / "__init__.py").string(), stem.string() + ".py"}) {
      if (is_plain_file(root / file)) files.push_back(file);
    }
  }
  return files;
}

bool is_installed_in(const fs::path& folder, const std::string& top) {
  std::error_code means_no;
  return std::ranges::any_of(fs::directory_iterator(folder, means_no), [&](const fs::directory_entry& entry) {
    const std::string name = entry.path().filename();
    return name.substr(0, name.find('.')) == top;
  });
}

}  // namespace

Strings find_imports(const std::string& source, const std::string& package) {
  static const Pattern statement(
      "(^|[;:])[ \t]*(from[ \t]+([^ \t]+)[ \t]+)?import[ \t]*(\\(([^)]|\n)*\\)|[ \t*]([^;\\]|\\\\\r?\n)*)");
  Strings names;
  const std::string code = syntax::without_comments_and_strings(source, syntax::Grammar::kPython);
  for (const Strings& match : statement.find_all(code, kMostImports)) {
    const std::string origin = absolute_name(match[3], package);
    if (!origin.empty()) names.push_back(origin);
    for (const std::string& name : first_words(match[4]))
      names.push_back(origin.empty() ? name : origin + "." + name);
  }
  return names;
}

void PythonModules::add_imported(const Places& places, Sources& sources) {
  Strings pending = find_imports(sources.files.at(sources.main), "");
  const auto copy_from = [&](const fs::path& root, const std::string& name) {
    const Strings files = files_of_module(root, name);
    for (const std::string& file : files) {
      if (sources.files.contains(file) || sources.files.size() > Sources::kMaxFiles) continue;
      const std::string& text = sources.files[file] = read_file(root / file, Sources::kMaxBytes);
      sources.origins.push_back(root / file);
      const std::string package = replace_all(fs::path(file).parent_path(), "/", ".");
      std::ranges::copy(find_imports(std::string(without_bom(text)), package), std::back_inserter(pending));
    }
    return !files.empty();
  };
  while (!pending.empty()) {
    const std::string name = std::move(pending.back());
    pending.pop_back();
    const std::string top = name.substr(0, name.find('.'));
    if (is_standard(top) || (places.beside && copy_from(*places.beside, name)) || !places.uses_own_libraries)
      continue;
    const Paths& own = paths();
    if (std::ranges::any_of(own.folders, [&](const fs::path& folder) { return copy_from(folder, name); }))
      continue;
    // A package may import any other.
    if (std::ranges::any_of(own.packages,
                            [&](const fs::path& folder) { return is_installed_in(folder, top); }))
      sources.package_folders = own.packages;
  }
}

std::string PythonModules::standard_key() const {
  return Hash().add("standard modules").add(python_.identity).hex();
}

bool PythonModules::is_standard(const std::string& name) {
  const std::lock_guard lock(mutex_);
  if (!standard_) {
    if (const std::optional<std::string> known = cache_.get("versions", standard_key()))
      standard_ = split(*known, '\n');
  }
  if (!standard_) ask();
  return is_among(name, *standard_);
}

const PythonModules::Paths& PythonModules::paths() {
  const std::lock_guard lock(mutex_);
  if (!paths_) ask();
  return *paths_;
}

void PythonModules::ask() {
  const RunResult result =
      run_as_user(workspace_, {python_.on_path, "-B", data_folder() / "python_paths.py"});
  Strings standard;
  Paths paths;
  for (const std::string& line : split(result.output.text(), '\n')) {
    const std::string subject = line.substr(line.find(' ') + 1);
    if (line.starts_with("standard ")) standard.push_back(subject);
    if (line.starts_with("folder ")) paths.folders.emplace_back(subject);
    if (line.starts_with("packages ")) paths.packages.emplace_back(subject);
  }
  if (result.succeeded()) cache_.put("versions", standard_key(), join(standard, "\n"));
  standard_ = std::move(standard);
  paths_ = std::move(paths);
}

}  // namespace prejudge
