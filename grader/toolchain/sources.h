#pragma once

#include "common/unicode.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// A program's files as the compiler will see them. It sees nothing else of the user's.
struct Sources {
  static constexpr uint64_t kMaxBytes = 16 * kMiB;
  static constexpr size_t kMaxFiles = 1000;

  /// By relative name. A single source gets its language's standard name, whatever it was called.
  std::map<std::string, std::string> files;
  /// The files to compile, and the one among them that the program starts in.
  Strings units;
  std::string main;
  /// Where the compiler must look for `#include <name>`: folders among the files, or the system's.
  Strings include_folders;
  /// Macros, each as NAME or NAME=VALUE.
  Strings defines;
  /// Installed Python packages, which are shown to the program where they are.
  std::vector<fs::path> package_folders;
  /// Where the files came from.
  std::vector<fs::path> origins;

  std::string fingerprint() const;
  /// The text of a line of `main`, or nothing.
  std::string line(uint64_t number) const;
};

/// Which of the files beside a source come with it.
enum class Neighbours {
  kNone,
  /// The headers that it includes by "name" and the modules that it imports, at any depth.
  kNamed,
  /// Also the headers that it includes by <name>, as a problem's own programs do with testlib.h.
  kNamedOrBracketed,
};

struct Surroundings {
  Neighbours neighbours = Neighbours::kNamed;
  std::vector<fs::path> include_folders;
};

/// Only files that look like headers, or are written as modules, are taken: so an include cannot reach
/// answers or other solutions.
Sources read_sources(const fs::path& path, const Language& language, const Surroundings& around);
/// Without a BOM, and with line feeds.
std::string read_source_file(const fs::path& path);

/// The files of a program that is a folder. Throws UsageError if there are too many.
Strings names_in_program(const fs::path& folder);
/// `entry` names the file or the class that it starts in, or is empty.
Sources read_source_folder(const fs::path& folder, const std::string& entry, const Language& language,
                           const LanguageTable& table, const std::vector<fs::path>& include_folders);

/// Whether the text is a module, such as a Pascal unit, and so no program.
bool is_module(const std::string& text, const Language& language);

Sources sources_from_text(const std::string& text, const Language& language);

/// Links one of prejudge's own objects, such as mutant_runtime.o, into a program of C or C++.
void add_runtime(const std::string& object, Sources& sources);

/// An ELF file, or a #! script that may be executed.
bool is_executable(const fs::path& path);

/// As its compiler gets it. Most take the bytes as they are.
DecodedText decode_source(const std::string& bytes, const Language& language);

/// A C or C++ source, whose text has been read, with the headers that it includes at any depth.
Sources with_headers(const fs::path& path, std::string text, const Language& language,
                     const Surroundings& around);

/// The folders that `language`'s variables, such as CPATH, name in this process's environment.
std::vector<fs::path> include_folders_from_environment(const Language& language);

/// For a program that was read from a folder: says where its headers are, adds those of the libraries, and
/// leaves a source that another includes out of its units.
void arrange_headers(const Language& language, const std::vector<fs::path>& libraries, Sources& sources);

}  // namespace prejudge
