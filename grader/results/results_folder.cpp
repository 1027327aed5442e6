#include "grader/results/results_folder.h"

#include <fcntl.h>
#include <sys/file.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/hash.h"
#include "common/ledger.h"
#include "grader/setup/fingerprint.h"

namespace prejudge {
namespace {

Fd open_for_appending(const fs::path& file) {
  Fd fd(open(file.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!fd) throw_system_error("write " + file.string());
  // End a line that a killed run left unfinished, so that it spoils no other.
  char last = '\n';
  if (const off_t size = lseek(fd.get(), 0, SEEK_END);
      size > 0 && pread(fd.get(), &last, 1, size - 1) == 1 && last != '\n') {
    write_all(fd.get(), "\n", file.native());
  }
  flush_folder_to_disk(file.parent_path());
  return fd;
}

std::string line_at(std::ifstream& stream, uint64_t offset) {
  std::string line;
  stream.clear();
  std::getline(stream.seekg(static_cast<std::streamoff>(offset)), line);
  return std::string(trim(without_bom(line))) + "\n";
}

void refuse_other_run(const fs::path& folder, const Manifest& found, const Manifest& wanted,
                      ResultsFolder::Identity identity) {
  const auto refuse = [&](const std::string& what) {
    throw UsageError("{} holds the results of {}; choose another --out", folder, what);
  };
  // A problem may be edited, or moved, but not both at once.
  const bool is_another = found.problem != wanted.problem ||
                          (found.location != wanted.location && found.fingerprint != wanted.fingerprint);
  if (is_another && identity == ResultsFolder::Identity::kByProblem)
    refuse(fmt::format("another problem ({})", found.problem));
  if (found.command != wanted.command) refuse("'" + found.command + "'");
  if (found.shard.index != wanted.shard.index || found.shard.count != wanted.shard.count) {
    refuse(found.shard.count == 1 ? "a run without shards"
                                  : fmt::format("shard {}/{}", found.shard.index, found.shard.count));
  }
}

}  // namespace

Manifest Manifest::of(const Session& session, std::string command, Shard shard) {
  const ProblemSpec& problem = session.plan.spec;
  return {.command = std::move(command),
          .problem = as_utf8(problem.id),
          .title = as_utf8(problem.title),
          .location = Hash().add(problem.origin().native()).hex(),
          .fingerprint = prejudge::fingerprint(session),
          .shard = shard};
}

std::optional<Manifest> Manifest::read(const fs::path& folder) {
  const fs::path file = folder / "run.json";
  if (!is_present(file)) return std::nullopt;
  const auto damaged = [&] {
    return UsageError(
        "{} is damaged. Delete it, and run the command that wrote this folder again: the results beside it "
        "are kept",
        file);
  };
  const auto read_shard = [&](const std::string& text) {
    try {
      return Shard::parse(text);
    } catch (const UsageError&) {
      throw damaged();
    }
  };
  try {
    Json json = Json::parse(read_file(file, 256 * kMiB));
    if (json.at("schema").get<int>() != 1) throw UsageError("{} was written by a newer prejudge", file);
    migrate_manifest(json);
    const Json& reached = json.at("checkpoint");
    Manifest manifest{
        json.at("command"),
        json.at("problem"),
        json.at("title"),
        json.at("location"),
        json.at("fingerprint"),
        json.at("work"),
        read_shard(json.at("shard")),
        json.at("finished"),
        {},
        {reached.at("positions"), reached.at("cases"), Duration(reached.at("elapsed_us").get<int64_t>())},
        json.at("records"),
        json.at("tools")};
    for (const Json& skipped : json.at("skipped"))
      manifest.skipped.push_back({skipped.at("file"), skipped.at("reason")});
    return manifest;
  } catch (const Json::exception&) {
    throw damaged();
  }
}

std::vector<DamagedLine> read_records(const fs::path& file,
                                      const std::function<void(const Record&, uint64_t)>& use) {
  std::ifstream stream(file, std::ios::binary);
  std::vector<DamagedLine> damaged;
  uint64_t offset = 0;
  uint64_t number = 1;
  for (std::string line; std::getline(stream, line); offset += line.size() + 1, ++number) {
    if (const std::optional<Record> record = read_record(line)) {
      use(*record, offset);
    } else if (!trim(without_bom(line)).empty()) {
      damaged.push_back({number, offset});
    }
  }
  return damaged;
}

Record read_record_at(const fs::path& file, uint64_t offset) {
  std::ifstream stream(file, std::ios::binary);
  return read_record(line_at(stream, offset)).value();
}

std::string describe(const fs::path& file, const DamagedLine& line) {
  return fmt::format("{}:{}: this line is not a whole result", file, line.number);
}

ResultsFolder::ResultsFolder(fs::path folder, Manifest wanted, Identity identity)
    : folder_(std::move(folder)), manifest_(std::move(wanted)) {
  std::error_code error;
  fs::create_directories(folder_, error);
  lock_ = Fd(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock_ || access(folder_.c_str(), W_OK) != 0) {
    throw UsageError("cannot write to the folder {}: {}", folder_, error ? error.message() : error_text());
  }
  // Some network file systems have no locks; that is no reason to refuse.
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw UsageError("another run of prejudge is writing to " + folder_.string());
  for (const auto& entry : fs::directory_iterator(folder_, error)) {
    // Left by a run that was killed.
    if (entry.path().filename().native().starts_with(".draft-")) fs::remove(entry.path(), error);
  }
  if (is_present(folder_ / "class.json"))
    throw UsageError("{} holds the results of 'class'; choose another --out", folder_);
  earlier_ = Manifest::read(folder_);
  if (earlier_) refuse_other_run(folder_, *earlier_, manifest_, identity);
  if (!earlier_ && is_present(records_file())) {
    bool all_ours = fs::is_empty(records_file());
    read_records(records_file(), [&](const Record& record, uint64_t offset) {
      all_ours = (all_ours || offset == 0) && record.problem == manifest_.problem;
    });
    if (!all_ours)
      throw UsageError("{} holds a results.jsonl of something else; choose another --out", folder_);
  }
}

void ResultsFolder::claim_reports() const {
  const Strings names{"results.csv", "junit.xml", "report.html"};
  if (earlier_ || is_present(records_file())) adopt_early_reports(folder_, names);
  const Ledger ledger(folder_);
  for (const std::string& name : names) ledger.require_own(name);
}

void ResultsFolder::save_manifest() const {
  const Manifest& m = manifest_;
  const Json json{{"schema", 1},
                  {"command", m.command},
                  {"problem", m.problem},
                  {"title", m.title},
                  {"location", m.location},
                  {"fingerprint", m.fingerprint},
                  {"work", m.work},
                  {"shard", fmt::format("{}/{}", m.shard.index, m.shard.count)},
                  {"finished", m.finished},
                  {"records", m.records},
                  {"skipped", skipped_json(m.skipped)},
                  {"checkpoint",
                   {{"positions", m.checkpoint.positions},
                    {"cases", m.checkpoint.cases},
                    {"elapsed_us", m.checkpoint.elapsed.count()}}},
                  {"tools", m.tools}};
  AtomicFile file(folder_ / "run.json");
  file.write(json_line(json));
  file.commit_durably();
}

ResultsFolder::Known ResultsFolder::known() const {
  Known known;
  known.damaged = read_records(records_file(), [&](const Record& record, uint64_t /*offset*/) {
    known.keys[record.solution] =
        record.verdict != Verdict::kJE && record.submission ? record.submission->key : "";
  });
  return known;
}

Checkpoint ResultsFolder::resume_proof(const std::string& work, const std::string& tools) {
  manifest_.work = work;
  manifest_.tools = tools;
  const bool is_same =
      earlier_ && earlier_->work == work && (earlier_->tools.empty() || earlier_->tools == tools);
  return is_same ? earlier_->checkpoint : Checkpoint();
}

void ResultsFolder::append_line(const std::string& line) {
  if (!journal_) journal_ = open_for_appending(records_file());
  write_all(journal_.get(), line, records_file().native());
}

void ResultsFolder::append(const Record& record) {
  append_line(json_line(record_json(record)));
  flush_to_disk(journal_, records_file());
}

void ResultsFolder::append_copies(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  read_records(file,
               [&](const Record& /*record*/, uint64_t offset) { append_line(line_at(stream, offset)); });
}

void ResultsFolder::settle(const Strings& names) {
  journal_.close();
  std::map<std::string, uint64_t> latest;
  const std::vector<DamagedLine> damaged = read_records(
      records_file(), [&](const Record& record, uint64_t offset) { latest[record.solution] = offset; });
  std::ifstream stream(records_file(), std::ios::binary);
  AtomicFile settled(records_file());
  for (const std::string& name : names) {
    if (const auto record = latest.extract(name)) settled.write(line_at(stream, record.mapped()));
  }
  const auto set_aside = [&](const char* name, const auto& lines, auto offset_of) {
    if (lines.empty()) return;
    const Fd file = open_for_appending(folder_ / name);
    for (const auto& line : lines) write_all(file.get(), line_at(stream, offset_of(line)), name);
    flush_to_disk(file, folder_ / name);
  };
  set_aside("removed.jsonl", latest, [](const auto& entry) { return entry.second; });
  set_aside("damaged.txt", damaged, [](const DamagedLine& line) { return line.offset; });
  settled.commit_durably();
  manifest_.finished = true;
  manifest_.records = names.size();
  save_manifest();
}

}  // namespace prejudge
