// Well-known problems, whose formats between them need every shape.
#include "common/yaml.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

const std::string kFolder = "tests/fixtures/problems/";

Strings known_problems() {
  const Yaml faults = Yaml::load(in_checkout(kFolder + "faults.yaml"));
  Strings names;
  for (const Yaml& entry : faults.entries()) names.push_back(entry.key());
  return names;
}

class KnownProblem : public Scratch, public ::testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(Each, KnownProblem, ::testing::ValuesIn(known_problems()),
                         [](const auto& each) { return replace_all(each.param, "-", "_"); });

TEST_P(KnownProblem, APlantedFaultShrinksToASmallLegalInput) {
  const std::string problem = in_checkout(kFolder + GetParam());
  const Yaml fault = Yaml::load(in_checkout(kFolder + "faults.yaml")).at(GetParam());
  EXPECT_EQ(run({"testgen", problem, "--validate", problem + "/samples/1.in"}).status, 0);

  const std::string right = read_file(problem + "/right.cpp");
  ASSERT_THAT(right, HasSubstr(fault.at("from").text()));
  write("wrong.cpp", replace_all(right, fault.at("from").text(), fault.at("to").text()));
  const nlohmann::json report =
      grader({"judge", problem, "wrong.cpp", "--time-limit", "10s", "--shrink-for", "200s"}).json();
  ASSERT_EQ(report["verdict"], "WA") << report["reason"];
  const std::string input = report["counterexample"]["input"];
  EXPECT_EQ(report["counterexample"]["shrinking"], "complete");
  EXPECT_LE(split_words(input).size(), std::stoul(fault.at("words").text())) << input;
  EXPECT_EQ(run({"testgen", problem, "--validate", "wrong.fail.in"}).status, 0) << input;
}

}  // namespace
}  // namespace prejudge::testing
