#include "grader/workflow/grade_class.h"

#include "common/cancel.h"
#include "common/escape.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

std::vector<ClassPlan::Column> make_columns(const ClassRequest& request) {
  std::vector<ClassPlan::Column> columns;
  columns.reserve(request.problems.size());
  for (size_t i = 0; i < request.problems.size(); ++i) {
    const Exercise& exercise = request.assignment.exercises[i];
    const std::optional<double> most = grade_of_nothing(request.problems[i], Verdict::kCE).max_score;
    if (most.value_or(0) <= 0)
      throw UsageError(fmt::format(
          "the problem {} has no greatest score, so its scores cannot be turned into points", exercise.name));
    columns.push_back({exercise.name, exercise.points.value_or(*most)});
  }
  return columns;
}

/// One that any system can hold, and that differs from all that are `taken`.
std::string name_page(const std::string& student, std::set<std::string>& taken) {
  constexpr size_t kLongest = 200;
  std::string stem = student;
  if (stem.size() > kLongest) stem = as_utf8(stem.substr(0, kLongest));
  std::ranges::replace_if(
      stem,
      [](char c) {
        return contains("/\\:*?\"<>|", {&c, 1});
      },
      '_');
  if (stem.empty() || stem[0] == '.') stem.insert(0, "_");
  std::string name = stem + ".html";
  for (int copy = 2; !taken.insert(folded(name)).second; ++copy)
    name = fmt::format("{} ({}).html", stem, copy);
  return name;
}

/// Sorts a download into a plan, and into copies of its programs.
class Intake {
 public:
  Intake(const ClassRequest& request, const Settings& settings)
      : programs(request.problems.size()), request_(request) {
    const Assignment& assignment = request.assignment;
    plan = {assignment.title, request.shard, request.hides_secrets, make_columns(request)};
    const std::vector<RosterEntry> roster =
        assignment.roster ? read_roster(*assignment.roster, plan.remarks) : std::vector<RosterEntry>();
    settings.progress("reading the download", std::nullopt);
    const Download download = read_download(request.paths, request.ignored, plan.remarks);
    if (download.senders.empty())
      throw UsageError(
          "there is no student here: each needs a folder, or the name that Moodle or Canvas puts in front of "
          "a file's");
    for (const Student& student : enrol(roster, download.senders, plan.remarks)) add(student, download);
    const auto urgency = [](const Remark& each) { return std::ranges::find(remark::kAll, each.code); };
    std::ranges::stable_sort(plan.remarks, {}, urgency);
  }

  ClassPlan plan;
  /// By problem.
  std::vector<std::vector<NamedProgram>> programs;
  /// See Settings.
  std::map<std::string, std::string> entries;

 private:
  void add(const Student& student, const Download& download) {
    throw_if_cancelled();
    const size_t place = plan.members.size();
    const std::vector<Handed> handed =
        pick_programs(student, download, request_.assignment.exercises, languages_,
                      *shelves_ / std::to_string(place), plan.remarks);
    ClassPlan::Member& member =
        plan.members.emplace_back(ClassPlan::Member{student.name, name_page(student.name, pages_)});
    for (size_t i = 0; i < handed.size(); ++i) {
      ClassPlan::Cell& cell = member.cells.emplace_back(ClassPlan::Cell{handed[i].state});
      if (cell.state != Handed::State::kProgram) continue;
      cell.solution = as_utf8(student.name + "/" + handed[i].name);
      programs[i].push_back({cell.solution, handed[i].copy, request_.shard.holds(place)});
      if (!handed[i].entry.empty()) entries[handed[i].copy] = handed[i].entry;
    }
  }

  const ClassRequest& request_;
  LanguageTable languages_;
  TemporaryFolder shelves_ = make_temporary_folder();
  std::set<std::string> pages_;
};

Settings settings_for(const Problem& problem, const std::string& name, Settings settings) {
  // There the score is the number of tests passed.
  settings.keep_going = !problem.is_scored() && !problem.generates_tests();
  settings.progress = [name, outer = settings.progress](const std::string& activity,
                                                        std::optional<double> done) {
    outer(name + ": " + activity, done);
  };
  return settings;
}

}  // namespace

ClassResults grade_class(const ClassRequest& request, const Settings& settings, const Tell& tell) {
  require_room_for_class(request.out);
  Intake intake(request, settings);
  Settings common = settings;
  common.entries = std::move(intake.entries);
  ClassResults results{request.out, std::move(intake.plan)};
  results.problems.reserve(request.problems.size());
  for (size_t i = 0; i < request.problems.size(); ++i) {
    const std::string& name = results.plan.columns[i].name;
    Session session(request.problems[i], settings_for(request.problems[i], name, common));
    std::ranges::sort(intake.programs[i], natural_less, &NamedProgram::name);
    ResultsFolder& folder =
        results.problems.emplace_back(request.out / name, Manifest::of(session, "batch", request.shard));
    judge_submissions(session, list_submissions(session, intake.programs[i]), folder,
                      [&](std::string_view text) { tell(fmt::format("{}: {}", name, text)); });
  }
  results.plan.save(request.out);
  return results;
}

}  // namespace prejudge
