#include "testgen/infer/reading.h"

namespace prejudge::infer {
namespace {

constexpr size_t kMostKinds = 8;
constexpr size_t kMostWordsOfKind = 7;

bool reads_as(const TextLine& line, const Strings& words) {
  return std::ranges::equal(line.words, words);
}

bool may_name_kind(std::string_view word) {
  return word.size() == 1 || !starts_like_number(word);
}

bool has_rows_of_one_width(const Part& part) {
  if (part.repetition != Part::Repetition::kCounted || part.has_kinds || part.lines.size() != 1) return false;
  const LineShape& shape = part.lines[0];
  return shape.tail == LineShape::Tail::kNone ||
         (shape.tail == LineShape::Tail::kCounted && shape.singles == 0 && shape.length.per_row == 0);
}

class PartReader {
 public:
  /// Without `evidence` it keeps no words.
  PartReader(Cursor& cursor, Evidence* evidence, uint32_t first_place)
      : cursor_(cursor), evidence_(evidence), place_(first_place) {}

  uint32_t place() const { return place_; }

  bool read(const Part& part, Evidence::OfPart& seen) {
    const std::optional<size_t> count =
        part.repetition == Part::Repetition::kCounted ? part.count.evaluate(cursor_.numbers, 0) : 1;
    if (!count || *count > cursor_.document->lines.size() - cursor_.line) return false;
    if (*count > 0 && cursor_.next() != nullptr) seen.blanks.add(*cursor_.next());
    for (const LineShape& shape : part.lines) {
      for (size_t variable = shape.first; variable < shape.array(); ++variable) begin_series(variable);
    }
    if (evidence_ == nullptr && has_rows_of_one_width(part)) return pass_rows(part.lines[0], *count);
    size_t rows = 0;
    while (part.repetition == Part::Repetition::kUntil ? !take(part.terminator) : rows < *count) {
      if (cursor_.steps > cursor_.most_steps) return true;
      const size_t start = cursor_.line;
      if (!read_row(part, ++rows, seen)) return false;
      if (cursor_.line == start && part.repetition == Part::Repetition::kUntil) return false;
    }
    widen(seen.rows, rows);
    return true;
  }

  bool take(const Strings& words) {
    if (cursor_.next() == nullptr || !reads_as(*cursor_.next(), words)) return false;
    ++cursor_.line;
    return true;
  }

 private:
  bool pass_rows(const LineShape& shape, size_t count) {
    const bool is_array = shape.tail == LineShape::Tail::kCounted;
    const std::optional<size_t> width = is_array ? shape.length.evaluate(cursor_.numbers, 0) : shape.singles;
    if (count == 0 || width == size_t{0}) return true;
    if (width != cursor_.next()->words.size() || cursor_.next()->alike < count) return false;
    cursor_.line += count;
    return true;
  }

  bool read_row(const Part& part, size_t row, Evidence::OfPart& seen) {
    ++cursor_.steps;
    if (!part.has_kinds)
      return std::ranges::all_of(part.lines, [&](const LineShape& shape) { return read_line(shape, row); });
    if (cursor_.next() == nullptr) return false;
    if (part.lines.empty()) return learn_kind(seen);
    const auto kind = std::ranges::find(part.lines, cursor_.next()->words[0], &LineShape::keyword);
    return kind != part.lines.end() && read_line(*kind, row);
  }

  bool learn_kind(Evidence::OfPart& seen) {
    const std::vector<std::string_view>& words = cursor_.next()->words;
    ++cursor_.line;
    ++seen.lines_read;
    const size_t known = seen.kinds.try_emplace(words[0], words.size() - 1).first->second;
    return known == words.size() - 1 && words.size() <= kMostWordsOfKind && may_name_kind(words[0]) &&
           seen.kinds.size() <= kMostKinds;
  }

  bool read_line(const LineShape& shape, size_t row) {
    if (cursor_.next() == nullptr) return false;
    const auto words = std::span(cursor_.next()->words).subspan(shape.keyword.empty() ? 0 : 1);
    if (words.size() < shape.singles) return false;
    if (cursor_.numbers.size() < shape.end()) cursor_.numbers.resize(shape.end(), kNoNumber);
    for (size_t i = 0; i < shape.singles; ++i) {
      cursor_.numbers[shape.first + i] = as_integer(words[i]).value_or(kNoNumber);
      keep(shape.first + i, words[i]);
    }
    const auto rest = words.subspan(shape.singles);
    if (shape.tail == LineShape::Tail::kNone) {
      ++cursor_.line;
      return rest.empty();
    }
    begin_series(shape.array());
    if (shape.tail == LineShape::Tail::kCounted) {
      const std::optional<size_t> length = shape.length.evaluate(cursor_.numbers, row);
      // An empty array on a line of its own is a blank line, and those are not kept.
      if (length == size_t{0} && shape.singles == 0) return true;
      if (length != rest.size()) return false;
    }
    for (size_t i = 0; i < rest.size() && evidence_ != nullptr; ++i) keep(shape.array(), rest[i]);
    ++cursor_.line;
    return true;
  }

  void begin_series(size_t variable) {
    if (evidence_ == nullptr) return;
    Column& column = evidence_->columns[variable];
    column.series_starts.push_back(column.words.size());
  }

  void keep(size_t variable, std::string_view word) {
    if (evidence_ == nullptr) return;
    evidence_->columns[variable].words.push_back(word);
    evidence_->columns[variable].places.push_back(place_++);
  }

  Cursor& cursor_;
  Evidence* evidence_;
  uint32_t place_;
};

std::optional<Value> read_number_of_cases(Cursor& cursor) {
  const TextLine* line = cursor.next();
  ++cursor.line;
  return line != nullptr && line->words.size() == 1 ? as_integer(line->words[0]) : std::nullopt;
}

/// To the end of the cases. `evidence` gets all but the words, which are the reader's to keep.
bool read_cases(const Layout& layout, Cursor& cursor, PartReader& reader, Evidence& evidence) {
  using enum Framing::Kind;
  const std::optional<Value> announced = layout.framing == kCounted ? read_number_of_cases(cursor) : 1;
  if (!announced) return false;
  size_t cases = 0;
  const auto has_case = [&] {
    if (layout.framing == kUntilTerminator) return !reader.take(layout.terminator);
    return layout.framing == kUntilEof ? cursor.next() != nullptr : cases < *announced;
  };
  for (; has_case(); ++cases) {
    if (cursor.next() == nullptr) return false;
    (cases == 0 ? evidence.before_first_case : evidence.between_cases).add(*cursor.next());
    const size_t start = cursor.line;
    for (size_t i = 0; i < layout.parts.size(); ++i) {
      if (!reader.read(layout.parts[i], evidence.parts[i])) return false;
    }
    if (cursor.line == start) return false;
  }
  evidence.cases.push_back(cases);
  return true;
}

}  // namespace

std::vector<Column::Series> Column::series() const {
  std::vector<Series> all;
  all.reserve(series_starts.size());
  for (size_t i = 0; i < series_starts.size(); ++i)
    all.push_back({series_starts[i], i + 1 < series_starts.size() ? series_starts[i + 1] : words.size()});
  return all;
}

Range Column::lengths() const {
  Range seen = kNothingSeen;
  for (const Series& each : series()) widen(seen, each.size());
  return seen;
}

bool pass_part(const Part& part, Cursor& cursor) {
  Evidence::OfPart seen;
  return PartReader(cursor, nullptr, 0).read(part, seen);
}

bool fits_whole(const Layout& layout, const std::vector<Document>& documents, uint64_t& steps) {
  Evidence ignored;
  ignored.parts.resize(layout.parts.size());
  return std::ranges::all_of(documents, [&](const Document& document) {
    Cursor cursor{&document};
    PartReader reader(cursor, nullptr, 0);
    const bool fits = read_cases(layout, cursor, reader, ignored) && cursor.next() == nullptr;
    steps += cursor.steps;
    return fits;
  });
}

std::optional<Evidence> read_documents(const Layout& layout, const std::vector<Document>& documents,
                                       Fit fit) {
  Evidence evidence;
  evidence.columns.resize(layout.variables);
  evidence.parts.resize(layout.parts.size());
  uint32_t place = 0;
  for (const Document& document : documents) {
    Cursor cursor{&document};
    PartReader reader(cursor, &evidence, place);
    if (!read_cases(layout, cursor, reader, evidence)) return std::nullopt;
    if (fit == Fit::kWhole && cursor.next() != nullptr) return std::nullopt;
    place = reader.place();
  }
  return evidence;
}

void spell_out_kinds(const Evidence& evidence, Layout& layout) {
  for (size_t i = 0; i < layout.parts.size(); ++i) {
    for (const auto& [word, values] : evidence.parts[i].kinds) {
      layout.parts[i].lines.push_back(
          {.first = layout.variables, .singles = values, .keyword = std::string(word)});
      layout.variables += values;
    }
  }
}

}  // namespace prejudge::infer
