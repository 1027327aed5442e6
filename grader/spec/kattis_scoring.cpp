#include "grader/spec/readers.h"
#include "grader/spec/test_files.h"

namespace prejudge {
namespace {

using Combine = ScoreGroup::Combine;
using Verdicts = ScoreGroup::Verdicts;

const Yaml* find_setting(const DataFolder& folder, const char* key) {
  return folder.settings ? folder.settings->find_filled(key) : nullptr;
}

std::vector<const DataFolder*> folders_in(const DataFolder& folder) {
  std::vector<const DataFolder*> inner;
  for (const DataFolder::Entry& entry : folder.entries) {
    if (const auto* each = std::get_if<DataFolder>(&entry.kind)) inner.push_back(each);
  }
  return inner;
}

std::vector<size_t> tests_below(const DataFolder& folder) {
  std::vector<size_t> tests;
  for (const DataFolder::Entry& entry : folder.entries) {
    if (const auto* inner = std::get_if<DataFolder>(&entry.kind)) {
      std::ranges::copy(tests_below(*inner), std::back_inserter(tests));
    } else {
      tests.push_back(std::get<size_t>(entry.kind));
    }
  }
  return tests;
}

/// Drafts of the newer format still graded in the legacy way.
bool has_legacy_settings(const DataFolder& folder) {
  for (const char* key : {"on_reject", "grader_flags", "accept_score", "range"}) {
    if (find_setting(folder, key) != nullptr) return true;
  }
  return std::ranges::any_of(folders_in(folder),
                             [](const DataFolder* inner) { return has_legacy_settings(*inner); });
}

/// The legacy format, with its default grader.
class LegacyScoring {
 public:
  LegacyScoring(const Yaml& root, bool is_legacy, ProblemSpec& problem) : problem_(problem) {
    const Yaml* validation = root.find("validation");
    if (validation != nullptr && is_among("score", split_words(validation->text())))
      marking_ = Marking::Kind::kScore;
    if (!is_legacy && (problem.checker.program || problem.interactor))
      marking_ = Marking::Kind::kScoreIfGiven;
    const Yaml* grading = root.find("grading");
    if (grading != nullptr) defaults_.settings = *grading;
    const Yaml* objective = find_setting(defaults_, "objective");
    minimises_ = objective != nullptr && objective->choice({"max", "min"}) == 1;
  }

  ScoreGroup read(const DataFolder& data) {
    // Early packages kept the defaults in problem.yaml.
    Settings settings;
    take_settings(defaults_, settings);
    return read(data, settings);
  }

 private:
  /// A group inherits each of these from the one above it.
  struct Settings {
    bool stops_at_failure = true;
    const Yaml* flags = nullptr;
    double accept_score = 1;
    double reject_score = 0;
    std::optional<double> top_of_range;
  };

  ScoreGroup read(const DataFolder& folder, Settings settings) {
    take_settings(folder, settings);
    ScoreGroup group{.name = folder.name,
                     .stops_at_failure = settings.stops_at_failure,
                     .verdicts = Verdicts::kWorstError};
    if (settings.flags != nullptr) read_flags(*settings.flags, group);
    for (const DataFolder::Entry& entry : folder.entries) {
      if (const auto* test = std::get_if<size_t>(&entry.kind)) {
        set_marking(*test, {marking_}, problem_);
        group.parts.push_back({ScoredTest{*test, settings.accept_score, settings.reject_score}});
      } else if (ScoreGroup inner = read(std::get<DataFolder>(entry.kind), settings); !inner.parts.empty()) {
        group.parts.push_back({std::move(inner)});
      }
    }
    if (!minimises_) group.max_score = find_max_score(group, settings.top_of_range);
    if (folder.name.empty()) name_subtasks(group);
    return group;
  }

  static void take_settings(const DataFolder& folder, Settings& settings) {
    if (const Yaml* rule = find_setting(folder, "on_reject"))
      settings.stops_at_failure = rule->choice({"continue", "break"}) == 1;
    if (folder.settings && folder.settings->find("grader_flags") != nullptr)
      settings.flags = find_setting(folder, "grader_flags");
    if (const Yaml* score = find_setting(folder, "accept_score")) settings.accept_score = score->real();
    if (const Yaml* score = find_setting(folder, "reject_score")) settings.reject_score = score->real();
    if (const Yaml* range = find_setting(folder, "range")) {
      const Strings ends = split_words(range->text());
      if (ends.size() == 2) settings.top_of_range = parse_real(ends[1]);
      if (ends.size() != 2 || (!settings.top_of_range && !ends[1].ends_with("inf")))
        range->fail("a range is two numbers, such as 0 100 or 0 +inf");
    }
  }

  static void read_flags(const Yaml& node, ScoreGroup& group) {
    const std::map<std::string, Combine> combines{{"sum", Combine::kSum},
                                                  {"avg", Combine::kMean},
                                                  {"min", Combine::kLeast},
                                                  {"max", Combine::kGreatest}};
    const std::map<std::string, Verdicts> verdicts{{"worst_error", Verdicts::kWorstError},
                                                   {"no_errors", Verdicts::kWorstError},
                                                   {"first_error", Verdicts::kFirstError},
                                                   {"always_accept", Verdicts::kAlwaysAccept}};
    for (const std::string& flag : split_words(node.text())) {
      if (combines.contains(flag)) {
        group.combine = combines.at(flag);
      } else if (verdicts.contains(flag)) {
        group.verdicts = verdicts.at(flag);
      } else if (flag == "accept_if_any_accepted") {
        group.accepts_if_any = true;
      } else if (flag == "ignore_sample") {
        group.counts_last_part_only = group.name.empty();
      } else {
        node.fail(fmt::format("the default grader has no flag '{}'", flag));
      }
    }
  }

  /// A range need not be reached, so it stands in only where a validator gives the scores.
  std::optional<double> find_max_score(const ScoreGroup& group, std::optional<double> top_of_range) const {
    if (marking_ == Marking::Kind::kForbidden) return group.best_of_parts();
    const auto is_test = [](const ScorePart& part) { return std::holds_alternative<ScoredTest>(part.kind); };
    const std::optional<double> best =
        std::ranges::any_of(group.parts, is_test) ? std::nullopt : group.best_of_parts();
    if (best && top_of_range) return std::min(*best, *top_of_range);
    return best ? best : top_of_range;
  }

  static void name_subtasks(ScoreGroup& data) {
    for (ScorePart& part : data.parts) {
      auto& top = std::get<ScoreGroup>(part.kind);
      top.is_subtask = top.name == "secret" || (!data.counts_last_part_only && top.max_score != 0.0);
      for (ScorePart& inner : top.parts) {
        auto* group = std::get_if<ScoreGroup>(&inner.kind);
        if (group == nullptr || top.name != "secret") continue;
        group->is_subtask = true;
        top.is_subtask = false;
      }
    }
  }

  ProblemSpec& problem_;
  DataFolder defaults_;
  Marking::Kind marking_ = Marking::Kind::kForbidden;
  bool minimises_ = false;
};

/// Version 2025-09.
class CurrentScoring {
 public:
  explicit CurrentScoring(ProblemSpec& problem) : problem_(problem) {}

  ScoreGroup read(const DataFolder& data) {
    std::vector<ScorePart> parts;
    for (const DataFolder* folder : folders_in(data)) {
      if (folder->name == "secret") {
        parts.push_back({read_secret(*folder)});
        continue;
      }
      ScoreGroup samples = ScoreGroup::all_or_nothing(folder->name, tests_below(*folder), 0);
      samples.is_subtask = false;
      pass_fail_groups_.push_back(folder->name);
      parts.push_back({std::move(samples)});
    }
    return ScoreGroup::total_of(std::move(parts));
  }

 private:
  enum class Aggregation { kPassFail, kSum, kLeast };

  /// The drafts kept these two below `scoring`.
  static const Yaml* find(const DataFolder& folder, const char* key, const char* key_in_drafts) {
    const Yaml* older = find_setting(folder, "scoring");
    return older != nullptr ? older->find(key_in_drafts) : find_setting(folder, key);
  }

  static Aggregation aggregation_of(const DataFolder& folder) {
    const Yaml* stated = find(folder, "score_aggregation", "aggregation");
    if (stated == nullptr) return folder.name == "secret" ? Aggregation::kSum : Aggregation::kPassFail;
    return stated->choice<Aggregation>(
        {{"pass-fail", Aggregation::kPassFail}, {"sum", Aggregation::kSum}, {"min", Aggregation::kLeast}});
  }

  static std::optional<double> max_score_of(const DataFolder& folder) {
    constexpr double kUsualMaximum = 100;
    const Yaml* stated = find(folder, "max_score", "score");
    if (stated == nullptr) return folder.name == "secret" ? std::optional(kUsualMaximum) : std::nullopt;
    return stated->text() == "unbounded" ? std::nullopt : std::optional(stated->points());
  }

  [[noreturn]] void refuse(const DataFolder& folder, std::string_view fault) const {
    throw UsageError("{}: {}", (problem_.folder / "data" / folder.name), fault);
  }

  Strings read_needs(const DataFolder& folder) const {
    const Yaml* stated = find_setting(folder, "require_pass");
    Strings needs = stated != nullptr ? stated->texts() : Strings();
    for (const std::string& name : needs) {
      if (name != "sample" && !is_among(name, pass_fail_groups_))
        stated->fail(fmt::format("'{}' is no earlier group with pass-fail aggregation", name));
    }
    return needs;
  }

  ScoreGroup read_secret(const DataFolder& secret) {
    const std::vector<const DataFolder*> inner = folders_in(secret);
    const auto is_group = [](const DataFolder* folder) { return folder->settings.has_value(); };
    if (aggregation_of(secret) == Aggregation::kPassFail || std::ranges::none_of(inner, is_group))
      return read_tests(secret);
    if (inner.size() != secret.entries.size() || !std::ranges::all_of(inner, is_group))
      refuse(secret, "beside test groups, every entry must be a folder with a test_group.yaml");
    ScoreGroup group{.name = secret.name, .needs = read_needs(secret), .max_score = max_score_of(secret)};
    if (aggregation_of(secret) == Aggregation::kLeast) group.combine = Combine::kLeast;
    group.parts.reserve(inner.size());
    for (const DataFolder* folder : inner) group.parts.push_back({read_tests(*folder)});
    const std::optional<double> best = group.best_of_parts();
    if (group.max_score && !best)
      refuse(secret, "its score has a maximum, so each of its groups needs a max_score");
    if (group.max_score && *best > *group.max_score && !is_same_score(*best, *group.max_score))
      refuse(secret, fmt::format("its groups can score {}, and its max_score is {}", format_points(*best),
                                 format_points(*group.max_score)));
    group.max_score = best;
    return group;
  }

  ScoreGroup read_tests(const DataFolder& folder) {
    const std::vector<size_t> tests = tests_below(folder);
    const Aggregation aggregation = aggregation_of(folder);
    const std::optional<double> max_score = max_score_of(folder);
    if (tests.empty()) refuse(folder, "this group holds no test");
    if (!max_score && aggregation == Aggregation::kPassFail)
      refuse(folder, "a pass-fail group needs a max_score");
    const bool is_sum = aggregation == Aggregation::kSum;
    const double each = max_score.value_or(0) / (is_sum ? static_cast<double>(tests.size()) : 1);
    ScoreGroup group = ScoreGroup::all_or_nothing(folder.name, tests, each);
    group.max_score = max_score;
    group.needs = read_needs(folder);
    if (is_sum) group.combine = Combine::kSum;
    group.stops_at_failure = !is_sum;
    Marking marking = max_score ? Marking{Marking::Kind::kOutOfFull, each} : Marking{Marking::Kind::kScore};
    if (aggregation == Aggregation::kPassFail) {
      marking = {Marking::Kind::kForbidden};
      pass_fail_groups_.push_back(folder.name);
    }
    if (!max_score && !problem_.checker.program && !problem_.interactor)
      refuse(folder, "an unbounded score needs an output validator that gives it");
    for (const size_t test : tests) set_marking(test, marking, problem_);
    return group;
  }

  ProblemSpec& problem_;
  Strings pass_fail_groups_;
};

}  // namespace

void read_package_scoring(const Yaml& root, bool is_legacy, const DataFolder& data, ProblemSpec& problem) {
  if (std::ranges::all_of(problem.files, &TestFile::is_sample))
    throw UsageError("{} is a scoring problem, and data/secret holds no test", problem.folder);
  problem.scoring = is_legacy || has_legacy_settings(data)
                        ? LegacyScoring(root, is_legacy, problem).read(data)
                        : CurrentScoring(problem).read(data);
}

}  // namespace prejudge
