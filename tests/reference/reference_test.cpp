#include "reference/builtin.h"
#include "tests/support/scratch.h"
#include "tests/support/walkers.h"

namespace prejudge::testing {
namespace {

std::string answer(const char* name, const std::string& input) {
  std::string output;
  find_builtin_reference(name)(Content(input), output, {});
  return output;
}

TEST(Reference, AgreesWithAWalkOverMillionsOfCells) {
  uint64_t right = 0;
  Roots roots;
  walk_ant(3'000'000,
           [&](int64_t second, Cell cell) { right += ant_position(second, roots) == cell ? 1 : 0; });
  EXPECT_EQ(std::exchange(right, 0), 3'000'000U);
  for (const int64_t size : {1, 3, 5, 1999})
    walk_spiral(size, [&](int64_t number, Cell cell) {
      right += spiral_position(size, number, roots) == cell ? 1 : 0;
    });
  EXPECT_EQ(right, 1 + 9 + 25 + 1999U * 1999);
}

/// Takes a whole leg in one stride, and checks its first two cells and its last two.
class Strider {
 public:
  Strider(Cell start, std::function<Cell(int64_t)> solve) : cell_(start), solve_(std::move(solve)) {}
  void go(int64_t right, int64_t up, int64_t steps) {
    for (const int64_t step : {int64_t{0}, int64_t{1}, steps - 1, steps}) {
      ASSERT_TRUE(solve_(number_ + step) == (Cell{cell_.column + right * step, cell_.row + up * step}))
          << number_ + step;
    }
    cell_ = {cell_.column + right * steps, cell_.row + up * steps};
    number_ += steps;
  }
  int64_t number() const { return number_; }

 private:
  Cell cell_;
  int64_t number_ = 1;
  std::function<Cell(int64_t)> solve_;
};

TEST(Reference, IsRightAroundEveryTurnOfEveryShell) {
  Roots roots;
  Strider ant({1, 1}, [&](int64_t second) { return ant_position(second, roots); });
  for (int64_t side = 1; ant.number() < 2'000'000'000 && !HasFailure(); side += 2) {
    for (const auto& [right, up, steps] : std::vector<std::array<int64_t, 3>>{
             {0, 1, 1}, {1, 0, side}, {0, -1, side}, {1, 0, 1}, {0, 1, side + 1}, {-1, 0, side + 1}}) {
      ant.go(right, up, steps);
    }
  }
}

TEST(Reference, IsRightAroundEveryCornerOfEveryRing) {
  Roots roots;
  Strider spiral({50'000, 50'000}, [&](int64_t number) { return spiral_position(99'999, number, roots); });
  for (int64_t side = 2; side < 99'999 && !HasFailure(); side += 2) {
    for (const auto& [right, up, steps] : std::vector<std::array<int64_t, 3>>{
             {0, 1, 1}, {-1, 0, side - 1}, {0, -1, side}, {1, 0, side}, {0, 1, side}}) {
      spiral.go(right, up, steps);
    }
  }
  EXPECT_EQ(spiral.number(), 9'999'800'001);
}

TEST(Reference, PrintsTheStatementsAnswers) {
  EXPECT_EQ(answer("ant-on-a-chessboard", "8\n20\r\n\n 25\n2000000000\n0\n9\n"),
            "2 3\n5 4\n1 5\n32159 44722\n");
  EXPECT_EQ(answer("spiral-tap", "3 3\n5 10\n99999 9999800001\n0 0"),
            "Line = 3, column = 1.\nLine = 5, column = 4.\nLine = 99999, column = 99999.\n");
  for (const size_t cases : {511, 512, 513, 1024}) {
    const std::string many = replace_all(std::string(cases, '#'), "#", "3 3\n");
    EXPECT_EQ(split(answer("spiral-tap", many + "0 0\n" + many), '\n'),
              Strings(cases, "Line = 3, column = 1."));
  }
  EXPECT_THROW(answer("spiral-tap", "3 10\n"), UsageError);
  EXPECT_THROW(answer("ant-on-a-chessboard", "1234567890123456789012\n"), UsageError);
}

}  // namespace
}  // namespace prejudge::testing
