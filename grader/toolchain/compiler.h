#pragma once

#include "grader/exec/sandbox.h"
#include "grader/toolchain/cache.h"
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
  /// Each local variable that is given no value gets one.
  kZeroFilled,
  kPatternFilled,
};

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
  const Tool& main_tool() const { return builder_ ? *builder_ : runtime_.value(); }
  Strings command(const Sources& sources, Flavor flavor) const;
  RunLimits run_limits(Flavor flavor) const;
  RunResult run(Strings command, const fs::path& folder, const std::vector<fs::path>& readable,
                Flavor flavor = Flavor::kPlain);
  RunResult ask_version();
  Compiled compile_once(const Sources& sources, Flavor flavor, const std::optional<fs::path>& precompiled,
                        const Strings& libraries = {});
  std::optional<fs::path> precompiled_header(const Sources& sources);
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
  std::mutex precompile_mutex_;
  bool tried_precompiling_ = false;
  bool tried_priming_ = false;
};

/// Writes files, by relative name, below `folder`.
void lay_out(const std::map<std::string, std::string>& files, const fs::path& folder);

}  // namespace prejudge
