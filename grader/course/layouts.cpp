#include "grader/course/layouts.h"

#include "common/pattern.h"
#include "common/unicode.h"
#include "grader/course/parcels.h"
#include "grader/course/roster_index.h"

namespace prejudge {
namespace {

[[noreturn]] void refuse_layout(std::string_view cause, const Strings& names) {
  throw UsageError(
      "{}{}{}.\nEach student needs a folder in their name, or files as Moodle, Canvas, Blackboard or "
      "Gradescope "
      "names them",
      cause, names.empty() ? "" : ": ", listed(names, 3));
}

bool is_bare_archive(const Sender& sender) {
  return sender.attempts[0].parcels.empty() || !is_folder(sender.attempts[0].parcels[0].path);
}

}  // namespace

void require_known_layout(const Download& download, const Enrolment& enrolment, const Assignment& assignment,
                          const LanguageTable& languages) {
  static const Pattern of_gradescope("^submission_[0-9]+$");
  static const Pattern of_brightspace("^[0-9]+-[0-9]+ - .* - ");
  const std::vector<Sender>& senders = download.senders;
  const Strings strays = mapped(download.strays, &SentFile::name);
  if (senders.empty()) refuse_layout("there is no student here, or the layout is not understood", strays);
  const auto is_unlabelled = [](const Sender& sender) { return sender.platform == Platform::kNone; };
  const auto is_found = [&](const Author& author) {
    const Student& first = enrolment.students[author.members[0]];
    return first.entry != nullptr && (!author.senders.empty() || !first.doubtful_sender.empty());
  };
  if (!std::ranges::all_of(senders, is_unlabelled) || std::ranges::any_of(enrolment.authors, is_found))
    return;

  const Strings names = mapped(senders, &Sender::name);
  const auto all_names = [&](const auto& test) { return std::ranges::all_of(names, test); };
  const auto is_problem = [&](const std::string& name) {
    return has_item(assignment.exercises, folded(name),
                    [](const Exercise& each) { return folded(each.name); });
  };
  const auto is_work = [&](const SentFile& file) { return may_hold_work(file, languages); };
  if (all_names([&](const std::string& name) { return of_gradescope.find(name).has_value(); }))
    refuse_layout("only Gradescope's submission_metadata.yml says whose these are, and it is missing", names);
  if (all_names([&](const std::string& name) { return of_brightspace.find(name).has_value(); }))
    refuse_layout("this layout is not understood", names);
  if (all_names(is_problem)) refuse_layout("these are named after problems, and not after students", names);
  if (std::ranges::all_of(senders, is_bare_archive) &&
      std::ranges::count_if(download.strays, is_work) >= std::ssize(senders))
    refuse_layout("this layout is not understood", strays);
  if (senders.size() > 1 && std::ranges::any_of(enrolment.students, &Student::is_unmatched) &&
      std::ranges::any_of(enrolment.students,
                          [](const Student& student) { return student.sender == nullptr; }))
    refuse_layout("none of these names is on the roster, so the layout is not understood", names);
}

void require_fitting_gradebook(const Download& download, const GradeSheet& sheet) {
  if (std::ranges::any_of(download.senders, &Sender::is_anonymous)) {
    throw UsageError(
        "Canvas imports no grades while an assignment is anonymous, and its gradebook does not say whose "
        "these "
        "files are. Grade without --gradebook, or turn anonymous grading off and download both again");
  }
  if (sheet.platform() != Platform::kMoodle) return;
  RosterIndex index(sheet.students());
  const Sender* renumbered = nullptr;
  for (const Sender& sender : download.senders) {
    if (sender.platform != Platform::kMoodle) continue;
    const auto is_their_group = [&](const RosterEntry& entry) {
      return is_among(sender.name, entry.possible_groups);
    };
    const Places& named = index.find(sender.name);
    if (named.empty() || std::ranges::any_of(sheet.students(), is_their_group)) continue;
    if (!common_places(named, index.find_number(sender.number)).empty()) return;
    renumbered = &sender;
  }
  if (renumbered == nullptr) return;
  throw UsageError(
      "the worksheet is of another assignment than the download: Moodle numbers students anew in each, and "
      "in "
      "the worksheet {} is not number {}",
      renumbered->name, renumbered->number);
}

}  // namespace prejudge
