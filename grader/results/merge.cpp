#include <nlohmann/json.hpp>

#include "grader/results/results_folder.h"

namespace prejudge {
namespace {

struct Part {
  fs::path folder;
  Manifest manifest;
};

/// Empty for parts of one run.
std::string find_difference(const Manifest& a, const Manifest& b) {
  if (a.problem != b.problem) return fmt::format("problems, {} and {}", a.problem, b.problem);
  if (a.command != b.command) return "commands";
  if (a.shard.count != b.shard.count)
    return fmt::format("numbers of shards, {} and {}", a.shard.count, b.shard.count);
  if (a.fingerprint != b.fingerprint) return "specs, limits or options";
  if (a.work != b.work) return a.command == "batch" ? "submissions" : "solutions or domains";
  return {};
}

void require_same_run(const Part& first, const Part& other) {
  const std::string difference = find_difference(first.manifest, other.manifest);
  if (difference.empty()) return;
  throw UsageError("{} and {} are runs with different {}", first.folder, other.folder, difference);
}

std::vector<Part> read_parts(const std::vector<fs::path>& folders, const fs::path& out) {
  std::vector<Part> parts;
  for (const fs::path& folder : folders) {
    std::optional<Manifest> manifest = Manifest::read(folder);
    if (!manifest) throw UsageError("{} holds no results of batch or prove", folder);
    if (is_same_file(folder, out)) throw UsageError("--out must not be one of the folders to merge");
    parts.push_back({folder, std::move(*manifest)});
    require_same_run(parts.front(), parts.back());
  }
  std::ranges::stable_sort(parts, {}, [](const Part& part) { return part.manifest.shard.index; });
  const uint64_t count = parts[0].manifest.shard.count;
  Strings faults;
  auto part = parts.begin();
  for (uint64_t index = 1; index <= count && faults.size() < 20; ++index) {
    Strings holders;
    for (; part != parts.end() && part->manifest.shard.index == index; ++part) {
      holders.push_back(part->folder);
      if (!part->manifest.finished)
        faults.push_back(
            fmt::format("shard {}/{} in {} is unfinished: run it again", index, count, part->folder));
    }
    if (holders.empty()) faults.push_back(fmt::format("shard {}/{} is missing", index, count));
    if (holders.size() > 1)
      faults.push_back(fmt::format("shard {}/{} is doubled, in {}", index, count, join(holders, " and ")));
  }
  if (!faults.empty()) throw UsageError(join(faults, "; "));
  return parts;
}

/// One record for the whole proof: the first shard that failed speaks for it, and all their caveats hold.
Record join_proofs(const std::vector<Record>& records) {
  const auto failed =
      std::ranges::find_if(records, [](const Record& each) { return each.verdict != Verdict::kAC; });
  Record joined = failed != records.end() ? *failed : records.front();
  joined.cases = 0;
  Duration elapsed{};
  for (const Record& record : records) {
    joined.cases += record.cases;
    joined.caveats.add_all(record.caveats);
    if (record.proof) elapsed += record.proof->elapsed;
  }
  for (TestOutcome& test : joined.tests) test.cases = joined.cases;
  joined.settle_proof({.where = joined.proof.value_or(ProofFigures()).scope.where}, elapsed);
  return joined;
}

}  // namespace

void check_shards(const std::vector<fs::path>& folders, const fs::path& out) {
  read_parts(folders, out);
}

ResultsFolder merge_shards(const std::vector<fs::path>& folders, const fs::path& out) {
  const std::vector<Part> parts = read_parts(folders, out);
  const bool is_proof = parts[0].manifest.command == "prove";
  Strings names;
  std::vector<Record> proofs;
  for (const Part& part : parts) {
    uint64_t records = 0;
    const fs::path file = part.folder / "results.jsonl";
    const std::vector<DamagedLine> damaged =
        read_records(file, [&](const Record& record, uint64_t /*offset*/) {
          ++records;
          names.push_back(record.solution);
          if (is_proof) proofs.push_back(record);
        });
    if (records != part.manifest.records && !damaged.empty())
      throw UsageError(describe(file, damaged[0]) + "; run that shard again");
    if (records != part.manifest.records)
      throw UsageError("{} should hold {}, and holds {}: run that shard again", part.folder,
                       counted(part.manifest.records, "result"), records);
  }

  Manifest whole = parts[0].manifest;
  whole.shard = {};
  whole.checkpoint = {};
  whole.tools.clear();
  ResultsFolder merged(out, whole);
  merged.claim_reports();
  if (is_proof) {
    const Record joined = join_proofs(proofs);
    names = {joined.solution};
    merged.append(joined);
  } else {
    for (const Part& part : parts) merged.append_copies(part.folder / "results.jsonl");
  }
  // The members of a group share a submission, and may be in different shards.
  sort_unique(names, natural_less);
  merged.settle(names);
  return merged;
}

}  // namespace prejudge
