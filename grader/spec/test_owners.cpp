#include "grader/spec/test_names.h"

namespace prejudge {
namespace {

/// A smaller number counts tests or attempts.
constexpr uint64_t kLeastProblemNumber = 100;

enum class Naming { kLetter, kProblemNumber, kRunningNumber, kWord, kNone };

/// The words of a source's name, or of one step of a test's path.
Strings problem_words(const fs::path& name) {
  Strings words = telling_words(name);
  const bool has_prefix = words.size() > 1 && is_among(words[0], {"uva", "p"});
  if (has_prefix && parse_unsigned(words[1]) >= kLeastProblemNumber) words.erase(words.begin());
  for (std::string& word : words) {
    if (const std::optional<uint64_t> number = parse_unsigned(word)) word = std::to_string(*number);
  }
  return words;
}

Naming naming_of(const Strings& words) {
  // Later letters stand for other things: i and o for input and output, n for a size, s and t for a test.
  constexpr std::string_view kContestLetters = "abcdefghjkl";
  static const Strings of_any_problem{
      "main",  "sol", "solution", "solve",   "code",   "new",      "old", "fast", "slow", "brute",
      "naive", "gen", "check",    "checker", "stress", "template", "tmp", "try",  "bf",   "interactor"};
  if (words.empty() || is_among(words[0], of_any_problem) || is_test_folder_name(words[0]))
    return Naming::kNone;
  if (const std::optional<uint64_t> number = parse_unsigned(words[0]))
    return *number < kLeastProblemNumber ? Naming::kRunningNumber : Naming::kProblemNumber;
  return words[0].size() == 1 && contains(kContestLetters, words[0]) ? Naming::kLetter : Naming::kWord;
}

bool starts_with_words(const Strings& words, const Strings& start) {
  return words.size() >= start.size() && std::equal(start.begin(), start.end(), words.begin());
}

class Owners {
 public:
  Owners(const Strings& tests, const fs::path& solution, const Strings& sources)
      : own_(problem_words(solution.stem())), naming_(naming_of(own_)) {
    for (const fs::path source : sources) {
      const Strings words = problem_words(source.stem());
      // a2.cpp is another attempt at the problem of a.cpp.
      if (naming_of(words) != Naming::kNone && !starts_with_words(own_, words)) others_.insert(words);
    }
    std::set<uint64_t> numbers;
    for (const fs::path test : tests) {
      const Strings words = problem_words(test.filename());
      if (!words.empty()) numbers.insert(parse_unsigned(words[0]).value_or(0));
    }
    while (numbers.contains(last_running_number_) && numbers.contains(last_running_number_ + 1))
      ++last_running_number_;
  }

  Naming naming() const { return naming_; }

  /// The name of the other problem. Empty if there is none.
  Strings find(const fs::path& test) const {
    for (const fs::path& step : test) {
      const Strings words = problem_words(step);
      const bool is_counted =
          naming_of(words) == Naming::kRunningNumber && words.size() == 1 && step == test.filename();
      if (words.empty() || is_counted) continue;
      if (naming_ != Naming::kNone && starts_with_words(words, own_)) return {};
      if (Strings other = other_named_by(words); !other.empty()) return other;
    }
    return {};
  }

 private:
  Strings other_named_by(const Strings& words) const {
    const Naming naming = naming_of(words);
    if (naming == Naming::kRunningNumber && naming_ != naming) return {};
    if (naming == Naming::kProblemNumber && parse_unsigned(words[0]) <= last_running_number_) return {};
    Strings start;
    for (const std::string& word : words) {
      start.push_back(word);
      if (others_.contains(start)) return start;
    }
    const bool needs_no_source = naming == Naming::kLetter || naming == Naming::kProblemNumber;
    return needs_no_source && naming == naming_ && words[0] != own_[0] ? Strings{words[0]} : Strings();
  }

  Strings own_;
  Naming naming_;
  std::set<Strings> others_;
  uint64_t last_running_number_ = kLeastProblemNumber - 1;
};

}  // namespace

bool is_named_after(const fs::path& test, const fs::path& solution) {
  const Strings own = problem_words(solution.stem());
  return naming_of(own) != Naming::kNone && starts_with_words(problem_words(test), own);
}

std::vector<bool> find_tests_of_others(const Strings& tests, const fs::path& solution,
                                       const Strings& sources) {
  const Owners owners(tests, solution, sources);
  std::set<Strings> problems;
  std::vector<bool> is_foreign;
  is_foreign.reserve(tests.size());
  for (const std::string& test : tests) {
    const Strings problem = owners.find(test);
    is_foreign.push_back(!problem.empty());
    if (!problem.empty()) problems.insert(problem);
  }
  // Beside a.cpp and its tests alone, fast.cpp or dp.cpp is another attempt at that problem.
  const bool is_attempt = problems.size() == 1 && naming_of(*problems.begin()) != owners.naming() &&
                          (owners.naming() == Naming::kNone || owners.naming() == Naming::kWord);
  return is_attempt ? std::vector<bool>(tests.size()) : is_foreign;
}

}  // namespace prejudge
