#include "grader/results/intake.h"

#include "common/cancel.h"
#include "common/escape.h"
#include "common/own_command.h"
#include "common/unicode.h"
#include "grader/course/download.h"
#include "grader/course/students.h"

namespace prejudge {
namespace {

std::vector<ClassPlan::Column> make_columns(const Assignment& assignment,
                                            const std::vector<std::optional<double>>& most_points) {
  std::vector<ClassPlan::Column> columns;
  for (const Exercise& exercise : assignment.exercises) {
    const double most = most_points[columns.size()].value_or(0);
    if (most <= 0)
      throw UsageError("the problem {} has no greatest score, so its scores cannot be turned into points",
                       exercise.name);
    columns.push_back({exercise.name, exercise.points.value_or(most)});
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
  const Strings names = mapped(download.strays, &SentFile::name);
  throw UsageError(
      "there is no student here: each needs a folder, or the name that Moodle or Canvas puts in front of a "
      "file's{}",
      names.empty() ? "" : ". These are laid out otherwise: " + listed(names, 3));
}

void add_member(const Student& student, const std::vector<Handed>& handed, UniqueNames& pages,
                Intake& intake) {
  const bool is_in_shard = intake.plan.shard.holds(intake.plan.members.size());
  ClassPlan::Member& member =
      intake.plan.members.emplace_back(ClassPlan::Member{student.name, name_page(student.name, pages)});
  member.sender = as_utf8(student.sender != nullptr ? student.sender->name : student.doubtful_sender);
  for (size_t i = 0; i < handed.size(); ++i) {
    ClassPlan::Cell& cell = member.cells.emplace_back(ClassPlan::Cell{handed[i].state});
    if (cell.state != Handed::State::kProgram) continue;
    cell.solution = as_utf8(student.name + "/" + handed[i].name);
    intake.programs[i].push_back({cell.solution, handed[i].copy, is_in_shard, handed[i].entry});
  }
}

void add_members(const std::vector<Student>& students, const Download& download,
                 const std::vector<Exercise>& exercises, Intake& intake) {
  const LanguageTable languages;
  const auto is_work = [&](const SentFile& file) { return may_hold_work(file, languages); };
  const bool has_unmatched_work =
      std::ranges::any_of(students, &Student::is_unmatched) || std::ranges::any_of(download.strays, is_work);
  std::vector<Remark>& remarks = intake.plan.remarks;
  UniqueNames pages;
  for (const Student& student : students) {
    throw_if_cancelled();
    const fs::path shelf = *intake.copies / std::to_string(intake.plan.members.size());
    std::vector<Handed> handed = pick_programs(student, download, exercises, languages, shelf, remarks);
    if (has_unmatched_work || !student.doubtful_sender.empty())
      leave_missing_open(student, exercises,
                         "it may be among the files that could not be matched to a student", handed, remarks);
    add_member(student, handed, pages, intake);
  }
}

}  // namespace

Intake take_in(const ClassRequest& request, const std::vector<std::optional<double>>& most_points) {
  const Assignment& assignment = request.assignment;
  Intake intake{
      {assignment.title, request.shard, request.shows_secrets, make_columns(assignment, most_points)}};
  intake.programs.resize(assignment.exercises.size());
  std::vector<Remark>& remarks = intake.plan.remarks;
  const std::vector<RosterEntry> roster =
      assignment.roster ? read_roster(*assignment.roster, remarks) : std::vector<RosterEntry>();
  const auto names_problem = [&](const std::string& name) {
    return std::ranges::any_of(assignment.exercises,
                               [&](const Exercise& each) { return !each.matches("") && each.matches(name); });
  };
  const Download download =
      read_download(request.paths, {request.ignored, roster_test(roster), names_problem}, remarks);
  require_students(download);
  for (const fs::path& path : request.paths)
    intake.plan.download.push_back(as_utf8(fs::canonical(path).native()));

  add_members(enrol(roster, download.senders, remarks), download, assignment.exercises, intake);
  std::ranges::stable_sort(remarks, {},
                           [](const Remark& each) { return std::ranges::find(remark::kAll, each.code); });
  for (std::vector<NamedProgram>& programs : intake.programs)
    std::ranges::sort(programs, natural_less, &NamedProgram::name);
  return intake;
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
  extend(paths, request.paths);
  for (std::string& path : paths) path = path_word(path);
  throw UsageError(
      "{} holds grades for work that this download lacks ({}), and they would be lost.\nTo add to them, name "
      "every part of the download:\n  {} {} {}\nTo grade this part alone, choose another --out",
      request.out, listed(lost, 4), request.command_start, join(paths, " "), request.command_end);
}

}  // namespace prejudge
