#include "grader/spec/test_names.h"

#include "grader/spec/test_files.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class TestNames : public Scratch {
 protected:
  /// Each file holds its own name. Returns "INPUT ANSWER" for each test.
  Strings pair(const Strings& files) {
    const std::string folder = std::to_string(++folders_);
    for (const std::string& file : files) write(folder + "/" + file, file + "\n");
    left_out_.clear();
    Strings pairs;
    for (const TestFile& test : find_test_files(path(folder), "", left_out_))
      pairs.push_back(fmt::format("{} {}", trim(read_file(test.input)),
                                  test.answer.empty() ? "" : trim(read_file(test.answer))));
    return pairs;
  }

  Strings left_out_;
  int folders_ = 0;
};

TEST_F(TestNames, OtherToolsTestsArePaired) {
  for (const std::string names : {"input1.txt output1.txt",
                                  "in1.txt ans1.txt",
                                  "in1.txt out1.txt",
                                  "in/1.in out/1.out",
                                  "in/1.txt out/1.txt",
                                  "in/big out/big",
                                  "input/input0.txt output/output0.txt",
                                  "01 01.a",
                                  "I.1 O.1",
                                  "1.in.txt 1.out.txt",
                                  "INPUT_01.TXT Output_01.txt",
                                  "gift.in.3 gift.out.3",
                                  "gift.in.1a gift.out.1a",
                                  "t1.inp t1.ok",
                                  "1.in 1.sol",
                                  "sample-input-2.txt sample-output-2.txt",
                                  "input1.txt expected_output1.txt",
                                  "1.txt 1.ans",
                                  "input.txt output.txt",
                                  "a_in1 a_ans1"}) {
    EXPECT_THAT(pair(split_words(names)), ElementsAre(names));
    EXPECT_THAT(left_out_, IsEmpty()) << names;
  }
}

TEST_F(TestNames, TheyComeInNaturalOrderAndSourcesAreNoTests) {
  EXPECT_THAT(pair({"in10.txt", "ans10.txt", "in2.txt", "ans2.txt", "input.cpp", "output.py", "in3.txt"}),
              ElementsAre("in2.txt ans2.txt", "in10.txt ans10.txt"));
  EXPECT_THAT(left_out_, ElementsAre(HasSubstr("in3.txt")));
}

TEST_F(TestNames, ScratchFilesCountOnlyWhereThereIsNothingElse) {
  EXPECT_THAT(pair({"1.in", "1.out", "input.txt", "output.txt"}), ElementsAre("1.in 1.out"));
}

TEST_F(TestNames, RivalFilesAreNamed) {
  EXPECT_THAT(refusal([&] {
                pair({"in1.txt", "ans1.txt", "out1.txt"});
              }),
              HasSubstr("ans1.txt and out1.txt differ"));
  EXPECT_THAT(refusal([&] {
                pair({"in1.txt", "input1.txt", "ans1.txt"});
              }),
              HasSubstr("in1.txt and input1.txt"));
  EXPECT_THAT(pair({"x.in", "x.ans", "in1.txt", "ans1.txt", "out1.txt"}), ElementsAre("x.in x.ans"));
  EXPECT_THAT(left_out_, ElementsAre(HasSubstr("ans1.txt and out1.txt")));
}

}  // namespace
}  // namespace prejudge::testing
