#include "grader/report/upload.h"

#include "common/archive.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

using Upload = Gradebook::Upload;

bool is_decided(const ClassPlan::Cell& cell) {
  return cell.given_points.has_value();
}

bool has_no_work(const ClassPlan::Member& member) {
  return std::ranges::all_of(member.cells, [](const ClassPlan::Cell& cell) {
    return cell.state == Handed::State::kNothing && !is_decided(cell);
  });
}

/// Canvas writes EX for one who is excused, and N/A for one who was not given the assignment.
Upload choose_upload(const Gradebook::Line& line, const std::string& mark) {
  if (!line.total) return Upload::kNothing;
  if (mark.empty()) return Upload::kTotal;
  if (has_no_work(*line.member) || lower_case(mark) == "n/a") return Upload::kEarlierMark;
  const bool is_excused = !parse_local_number(mark);
  return is_excused && std::ranges::none_of(line.member->cells, is_decided) ? Upload::kEarlierMark
                                                                            : Upload::kTotal;
}

void remark_on_mark(const Gradebook::Line& line, const std::string& mark, std::vector<Remark>& remarks) {
  const std::optional<double> earlier = parse_local_number(mark);
  const std::string total = format_points(line.total.value_or(0));
  if (line.upload == Upload::kNothing || mark.empty() || (earlier && format_points(*earlier) == total))
    return;
  const std::string& student = line.member->name;
  if (line.upload == Upload::kTotal) {
    remarks.push_back(
        {remark::kMarkReplaced, student, "", fmt::format("{} replaces the gradebook's {}", total, mark)});
  } else if (has_no_work(*line.member)) {
    remarks.push_back({remark::kMarkKept, student, "",
                       fmt::format("no program was sent, and the gradebook's {} stays", mark)});
  } else {
    remarks.push_back({remark::kMarkKept, student, "",
                       fmt::format("the gradebook's {} stays, though the work earns {}", mark, total)});
  }
}

/// Moodle splits a folder's name at its underscores, and takes the second part for the student's number.
std::string moodle_folder(const RosterEntry& student, bool is_early) {
  constexpr size_t kLongestName = 60;
  const std::string words = join(words_in(student.name), " ");
  const std::string_view name = words.empty() ? "Participant" : start_within(words, kLongestName);
  return fmt::format("{}_{}_assignsubmission_file{}", name, student.id, is_early ? "_" : "");
}

void write_pages(const Gradebook& book, const GradeSheet& sheet, Ledger& ledger) {
  const ClassResults& results = book.results;
  std::vector<std::pair<std::string, fs::path>> entries;
  for (const Gradebook::Line& line : book.lines) {
    const std::optional<size_t> row = line.member->gradebook_row;
    if (!row) continue;
    entries.emplace_back(
        moodle_folder(sheet.students().at(*row), results.plan.is_of_early_moodle) + "/feedback.html",
        results.folder / "feedback" / line.member->page);
  }
  AtomicFile zip(results.folder / kUploadedPages);
  pack_zip(entries, zip);
  ledger.commit(kUploadedPages, zip);
}

}  // namespace

void plan_upload(const GradeSheet& sheet, std::vector<Gradebook::Line>& lines, std::vector<Remark>& remarks) {
  for (Gradebook::Line& line : lines) {
    const std::optional<size_t> row = line.member->gradebook_row;
    if (!row) {
      remarks.push_back(
          {remark::kNotInGradebook, line.member->name, "",
           "no row of the gradebook is known to be theirs, so their grade is not in the upload"});
      continue;
    }
    line.upload = choose_upload(line, sheet.mark(*row));
    remark_on_mark(line, sheet.mark(*row), remarks);
  }
}

Strings upload_files(const Gradebook& book) {
  if (!book.sheet || book.results.plan.shard.count > 1) return {};
  if (book.sheet->platform() == Platform::kMoodle) return {kUploadedGrades, kUploadedPages};
  return {kUploadedGrades};
}

void write_upload(const Gradebook& book, Ledger& ledger) {
  const Strings files = upload_files(book);
  for (const std::string& name : {kUploadedGrades, kUploadedPages}) {
    if (!is_among(name, files)) ledger.remove_if_own(name);
  }
  if (files.empty()) return;
  std::map<size_t, double> grades;
  for (const Gradebook::Line& line : book.lines) {
    if (line.upload == Upload::kTotal) grades[line.member->gradebook_row.value()] = line.total.value();
  }
  const GradeSheet& sheet = book.sheet.value();
  ledger.write(kUploadedGrades, Content(sheet.filled(grades)));
  if (is_among(kUploadedPages, files)) write_pages(book, sheet, ledger);
}

}  // namespace prejudge
