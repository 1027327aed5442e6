#include "testgen/infer/doubts.h"

namespace prejudge::infer {
namespace {

/// In the units of a proposal's cost.
constexpr int kDoubt = 300;
constexpr int kMixedColumnDoubt = 500;

bool varies(Range seen) {
  return seen.low < seen.high;
}

bool mixes_numbers_and_words(const Column& column) {
  return std::ranges::any_of(column.words, starts_like_number) &&
         !std::ranges::all_of(column.words, starts_like_number);
}

bool is_array_shown(const Part& part, const LineShape& shape, Range lengths) {
  if (shape.tail == LineShape::Tail::kFree) return varies(lengths);
  if (varies(lengths)) return lengths.high >= 2;
  // Short lines of one width are more often single values, and then to count them would make illegal inputs.
  const bool stands_alone = !part.has_rows() && shape.singles == 0 && shape.length.is_plain();
  return lengths.high >= (stands_alone ? 3 : 4);
}

bool are_rows_shown(const Part& part, Range rows) {
  const bool needs_more =
      part.repetition == Part::Repetition::kCounted && !part.count.is_plain() && !varies(rows);
  return rows.high >= (needs_more ? 3 : 2);
}

bool are_kinds_shown(const Evidence::OfPart& seen) {
  const bool has_keyword =
      std::ranges::any_of(seen.kinds, [](const auto& kind) { return !starts_like_number(kind.first); });
  const bool has_value = std::ranges::any_of(seen.kinds, [](const auto& kind) { return kind.second > 0; });
  return seen.kinds.size() >= 2 && has_value && (has_keyword || seen.lines_read > seen.kinds.size());
}

/// How the lengths of the answers compare with the numbers of cases.
struct AnswerLengths {
  bool are_known = false;
  bool are_equal = true;
  bool are_enough = true;
};

AnswerLengths compare_answers(const Evidence& evidence, const std::vector<Document>& documents) {
  AnswerLengths lengths;
  for (size_t i = 0; i < documents.size(); ++i) {
    const std::optional<uint64_t> lines = documents[i].answer_lines;
    if (!lines) continue;
    lengths.are_known = true;
    lengths.are_equal = lengths.are_equal && *lines == evidence.cases[i];
    lengths.are_enough = lengths.are_enough && *lines >= evidence.cases[i];
  }
  return lengths;
}

std::optional<int> weigh_framing(const Layout& layout, const Evidence& evidence,
                                 const std::vector<Document>& documents) {
  using enum Framing::Kind;
  if (layout.framing == kSingle) return 0;
  const auto [fewest, most] = std::ranges::minmax(evidence.cases);
  if (most < 2) return std::nullopt;
  const AnswerLengths answers = compare_answers(evidence, documents);
  const bool has_line_for_each = answers.are_known && answers.are_equal;
  const bool is_one_line = layout.parts.size() == 1 && !layout.parts[0].has_rows();
  // Lines that are taken for rows keep the relations between them, so that is the safer reading.
  const bool may_be_rows = is_one_line ? !has_line_for_each : !answers.are_enough;
  if (layout.framing == kCounted) return may_be_rows ? kDoubt : 0;

  // Any text at all is lines of any length, up to the end.
  const bool takes_anything = std::ranges::any_of(layout.parts, [](const Part& part) {
    return !part.has_kinds && part.lines[0].tail == LineShape::Tail::kFree;
  });
  if (takes_anything && !has_line_for_each) return std::nullopt;
  if (layout.framing == kUntilTerminator) return may_be_rows ? kDoubt : 0;
  const bool one_shows_it = documents.size() == 1 && (answers.are_known ? answers.are_enough : most >= 3);
  return fewest < most || one_shows_it ? std::optional(0) : std::nullopt;
}

}  // namespace

std::optional<int> weigh_doubts(const Layout& layout, const Evidence& evidence,
                                const std::vector<Document>& documents) {
  std::optional<int> doubt = weigh_framing(layout, evidence, documents);
  if (!doubt) return std::nullopt;
  for (size_t i = 0; i < layout.parts.size(); ++i) {
    const Part& part = layout.parts[i];
    if (part.has_rows() && !are_rows_shown(part, evidence.parts[i].rows)) return std::nullopt;
    if (part.has_kinds && !are_kinds_shown(evidence.parts[i])) return std::nullopt;
    for (const LineShape& shape : part.lines) {
      if (shape.tail == LineShape::Tail::kNone) continue;
      const Range lengths = evidence.columns[shape.array()].lengths();
      if (!is_array_shown(part, shape, lengths)) return std::nullopt;
      // "1 x" and "2 l r" are two kinds of query.
      if (shape.singles == 1 && lengths.high == 2) *doubt += kDoubt;
    }
  }
  for (const Column& column : evidence.columns) {
    if (column.words.empty()) return std::nullopt;
    if (mixes_numbers_and_words(column)) *doubt += kMixedColumnDoubt;
  }
  return doubt;
}

}  // namespace prejudge::infer
