#include "grader/results/intake.h"

#include "common/cancel.h"
#include "common/escape.h"
#include "common/own_command.h"
#include "common/unicode.h"
#include "grader/course/layouts.h"
#include "grader/course/roster_index.h"
#include "grader/course/work.h"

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
    columns.push_back({exercise.name, exercise.points.value_or(most), exercise.globs});
  }
  for (const Decision& decision : assignment.decisions) {
    const ClassPlan::Column& column = columns[decision.exercise];
    if (decision.points > column.points)
      decision.node.at("points").fail(
          fmt::format("{} has only {} points", column.name, format_points(column.points)));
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

/// Whether a student's work may lie under another name than theirs.
bool has_unmatched_sender(const Enrolment& enrolment) {
  bool has_rowless_student = false;
  bool has_unexpected_sender = false;
  for (const Student& student : enrolment.students) {
    if (student.is_unmatched) return true;
    if (student.entry == nullptr) continue;
    has_rowless_student = has_rowless_student || !student.entry->gradebook_row;
    has_unexpected_sender = has_unexpected_sender || !student.entry->is_expected;
  }
  // The roster and the gradebook may spell one student's name in two ways.
  return has_rowless_student && has_unexpected_sender;
}

/// Those that decisions give to authors with no files of their own. They are no longer anybody else's
/// concern.
Strings find_given_strays(const Enrolment& enrolment, const WorkContext& context) {
  Strings given;
  for (const Author& author : enrolment.authors) {
    for (size_t exercise = 0; exercise < context.exercises.size() && author.senders.empty(); ++exercise) {
      if (const Decision* decision = context.decisions.file_of(author, exercise))
        given.push_back(decision->file);
    }
  }
  return given;
}

/// See gather_work().
std::string find_doubt(const Author& author, const Enrolment& enrolment, bool has_unmatched_work) {
  for (const size_t member : author.members) {
    const Student& student = enrolment.students[member];
    if (has_unmatched_work || !student.doubtful_sender.empty())
      return "it may be among the files that could not be matched to a student";
    if (author.senders.empty() && student.entry != nullptr && student.entry->has_submitted)
      return "the worksheet shows a submission that this download lacks";
  }
  return {};
}

class MemberWriter {
 public:
  MemberWriter(const Enrolment& enrolment, const Decisions& decisions, Intake& intake)
      : students_(enrolment.students), decisions_(decisions), intake_(intake) {
    UniqueNames pages;
    for (const Student& student : students_) {
      ClassPlan::Member member{.name = student.name,
                               .page = name_page(student.name, pages),
                               .sender = as_utf8(student.doubtful_sender)};
      if (student.entry != nullptr) member.gradebook_row = student.entry->gradebook_row;
      intake.plan.members.push_back(std::move(member));
    }
  }

  void add(const Author& author, const std::vector<Handed>& work) {
    for (const size_t place : author.members) {
      ClassPlan::Member& member = intake_.plan.members[place];
      const Sender* own = students_[place].sender;
      if (!author.senders.empty()) member.sender = as_utf8((own != nullptr ? own : author.senders[0])->name);
      if (author.is_group) member.group = author.name;
      for (size_t exercise = 0; exercise < work.size(); ++exercise)
        member.cells.push_back(cell_of(place, author, exercise, work[exercise]));
    }
    const bool is_in_shard =
        std::ranges::any_of(author.members, [&](size_t place) { return intake_.plan.shard.holds(place); });
    for (size_t exercise = 0; exercise < work.size(); ++exercise) {
      const Handed& handed = work[exercise];
      if (handed.state == Handed::State::kProgram)
        intake_.programs[exercise].push_back(
            {solution_name(author, handed), handed.copy, is_in_shard, handed.entry});
    }
  }

 private:
  static std::string solution_name(const Author& author, const Handed& handed) {
    return as_utf8(author.name + "/" + handed.name);
  }

  ClassPlan::Cell cell_of(size_t student, const Author& author, size_t exercise, const Handed& handed) const {
    ClassPlan::Cell cell{.state = handed.state, .is_chosen = handed.is_chosen};
    if (handed.state == Handed::State::kProgram) cell.solution = solution_name(author, handed);
    if (const Decision* choice = decisions_.file_of(author, exercise)) cell.comment = choice->comment;
    if (const Decision* given = decisions_.points_of(student, author, exercise)) {
      cell.given_points = given->points;
      cell.comment = given->comment;
    }
    return cell;
  }

  const std::vector<Student>& students_;
  const Decisions& decisions_;
  Intake& intake_;
};

void add_members(const Enrolment& enrolment, const Download& download, const Assignment& assignment,
                 const LanguageTable& languages, Intake& intake) {
  std::vector<Remark>& remarks = intake.plan.remarks;
  const Decisions decisions(assignment.decisions, enrolment);
  const WorkContext context{assignment.exercises, languages, download, decisions};
  const Strings given = find_given_strays(enrolment, context);
  std::erase_if(remarks, [&](const Remark& each) {
    return each.code == remark::kNoStudent && is_among(each.file, given);
  });
  const auto is_stray_work = [&](const SentFile& file) {
    return !is_among(file.name, given) && may_hold_work(file, languages);
  };
  const bool has_unmatched_work =
      has_unmatched_sender(enrolment) || std::ranges::any_of(download.strays, is_stray_work);

  MemberWriter writer(enrolment, decisions, intake);
  for (const Author& author : enrolment.authors) {
    throw_if_cancelled();
    const fs::path shelf = *intake.copies / std::to_string(author.members[0]);
    writer.add(author, gather_work(author, context, find_doubt(author, enrolment, has_unmatched_work), shelf,
                                   remarks));
  }
}

/// Also keeps its text in the plan.
GradeSheet read_gradebook(const fs::path& file, ClassPlan& plan) {
  plan.gradebook = read_table_text(file, plan.remarks);
  GradeSheet sheet(plan.gradebook, file, plan.title);
  sheet.require_maximum(plan.max_total());
  return sheet;
}

Download read_class_download(const ClassRequest& request, const Roster& roster,
                             std::vector<Remark>& remarks) {
  RosterIndex index(roster);
  const auto is_on_roster = [&](const std::string& name) {
    return !index.find(name).empty() || index.find_group(name);
  };
  const auto names_problem = [&](const std::string& name) {
    return std::ranges::any_of(request.assignment.exercises,
                               [&](const Exercise& each) { return !each.matches("") && each.matches(name); });
  };
  return read_download(request.paths, {request.ignored, is_on_roster, names_problem}, remarks);
}

}  // namespace

Intake take_in(const ClassRequest& request, const std::vector<std::optional<double>>& most_points) {
  const Assignment& assignment = request.assignment;
  Intake intake{
      {assignment.title, request.shard, request.shows_secrets, make_columns(assignment, most_points)}};
  intake.programs.resize(assignment.exercises.size());
  ClassPlan& plan = intake.plan;

  Roster roster = assignment.roster ? read_roster(*assignment.roster, plan.remarks) : Roster();
  std::optional<GradeSheet> sheet;
  if (request.gradebook) sheet = read_gradebook(*request.gradebook, plan);
  if (sheet) roster = with_gradebook(std::move(roster), sheet->students());

  const Download download = read_class_download(request, roster, plan.remarks);
  for (const fs::path& path : request.paths) plan.download.push_back(as_utf8(fs::canonical(path).native()));
  plan.is_of_early_moodle = download.is_of_early_moodle;
  if (sheet) require_fitting_gradebook(download, *sheet);

  adopt_worksheet_groups(download.senders, roster);
  const Enrolment enrolment = enrol(roster, download.senders, plan.remarks);
  const LanguageTable languages;
  require_known_layout(download, enrolment, assignment, languages);
  add_members(enrolment, download, assignment, languages, intake);

  std::ranges::stable_sort(plan.remarks, {},
                           [](const Remark& each) { return std::ranges::find(remark::kAll, each.code); });
  for (std::vector<NamedProgram>& programs : intake.programs)
    std::ranges::sort(programs, natural_less, &NamedProgram::name);
  return intake;
}

void refuse_to_lose_grades(const ClassRequest& request, const ClassPlan& earlier, const ClassPlan& plan) {
  const bool has_roster = request.assignment.roster || request.gradebook;
  const Strings lost =
      find_lost_work(earlier, plan, has_roster ? Departures::kAllowed : Departures::kRefused);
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
