#pragma once

#include "common/base.h"
#include "common/diagnostic.h"
#include "grader/toolchain/cache.h"
#include "grader/toolchain/precompiled_headers.h"
#include "grader/toolchain/program.h"
#include "grader/toolchain/python_modules.h"
#include "grader/toolchain/sources.h"
#include "grader/toolchain/tool.h"

namespace prejudge {

enum class Flavor {
  kPlain,
  kSanitized,
  /// For a problem's own programs, which start once for every run of the solution.
  kHelper,
  /// For an edited solution: built quickly, with every error in the log.
  kMutant,
  /// The same, and pattern-filled. An edit that leaves a variable without a value then does the same in every
  /// run.
  kFilledMutant,
  /// Built as quickly, and it reports its branches and comparisons.
  kCovered,
  /// Each local variable that is given no value gets one.
  kZeroFilled,
  kPatternFilled,
};

/// Whether it is only built to be studied, so that no verdict rests on it.
inline bool is_draft(Flavor flavor) {
  return flavor == Flavor::kMutant || flavor == Flavor::kFilledMutant || flavor == Flavor::kCovered;
}

struct CompileLimits {
  Duration time = 20s;
  uint64_t memory = 2 * kGiB;
};

struct Compiled {
  bool succeeded = false;
  /// The limit that stopped the compiler, in words; else empty.
  std::string limit_hit;
  std::string log;
  /// What the run command starts: a file, or a class.
  std::string entry;
  /// Holds the sources and what was made of them.
  TemporaryFolder folder;
};

/// One language's compiler, run in the sandbox like any other program.
class Compiler {
 public:
  /// Throws UsageError if it is not installed.
  Compiler(Workspace& workspace, const Cache& cache, const Language& language, CompileLimits limits);

  /// Throws JudgeError where a failure is the machine's fault.
  Compiled compile(const Sources& sources, Flavor flavor);

  /// Whether they compile. It makes no precompiled header for that.
  bool accepts(const Sources& sources);
  /// Makes the precompiled header for drafts of such a source. A draft itself never waits for that.
  void prepare_drafts(const Sources& sources);

  /// With the compiler's name as the table has it.
  Strings command(const Sources& sources, Flavor flavor) const;
  /// Covers the sources, the command and the compiler itself.
  std::string key(const Sources& sources, Flavor flavor) const;
  /// The first line of its own version text.
  std::string version();
  /// Throws JudgeError if the compiler, and not `sources`, is the reason for `failed`.
  void rule_out_compiler(const Compiled& failed, const Sources& sources);

  const Language& language() const { return language_; }
  /// Null where the product runs by itself.
  const Tool* runtime() const { return runtime_ ? &*runtime_ : nullptr; }

  /// For a language that has them.
  PythonModules& python_modules() { return python_modules_.value(); }

 private:
  /// A header, and the main source without what that holds.
  struct Precompiled {
    fs::path header;
    std::string rest;
  };

  const Tool& main_tool() const { return builder_ ? *builder_ : runtime_.value(); }
  Strings flags(const Sources& sources, Flavor flavor) const;
  RunLimits run_limits(Flavor flavor) const;
  RunResult run(Strings command, const fs::path& folder, const std::vector<fs::path>& readable,
                Flavor flavor = Flavor::kPlain);
  RunResult ask_version();
  Compiled compile_draft(const Sources& sources, Flavor flavor);
  Compiled compile_once(const Sources& sources, Flavor flavor, const std::optional<Precompiled>& precompiled,
                        const Strings& libraries = {});
  std::optional<Precompiled> find_precompiled(const Sources& sources, Flavor flavor,
                                              PrecompiledHeaders::Making making);
  bool precompile(const std::string& header, const Strings& header_flags, const fs::path& product);
  std::optional<fs::path> primed_cache();

  Workspace& workspace_;
  const Cache& cache_;
  const Language& language_;
  CompileLimits limits_;
  std::optional<Tool> builder_;
  std::optional<Tool> runtime_;
  std::optional<PythonModules> python_modules_;
  std::atomic<bool> healthy_ = false;
  std::mutex version_mutex_;
  std::string version_;
  PrecompiledHeaders headers_{cache_};
  std::mutex priming_mutex_;
  bool tried_priming_ = false;
};

/// Writes files, by relative name, below `folder`.
void lay_out(const std::map<std::string, std::string>& files, const fs::path& folder);

/// The warnings that the language's rules pick out as able to change a verdict.
std::vector<Diagnostic> find_warnings(const std::string& log, const Language& language,
                                      const Sources& sources);

/// The first error, and the likely reason where the compiler's own words would not tell it.
std::vector<Diagnostic> find_errors(const std::string& log, const Language& language, const Sources& sources);

// A successful build as one cache entry. Programs run from a private copy, so nothing that happens to
// the cache can reach a running judge.

/// Nothing if the products are too large to be worth keeping.
std::optional<std::string> pack_build(const Compiled& compiled, const Sources& sources);
Compiled unpack_build(const std::string& archive, const Sources& sources, Workspace& workspace);

// A compiler's own cache, as it is after building its language's `primer`. Each build gets a copy, so no
// build can spoil it for another. Neither function throws: without it, a build is only slower.

/// Keeps, as `kept`, the cache that a compiler has left in its work folder.
void keep_primed_cache(const fs::path& work, const fs::path& kept);
void copy_primed_cache(const fs::path& kept, const fs::path& work);

/// A package's own program that comes with a `build` or a `run` script. Both run in the sandbox, on a copy of
/// the folder. `language` is that of executables. Throws JudgeError.
std::shared_ptr<Program> build_with_scripts(const fs::path& folder, std::string_view role,
                                            const Language& language, Workspace& workspace,
                                            const Cache& cache);

}  // namespace prejudge
