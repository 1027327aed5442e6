#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Batch : public Scratch {
 protected:
  Batch() {
    write("class/ann/a.c", kDoubler);
    write("class/bob/a.c", "int main() { return 1; }");
    write("class/cyd.py", "print(7)");
    write("class/dee.py", "print(7)");
    write("class/notes.txt", "no program");
  }
  Finished batch(const std::string& out, const Strings& more = {}) const {
    Strings words{"batch", problem_, "class", "--out", out};
    words.insert(words.end(), more.begin(), more.end());
    return grader(words);
  }
  std::map<std::string, nlohmann::json> records(const std::string& out) const {
    std::map<std::string, nlohmann::json> found;
    for (const std::string& line : split(read(out + "/results.jsonl"), '\n')) {
      const nlohmann::json record = nlohmann::json::parse(line);
      EXPECT_TRUE(found.emplace(record["solution"], record).second) << "twice: " << line;
    }
    return found;
  }
  std::string verdicts(const std::string& out) const {
    Strings codes;
    for (const auto& record : records(out)) codes.push_back(record.second["verdict"]);
    return join(codes, " ");
  }
  std::string problem_ = doubling_problem();
};

TEST_F(Batch, GivesEveryFileAVerdictOrAReason) {
  write("class/eve.h", kDoubler);
  write("class/eve.c", "#include \"eve.h\"");
  const Finished finished = batch("class/out");
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(verdicts("class/out"), "AC RE WA WA CE");
  EXPECT_EQ(records("class/out")["class/cyd.py"]["tests"], records("class/out")["class/dee.py"]["tests"])
      << "one run serves both";
  EXPECT_EQ(batch("class/out").json()["skipped"].size(), 2U);
  write("class/fay.c", std::string(17 * kMiB, ' '));
  EXPECT_EQ(batch("class/out").status, 3);
  EXPECT_EQ(verdicts("class/out"), "AC RE WA WA CE JE");
}

TEST_F(Batch, FollowsNoLinkBelowAFolder) {
  write("notes.txt", "the teacher's own");
  fs::create_symlink("../ann/a.c", path("class/bob/copied.c"));
  fs::create_symlink("../../notes.txt", path("class/bob/notes.c"));
  EXPECT_EQ(batch("out").json()["skipped"].size(), 3U);
  EXPECT_EQ(verdicts("out"), "AC RE WA WA");
  EXPECT_THAT(read("out/report.html"), Not(HasSubstr("teacher's own")));
  EXPECT_EQ(grader({"batch", problem_, "class/bob/copied.c", "--out", "named"}).json()["verdicts"]["AC"], 1);
}

TEST_F(Batch, JudgesAgainWhatAnotherCompilerBuilds) {
  environment_["PATH"] = path("own/bin") + ":/usr/bin:/bin";
  batch("out");
  write_script("own/bin/gcc", "#!/bin/sh\nexec /usr/bin/gcc -Dprintf=scanf \"$@\"\n");
  EXPECT_THAT(batch("out").err, HasSubstr("2 of 4"));
  EXPECT_THAT(verdicts("out"), Not(::testing::StartsWith("AC")));
}

TEST_F(Batch, NamesADamagedLineOrManifestAndSaysWhatToDo) {
  batch("out");
  const std::string whole = read("out/results.jsonl");
  for (const std::string field : {"key", "compiler_log", "stderr", "name", "verdict", "caveats"}) {
    Strings lines = split(whole, '\n');
    lines[1] = replace_all(lines[1], "\"" + field + "\":", "\"" + field + "\":null,\"was\":");
    if (field == "caveats") lines[1] = "null";
    write("out/results.jsonl", join(lines, "\r\n") + "\r\n\r\n");
    EXPECT_THAT(grader({"merge", "out", "--out", "all"}).err, HasSubstr("out/results.jsonl:2: ")) << field;
    EXPECT_THAT(batch("out").err, AllOf(HasSubstr("out/results.jsonl:2: "), HasSubstr("3 of 4"))) << field;
    EXPECT_THAT(read("out/damaged.txt"), HasSubstr(lines[1]));
  }
  write("out/run.json", "{\"schema\": null");
  EXPECT_THAT(batch("out").err, HasSubstr("run.json is damaged. Delete it"));
  fs::remove(path("out/run.json"));
  EXPECT_THAT(batch("out").err, HasSubstr("4 of 4"));
}

TEST_F(Batch, ADiskThatCannotKeepTheResultsIsAnError) {
  wrapper_ = {built("tests/withhold"), "fsync"};
  const Finished finished = batch("out");
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.err, HasSubstr("cannot write out/"));
}

TEST_F(Batch, ResumesMidLineAndJudgesAgainOnlyWhatChanged) {
  batch("out");
  auto before = records("out");
  fs::resize_file(path("out/results.jsonl"), fs::file_size(path("out/results.jsonl")) - 30);
  write("class/bob/a.c", std::string(kDoubler) + "\n");
  EXPECT_THAT(batch("out").err, HasSubstr("2 of 4"));
  EXPECT_EQ(verdicts("out"), "AC AC WA WA");
  EXPECT_EQ(records("out")["class/ann/a.c"], before["class/ann/a.c"]);
  EXPECT_EQ(batch("out", {"--time-limit", "1s"}).err, "");
  write("double/samples/1.ans", "7\n");
  batch("out", {"--time-limit", "1s"});
  EXPECT_EQ(verdicts("out"), "WA WA AC AC");
}

TEST_F(Batch, KeepsEachResultThroughAKill) {
  write("class/zed.py", "import time\ntime.sleep(2)\nprint(6)");
  {
    const auto first = start({"grader", "batch", problem_, "class", "--out", "out", "--jobs", "1"});
    ASSERT_TRUE(eventually([&] {
      return is_present(path("out/results.jsonl")) && split(read("out/results.jsonl"), '\n').size() >= 4;
    }));
  }
  EXPECT_THAT(batch("out").err, HasSubstr(" of 5 submissions are judged already"));
  EXPECT_EQ(verdicts("out"), "AC RE WA WA AC");
}

TEST_F(Batch, RefusesAnotherProblemsFolderAndLosesNothing) {
  batch("out");
  const std::string before = read("out/results.jsonl");
  EXPECT_THAT(grader({"batch", "10161", "class", "--out", "out"}).err, HasSubstr("another problem"));
  EXPECT_EQ(read("out/results.jsonl"), before);
  grader({"batch", problem_, "class/ann", "--out", "out"});
  EXPECT_EQ(read("out/results.jsonl") + read("out/removed.jsonl"), before);
}

TEST_F(Batch, MergeEqualsOneRunAndNamesWhatIsWrong) {
  for (const char* shard : {"1", "2", "3"}) batch(shard, {"--shard", fmt::format("{}/3", shard)});
  EXPECT_THAT(grader({"merge", "1", "1", "3", "--out", "all"}).err,
              ::testing::AllOf(HasSubstr("1/3 is doubled"), HasSubstr("2/3 is missing")));
  EXPECT_FALSE(is_present(path("all")));
  EXPECT_EQ(grader({"merge", "3", "1", "2", "--out", "all"}).status, 0);
  EXPECT_EQ(verdicts("all"), "AC RE WA WA");
  batch("2", {"--shard", "2/3", "--memory-limit", "99"});
  EXPECT_THAT(grader({"merge", "1", "2", "3", "--out", "all"}).err, HasSubstr("different specs, limits"));
}

}  // namespace
}  // namespace prejudge::testing
