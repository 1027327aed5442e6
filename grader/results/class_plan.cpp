#include "grader/results/class_plan.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/ledger.h"
#include "grader/results/json.h"

namespace prejudge {
namespace {

const Strings kStates{"program", "nothing", "undecided"};

bool is_plain_name(const std::string& name) {
  return !name.empty() && name[0] != '.' && !contains(name, "/");
}

// These give nothing if a value makes no sense, and throw where one is missing.

std::optional<ClassPlan::Member> member_of(const Json& student) {
  ClassPlan::Member member{.name = student.at("name"),
                           .page = student.at("page"),
                           .sender = student.at("sender"),
                           .group = student.at("group")};
  if (!student.at("gradebook_row").is_null())
    member.gradebook_row = student.at("gradebook_row").get<size_t>();
  for (const Json& stored : student.at("problems")) {
    const auto state = std::ranges::find(kStates, stored.at("state").get<std::string>());
    if (state == kStates.end()) return std::nullopt;
    ClassPlan::Cell cell{.state = static_cast<Handed::State>(state - kStates.begin()),
                         .solution = stored.at("solution"),
                         .is_chosen = stored.at("chosen"),
                         .comment = stored.at("comment")};
    if (!stored.at("given_points").is_null()) cell.given_points = stored.at("given_points").get<double>();
    member.cells.push_back(std::move(cell));
  }
  return is_plain_name(member.page) ? std::optional(member) : std::nullopt;
}

std::optional<ClassPlan> plan_of(const Json& json) {
  ClassPlan plan{json.at("title"), Shard::parse(json.at("shard").get<std::string>()),
                 json.at("show_secret_tests")};
  plan.download = json.at("download").get<Strings>();
  plan.gradebook = json.at("gradebook");
  plan.is_of_early_moodle = json.at("early_moodle");
  for (const Json& column : json.at("problems")) {
    plan.columns.push_back({column.at("name"), column.at("points"), column.at("files").get<Strings>()});
    if (!is_plain_name(plan.columns.back().name)) return std::nullopt;
  }
  for (const Json& student : json.at("students")) {
    std::optional<ClassPlan::Member> member = member_of(student);
    if (!member || member->cells.size() != plan.columns.size()) return std::nullopt;
    plan.members.push_back(std::move(*member));
  }
  for (const Json& each : json.at("remarks")) {
    const auto* code = std::ranges::find(remark::kAll, each.at("code").get<std::string>(), &Code::name);
    if (code == remark::kAll.end()) return std::nullopt;
    plan.remarks.push_back({*code, each.at("student"), each.at("file"), each.at("message"),
                            each.at("decisions").get<Strings>()});
  }
  return plan;
}

Json member_json(const ClassPlan::Member& member) {
  Json cells = Json::array();
  for (const ClassPlan::Cell& cell : member.cells) {
    cells.push_back({{"state", kStates[static_cast<size_t>(cell.state)]},
                     {"solution", cell.solution},
                     {"chosen", cell.is_chosen},
                     {"given_points", points_json(cell.given_points)},
                     {"comment", cell.comment}});
  }
  return {{"name", member.name},
          {"page", member.page},
          {"problems", cells},
          {"sender", member.sender},
          {"group", member.group},
          {"gradebook_row", member.gradebook_row ? Json(*member.gradebook_row) : Json()}};
}

void remove_stale_pages(const ClassPlan& plan, const fs::path& folder) {
  std::optional<ClassPlan> earlier;
  try {
    earlier = ClassPlan::read(folder);
  } catch (const DamagedPlan&) {
    return;  // It is about to be replaced.
  }
  if (!earlier) return;
  std::set<std::string> current;
  for (size_t i = 0; i < plan.members.size(); ++i) {
    if (plan.shard.holds(i)) current.insert(plan.members[i].page);
  }
  const Ledger ledger(folder);
  for (const ClassPlan::Member& member : earlier->members) {
    if (!current.contains(member.page)) ledger.remove_if_own("feedback/" + member.page);
  }
}

}  // namespace

Json remarks_json(const std::vector<Remark>& remarks) {
  Json json = Json::array();
  for (const Remark& each : remarks)
    json.push_back({{"code", each.code.name},
                    {"student", each.student},
                    {"file", as_utf8(each.file)},
                    {"message", as_utf8(each.message)},
                    {"decisions", each.decisions}});
  return json;
}

double ClassPlan::max_total() const {
  double total = 0;
  for (const Column& column : columns) total += column.points;
  return total;
}

std::optional<GradeSheet> ClassPlan::grade_sheet() const {
  if (gradebook.empty()) return std::nullopt;
  return GradeSheet(gradebook, "the gradebook in class.json", title);
}

Json ClassPlan::json() const {
  Json whole{{"schema", 1},
             {"title", as_utf8(title)},
             {"shard", fmt::format("{}/{}", shard.index, shard.count)},
             {"no_secrets", !shows_secrets},
             {"show_secret_tests", shows_secrets},
             {"download", download},
             {"problems", Json::array()},
             {"students", Json::array()},
             {"remarks", remarks_json(remarks)},
             {"gradebook", gradebook},
             {"early_moodle", is_of_early_moodle}};
  for (const Column& column : columns)
    whole["problems"].push_back(
        {{"name", column.name}, {"points", points_json(column.points)}, {"files", column.files}});
  for (const Member& member : members) whole["students"].push_back(member_json(member));
  return whole;
}

std::optional<ClassPlan> ClassPlan::read(const fs::path& folder) {
  const fs::path file = file_in(folder);
  if (!is_present(file)) return std::nullopt;
  std::optional<ClassPlan> plan;
  try {
    Json stored = Json::parse(read_file(file, 256 * kMiB));
    if (stored.at("schema").get<int>() != 1) throw UsageError("{} was written by a newer prejudge", file);
    migrate_class_plan(stored);
    plan = plan_of(stored);
  } catch (const Json::exception&) {
    plan.reset();
  }
  if (!plan) throw DamagedPlan(file.string() + " is damaged: run the command that wrote this folder again");
  return plan;
}

void ClassPlan::save(const fs::path& folder) const {
  remove_stale_pages(*this, folder);
  AtomicFile file(file_in(folder));
  file.write(json_line(json()));
  file.commit_durably();
}

}  // namespace prejudge
