// The --out folder of batch, prove and merge. docs/results.md describes its files.
#pragma once

#include "grader/report/json.h"
#include "grader/workflow/batch.h"
#include "grader/workflow/prove.h"

namespace prejudge {

/// run.json: which run a folder belongs to.
struct Manifest {
  std::string command;
  std::string problem;
  std::string title;
  /// A hash of the problem's path, and its fingerprint.
  std::string location;
  std::string fingerprint;
  /// What the shards of one run have in common: the roster, or the solution and the domain.
  std::string work;
  Shard shard;
  bool finished = false;
  std::vector<SkippedFile> skipped;
  Checkpoint checkpoint;
  /// The lines of results.jsonl, once finished.
  uint64_t records = 0;

  static Manifest of(const Session& session, std::string command, Shard shard);
  /// Nothing if the folder has none. Throws UsageError if it is damaged.
  static std::optional<Manifest> read(const fs::path& folder);
};

/// Passes each whole record of a results.jsonl to `use`, with the offset of its line. A line that was
/// cut off or damaged is passed over.
void read_records(const fs::path& file, const std::function<void(const Json&, uint64_t)>& use);

/// A results folder, locked against other graders.
class ResultsFolder {
 public:
  /// Throws UsageError if it holds the results of another problem, command or shard.
  ResultsFolder(fs::path folder, Manifest wanted);

  const fs::path& path() const { return folder_; }
  fs::path records_file() const { return folder_ / "results.jsonl"; }
  /// What an earlier run left.
  const std::optional<Manifest>& earlier() const { return earlier_; }
  Manifest& manifest() { return manifest_; }
  void save_manifest() const;

  /// The key under which each submission has a verdict already.
  std::map<std::string, std::string> known_keys() const;
  /// It is on disk when this returns.
  void append(const Json& record);
  /// Rewrites the records as the latest one for each of `names`, in that order. Those of other
  /// submissions move to removed.jsonl. Marks the run as finished.
  void settle(const Strings& names);

 private:
  fs::path folder_;
  Fd lock_;
  Fd journal_;
  std::optional<Manifest> earlier_;
  Manifest manifest_;
};

}  // namespace prejudge
