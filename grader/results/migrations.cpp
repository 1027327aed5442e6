#include <nlohmann/json.hpp>

#include "common/ledger.h"
#include "grader/results/json.h"

namespace prejudge {
namespace {

/// Records from before there were caveats still count their unchecked cases.
void add_caveats(Json& record) {
  uint64_t unchecked = 0;
  for (const Json& test : record.at("tests")) unchecked += test.value("unchecked", uint64_t{0});
  Caveats caveats;
  if (unchecked > 0 && record.at("verdict") == "AC")
    caveats.add(caveat::kUncheckedAnswers, "the answer went unchecked on " + counted(unchecked, "case"));
  record["caveats"] = caveats_json(caveats);
}

/// Caveats used to be among the diagnostics too.
void drop_repeated_caveats(Json& record) {
  const Json& caveats = record.at("caveats");
  std::erase_if(record.at("diagnostics").get_ref<Json::array_t&>(), [&](const Json& diagnostic) {
    return std::ranges::any_of(
        caveats, [&](const Json& each) { return each.at("code") == diagnostic.value("code", ""); });
  });
}

/// An early proof holds its `where` only within its `scope`, whose wording was then fixed.
void add_where(Json& record) {
  constexpr std::string_view kOpening = "every legal case with ";
  const std::string scope = record.at("scope");
  const size_t start = scope.find(kOpening);
  if (start != std::string::npos)
    record["where"] = split(replace_all(scope.substr(start + kOpening.size()), " and ", "\n"), '\n');
}

}  // namespace

void migrate_record(Json& record) {
  if (!record.contains("caveats")) add_caveats(record);
  drop_repeated_caveats(record);
  if (record.contains("scope") && !record.contains("where")) add_where(record);
}

void migrate_manifest(Json& manifest) {
  if (manifest.contains("tools")) return;
  // A checkpoint that names no tools may also have passed over unchecked cases, unless it counts them all.
  Json& checkpoint = manifest.at("checkpoint");
  if (checkpoint.at("cases") != checkpoint.at("positions"))
    checkpoint = {{"positions", 0}, {"cases", 0}, {"elapsed_us", 0}};
  manifest["tools"] = "";
}

void migrate_class_plan(Json& plan) {
  plan.emplace("show_secret_tests", false);
  plan.emplace("download", Json::array());
  plan.emplace("gradebook", "");
  plan.emplace("early_moodle", false);
  for (Json& column : plan.at("problems")) column.emplace("files", Json::array());
  for (Json& remark : plan.at("remarks")) remark.emplace("decisions", Json::array());
  for (Json& student : plan.at("students")) {
    student.emplace("group", "");
    student.emplace("gradebook_row", nullptr);
    for (Json& cell : student.at("problems")) {
      cell.emplace("chosen", false);
      cell.emplace("given_points", nullptr);
      cell.emplace("comment", "");
    }
    const auto is_missing = [](const Json& cell) { return cell.at("state") == "nothing"; };
    const bool sent_nothing = std::ranges::all_of(student.at("problems"), is_missing);
    student.emplace("sender", sent_nothing ? "" : student.at("name").get<std::string>());
  }
}

void adopt_early_reports(const fs::path& folder, const Strings& reports) {
  if (!Ledger::is_kept_in(folder)) Ledger(folder).adopt(reports);
}

}  // namespace prejudge
