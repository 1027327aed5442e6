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

/// Nothing if a value makes no sense. Throws where one is missing.
std::optional<ClassPlan> plan_of(const Json& json) {
  ClassPlan plan{json.at("title"), Shard::parse(json.at("shard").get<std::string>()),
                 json.at("show_secret_tests")};
  plan.download = json.at("download").get<Strings>();
  for (const Json& column : json.at("problems")) {
    plan.columns.push_back({column.at("name"), column.at("points")});
    if (!is_plain_name(plan.columns.back().name)) return std::nullopt;
  }
  for (const Json& student : json.at("students")) {
    ClassPlan::Member& member =
        plan.members.emplace_back(ClassPlan::Member{student.at("name"), student.at("page")});
    for (const Json& cell : student.at("problems")) {
      const auto state = std::ranges::find(kStates, cell.at("state").get<std::string>());
      if (state == kStates.end()) return std::nullopt;
      member.cells.push_back({static_cast<Handed::State>(state - kStates.begin()), cell.at("solution")});
    }
    member.sender = student.at("sender");
    if (!is_plain_name(member.page) || member.cells.size() != plan.columns.size()) return std::nullopt;
  }
  for (const Json& each : json.at("remarks")) {
    const auto* code = std::ranges::find(remark::kAll, each.at("code").get<std::string>(), &Code::name);
    if (code == remark::kAll.end()) return std::nullopt;
    plan.remarks.push_back({*code, each.at("student"), each.at("file"), each.at("message")});
  }
  return plan;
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
                    {"message", as_utf8(each.message)}});
  return json;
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
             {"remarks", remarks_json(remarks)}};
  for (const Column& column : columns)
    whole["problems"].push_back({{"name", column.name}, {"points", points_json(column.points)}});
  for (const Member& member : members) {
    Json cells = Json::array();
    for (const Cell& cell : member.cells)
      cells.push_back({{"state", kStates[static_cast<size_t>(cell.state)]}, {"solution", cell.solution}});
    whole["students"].push_back(
        {{"name", member.name}, {"page", member.page}, {"problems", cells}, {"sender", member.sender}});
  }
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
