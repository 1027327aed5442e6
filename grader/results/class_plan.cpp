#include "grader/results/class_plan.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/results/merge.h"

namespace prejudge {
namespace {

const Strings kStates{"program", "nothing", "undecided"};

bool is_plain_name(const std::string& name) {
  return !name.empty() && name[0] != '.' && !contains(name, "/");
}

/// Nothing if a value makes no sense. Throws where one is missing.
std::optional<ClassPlan> plan_of(const Json& json) {
  ClassPlan plan{json.at("title"), Shard::parse(json.at("shard").get<std::string>()), json.at("no_secrets")};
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
  } catch (const UsageError&) {
    return;  // It is about to be replaced.
  }
  if (!earlier) return;
  std::set<std::string> current;
  for (size_t i = 0; i < plan.members.size(); ++i) {
    if (plan.shard.holds(i)) current.insert(plan.members[i].page);
  }
  std::error_code harmless;
  for (const ClassPlan::Member& member : earlier->members) {
    if (!current.contains(member.page)) fs::remove(folder / "feedback" / member.page, harmless);
  }
}

ClassPlan whole_plan_in(const fs::path& folder) {
  std::optional<ClassPlan> plan = ClassPlan::read(folder);
  if (!plan) throw UsageError(folder.string() + " holds no finished results of class");
  plan->shard = {};
  return *plan;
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
             {"no_secrets", hides_secrets},
             {"problems", Json::array()},
             {"students", Json::array()},
             {"remarks", remarks_json(remarks)}};
  for (const Column& column : columns)
    whole["problems"].push_back({{"name", column.name}, {"points", points_json(column.points)}});
  for (const Member& member : members) {
    Json cells = Json::array();
    for (const Cell& cell : member.cells)
      cells.push_back({{"state", kStates[static_cast<size_t>(cell.state)]}, {"solution", cell.solution}});
    whole["students"].push_back({{"name", member.name}, {"page", member.page}, {"problems", cells}});
  }
  return whole;
}

std::optional<ClassPlan> ClassPlan::read(const fs::path& folder) {
  const fs::path file = file_in(folder);
  if (!is_present(file)) return std::nullopt;
  std::optional<ClassPlan> plan;
  try {
    const Json stored = Json::parse(read_file(file, 256 * kMiB));
    if (stored.at("schema").get<int>() != 1)
      throw UsageError(file.string() + " was written by a newer prejudge");
    plan = plan_of(stored);
  } catch (const Json::exception&) {
    plan.reset();
  }
  if (!plan) throw UsageError(file.string() + " is damaged: run the command that wrote this folder again");
  return plan;
}

void ClassPlan::save(const fs::path& folder) const {
  remove_stale_pages(*this, folder);
  AtomicFile file(file_in(folder));
  file.write(json_line(json()));
  file.commit_durably();
}

void require_room_for_class(const fs::path& folder) {
  if (const std::optional<Manifest> manifest = Manifest::read(folder))
    throw UsageError(fmt::format("{} holds the results of grader {}; choose another --out", folder.string(),
                                 manifest->command));
}

ClassResults merge_classes(const std::vector<fs::path>& folders, const fs::path& out) {
  ClassResults merged{out, whole_plan_in(folders[0])};
  for (const fs::path& folder : folders) {
    if (whole_plan_in(folder).json() != merged.plan.json())
      throw UsageError(fmt::format("{} and {} are runs with different assignments, students or options",
                                   folders[0].string(), folder.string()));
  }
  require_room_for_class(out);
  const auto shards_of = [&](const ClassPlan::Column& column) {
    std::vector<fs::path> shards = folders;
    for (fs::path& shard : shards) shard /= column.name;
    return shards;
  };
  for (const ClassPlan::Column& column : merged.plan.columns)
    check_shards(shards_of(column), out / column.name);
  merged.problems.reserve(merged.plan.columns.size());
  for (const ClassPlan::Column& column : merged.plan.columns)
    merged.problems.push_back(merge_shards(shards_of(column), out / column.name));
  merged.plan.save(out);
  return merged;
}

}  // namespace prejudge
