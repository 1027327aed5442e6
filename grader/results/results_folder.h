// The --out folder of batch, prove and merge. docs/results.md describes its files.
#pragma once

#include "grader/judge/session.h"
#include "grader/results/json.h"

namespace prejudge {

/// How far a proof has got: every position of its shard before `positions` has been checked.
struct Checkpoint {
  uint64_t positions = 0;
  uint64_t cases = 0;
  Duration elapsed{};
};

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
  /// For a proof: the compilers that the checkpoint was reached with. Absent from early folders.
  std::optional<std::string> tools;

  static Manifest of(const Session& session, std::string command, Shard shard);
  /// Nothing if the folder has none. Throws UsageError if it is damaged.
  static std::optional<Manifest> read(const fs::path& folder);
};

struct DamagedLine {
  uint64_t number;
  uint64_t offset;
};

/// Passes each whole record of a results.jsonl to `use`, with the offset of its line. Returns the lines
/// that were cut off or damaged.
std::vector<DamagedLine> read_records(const fs::path& file,
                                      const std::function<void(const Json&, uint64_t)>& use);

/// One that read_records() has passed with this offset.
Json read_record_at(const fs::path& file, uint64_t offset);

/// As in "results.jsonl:3: this line is not a whole result".
std::string describe(const fs::path& file, const DamagedLine& line);

/// A results folder, locked against other graders.
class ResultsFolder {
 public:
  /// Within a class's folder, a problem is known by its name in the assignment, wherever it has moved.
  enum class Identity { kByProblem, kByFolder };

  /// Throws UsageError if it holds the results of another problem, command or shard.
  ResultsFolder(fs::path folder, Manifest wanted, Identity identity = Identity::kByProblem);

  /// Throws UsageError if a report would replace a file of the user's.
  void claim_reports() const;

  const fs::path& path() const { return folder_; }
  fs::path records_file() const { return folder_ / "results.jsonl"; }
  /// What an earlier run left.
  const std::optional<Manifest>& earlier() const { return earlier_; }
  Manifest& manifest() { return manifest_; }
  void save_manifest() const;

  struct Known {
    /// The key under which each submission has a verdict already.
    std::map<std::string, std::string> keys;
    std::vector<DamagedLine> damaged;
  };
  Known known() const;
  /// Where an earlier run of this very proof stopped.
  Checkpoint checkpoint_for(const std::string& work, const std::string& tools) const;
  /// It is on disk when this returns.
  void append(const Json& record);
  /// For records that are on disk elsewhere: settle() sees to these.
  void append_copy(const Json& record);
  /// Rewrites the records as the latest one for each of `names`, in that order. Those of other
  /// submissions move to removed.jsonl, and damaged lines to damaged.txt. Marks the run as finished.
  void settle(const Strings& names);

 private:
  fs::path folder_;
  Fd lock_;
  Fd journal_;
  std::optional<Manifest> earlier_;
  Manifest manifest_;
};

}  // namespace prejudge
