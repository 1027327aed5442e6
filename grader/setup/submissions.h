#pragma once

#include "common/shard.h"
#include "grader/judge/session.h"

namespace prejudge {

struct Submission {
  /// What the results call it.
  std::string name;
  /// For a source, an executable, or a folder of sources.
  BuildRequest request;
  /// Equal for submissions that must get the same result: it covers the source, the problem, this
  /// machine's compilers for both, and its protections.
  std::string key;
  /// Equal for identical programs, whatever their files are called.
  std::string digest;
  /// Why it cannot be judged, if it cannot be read.
  std::string fault;
};

/// The submissions to one problem, in an order that is the same on every machine.
struct Submissions {
  /// Of this shard.
  std::vector<Submission> own;
  std::vector<SkippedFile> skipped;
  /// Of all shards' names and sources.
  std::string fingerprint;
  TemporaryFolder unpacked;
};

/// Each program below `paths`. Nothing below `left_out`, the results folder, counts. Throws UsageError if
/// there is none.
Submissions find_submissions(const Session& session, const std::vector<fs::path>& paths,
                             const fs::path& left_out, Shard shard);

struct NamedProgram {
  std::string name;
  fs::path path;
  bool is_in_shard = true;
  /// See BuildRequest.
  std::string entry;
};

/// For programs that have been picked already.
Submissions list_submissions(const Session& session, const std::vector<NamedProgram>& programs);

/// Throws JudgeError if strangers' programs would see the user's files, unless the sandbox was turned off.
void require_protected_files(Workspace& workspace);

}  // namespace prejudge
