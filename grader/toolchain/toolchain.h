#pragma once

#include "common/diagnostic.h"
#include "grader/toolchain/compiler.h"
#include "grader/toolchain/program.h"
#include "grader/toolchain/warm_javac.h"

namespace prejudge {

struct BuildRequest {
  fs::path path;
  /// By default it follows from the file's extension.
  std::optional<std::string> language;
  /// Build as it does. UVa also forbids forking.
  Site site = Site::kNone;
  Neighbours neighbours = Neighbours::kNamed;
  /// The include paths and Python packages that the user's environment names.
  bool uses_own_libraries = true;
  Flavor flavor = Flavor::kPlain;
  /// For a folder: the file, or the class, that the program starts in.
  std::string entry;
  /// For a language that has macros: each is NAME or NAME=VALUE.
  Strings defines;
};

struct Build {
  /// Null after a compilation error.
  std::shared_ptr<Program> program;
  const Language* language = nullptr;
  std::string compiler;
  Sources sources;
  /// The compiler's words, after a compilation error.
  std::string log;
  /// After a compilation error: a language with fewer rules, in which it builds.
  std::string lenient_language;
  std::vector<Diagnostic> diagnostics;
  /// What the run command starts: a file, or a class.
  std::string entry;
  /// The compiler's warning that a variable may be read before it has a value.
  std::optional<Diagnostic> unset_read;
  BuildRequest request;
};

/// Whether a build is worth a place in the cache.
enum class Reuse { kUnlikely, kLikely };

/// Turns files into programs. Any number of threads may use it.
class Toolchain {
 public:
  explicit Toolchain(Workspace& workspace, CompileLimits limits = {},
                     std::vector<fs::path> include_folders = {})
      : workspace_(workspace), limits_(limits), include_folders_(std::move(include_folders)) {}

  /// Throws UsageError for a bad file or a missing compiler, and JudgeError.
  Build build(const BuildRequest& request);

  /// So that the first draft of its source takes no longer than the others.
  void prepare_drafts(const Build& build) { compiler(*build.language).prepare_drafts(build.sources); }
  /// From changed sources, and never for a verdict. Of a compilation error, it gives only the log.
  Build rebuild(const BuildRequest& request, const Language& language, Sources sources,
                Reuse reuse = Reuse::kUnlikely);
  /// The program of `plain`, with all that it leaves without a value filled. Null unless it is in C or C++.
  std::shared_ptr<Program> build_filled(const Build& plain, Fill fill);

  /// The files that a build would take. Throws UsageError.
  Sources read(const BuildRequest& request, const Language& language);
  /// A program of the problem's own, such as "the reference". Throws JudgeError if it does not compile.
  std::shared_ptr<Program> build_helper(const fs::path& path, std::string_view role);

  /// Null if the file is neither a source that we know nor an executable.
  const Language* language_of(const BuildRequest& request) const;
  /// Changes with the compiler and the commands that `language` uses on this machine. Empty if it has none.
  std::string identify_tools(const Language* language);
  Compiler& compiler(const Language& language);
  const LanguageTable& languages() const { return languages_; }
  const Cache& cache() const { return cache_; }

 private:
  Build adopt_executable(const BuildRequest& request);
  Build build_in_any_dialect(const Language& language, const BuildRequest& request);
  Build build_as(const Language& language, const BuildRequest& request);
  Compiled compile(const Language& language, const Sources& sources, Flavor flavor);
  Compiled compile_quickly(const Language& language, const Sources& sources, Flavor flavor);
  WarmJavac& warm_javac(const Language& language);
  WarmCommand prepare_warm(const Program::Parts& parts);
  void explain_rejection(const Compiled& compiled, Build& build);
  std::shared_ptr<Program> make_program(const BuildRequest& request, const Language& language,
                                        const Compiled& compiled, std::string key,
                                        const Sources& sources = {});

  Workspace& workspace_;
  CompileLimits limits_;
  std::vector<fs::path> include_folders_;
  LanguageTable languages_;
  Cache cache_;
  std::mutex mutex_;
  std::map<std::string, Compiler> compilers_;
  std::map<std::string, WarmJavac> warm_javacs_;
};

}  // namespace prejudge
