#include "grader/check/difference.h"

namespace prejudge {
namespace {

constexpr uint64_t kBytesBefore = 50;
constexpr uint64_t kBytesAfter = 150;
constexpr uint64_t kLinesAround = 2;
constexpr size_t kLongestNeighbour = 60;

uint64_t count_newlines_before(const Content& content, uint64_t offset) {
  uint64_t count = 0;
  Reader reader(content);
  for (std::string_view block; offset > 0 && !(block = reader.next().substr(0, offset)).empty();) {
    count += static_cast<uint64_t>(std::ranges::count(block, '\n'));
    offset -= block.size();
  }
  return count;
}

/// The starts of the lines within kLinesAround of `middle`, by number.
std::map<uint64_t, std::string> read_neighbours(const Content& content, uint64_t middle) {
  std::map<uint64_t, std::string> lines;
  for (Scanner scanner(content); scanner.line() <= middle + kLinesAround && scanner.peek() != Scanner::kEnd;
       scanner.advance()) {
    if (scanner.line() + kLinesAround < middle) continue;
    std::string& line = lines[scanner.line()];
    if (scanner.peek() == '\n' || line.size() > kLongestNeighbour) continue;
    if (line.size() < kLongestNeighbour) {
      line += static_cast<char>(scanner.peek());
    } else {
      line += "...";
    }
  }
  return lines;
}

std::optional<std::string> find_line(const std::map<uint64_t, std::string>& lines, uint64_t number) {
  const auto found = lines.find(number);
  return found != lines.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace

ShownLine line_at(const Content& content, uint64_t offset) {
  // One more byte on either side tells whether the line goes on there.
  const uint64_t start = offset - std::min(offset, kBytesBefore + 1);
  const std::string window = content.slice(start, offset - start + kBytesAfter + 1);
  std::string_view before = std::string_view(window).substr(0, offset - start);
  std::string_view after = std::string_view(window).substr(before.size());
  before.remove_prefix(before.rfind('\n') + 1);
  if (const size_t newline = after.find('\n'); newline != std::string_view::npos)
    after = after.substr(0, newline + 1);

  std::string text(before);
  if (before.size() > kBytesBefore) text.replace(0, 1, "...");
  text += after;
  if (after.size() > kBytesAfter && !after.ends_with('\n')) text.replace(text.size() - 1, 1, "...");
  return {1 + count_newlines_before(content, offset), std::move(text)};
}

Difference difference_between(ShownLine expected, ShownLine actual) {
  return {.line = actual.number,
          .expected = std::move(expected.text),
          .actual = std::move(actual.text),
          .expected_line = expected.number};
}

std::vector<LinePair> lines_around(const Difference& difference, const Content& expected,
                                   const Content& actual) {
  const std::map<uint64_t, std::string> wanted = read_neighbours(expected, difference.expected_line);
  const std::map<uint64_t, std::string> got = read_neighbours(actual, difference.line);
  std::vector<LinePair> pairs;
  const uint64_t first = difference.line - std::min(difference.line - 1, kLinesAround);
  for (uint64_t line = first; line <= difference.line + kLinesAround; ++line) {
    LinePair pair{line, find_line(wanted, line + difference.expected_line - difference.line),
                  find_line(got, line)};
    if (pair.expected || pair.actual) pairs.push_back(std::move(pair));
  }
  return pairs;
}

}  // namespace prejudge
