#include "grader/check/points.h"

#include "common/pattern.h"

namespace prejudge {
namespace {

using Kind = Marking::Kind;

constexpr int kPointsStatus = 7;
constexpr const char* kScoreFile = "score.txt";
constexpr const char* kShareFile = "score_multiplier.txt";

/// testlib's _pc(N) exits with status N, which may be that of "ok" or "wrong answer", so only its words tell.
bool says_partially_correct(const RunResult& run) {
  static const Pattern partial("^partially correct");
  return partial.find(run.stderr_text).has_value();
}

class AwardReader {
 public:
  AwardReader(const Marking& marking, const std::string& who) : marking_(marking), who_(who) {}

  Award from_testlib(const RunResult& run) const {
    static const Pattern points("^points ([^[:space:]]*)");
    if (says_partially_correct(run)) return from_percentage(run);
    if (run.exit_status != kPointsStatus) return {};
    const std::optional<Strings> match = points.find(run.stderr_text);
    if (!match) fail("exited with the status of points, and printed no line such as 'points 5'");
    const double amount = number((*match)[1]);
    if (marking_.kind != Kind::kUnstated || amount > 1) return from_points(amount);
    Award award = from_share(amount);
    award.is_share_assumed = amount > 0 && marking_.full.value_or(1) != 1;
    return award;
  }

  Award from_kattis(const RunResult& run) const {
    const bool has_score = run.collected.contains(kScoreFile);
    const bool has_share = run.collected.contains(kShareFile);
    if (has_score && has_share) fail(fmt::format("wrote both {} and {}", kScoreFile, kShareFile));
    if (has_score) return from_points(number(run.collected.at(kScoreFile)));
    if (has_share) return from_share(number(run.collected.at(kShareFile)));
    if (marking_.kind == Kind::kScore)
      fail(fmt::format("wrote no {}, and the test has no other score", kScoreFile));
    return {};
  }

 private:
  [[noreturn]] void fail(std::string_view fault) const { throw CheckerFailed("{} {}", who_, fault); }

  double number(std::string_view text) const {
    if (marking_.kind == Kind::kForbidden) fail("gave points, and the package allows none for this test");
    const std::optional<double> value = parse_real(trim(text));
    if (!value) fail(fmt::format("gave points that are no number: '{}'", trim(text).substr(0, 50)));
    return *value;
  }

  Award from_percentage(const RunResult& run) const {
    static const Pattern percentage("^partially correct \\(([0-9]+)\\)");
    constexpr double kPercent = 100;
    const std::optional<Strings> match = percentage.find(run.stderr_text);
    if (!match) fail("said 'partially correct', and gave no percentage such as '(50)' after it");
    return from_share(number((*match)[1]) / kPercent);
  }

  Award from_share(double share) const {
    if (marking_.gives_score()) fail("gave a share of the points, and the test has no maximum");
    if (is_same_score(share, 1)) return {.share = 1};
    if (share < 0 || share > 1) fail(fmt::format("gave {} times the test's points", share));
    return {.share = share};
  }

  Award from_points(double amount) const {
    if (marking_.gives_score()) return {.score = amount};
    if (!marking_.full)
      fail(fmt::format("gave points ({}), and the spec does not say out of how many: add 'out_of'", amount));
    const double full = *marking_.full;
    if (full == 0 || is_same_score(amount, full)) return {.share = 1};
    if (amount < 0 || amount > full)
      fail(fmt::format("gave points ({}) outside of 0 to {}", amount, format_points(full)));
    return {.share = amount / full};
  }

  const Marking& marking_;
  const std::string& who_;
};

}  // namespace

Strings score_files(const Marking& marking) {
  if (marking.kind == Kind::kUnstated && !marking.full) return {};
  return {kScoreFile, kShareFile};
}

bool has_testlib_points(const RunResult& run) {
  return run.exit_status == kPointsStatus || says_partially_correct(run);
}

Award read_award(Helper::Convention convention, const Marking& marking, const RunResult& run,
                 const std::string& who) {
  const AwardReader reader(marking, who);
  return convention == Helper::Convention::kTestlib ? reader.from_testlib(run) : reader.from_kattis(run);
}

}  // namespace prejudge
