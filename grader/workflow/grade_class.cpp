#include "grader/workflow/grade_class.h"

#include <deque>

#include "common/cancel.h"
#include "common/escape.h"
#include "common/unicode.h"
#include "common/unique_names.h"
#include "grader/course/stray_files.h"
#include "grader/results/class_folder.h"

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
std::string name_page(const std::string& student, UniqueNames& taken) {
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
  return taken.take(stem, stem) + ".html";
}

void require_students(const Download& download) {
  if (!download.senders.empty()) return;
  Strings names;
  for (const SentFile& file : download.strays) names.push_back(file.name);
  throw UsageError(
      fmt::format("there is no student here: each needs a folder, or the name that Moodle or Canvas puts in "
                  "front of a file's{}",
                  names.empty() ? "" : ". These are laid out otherwise: " + listed(names, 3)));
}

void refuse_to_lose_grades(const ClassRequest& request, const ClassPlan& earlier, const ClassPlan& plan) {
  const Strings lost =
      find_lost_work(earlier, plan, request.assignment.roster ? Departures::kAllowed : Departures::kRefused);
  if (lost.empty()) return;
  Strings paths = earlier.download;
  std::erase_if(paths,
                [&](const std::string& path) { return !is_present(path) || is_among(path, plan.download); });
  for (std::string& path : paths) path = fs::proximate(path);
  if (paths.empty()) paths = {"EARLIER_DOWNLOAD"};
  paths.insert(paths.end(), request.paths.begin(), request.paths.end());
  throw UsageError(fmt::format(
      "{} holds grades for work that this download lacks ({}), and they would be lost.\nTo add to them, name "
      "every part of the download:\n  {}\nTo grade this part alone, choose another --out",
      request.out.string(), listed(lost, 4), request.command_for(paths)));
}

/// Sorts a download into a plan, and into copies of its programs.
class Intake {
 public:
  Intake(const ClassRequest& request, const Settings& settings)
      : programs(request.problems.size()), request_(request) {
    const Assignment& assignment = request.assignment;
    plan = {assignment.title, request.shard, request.shows_secrets, make_columns(request)};
    const std::vector<RosterEntry> roster =
        assignment.roster ? read_roster(*assignment.roster, plan.remarks) : std::vector<RosterEntry>();
    settings.progress("reading the download", std::nullopt);
    const auto names_problem = [&](const std::string& name) {
      return std::ranges::any_of(assignment.exercises, [&](const Exercise& each) {
        return !each.matches("") && each.matches(name);
      });
    };
    const Download download =
        read_download(request.paths, {request.ignored, roster_test(roster), names_problem}, plan.remarks);
    require_students(download);
    for (const fs::path& path : request.paths) plan.download.push_back(as_utf8(fs::canonical(path).native()));
    const std::vector<Student> students = enrol(roster, download.senders, plan.remarks);
    const bool has_unmatched_work =
        std::ranges::any_of(students, &Student::is_unmatched) || has_stray_work(download);
    for (const Student& student : students) {
      std::vector<Handed> handed = pick(student, download);
      if (has_unmatched_work || !student.doubtful_sender.empty())
        leave_missing_open(student, assignment.exercises,
                           "it may be among the files that could not be matched to a student", handed,
                           plan.remarks);
      add(student, handed);
    }
    const auto urgency = [](const Remark& each) { return std::ranges::find(remark::kAll, each.code); };
    std::ranges::stable_sort(plan.remarks, {}, urgency);
  }

  ClassPlan plan;
  /// By problem.
  std::vector<std::vector<NamedProgram>> programs;
  /// See Settings.
  std::map<std::string, std::string> entries;

 private:
  bool has_stray_work(const Download& download) const {
    return std::ranges::any_of(download.strays,
                               [&](const SentFile& file) { return may_hold_work(file, languages_); });
  }

  std::vector<Handed> pick(const Student& student, const Download& download) {
    throw_if_cancelled();
    return pick_programs(student, download, request_.assignment.exercises, languages_,
                         *shelves_ / std::to_string(plan.members.size()), plan.remarks);
  }

  void add(const Student& student, const std::vector<Handed>& handed) {
    const size_t place = plan.members.size();
    ClassPlan::Member& member =
        plan.members.emplace_back(ClassPlan::Member{student.name, name_page(student.name, pages_)});
    member.sender = as_utf8(student.sender != nullptr ? student.sender->name : student.doubtful_sender);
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
  UniqueNames pages_;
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
  Workspace probe(settings.containment);
  require_protected_files(probe);
  Intake intake(request, settings);
  const std::optional<ClassPlan> earlier = claim_class_folder(request.out, intake.plan);
  if (earlier) refuse_to_lose_grades(request, *earlier, intake.plan);
  Settings common = settings;
  common.entries = std::move(intake.entries);

  ClassResults results{request.out, std::move(intake.plan)};
  const auto identity = earlier ? ResultsFolder::Identity::kByFolder : ResultsFolder::Identity::kByProblem;
  std::deque<Session> sessions;
  for (size_t i = 0; i < request.problems.size(); ++i) {
    const std::string& name = results.plan.columns[i].name;
    const Session& session =
        sessions.emplace_back(request.problems[i], settings_for(request.problems[i], name, common));
    results.problems.emplace_back(request.out / name, Manifest::of(session, "batch", request.shard), identity)
        .claim_reports();
  }
  // Nothing is judged until every folder is known to be free.
  for (size_t i = 0; i < request.problems.size(); ++i) {
    const std::string& name = results.plan.columns[i].name;
    std::ranges::sort(intake.programs[i], natural_less, &NamedProgram::name);
    judge_submissions(sessions.front(), list_submissions(sessions.front(), intake.programs[i]),
                      results.problems[i],
                      [&](std::string_view text) { tell(fmt::format("{}: {}", name, text)); });
    sessions.pop_front();
  }
  results.plan.save(request.out);
  return results;
}

}  // namespace prejudge
