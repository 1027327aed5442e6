#include "grader/judge/timeout_gate.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

/// The times that a program which `needs` so long is allowed, until it has its result.
std::vector<Duration> allowances(
    TimeoutGate::Place& place, Duration needs, const std::function<void()>& after_time_out = [] {}) {
  std::vector<Duration> allowed;
  place.run_in_turn(10s, [&](Duration time) {
    allowed.push_back(time);
    if (time >= needs) return Judgement{.run = {.wall = needs}};
    after_time_out();
    return Judgement{.verdict = Verdict::kTLE};
  });
  return allowed;
}

TEST(TimeoutGate, TheEarliestTestHasTheWholeLimit) {
  TimeoutGate gate;
  TimeoutGate::Place first(gate, 0);
  EXPECT_THAT(allowances(first, 1h), ElementsAre(10s));
}

TEST(TimeoutGate, ALaterTestThatIsQuickNeedsNoTurn) {
  TimeoutGate gate;
  TimeoutGate::Place second(gate, 1);
  EXPECT_THAT(allowances(second, 1ms), ElementsAre(::testing::Lt(1s)));
}

TEST(TimeoutGate, ALaterTestThatIsSlowGetsTheWholeLimitInItsTurn) {
  TimeoutGate gate;
  std::optional<TimeoutGate::Place> first(std::in_place, gate, 0);
  TimeoutGate::Place second(gate, 1);
  EXPECT_THAT(allowances(second, 5s, [&] { first.reset(); }), ElementsAre(::testing::Lt(1s), 10s));
}

}  // namespace
}  // namespace prejudge::testing
