// Reads documents by a layout, and keeps what stood where.
#pragma once

#include "testgen/infer/document.h"
#include "testgen/infer/layout.h"

namespace prejudge::infer {

/// All that one variable was, over all documents.
struct Column {
  std::vector<std::string_view> words;
  /// Of each word, in the order of all the words that were read.
  std::vector<uint32_t> places;
  /// Where in `words` each array, or each run of rows, begins.
  std::vector<size_t> series_starts;

  struct Series {
    size_t begin;
    size_t end;
    size_t size() const { return end - begin; }
  };
  std::vector<Series> series() const;
  /// The lengths of its series.
  Range lengths() const;
};

inline constexpr Range kNothingSeen{INT64_MAX, INT64_MIN};

inline void widen(Range& seen, Value value) {
  seen = {std::min(seen.low, value), std::max(seen.high, value)};
}

/// Whether a blank line came before some line, each time that it was read.
struct Blanks {
  bool was_seen = false;
  bool was_missing = false;

  void add(const TextLine& line) { (line.follows_blank ? was_seen : was_missing) = true; }
  bool always() const { return was_seen && !was_missing; }
};

struct Evidence {
  struct OfPart {
    Range rows = kNothingSeen;
    Blanks blanks;
    /// For a part whose kinds are not known yet: the number of words that follow each first word.
    std::map<std::string_view, size_t> kinds;
    size_t lines_read = 0;
  };

  std::vector<Column> columns;
  std::vector<OfPart> parts;
  /// By document.
  std::vector<size_t> cases;
  Blanks before_first_case;
  Blanks between_cases;
};

/// A place in a document.
struct Cursor {
  const Document* document;
  size_t line = 0;
  Numbers numbers;
  /// The lines that were looked at, which may be far fewer than those passed.
  uint64_t steps = 0;
  /// After so many, pass_part() takes the rest on trust, and stops where it is.
  uint64_t most_steps = kUnbounded;

  const TextLine* next() const { return line < document->lines.size() ? &document->lines[line] : nullptr; }
};

/// Moves past one part. False if the lines there do not fit it.
bool pass_part(const Part& part, Cursor& cursor);

/// Whether read_documents() would succeed, at less cost. Adds that cost to `steps`.
bool fits_whole(const Layout& layout, const std::vector<Document>& documents, uint64_t& steps);

enum class Fit { kWhole, kStart };

/// Nothing unless the layout fits each document.
std::optional<Evidence> read_documents(const Layout& layout, const std::vector<Document>& documents,
                                       Fit fit = Fit::kWhole);

/// Gives each part with kinds the lines that `evidence` has found for it.
void spell_out_kinds(const Evidence& evidence, Layout& layout);

}  // namespace prejudge::infer
