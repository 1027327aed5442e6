#include "testgen/infer/stages.h"

namespace prejudge::infer {
namespace {

// Only their proportions matter. An array of two must cost less than two single values, and so on.
constexpr int kValueCost = 100;
constexpr int kLineCost = 50;
constexpr int kRowsCost = 100;
constexpr int kSecondLineCost = 150;
constexpr int kPlainSizeCost = 20;
constexpr int kOneLessCost = 70;
constexpr int kUnusualSizeCost = 170;
constexpr int kRareSizeCost = 250;
constexpr int kConstantSizeCost = 200;
constexpr int kKindsCost = 450;
constexpr int kFreeArrayCost = 850;
constexpr int kUntilCost = 300;
/// Of two numbers that are equal in every example, the one that counts nothing yet is taken.
constexpr int kReuseCost = 10;

constexpr size_t kMostSingles = 8;
constexpr size_t kMostBeforeArray = 3;
constexpr size_t kShortestConstantArray = 5;
constexpr size_t kFewestConstantRows = 3;

struct PricedSize {
  Size size;
  int cost;
};

struct PricedLine {
  LineShape shape;
  int cost;
};

void add_singles(const LineShape& shape, std::vector<size_t>& variables) {
  for (size_t variable = shape.first; variable < shape.array(); ++variable) variables.push_back(variable);
}

class Proposer {
 public:
  Proposer(const Layout& layout, const Cursor& cursor) : layout_(layout), cursor_(cursor) {
    for (const Part& part : layout.parts) {
      if (part.count.form != Size::Form::kConstant) used_.insert(part.count.variable);
      for (const LineShape& shape : part.lines) {
        if (!part.has_rows()) add_singles(shape, outer_);
        if (shape.length.form != Size::Form::kConstant) used_.insert(shape.length.variable);
      }
    }
  }

  std::vector<Proposal> propose() {
    if (cursor_.next() == nullptr) return {};
    const auto ahead = std::span(cursor_.document->lines).subspan(cursor_.line + 1);
    if (const auto ending = std::ranges::find_if(ahead, looks_like_terminator); ending != ahead.end())
      terminator_.assign(ending->words.begin(), ending->words.end());
    const std::vector<PricedLine> lines = lines_at(cursor_, layout_.variables, outer_);
    for (const PricedLine& line : lines) {
      if (line.shape.length.per_row == 0)
        proposals_.push_back({{.lines = {line.shape}}, line.cost, line.shape.end()});
      add_rows({{.lines = {line.shape}}, line.cost, line.shape.end()});
      if (line.shape.tail == LineShape::Tail::kNone) add_rows_of_two(line);
    }
    const Proposal kinds{{.has_kinds = true}, kKindsCost, layout_.variables};
    add_rows(kinds);
    if (layout_.parts.empty() && layout_.framing != Framing::Kind::kSingle) proposals_.push_back(kinds);
    return std::move(proposals_);
  }

 private:
  std::vector<PricedSize> sizes_from(const std::vector<size_t>& variables) const {
    using enum Size::Form;
    std::vector<PricedSize> sizes;
    for (size_t i = 0; i < variables.size(); ++i) {
      const auto add = [&](Size size, int cost) {
        size.variable = variables[i];
        sizes.push_back({size, cost + static_cast<int>(i) + (used_.contains(variables[i]) ? kReuseCost : 0)});
      };
      add({.form = kPlain}, kPlainSizeCost);
      add({.form = kPlain, .plus = -1}, kOneLessCost);
      add({.form = kPlain, .plus = 1}, kUnusualSizeCost);
      add({.form = kPlain, .times = 2}, kUnusualSizeCost);
      add({.form = kPlain, .times = 3}, kRareSizeCost);
      add({.form = kPlain, .times = 2, .plus = -1}, kRareSizeCost);
      add({.form = kPowerOfTwo}, kRareSizeCost);
      if (i == 0) continue;
      add({.form = kSum, .second = variables[i - 1]}, kRareSizeCost + kValueCost * 3);
      add({.form = kProduct, .second = variables[i - 1]}, kRareSizeCost);
    }
    return sizes;
  }

  /// Those of a triangle's rows too.
  std::vector<PricedSize> lengths_from(const std::vector<size_t>& variables) const {
    std::vector<PricedSize> sizes = sizes_from(variables);
    sizes.push_back({{.per_row = 1}, kUnusualSizeCost});
    for (const size_t variable : variables) {
      for (const int plus : {0, 1}) {
        sizes.push_back(
            {{.form = Size::Form::kPlain, .variable = variable, .per_row = -1, .plus = plus}, kRareSizeCost});
      }
    }
    return sizes;
  }

  std::vector<PricedLine> lines_at(const Cursor& cursor, size_t first, std::vector<size_t> known) const {
    using enum LineShape::Tail;
    const std::vector<std::string_view>& words = cursor.next()->words;
    std::vector<PricedLine> lines;
    const auto add = [&](size_t singles, LineShape::Tail tail, const Size& length, int cost) {
      const LineShape shape{first, singles, tail, length};
      lines.push_back({shape, kLineCost + kValueCost * static_cast<int>(shape.end() - first) + cost});
    };
    if (words.size() <= kMostSingles) add(words.size(), kNone, {}, 0);
    if (words.size() >= kShortestConstantArray)
      add(0, kCounted, {.plus = static_cast<int64_t>(words.size())}, kConstantSizeCost + kValueCost * 2);
    add(0, kFree, {}, kFreeArrayCost);

    Numbers numbers = cursor.numbers;
    numbers.resize(first, kNoNumber);
    for (size_t singles = 0; singles <= std::min(words.size(), kMostBeforeArray); ++singles) {
      if (singles > 0) {
        known.push_back(numbers.size());
        numbers.push_back(as_integer(words[singles - 1]).value_or(kNoNumber));
      }
      for (const auto& [length, cost] : lengths_from(known)) {
        if (length.evaluate(numbers, 1) == words.size() - singles) add(singles, kCounted, length, cost);
      }
    }
    return lines;
  }

  void add_rows_of_two(const PricedLine& first) {
    Cursor after = cursor_;
    if (!pass_part({.lines = {first.shape}}, after) || after.next() == nullptr) return;
    std::vector<size_t> known = outer_;
    add_singles(first.shape, known);
    for (const auto& [shape, cost] : lines_at(after, first.shape.end(), known)) {
      if (shape.tail != LineShape::Tail::kFree)
        add_rows({{.lines = {first.shape, shape}}, first.cost + cost + kSecondLineCost, shape.end()});
    }
  }

  /// `row` in each of the ways in which rows can end.
  void add_rows(const Proposal& row) {
    const auto add = [&](Part::Repetition repetition, const Size& count, int cost) -> Part& {
      Proposal& rows = proposals_.emplace_back(row);
      rows.part.repetition = repetition;
      rows.part.count = count;
      rows.cost += kRowsCost + cost;
      return rows.part;
    };
    for (const auto& [count, cost] : sizes_from(outer_)) add(Part::Repetition::kCounted, count, cost);
    if (row.part.lines.size() > 1) return;
    const bool is_free = !row.part.has_kinds && row.part.lines[0].tail == LineShape::Tail::kFree;
    if (is_free) return;

    if (!terminator_.empty()) add(Part::Repetition::kUntil, {}, kUntilCost).terminator = terminator_;
    if (row.part.has_kinds) return;
    const auto alike = static_cast<int64_t>(cursor_.next()->alike);
    if (alike >= int64_t{kFewestConstantRows})
      add(Part::Repetition::kCounted, {.plus = alike}, kConstantSizeCost);
  }

  const Layout& layout_;
  const Cursor& cursor_;
  /// The single values outside all rows.
  std::vector<size_t> outer_;
  std::set<size_t> used_;
  /// The next line that looks like one, if there is any.
  Strings terminator_;
  std::vector<Proposal> proposals_;
};

}  // namespace

std::vector<Proposal> propose_parts(const Layout& layout, const Cursor& cursor) {
  return Proposer(layout, cursor).propose();
}

bool looks_like_terminator(const TextLine& line) {
  static const Strings endings{"#", "*", ".", "$", "end", "eof", "stop", "quit", "exit"};
  const auto is_all = [&](std::string_view word) {
    return static_cast<size_t>(std::ranges::count(line.words, word)) == line.words.size();
  };
  return is_all("0") || is_all("-1") ||
         (line.words.size() == 1 && is_among(lower_case(line.words[0]), endings));
}

}  // namespace prejudge::infer
