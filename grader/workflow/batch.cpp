#include "grader/workflow/batch.h"

#include "common/files.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "common/text.h"
#include "grader/workflow/judge.h"

namespace prejudge {
namespace {

class RosterTaker {
 public:
  RosterTaker(Session& session, const fs::path& left_out)
      : session_(session),
        left_out_(fs::weakly_canonical(fs::absolute(left_out))),
        problem_(fingerprint(session)) {}

  void add(const fs::path& path, bool was_named) {
    std::error_code error;
    const bool is_link = fs::is_symlink(path, error);
    if (!is_folder(path)) return add_file(path);
    if (is_link && !was_named) return skip(path, "a link to a folder");
    if (!was_named && fs::equivalent(path, left_out_, error)) return;
    for (const auto& entry : fs::directory_iterator(path, error)) {
      const std::string name = entry.path().filename();
      if (name.starts_with('.') || name == "__MACOSX") {
        skip(entry.path(), "hidden");
      } else {
        add(entry.path(), false);
      }
    }
    if (error) skip(path, "a folder that cannot be read: " + error.message());
  }

  Roster finish(Shard shard) {
    const auto in_order = [](auto& items) {
      std::sort(items.begin(), items.end(),
                [](const auto& a, const auto& b) { return natural_less(a.name, b.name); });
      items.erase(std::unique(items.begin(), items.end(),
                              [](const auto& a, const auto& b) { return a.name == b.name; }),
                  items.end());
    };
    in_order(all_);
    in_order(skipped_);
    if (all_.empty())
      throw UsageError(fmt::format("there is no submission among these files ({} skipped)", skipped_.size()));
    Roster roster{.skipped = std::move(skipped_)};
    Hash hash;
    for (size_t i = 0; i < all_.size(); ++i) {
      hash.add(all_[i].name).add(all_[i].key);
      if (shard.holds(i)) roster.submissions.push_back(std::move(all_[i]));
    }
    roster.fingerprint = hash.hex();
    return roster;
  }

 private:
  void skip(const fs::path& path, std::string reason) {
    skipped_.push_back({path.lexically_normal(), std::move(reason)});
  }

  void add_file(const fs::path& path) {
    const bool named_as_source = session_.toolchain.languages().by_extension(path, false) != nullptr;
    Submission submission{path.lexically_normal()};
    try {
      // --lang chooses among the versions of a language; it does not make notes.txt a submission.
      const Language* language = named_as_source || is_executable(path)
                                     ? session_.toolchain.language_of(session_.build_request(path))
                                     : nullptr;
      if (language == nullptr) return skip(path, "not a source in a known language");
      const Content bytes = Content::of_file(path);
      if (named_as_source && bytes.size() > Sources::kMaxBytes)
        throw UsageError("the source is larger than 16 MiB");
      submission.key = Hash().add(problem_).add(language->name).add_all(language->flags).add(bytes).hex();
    } catch (const std::runtime_error& error) {
      if (!named_as_source) return skip(path, error.what());
      submission.fault = error.what();
    }
    all_.push_back(std::move(submission));
  }

  Session& session_;
  fs::path left_out_;
  std::string problem_;
  std::vector<Submission> all_;
  std::vector<SkippedFile> skipped_;
};

Outcome judge_one(Session& session, Suite& suite, const Submission& submission) {
  if (!submission.fault.empty()) return judge_failure(session.problem, submission.name, submission.fault);
  try {
    return judge_solution(session, suite, submission.name, 1);
  } catch (const UsageError& error) {
    // A missing compiler concerns only the submissions in its language.
    return judge_failure(session.problem, submission.name, error.what());
  }
}

}  // namespace

Roster take_roster(Session& session, const std::vector<fs::path>& paths, const fs::path& left_out,
                   Shard shard) {
  RosterTaker taker(session, left_out);
  for (const fs::path& path : paths) {
    std::error_code error;
    if (!fs::exists(fs::symlink_status(path, error)))
      throw UsageError("there is no file or folder " + path.string());
    taker.add(path, true);
  }
  return taker.finish(shard);
}

void judge_batch(Session& session, const std::vector<Submission>& submissions,
                 const std::function<void(const Submission&, const Outcome&)>& record) {
  std::vector<std::vector<const Submission*>> alike;
  std::map<std::string_view, size_t> places;
  for (const Submission& submission : submissions) {
    const size_t place = submission.key.empty()
                             ? alike.size()
                             : places.try_emplace(submission.key, alike.size()).first->second;
    if (place == alike.size()) alike.emplace_back();
    alike[place].push_back(&submission);
  }

  const Progress progress = std::exchange(session.settings.progress, Settings().progress);
  Suite suite(session, true);
  std::mutex mutex;
  size_t done = 0;
  run_in_order(alike.size(), session.settings.jobs, [&](uint64_t index) {
    const Submission& first = *alike[index][0];
    Outcome outcome = judge_one(session, suite, first);
    const std::string log = outcome.compiler_log;
    const std::lock_guard lock(mutex);
    for (const Submission* submission : alike[index]) {
      outcome.solution = submission->name;
      outcome.compiler_log = replace_all(log, fs::path(first.name).filename().native(),
                                         fs::path(submission->name).filename().native());
      record(*submission, outcome);
    }
    ++done;
    progress(fmt::format("{} of {} judged", done, alike.size()),
             static_cast<double>(done) / static_cast<double>(alike.size()));
    return Next::kContinue;
  });
}

}  // namespace prejudge
