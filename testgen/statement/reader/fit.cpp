#include "testgen/statement/reader/fit.h"

#include "testgen/infer/document.h"
#include "testgen/statement/reader/variants.h"

namespace prejudge::statement {
namespace {

/// The words that all variants together may read.
constexpr uint64_t kMostSteps = 1'000'000;

struct Word {
  std::string_view text;
  bool starts_line = false;
  bool follows_blank = false;
};

std::vector<Word> words_of(std::string_view sample) {
  std::vector<Word> words;
  for (const infer::TextLine& line : infer::Document::of(sample).lines) {
    for (size_t i = 0; i < line.words.size(); ++i)
      words.push_back({line.words[i], i == 0, line.follows_blank});
  }
  return words;
}

/// Something that must be the same each time it is seen.
class Habit {
 public:
  bool keeps(bool value) { return seen_.emplace(seen_.value_or(value)) == value; }
  bool or_else(bool usual) const { return seen_.value_or(usual); }

 private:
  std::optional<bool> seen_;
};

class SampleWalker {
 public:
  SampleWalker(const Outline& outline, uint64_t& steps)
      : fit_{outline, std::vector<Observed>(outline.variables.size())},
        starts_line_(fit_.observed.size()),
        is_column_(fit_.observed.size()),
        steps_(steps) {}

  bool walk(std::span<const Word> sample) {
    using enum Outline::Cases;
    words_ = sample;
    numbers_.assign(fit_.observed.size(), std::nullopt);
    std::span<const Part> one_case = fit_.outline.parts;
    const Outline::Cases cases = fit_.outline.cases;
    std::optional<uint64_t> count = cases == kSingle ? std::optional<uint64_t>(1) : std::nullopt;
    if (cases == kTerminated && !take_terminator()) return false;
    if (cases == kCounted) {
      if (one_case.size() < 2 || !walk_parts(one_case.first(1))) return false;
      count = size_of(Term::of_variable(one_case[0].variable));
      one_case = one_case.subspan(1);
    }
    uint64_t done = 0;
    for (; count ? done < *count : !words_.empty(); ++done) {
      const bool follows_blank = !words_.empty() && words_[0].follows_blank;
      if (follows_blank && done > 0) fit_.has_blank_lines_between_cases = true;
      if (follows_blank && done == 0 && cases == kCounted) fit_.has_blank_line_before_cases = true;
      if (!is_at_line_start() || !walk_parts(one_case) || ++steps_ > kMostSteps) return false;
    }
    fit_.most_cases = std::max(fit_.most_cases, done);
    return words_.empty();
  }

  Fit finish() && {
    break_lines(fit_.outline.parts);
    return std::move(fit_);
  }

 private:
  bool is_at_line_start() const { return words_.empty() || words_[0].starts_line; }

  bool take_terminator() {
    Strings last_line;
    while (!words_.empty()) {
      const Word word = words_.back();
      words_ = words_.first(words_.size() - 1);
      last_line.emplace(last_line.begin(), word.text);
      if (word.starts_line) break;
    }
    if (!std::exchange(has_terminator_, true)) fit_.outline.terminator = last_line;
    return last_line == fit_.outline.terminator &&
           std::ranges::count(last_line, last_line.back()) == std::ssize(last_line);
  }

  std::optional<uint64_t> size_of(const Term& size) const {
    const std::optional<Wide> value = whole_value(size, [&](size_t variable) { return numbers_[variable]; });
    return value && *value >= 0 && *value <= kMostSteps ? std::optional(static_cast<uint64_t>(*value))
                                                        : std::nullopt;
  }

  bool walk_parts(std::span<const Part> parts) {
    return std::ranges::all_of(parts, [&](const Part& part) {
      if (part.is(Part::Kind::kValue)) return walk_value(part.variable);
      return part.is(Part::Kind::kRows) ? walk_rows(part) : walk_kinds(part);
    });
  }

  bool walk_rows(const Part& rows) {
    const std::optional<uint64_t> count = size_of(rows.count);
    for (uint64_t i = 0; count && i < *count; ++i) {
      if (!is_at_line_start() || !walk_parts(rows.parts) || ++steps_ > kMostSteps) return false;
    }
    return count && is_at_line_start();
  }

  bool walk_kinds(const Part& kinds) {
    if (words_.empty() || !is_at_line_start()) return false;
    const auto kind = std::ranges::find(kinds.parts, words_[0].text, &Part::keyword);
    words_ = words_.subspan(1);
    return kind != kinds.parts.end() && walk_parts(kind->parts) && is_at_line_start();
  }

  bool walk_value(size_t id) {
    const Declared& variable = fit_.outline.variables[id];
    const std::optional<uint64_t> length = variable.length ? size_of(*variable.length) : 1;
    if (variable.is_array() && !length) return false;
    for (uint64_t i = 0; i < (variable.is_array() ? *length : 1); ++i) {
      if (words_.empty() || ++steps_ > kMostSteps) return false;
      if (!(i == 0 ? starts_line_ : is_column_)[id].keeps(words_[0].starts_line)) return false;
      const std::string_view word = take_word(variable.fills_line);
      if (variable.is_joined ? length.value_or(word.size()) != word.size() : !is_of_sort(word, variable.sort))
        return false;
      observe(id, word);
    }
    return !is_column_[id].or_else(false) || (starts_line_[id].or_else(true) && is_at_line_start());
  }

  std::string_view take_word(bool fills_line) {
    size_t count = 1;
    while (fills_line && count < words_.size() && !words_[count].starts_line) ++count;
    const std::string_view text(words_[0].text.begin(), words_[count - 1].text.end());
    words_ = words_.subspan(count);
    return text;
  }

  static bool is_of_sort(std::string_view word, Sort sort) {
    if (sort == Sort::kCharacter) return word.size() == 1;
    if (sort == Sort::kInteger) return is_whole_number(word);
    return sort == Sort::kString || sort == Sort::kUnknown || parse_real(word);
  }

  void observe(size_t id, std::string_view word) {
    Observed& observed = fit_.observed[id];
    observed.words.push_back(word);
    const Declared& variable = fit_.outline.variables[id];
    const std::optional<Value> value =
        variable.is_text() || variable.is_joined ? word.size() : infer::as_integer(word);
    numbers_[id] = value;
    for (size_t other = 0; other < numbers_.size() && other < id; ++other) {
      if (!value || !numbers_[other] || *numbers_[id] > *numbers_[other]) observed.exceeds.insert(other);
      if (numbers_[id] != numbers_[other]) observed.differs_from.insert(other);
    }
  }

  /// An array with an element on each line becomes rows.
  void break_lines(std::vector<Part>& parts) {
    for (Part& part : parts) {
      break_lines(part.parts);
      if (!part.is(Part::Kind::kValue)) continue;
      part.starts_line = starts_line_[part.variable].or_else(part.starts_line);
      if (!is_column_[part.variable].or_else(false)) continue;
      Declared& array = fit_.outline.variables[part.variable];
      array.is_indexed = true;
      part = {.kind = Part::Kind::kRows,
              .count = *std::exchange(array.length, std::nullopt),
              .first_index = array.first_index,
              .parts = {part}};
    }
  }

  Fit fit_;
  /// By variable: whether it begins a line, and whether each further element does.
  std::vector<Habit> starts_line_;
  std::vector<Habit> is_column_;
  std::vector<std::optional<long double>> numbers_;
  std::span<const Word> words_;
  bool has_terminator_ = false;
  uint64_t& steps_;
};

}  // namespace

std::optional<Fit> fit_to_samples(const Outline& outline, const Strings& samples) {
  const std::vector<std::vector<Word>> words = mapped(samples, words_of);
  std::optional<Fit> fit;
  uint64_t steps = 0;
  for_each_variant(outline, [&](const Outline& variant) {
    SampleWalker walker(variant, steps);
    const auto fits = [&](const std::vector<Word>& sample) { return !sample.empty() && walker.walk(sample); };
    if (std::ranges::all_of(words, fits)) fit = std::move(walker).finish();
    return fit || steps > kMostSteps;
  });
  return fit;
}

std::optional<size_t> first_number_before(size_t variable, const std::set<size_t>& refuted, const Fit& fit,
                                          const Names& names) {
  const bool has_counter = fit.outline.cases == Outline::Cases::kCounted;
  for (const Place& place : std::span(names.places()).subspan(has_counter ? 1 : 0)) {
    const size_t other = place.variable;
    const bool is_number = !fit.outline.variables[other].is_text() &&
                           std::ranges::all_of(fit.observed[other].words, is_whole_number);
    const bool was_compared = other < variable && !fit.observed[variable].words.empty();
    if (is_number && was_compared && names.is_visible(other, variable) && !refuted.contains(other))
      return other;
  }
  return std::nullopt;
}

bool is_whole_number(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

}  // namespace prejudge::statement
