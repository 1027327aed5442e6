#include "grader/results/json.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

Record rejected_record() {
  Record record{
      .problem = "p", .solution = "a.c", .verdict = Verdict::kWA, .grade = {.score = 12.5, .max_score = 100}};
  record.tests.push_back({.name = "1", .verdict = Verdict::kWA, .cpu = 1500us, .memory = 3 * kMiB});
  record.caveats.add(caveat::kEmptyTest, "empty");
  record.counterexample = {.verdict = Verdict::kWA,
                           .input = "3\n",
                           .difference = ShownDifference{{.line = 2}, {{1, "a", std::nullopt}}}};
  record.diagnostics.push_back(Diagnostic::cause(code::kOutOfBounds, "index", 7));
  record.fix = {.changes = {{7, "<=", "<"}}};
  record.proof = {.scope = {.where = {"n=1..9"}}};
  record.submission = {.key = "k", .sources = {{"a.c", "int"}}};
  return record;
}

TEST(StoredRecord, ReadsBackAsItWasWritten) {
  const Json written = record_json(rejected_record());
  EXPECT_EQ(record_json(read_record(json_line(written)).value()), written);
}

TEST(StoredRecord, DoesNotStartAsAccepted) {
  EXPECT_EQ(Record().verdict, Verdict::kJE);
}

TEST(StoredRecord, WithAFieldThatIsMissingOrOfAnotherKindIsDamaged) {
  for (const char* patch :
       {R"({"verdict": null})", R"({"verdict": "OK"})", R"({"tests": [{"name": "1"}]})", R"({"tests": 3})",
        R"({"score": "12"})", R"({"counterexample": {"shrinking": "some"}})", R"({"limits": []})"}) {
    Json damaged = record_json(rejected_record());
    damaged.merge_patch(Json::parse(patch));
    EXPECT_FALSE(read_record(json_line(damaged))) << patch;
  }
}

TEST(StoredRecord, KeepsACodeThatItDoesNotKnow) {
  Json later = record_json(rejected_record());
  later["caveats"][0]["code"] = "of-a-later-release";
  EXPECT_EQ(read_record(json_line(later)).value().caveats.all().at(0).code.name, "of-a-later-release");
}

TEST(StoredRecord, LosesTheCaveatsThatAnEarlierReleaseRepeatedAsDiagnostics) {
  Json earlier = record_json(rejected_record());
  earlier["diagnostics"].push_back({{"kind", "warning"}, {"code", "empty-test"}, {"message", "empty"}});
  EXPECT_EQ(read_record(json_line(earlier)).value().diagnostics.size(), 1U);
}

}  // namespace
}  // namespace prejudge::testing
