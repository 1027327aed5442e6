#include "common/pattern.h"
#include "grader/spec/readers.h"
#include "grader/spec/test_files.h"

namespace prejudge {
namespace {

/// The format has four verdicts, and each stands for some of ours.
Strings our_verdicts(const Strings& theirs) {
  Strings ours;
  for (const std::string& verdict : theirs) {
    if (verdict == "RTE") {
      ours.insert(ours.end(), {"RE", "MLE", "OLE", "RF"});
    } else {
      ours.push_back(verdict);
    }
  }
  return ours;
}

/// An expectation, and what the package says of its times.
struct Rule {
  enum class Timing { kAsImplied, kUnused, kLowerBound, kUpperBound };
  Expectation expectation;
  Timing timing = Timing::kAsImplied;

  Expectation settled() const {
    Expectation result = expectation;
    if (timing == Timing::kLowerBound && result.permitted.empty())
      result.permitted = our_verdicts({"AC", "WA", "RTE"});
    if (timing == Timing::kUpperBound) result.required = {"TLE"};
    if (timing == Timing::kUnused) return result;
    result.is_lower_bound = !result.permitted.empty() && !is_among("TLE", result.permitted);
    result.is_upper_bound = result.required == Strings{"TLE"};
    return result;
  }
};

std::map<std::string, Rule> rules_of_folders() {
  const auto rule = [](const Strings& permitted, const Strings& required) {
    return Rule{{.permitted = our_verdicts(permitted), .required = our_verdicts(required)}};
  };
  return {{"accepted", rule({"AC"}, {})},
          {"rejected", rule({}, {"WA", "TLE", "RTE"})},
          {"wrong_answer", rule({"AC", "WA"}, {"WA"})},
          {"time_limit_exceeded", rule({"AC", "TLE"}, {"TLE"})},
          {"run_time_error", rule({"AC", "RTE"}, {"RTE"})},
          {"brute_force", rule({"AC", "TLE", "RTE"}, {"TLE", "RTE"})}};
}

Strings read_verdicts(const Yaml& node) {
  const Strings known{"AC", "WA", "TLE", "RTE"};
  for (const std::string& verdict : node.texts()) {
    if (!is_among(verdict, known))
      node.fail(fmt::format("'{}' is not one of {}", verdict, join(known, ", ")));
  }
  return our_verdicts(node.texts());
}

Expectation::Scores read_scores(const Yaml& node) {
  if (!node.is_list()) return {node.real(), node.real()};
  if (node.items().size() != 2) node.fail("a score is a number, or a list of the least and the most");
  return {node.items()[0].real(), node.items()[1].real()};
}

/// False for a key that is not a rule's.
bool read_key(const Yaml& entry, Rule& rule) {
  using enum Rule::Timing;
  const std::string& key = entry.key();
  if (key == "permitted") {
    rule.expectation.permitted = read_verdicts(entry);
  } else if (key == "required") {
    rule.expectation.required = read_verdicts(entry);
  } else if (key == "score") {
    rule.expectation.score = read_scores(entry);
  } else if (key == "message") {
    rule.expectation.message = entry.text();
  } else if (key == "use_for_time_limit") {
    rule.timing = entry.choice<Rule::Timing>(
        {{"true", kAsImplied}, {"false", kUnused}, {"lower", kLowerBound}, {"upper", kUpperBound}});
  } else {
    return false;
  }
  return true;
}

Rule read_rule_for_tests(const Yaml& entry, const ProblemSpec& problem) {
  const auto is_matched = [&](const TestFile& test) { return matches_glob(entry.key(), test.name); };
  if (std::ranges::none_of(problem.files, is_matched))
    entry.fail_at_key(fmt::format("'{}' is no key of a submission, and matches no test", entry.key()));
  entry.allow_keys({"permitted", "required", "score", "message", "use_for_time_limit"});
  Rule rule{{.scope = entry.key()}};
  for (const Yaml& inner : entry.entries()) read_key(inner, rule);
  return rule;
}

/// Applies one entry of submissions.yaml. Its rule for all tests goes into `whole`.
void apply(const Yaml& node, const ProblemSpec& problem, Rule& whole, FiledSolution& filed) {
  for (const Yaml& entry : node.entries()) {
    if (read_key(entry, whole) || is_among(entry.key(), {"authors", "model_solution"})) continue;
    if (entry.key() == "language") {
      filed.language = entry.text();
    } else if (entry.key() == "entrypoint") {
      filed.entry = entry.text();
    } else {
      filed.expectations.push_back(read_rule_for_tests(entry, problem).settled());
    }
  }
}

void expect_of_every_test(const Yaml& stated, const ProblemSpec& problem, FiledSolution& filed) {
  const std::string name = filed.path.lexically_relative(problem.folder / "submissions");
  const std::string folder = fs::path(name).parent_path();
  std::vector<Rule> rules{rules_of_folders()[folder]};
  for (const Yaml& node : stated.entries()) {
    // A folder's own name changes its rule, and any other pattern adds one.
    if (matches_glob(node.key(), name))
      apply(node, problem, node.key() == folder ? rules[0] : rules.emplace_back(), filed);
  }
  for (const Rule& rule : rules) {
    const Expectation expectation = rule.settled();
    if (expectation.concerns_tests() || expectation.score) filed.expectations.push_back(expectation);
  }
  if (rules[0].expectation.permitted == Strings{"AC"}) filed.verdicts = {"AC"};
}

void expect_of_the_whole(FiledSolution& filed) {
  const Expectation rule = rules_of_folders()[filed.path.parent_path().filename()].expectation;
  filed.verdicts = rule.required.empty() ? rule.permitted : rule.required;
  if (filed.is_accepted()) filed.expectations.push_back({.is_lower_bound = true});
}

void find_submissions(SubmissionRules rules, const Yaml& stated, ProblemSpec& problem) {
  const fs::path folder = problem.folder / "submissions";
  problem.solutions.clear();
  for (const fs::path& entry : programs_in(folder)) {
    if (!is_folder(entry)) problem.solutions.push_back({entry});
    for (const fs::path& path : programs_in(entry)) {
      FiledSolution filed{.path = path,
                          .is_partial = problem.is_scored() && entry.filename() == "partially_accepted"};
      if (rules == SubmissionRules::kEveryTest) {
        expect_of_every_test(stated, problem, filed);
      } else {
        expect_of_the_whole(filed);
      }
      problem.solutions.push_back(std::move(filed));
    }
  }
  for (const Yaml& node : stated.entries()) {
    const auto is_matched = [&](const FiledSolution& filed) {
      return matches_glob(node.key(), filed.path.lexically_relative(folder));
    };
    if (!rules_of_folders().contains(node.key()) && std::ranges::none_of(problem.solutions, is_matched))
      problem.caveats.add(caveat::kIgnoredSetting, "'{}' in submissions.yaml matches no submission",
                          node.key());
  }
}

}  // namespace

void read_package_submissions(SubmissionRules rules, ProblemSpec& problem) {
  const fs::path file = problem.folder / "submissions/submissions.yaml";
  if (is_present(file)) {
    try {
      find_submissions(SubmissionRules::kEveryTest, Yaml::load(file), problem);
      problem.spec_files.push_back(file);
      return;
    } catch (const UsageError& error) {
      // No verdict needs this file, so a fault in it keeps nobody from judging.
      const std::string_view fault = error.what();
      problem.unread.push_back(
          {"submissions/submissions.yaml", std::string(fault.substr(0, fault.find('\n')))});
    }
  }
  find_submissions(rules, Yaml::parse("", file), problem);
}

}  // namespace prejudge
