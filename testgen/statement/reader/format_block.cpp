#include "testgen/statement/reader/format_block.h"

namespace prejudge::statement {
namespace {

bool is_dots(const Token& token) {
  return is_among(token.word, {"⋮", ":", ".", "…", "·"});
}

struct PicturedLine {
  std::vector<Term> names;
  /// For rows: how many, and the index of the first.
  std::optional<Term> count;
  Wide first_index = 1;
  /// Whether it is a further line of the same row.
  bool is_in_row = false;

  bool is_dots() const { return names.empty(); }
  /// Its names without their indices.
  Strings shape() const {
    Strings bases;
    for (const Term& name : names) {
      if (!name.is(Term::Kind::kEllipsis) && !is_among(name.text, bases)) bases.push_back(name.text);
    }
    return bases;
  }
};

PicturedLine picture_of(Tokens tokens) {
  if (std::ranges::all_of(tokens, is_dots)) return {};
  return {terms_in(tokens).items()};
}

/// `row` is the first row, and `last` the first line of the last one. Takes the row's index off its names.
bool make_rows(std::span<PicturedLine> row, const PicturedLine& last) {
  Term first_name = row[0].names[0];
  Term last_name = last.names[0];
  split_double_indices(first_name, last_name);
  const size_t indices = first_name.parts.size();
  const auto [running, other] = std::ranges::mismatch(first_name.parts, last_name.parts);
  if (running == first_name.parts.end() || other == last_name.parts.end()) return false;
  const ptrdiff_t place = running - first_name.parts.begin();
  for (PicturedLine& line : row) {
    for (Term& name : line.names) {
      if (name.parts.size() < indices) {
        Term copy = name;
        split_double_indices(name, copy);
      }
      if (name.parts.empty()) continue;
      const auto own = static_cast<size_t>(place);
      name.parts[own < name.parts.size() ? own : 0] = {Term::Kind::kName, "i"};
    }
    line.is_in_row = true;
  }
  row[0].count = count_between(*running, *other);
  row[0].first_index = whole_value(*running).value_or(1);
  return true;
}

/// Folds the lines around each ⋮ into one row.
std::optional<std::vector<PicturedLine>> fold_rows(const std::vector<PicturedLine>& lines) {
  std::vector<PicturedLine> folded;
  for (size_t next = 0; next < lines.size();) {
    if (!lines[next].is_dots()) {
      folded.push_back(lines[next++]);
      continue;
    }
    while (next < lines.size() && lines[next].is_dots()) ++next;
    const std::vector<Strings> before = mapped(folded, &PicturedLine::shape);
    std::vector<Strings> shapes;
    size_t last_row = next;
    for (; next < lines.size() && has_item(before, lines[next].shape()); ++next) {
      if (!has_item(shapes, lines[next].shape())) shapes.push_back(lines[next].shape());
      if (lines[next].shape() == shapes[0]) last_row = next;
    }
    size_t first = folded.size();
    while (first > 0 && !folded[first - 1].is_in_row && has_item(shapes, before[first - 1])) --first;
    if (shapes.empty() || first + shapes.size() > folded.size()) return std::nullopt;
    folded.resize(first + shapes.size());
    if (!make_rows(std::span(folded).subspan(first), lines[last_row])) return std::nullopt;
  }
  return folded;
}

class BlockReader {
 public:
  BlockReader(size_t sentence, OutlineBuilder& builder) : sentence_(sentence), builder_(builder) {}

  bool read(const PicturedLine& line) {
    const Term& first = line.names[0];
    if (first.is(Term::Kind::kNumber) || first.is(Term::Kind::kLiteral)) {
      if (builder_.has_kind(first.text)) return true;
      return builder_.begin_kind(first.text) && add({line.names.begin() + 1, line.names.end()});
    }
    if (line.count) {
      const bool is_case = is_among(lower_case(first.text), {"case", "test", "testcase"});
      if (is_case) builder_.count_cases();
      builder_.begin_rows(*line.count, line.first_index);
      // A later block shows what such a row holds.
      if (is_case || is_among(lower_case(first.text), {"query", "operation", "event"})) return true;
    } else if (!line.is_in_row && !builder_.is_line_open()) {
      builder_.begin_line();
    }
    builder_.break_line();
    return add(line.names);
  }

 private:
  bool add(const std::vector<Term>& names) {
    const auto is_name = [](const Term& name) { return is_named(name) || name.is(Term::Kind::kEllipsis); };
    if (!std::ranges::all_of(names, is_name)) return false;
    for (Declared& variable : declared_in(names)) {
      variable.sentence = sentence_;
      variable.declaration = builder_.outline().variables.size();
      builder_.add(std::move(variable));
    }
    return true;
  }

  size_t sentence_;
  OutlineBuilder& builder_;
};

}  // namespace

bool is_format_line(Tokens tokens) {
  const auto is_pictured = [](const Token& token) {
    const bool is_word = token.is(Term::Kind::kNumber) && is_letter(token.word[0]);
    return is_dots(token) || (token.term && !is_word && !token.is(Term::Kind::kChain));
  };
  return !tokens.empty() && std::ranges::all_of(tokens, is_pictured);
}

bool read_format_block(const std::vector<Tokens>& lines, size_t sentence, OutlineBuilder& builder) {
  const std::optional<std::vector<PicturedLine>> folded = fold_rows(mapped(lines, picture_of));
  BlockReader reader(sentence, builder);
  return folded && std::ranges::all_of(*folded, [&](const PicturedLine& line) { return reader.read(line); });
}

}  // namespace prejudge::statement
