#include <pugixml.hpp>

#include "common/content.h"
#include "common/files.h"
#include "common/pattern.h"
#include "grader/spec/given_rules.h"
#include "grader/spec/readers.h"
#include "grader/spec/test_files.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestDescriptor = 16 * kMiB;

const std::map<std::string, Strings> kVerdictsOfTags{
    {"main", {"AC"}},
    {"accepted", {"AC"}},
    {"wrong-answer", {"WA"}},
    {"presentation-error", {"PE"}},
    {"time-limit-exceeded", {"TLE"}},
    {"memory-limit-exceeded", {"MLE"}},
    {"time-limit-exceeded-or-accepted", {"TLE", "AC"}},
    {"time-limit-exceeded-or-memory-limit-exceeded", {"TLE", "MLE"}},
    {"rejected", {"WA", "PE", "TLE", "RE", "MLE", "OLE", "RF"}}};

class PolygonReader {
 public:
  explicit PolygonReader(ProblemSpec& problem) : problem_(problem), file_(problem.folder / "problem.xml") {}

  void read() {
    const std::string text = read_file(file_, kLargestDescriptor);
    const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
    if (!parsed) refuse(fmt::format("at byte {}: {}", parsed.offset, lower_case(parsed.description())));
    root_ = document_.child("problem");
    judging_ = root_.child("judging");
    testset_ = judging_.find_child_by_attribute("testset", "name", "tests");
    if (testset_.empty()) refuse("there is no testset named 'tests'");
    problem_.is_package = true;
    problem_.spec_files.push_back(file_);
    refuse_unsupported();
    read_title();
    read_limits();
    read_programs();
    read_solutions();
    read_tests();
    read_scoring();
  }

 private:
  [[noreturn]] void refuse(std::string_view fault) const { throw UsageError("{}: {}", file_, fault); }

  void refuse_unsupported() {
    const auto unsupported = [&](std::string_view feature) {
      refuse(fmt::format("prejudge does not support {} in Polygon packages", feature));
    };
    if (judging_.attribute("run-count").as_int(1) > 1) unsupported("problems that run twice");
    if (!root_.select_node("files/resources/file/assets/asset[@name='solution']").node().empty())
      unsupported("graders that are built with a solution");
    for (const pugi::xml_node other : judging_.children("testset")) {
      if (other != testset_)
        problem_.caveats.add(caveat::kIgnoredSetting, "the testset '{}' is not run",
                             other.attribute("name").value());
    }
    for (const auto& [kind, path] : {std::pair{"checker", "assets/checker/testset/tests/test"},
                                     {"validator", "assets/validators/validator/testset/tests/test"}}) {
      if (!root_.select_node(path).node().empty())
        problem_.unread.push_back({fmt::format("the {}'s own testset", kind), kNotRead});
    }
  }

  void read_title() {
    const pugi::xml_node names = root_.child("names");
    const pugi::xml_node english = names.find_child_by_attribute("name", "language", "english");
    problem_.title =
        (english.empty() ? names.child("name") : english).attribute("value").as_string(problem_.id.c_str());
  }

  uint64_t whole_number(const char* name) const {
    const std::optional<uint64_t> number = parse_unsigned(trim(testset_.child_value(name)));
    if (!number || *number == 0) refuse(fmt::format("<{}> needs a whole number above zero", name));
    return *number;
  }

  void read_limits() {
    problem_.limits.time = parse_duration(fmt::format("{}ms", whole_number("time-limit")));
    problem_.limits.time_origin = Limits::TimeOrigin::kStated;
    problem_.limits.memory = parse_size(fmt::format("{}KiB", whole_number("memory-limit") / kKiB));
    // Polygon only warns of a solution that is near the limit.
    problem_.margins = {.accepted = 1, .too_slow = 1};
    const auto file_name = [&](const char* attribute) {
      const std::string name = judging_.attribute(attribute).value();
      return is_among(name, {"stdin", "stdout"}) ? "" : name;
    };
    if (!root_.child("assets").child("interactor").empty()) return;
    problem_.named_files = {file_name("input-file"), file_name("output-file")};
    if (!problem_.named_files.any()) return;
    if (const std::optional<std::string> fault = fault_in(problem_.named_files)) refuse(*fault);
  }

  fs::path source_of(pugi::xml_node program) const {
    const std::string name = program.child("source").attribute("path").value();
    if (name.empty() || !is_present(problem_.folder / name))
      refuse(fmt::format("the {}'s source '{}' is missing", program.name(), name));
    return problem_.folder / name;
  }

  void read_programs() {
    const pugi::xml_node assets = root_.child("assets");
    if (const pugi::xml_node checker = assets.child("checker"); !checker.empty())
      problem_.checker.program = Helper{Helper::Convention::kTestlib, source_of(checker)};
    if (const pugi::xml_node interactor = assets.child("interactor"); !interactor.empty())
      problem_.interactor = Helper{Helper::Convention::kTestlib, source_of(interactor)};
    for (const pugi::xpath_node& validator : assets.select_nodes("validators/validator | validator"))
      problem_.validators.push_back(source_of(validator.node()));
  }

  void read_solutions() {
    for (const pugi::xml_node solution : root_.child("assets").child("solutions").children("solution")) {
      const std::string tag = solution.attribute("tag").value();
      if (tag == "do-not-run") continue;
      FiledSolution filed{problem_.folder / solution.child("source").attribute("path").value()};
      if (kVerdictsOfTags.contains(tag)) filed.verdicts = kVerdictsOfTags.at(tag);
      if (tag == "main") main_solution_ = filed.path;
      problem_.solutions.push_back(std::move(filed));
    }
  }

  /// The pattern is like tests/%02d.
  std::string path_of(const char* element, size_t number) const {
    static const Pattern numbered("^([^%]*)%0?([0-9]?)d([^%]*)$");
    const std::optional<Strings> match = numbered.find(trim(testset_.child_value(element)));
    if (!match) refuse(fmt::format("<{}> needs a pattern such as tests/%02d", element));
    return fmt::format("{}{:0{}}{}", (*match)[1], number, parse_unsigned((*match)[2]).value_or(1),
                       (*match)[3]);
  }

  void read_tests() {
    for (const pugi::xml_node node : testset_.child("tests").children("test")) tests_.push_back(node);
    for (size_t i = 0; i < tests_.size(); ++i) {
      const std::string input = path_of("input-path-pattern", i + 1);
      TestFile test{.name = input,
                    .input = problem_.folder / input,
                    .answer = problem_.folder / path_of("answer-path-pattern", i + 1),
                    .is_sample = tests_[i].attribute("sample").as_bool()};
      if (!is_present(test.answer)) {
        test.answer.clear();
        problem_.reference = main_solution_;
      }
      test.validator_flags[""] = {"--testset", "tests"};
      if (const pugi::xml_attribute group = tests_[i].attribute("group"); !group.empty())
        test.validator_flags[""].insert(test.validator_flags[""].end(), {"--group", group.value()});
      problem_.files.push_back(std::move(test));
    }
  }

  double points_of(pugi::xml_node node) const {
    const std::optional<double> points = parse_real(node.attribute("points").as_string("0"));
    if (!points || *points < 0)
      refuse(fmt::format("'{}' is no number of points", node.attribute("points").value()));
    return *points;
  }

  void mark(size_t test, double points) {
    constexpr double kPercent = 100;
    const bool is_percent = judging_.attribute("treat-points-from-checker-as-percent").as_bool();
    const Marking::Kind kind = is_open_ended_ ? Marking::Kind::kScoreIfGiven : Marking::Kind::kOutOfFull;
    set_marking(test, {kind, is_percent ? kPercent : points}, problem_);
  }

  ScoreGroup read_group(const std::string& name, pugi::xml_node node) {
    std::vector<size_t> members;
    double sum = 0;
    for (size_t i = 0; i < tests_.size(); ++i) {
      if (name != tests_[i].attribute("group").value()) continue;
      members.push_back(i);
      sum += points_of(tests_[i]);
    }
    const bool is_whole = node.attribute("points-policy").value() == std::string("complete-group");
    ScoreGroup group = ScoreGroup::all_or_nothing(name.empty() ? "tests" : name, members,
                                                  is_whole && points_of(node) > 0 ? points_of(node) : sum);
    for (ScorePart& part : group.parts) {
      auto& test = std::get<ScoredTest>(part.kind);
      const double own = points_of(tests_[test.index]);
      if (!is_whole) test.points = own;
      mark(test.index, own > 0 ? own : test.points);
    }
    if (!is_whole) group.combine = ScoreGroup::Combine::kSum;
    group.stops_at_failure = is_whole;
    if (is_open_ended_) group.max_score.reset();
    for (const pugi::xml_node need : node.child("dependencies").children("dependency"))
      group.needs.emplace_back(need.attribute("group").value());
    return group;
  }

  /// After those that it depends on. `waiting` holds the groups that depend on it.
  void add_group(const std::string& name, Strings waiting, std::vector<ScorePart>& parts) {
    if (is_among(name, waiting)) refuse(fmt::format("the group '{}' depends on itself", name));
    if (!added_.insert(name).second) return;
    waiting.push_back(name);
    ScoreGroup group =
        read_group(name, testset_.child("groups").find_child_by_attribute("group", "name", name.c_str()));
    for (const std::string& need : group.needs) add_group(need, waiting, parts);
    if (!group.parts.empty()) parts.push_back({std::move(group)});
  }

  void read_scoring() {
    if (testset_.select_node(".//*[@points > 0]").node().empty()) {
      // Where no test states its points, a checker that gives some has the only word.
      const std::optional<Helper>& checker = problem_.checker.program;
      is_open_ended_ = checker && contains(Content::of_file(checker->path).text(kMiB), "quitp");
      if (!is_open_ended_) return;
    }
    std::vector<ScorePart> parts;
    for (const pugi::xml_node test : tests_) add_group(test.attribute("group").value(), {}, parts);
    problem_.scoring = ScoreGroup::total_of(std::move(parts));
  }

  ProblemSpec& problem_;
  fs::path file_;
  pugi::xml_document document_;
  pugi::xml_node root_;
  pugi::xml_node judging_;
  pugi::xml_node testset_;
  std::vector<pugi::xml_node> tests_;
  std::optional<fs::path> main_solution_;
  std::set<std::string> added_;
  bool is_open_ended_ = false;
};

}  // namespace

bool is_polygon_package(const fs::path& folder) {
  const fs::path file = folder / "problem.xml";
  return is_present(file) && !is_folder(file) && contains(Content::of_file(file).text(kMiB), "<judging");
}

void require_generated_tests(const ProblemSpec& problem) {
  Strings missing;
  for (const TestFile& test : problem.files) {
    if (!is_present(test.input)) missing.push_back(test.name);
  }
  if (missing.empty()) return;
  throw UsageError("{} lacks {} ({}). Download the full package, which holds the generated ones",
                   problem.origin(), counted(missing.size(), "test"), listed(missing, 3));
}

void read_polygon_package(ProblemSpec& problem) {
  PolygonReader(problem).read();
}

}  // namespace prejudge
