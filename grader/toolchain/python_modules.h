#pragma once

#include "grader/toolchain/cache.h"
#include "grader/toolchain/sources.h"
#include "grader/toolchain/tool.h"

namespace prejudge {

/// Finds what a Python source imports beyond the standard library. Any number of threads may use it.
class PythonModules {
 public:
  PythonModules(Workspace& workspace, const Cache& cache, const Tool& python)
      : workspace_(workspace), cache_(cache), python_(python) {}

  struct Places {
    /// The source's own folder, if it may use that.
    std::optional<fs::path> beside;
    /// PYTHONPATH, an active venv and the user's site-packages.
    bool uses_own_libraries = true;
  };

  /// Copies the modules that are imported, at any depth, into `sources`. Installed packages stay where they
  /// are, and `sources` names their folders. A file that is named like a standard module never replaces it.
  void add_imported(const Places& places, Sources& sources);

  struct Paths {
    std::vector<fs::path> folders;
    std::vector<fs::path> packages;
  };

 private:
  bool is_standard(const std::string& name);
  const Paths& paths();
  void ask();
  std::string standard_key() const;

  Workspace& workspace_;
  const Cache& cache_;
  const Tool& python_;
  std::mutex mutex_;
  std::optional<Strings> standard_;
  std::optional<Paths> paths_;
};

/// The dotted names that `source` may import. `package` is that of its own file, for relative imports.
Strings find_imports(const std::string& source, const std::string& package);

}  // namespace prejudge
