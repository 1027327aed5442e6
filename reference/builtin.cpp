#include "reference/builtin.h"

#include "common/digits.h"
#include "reference/solvers.h"

namespace prejudge {
namespace {

using Numbers = std::span<const int64_t>;

constexpr size_t kMaxDigits = 18;
constexpr size_t kBatch = 1024;

/// The value of eight digit values, the first in the lowest byte.
uint64_t combine_digits(uint64_t bytes) {
  bytes = (bytes * 10 + (bytes >> 8)) & 0x00FF00FF00FF00FF;
  bytes = (bytes * 100 + (bytes >> 16)) & 0x0000FFFF0000FFFF;
  return (bytes * 10000 + (bytes >> 32)) & 0xFFFFFFFF;
}

/// Passes the numbers of `input` to `use` a batch at a time, until that returns false.
void for_each_batch(const Content& input, const std::function<bool(Numbers)>& use) {
  Reader reader(input);
  std::array<int64_t, kBatch> numbers{};
  size_t count = 0;
  uint64_t value = 0;
  size_t length = 0;
  for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) {
    for (const char* at = block.begin(); at != block.end(); ++at) {
      if (length == 0 && block.end() - at > 8) {
        uint64_t bytes = 0;
        std::memcpy(&bytes, at, sizeof bytes);
        bytes ^= digits::kZeros;
        const uint64_t others = (bytes | (bytes + 0x0606060606060606)) & 0xF0F0F0F0F0F0F0F0;
        length = static_cast<size_t>(std::countr_zero(others)) / 8;
        if (length > 0) value = combine_digits(bytes << (64 - 8 * length));
        at += length;
      }
      if (is_digit(*at) && length++ < kMaxDigits) {
        value = value * 10 + static_cast<uint64_t>(*at - '0');
      } else if (!is_space(*at)) {
        throw UsageError("the built-in reference reads only whole numbers of up to 18 digits");
      } else if (std::exchange(length, 0) > 0) {
        numbers[count++] = static_cast<int64_t>(std::exchange(value, 0));
        if (count == kBatch && !use({numbers.data(), std::exchange(count, 0)})) return;
      }
    }
  }
  if (length > 0) numbers[count++] = static_cast<int64_t>(value);
  use({numbers.data(), count});
}

template <size_t Size>
char* write_text(char* out, const char (&text)[Size]) {
  std::memcpy(out, text, Size - 1);
  return out + Size - 1;
}

/// Answers cases of `Width` numbers, up to one that starts with 0. Reading, solving and printing are
/// separate loops: in a single one, each case would wait for the root of the case before it.
template <size_t Width, class Solve, class Print>
void answer(const Content& input, std::string& output, const std::function<void()>& drain, Solve solve,
            Print print) {
  std::array<Cell, kBatch> cells{};
  std::vector<char> text(kBatch * 4 * kIntegerRoom);
  for_each_batch(input, [&](Numbers numbers) {
    Roots roots;
    size_t count = 0;
    for (; (count + 1) * Width <= numbers.size() && numbers[count * Width] != 0; ++count)
      cells[count] = solve(numbers.subspan(count * Width), roots);
    char* out = text.data();
    for (const Cell cell : std::span(cells).first(count)) out = print(out, cell);
    output.append(text.data(), static_cast<size_t>(out - text.data()));
    if (drain) drain();
    return count * Width == kBatch;
  });
}

void answer_ant(const Content& input, std::string& output, const std::function<void()>& drain) {
  const auto solve = [](Numbers numbers, Roots& roots) { return ant_position(numbers[0], roots); };
  answer<1>(input, output, drain, solve, [](char* out, Cell cell) {
    out = write_text(write_integer(out, cell.column), " ");
    return write_text(write_integer(out, cell.row), "\n");
  });
}

void answer_spiral(const Content& input, std::string& output, const std::function<void()>& drain) {
  const auto solve = [](Numbers numbers, Roots& roots) {
    const int64_t size = numbers[0];
    if (size % 2 == 0 || numbers[1] < 1 || numbers[1] > Wide{size} * size)
      throw UsageError("no spiral of side {} holds {}", size, numbers[1]);
    return spiral_position(size, numbers[1], roots);
  };
  answer<2>(input, output, drain, solve, [](char* out, Cell cell) {
    out = write_integer(write_text(out, "Line = "), cell.row);
    out = write_integer(write_text(out, ", column = "), cell.column);
    return write_text(out, ".\n");
  });
}

constexpr std::array<std::pair<std::string_view, BuiltinReference>, 2> kBuiltins{{
    {"ant-on-a-chessboard", answer_ant},
    {"spiral-tap", answer_spiral},
}};

}  // namespace

BuiltinReference find_builtin_reference(std::string_view name) {
  for (const auto& [known, reference] : kBuiltins) {
    if (known == name) return reference;
  }
  return nullptr;
}

Strings builtin_reference_names() {
  Strings names;
  for (const auto& builtin : kBuiltins) names.emplace_back(builtin.first);
  return names;
}

}  // namespace prejudge
