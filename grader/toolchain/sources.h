#pragma once

#include "grader/toolchain/language.h"

namespace prejudge {

/// A program's files as the compiler will see them. It sees nothing else of the user's.
struct Sources {
  static constexpr uint64_t kMaxBytes = 16 * kMiB;

  /// By relative name. A single source gets its language's standard name, whatever it was called.
  std::map<std::string, std::string> files;
  /// The files to compile, and the one among them that the program starts in.
  Strings units;
  std::string main;
  /// Where the files came from.
  std::vector<fs::path> origins;

  std::string fingerprint() const;
  /// The text of a line of `main`, or nothing.
  std::string line(uint64_t number) const;
};

/// With `headers`, also the header files that the source includes by "name", at any depth. Only files
/// named like headers are taken, so an include cannot reach answers or other solutions.
Sources read_sources(const fs::path& path, const Language& language, bool headers);

/// A program that is a folder, as Kattis packages have them.
Sources read_source_folder(const fs::path& folder, const Language& language, const LanguageTable& table);

Sources sources_from_text(const std::string& text, const Language& language);

/// An ELF file, or a #! script that may be executed.
bool is_executable(const fs::path& path);

}  // namespace prejudge
