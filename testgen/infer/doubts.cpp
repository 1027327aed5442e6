#include "testgen/infer/stages.h"

namespace prejudge::infer {
namespace {

/// In the units of a proposal's cost.
constexpr int kDoubt = 300;
constexpr int kStrongDoubt = 600;
/// More words than this, each in a place of its own, are prose.
constexpr size_t kMostLoneWords = 5;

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
  constexpr size_t kFewKeywords = 4;
  const auto is_number = [](const auto& kind) { return starts_like_number(kind.first); };
  // Kinds are numbered from 0 or 1, and the examples may lack one.
  const auto is_far = [&](const auto& kind) {
    return as_integer(kind.first).value_or(0) > seen.kinds.size() + 1;
  };
  const bool has_value = std::ranges::any_of(seen.kinds, [](const auto& kind) { return kind.second > 0; });
  const bool are_keywords = std::ranges::none_of(seen.kinds, is_number) && seen.kinds.size() <= kFewKeywords;
  return seen.kinds.size() >= 2 && has_value && std::ranges::none_of(seen.kinds, is_far) &&
         (are_keywords || seen.lines_read + 1 >= 2 * seen.kinds.size());
}

/// Some formula or other gives any one number.
int doubt_of(const Size& size, Range seen, const Evidence& evidence) {
  constexpr size_t kEnoughCases = 3;
  if (varies(seen)) return 0;
  if (size.form == Size::Form::kConstant) return kDoubt;
  if (!size.is_usual()) return kStrongDoubt;
  const bool has_few_cases = evidence.cases.size() < kEnoughCases && evidence.cases[0] == 1;
  return seen.high <= 2 && has_few_cases ? kDoubt : 0;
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
  if (fewest == most && !one_shows_it) return std::nullopt;
  return has_line_for_each ? 0 : kStrongDoubt;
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
    if (part.repetition == Part::Repetition::kCounted)
      *doubt += doubt_of(part.count, evidence.parts[i].rows, evidence);
    for (const LineShape& shape : part.lines) {
      if (shape.tail == LineShape::Tail::kNone) continue;
      const Range lengths = evidence.columns[shape.array()].lengths();
      if (!is_array_shown(part, shape, lengths)) return std::nullopt;
      const bool is_among_others = part.has_rows() || shape.singles > 0;
      if (shape.length.form != Size::Form::kConstant) *doubt += doubt_of(shape.length, lengths, evidence);
      if (is_among_others && !shape.length.is_plain() && !varies(lengths)) *doubt += kDoubt;
      // "1 x" and "2 l r" are two kinds of query.
      if (shape.singles == 1 && lengths.high == 2) *doubt += kDoubt;
    }
  }
  size_t lone_words = 0;
  for (const Column& column : evidence.columns) {
    if (column.words.empty()) return std::nullopt;
    const bool is_lone = column.series_starts.size() == 1 && layout.framing == Framing::Kind::kSingle;
    if (is_lone && !starts_like_number(column.words[0])) ++lone_words;
  }
  if (lone_words > kMostLoneWords) return std::nullopt;
  return *doubt + (std::ranges::any_of(evidence.columns, mixes_numbers_and_words) ? kStrongDoubt : 0);
}

}  // namespace prejudge::infer
