#include <sys/inotify.h>

#include <cstring>

#include "common/parallel.h"
#include "grader/workflow/workflows.h"

namespace prejudge {
namespace {

/// An editor's save is several events. They count as one if they come this close together.
constexpr Duration kSettle = 40ms;

/// Watches folders rather than files, because many editors save by renaming a new file over the old.
class Saves {
 public:
  Saves() : events_(inotify_init1(IN_CLOEXEC)) {
    if (!events_) throw_system_error("watch for changes");
  }

  void follow(const std::vector<fs::path>& files) {
    for (const fs::path& given : files) {
      for (const fs::path& file : {fs::absolute(given), fs::weakly_canonical(fs::absolute(given))}) {
        const int folder =
            inotify_add_watch(events_.get(), file.parent_path().c_str(), IN_CLOSE_WRITE | IN_MOVED_TO);
        if (folder < 0) throw_system_error("watch " + file.parent_path().string());
        followed_.emplace(folder, file.filename());
      }
    }
  }

  void wait() {
    while (!wait_readable(events_.get()) || !read_saves()) {
    }
    for (auto quiet = Clock::now() + kSettle; Clock::now() < quiet;) {
      if (wait_readable(events_.get(), kSettle) && read_saves()) quiet = Clock::now() + kSettle;
    }
  }

 private:
  bool read_saves() {
    std::array<char, 8192> buffer{};
    const ssize_t size = read(events_.get(), buffer.data(), buffer.size());
    bool saved = false;
    for (ssize_t at = 0; at < size;) {
      inotify_event event{};
      std::memcpy(&event, buffer.data() + at, sizeof event);
      const char* name = buffer.data() + at + sizeof event;
      saved = saved || (event.mask & IN_Q_OVERFLOW) != 0 ||
              (event.len > 0 && followed_.contains({event.wd, name}));
      at += static_cast<ssize_t>(sizeof event + event.len);
    }
    return saved;
  }

  Fd events_;
  std::set<std::pair<int, std::string>> followed_;
};

/// What may be picked up from the solution's folder.
std::vector<fs::path> files_beside(const JudgePlan& plan, const fs::path& solution) {
  const SolutionFolder& folder = plan.spec.solution_folder.value();
  std::vector<fs::path> files = folder.checker_candidates;
  std::erase_if(files, [](const fs::path& file) { return !is_present(file); });
  // A report may ask for this one.
  files.push_back(plan.spec.folder / (solution.stem().string() + "_check.py"));
  extend(files, folder.reference_candidates);
  extend(files, folder.generator_candidates);
  if (folder.cph_file) files.push_back(*folder.cph_file);
  for (const TestFile& test : plan.files) {
    if (!test.taken_from.empty()) {
      if (is_plain_file(test.taken_from)) files.push_back(test.taken_from);
      continue;
    }
    files.emplace_back(test.input);
    if (!test.answer.empty()) files.emplace_back(test.answer);
  }
  return files;
}

}  // namespace

void watch_files(const std::function<std::vector<fs::path>()>& files, const std::function<void()>& judge) {
  for (Saves saves;;) {
    saves.follow(files());
    const Background judging(judge);
    saves.wait();
  }
}

std::vector<fs::path> files_to_watch(const Session& session, const fs::path& solution) {
  const JudgePlan& plan = session.plan;
  std::vector<fs::path> files = plan.spec.spec_files;
  files.push_back(solution);
  if (plan.spec.statement && !plan.spec.statement->file.piped)
    files.push_back(plan.spec.statement->file.path);
  for (const std::optional<fs::path>& program :
       {plan.reference.program, plan.inputs.generator, plan.spec.filter}) {
    if (program) files.push_back(*program);
  }
  for (const std::optional<Helper>& helper : {plan.checker.program, plan.spec.interactor}) {
    if (helper) files.push_back(helper->path);
  }
  extend(files, plan.spec.own_tests.files);
  if (plan.spec.solution_folder) extend(files, files_beside(plan, solution));
  try {
    const BuildRequest request = session.request_for(solution);
    const Language* language = session.toolchain.language_of(request);
    if (language != nullptr)
      std::ranges::copy(session.toolchain.read(request, *language).origins, std::back_inserter(files));
  } catch (const std::runtime_error&) {
    return files;  // It is between two steps of a save, and judging will say so if it stays unreadable.
  }
  return files;
}

}  // namespace prejudge
