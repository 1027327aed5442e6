// The --out folder of batch, prove and merge. docs/results.md describes its files.
#pragma once

#include "grader/judge/session.h"
#include "grader/results/json.h"
#include "grader/search/proof.h"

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
  /// For a proof: the compilers that the checkpoint was reached with. Empty for any.
  std::string tools;

  static Manifest of(const Session& session, std::string command, Shard shard);
  /// Nothing if the folder has none. Throws UsageError if it is damaged.
  static std::optional<Manifest> read(const fs::path& folder);
};

struct DamagedLine {
  uint64_t number;
  uint64_t offset;
};

/// Passes each whole record of a results.jsonl to `use`, with the offset of its line. Returns the lines that
/// were cut off or damaged.
std::vector<DamagedLine> read_records(const fs::path& file,
                                      const std::function<void(const Record&, uint64_t)>& use);

/// One that read_records() has passed with this offset.
Record read_record_at(const fs::path& file, uint64_t offset);

/// As in "results.jsonl:3: this line is not a whole result".
std::string describe(const fs::path& file, const DamagedLine& line);

/// A results folder, locked against other runs.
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
  Manifest& manifest() { return manifest_; }
  void save_manifest() const;

  struct Known {
    /// The key under which each submission has a verdict already.
    std::map<std::string, std::string> keys;
    std::vector<DamagedLine> damaged;
  };
  Known known() const;
  /// Makes this the folder of one proof, and returns where an earlier run of that very proof stopped.
  Checkpoint resume_proof(const std::string& work, const std::string& tools);

  /// It is on disk when this returns.
  void append(const Record& record);
  /// The whole records of another results.jsonl, as they are. settle() puts them on disk.
  void append_copies(const fs::path& file);
  /// Rewrites the records as the latest one for each of `names`, in that order. Those of other
  /// submissions move to removed.jsonl, and damaged lines to damaged.txt. Marks the run as finished.
  void settle(const Strings& names);

 private:
  void append_line(const std::string& line);

  fs::path folder_;
  Fd lock_;
  Fd journal_;
  std::optional<Manifest> earlier_;
  Manifest manifest_;
};

/// Joins all the shards of one batch or one proof into `out`. Throws UsageError for folders of
/// different runs, and for shards that are missing, doubled or unfinished; it then writes nothing.
ResultsFolder merge_shards(const std::vector<fs::path>& folders, const fs::path& out);

/// Throws where merge_shards() would for such shards.
void check_shards(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace prejudge
