// The ways to keep a program warm, which the language table's `warm` names.
#pragma once

#include "grader/exec/launcher_link.h"
#include "grader/toolchain/sources.h"

namespace prejudge {

/// How to start one program as a server.
struct WarmCommand {
  /// They go before the last word of the language's `run`.
  Strings words;
  SandboxPolicy policy;
  Duration timeout{};
  /// Holds the server's own files.
  TemporaryFolder folder;
};

/// What the language's compiler must build for its server. Nothing where that needs no building.
std::optional<Sources> server_sources(const Language& language);

/// Puts the server's files into `folder`, where server_sources() have been built if there are any.
/// `policy` is that of a fresh process, and `own_folder` is the program's.
WarmCommand make_warm_command(const Language& language, SandboxPolicy policy, const fs::path& own_folder,
                              TemporaryFolder folder);

/// To link into a static program, into which nothing can be preloaded.
fs::path server_object();

}  // namespace prejudge
