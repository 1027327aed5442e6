#include "grader/workflow/explain/patterns.h"

#include "common/files.h"
#include "common/text.h"

namespace prejudge {
namespace {

constexpr uint64_t kExamined = 32 * kKiB;

template <class Keep>
std::string only(std::string text, Keep keep) {
  std::erase_if(text, [&](char c) { return !keep(c); });
  return text;
}

std::string describe_whitespace(const std::string& expected, const std::string& actual) {
  if (contains(actual, "\r\n") && !contains(expected, "\r"))
    return "the lines end in CR LF, and should end in LF alone";
  if (actual + "\n" == expected)
    return expected.ends_with("\n\n") ? "a blank line is missing at the end" : "the last line has no newline";
  if (replace_all(actual, " \n", "\n") == expected) return "there is a space at the end of a line";
  if (actual.starts_with(expected)) return "there is an extra blank line at the end";
  return "only the spaces or blank lines differ";
}

/// A line as its numbers, and the text around them.
struct Fields {
  std::string frame;
  std::vector<Wide> numbers;

  explicit Fields(std::string_view line) {
    for (size_t at = 0; at < line.size();) {
      const size_t digits = at + (line[at] == '-' ? 1 : 0);
      const size_t end = std::min(line.find_first_not_of("0123456789", digits), line.size());
      const std::optional<Wide> number =
          end > digits ? parse_scaled(line.substr(at, end - at), 0) : std::nullopt;
      if (number) numbers.push_back(*number);
      frame += number ? '#' : line[at];
      at = number ? end : at + 1;
    }
  }
};

std::optional<Diagnostic> find_freopen(const Build& build) {
  static const Pattern call("^[^/]*\\bfreopen *\\( *\"([^\"/][^\"]*)\"");
  const fs::path product = build.program->folder() / "solution";
  // A call that the preprocessor removed is not in the program.
  if (!build.language->headers || !is_present(product) ||
      !contains(Content::of_file(product).text(kMiB), "freopen"))
    return std::nullopt;
  uint64_t line = 0;
  for (const std::string& text : split(build.sources.files.at(build.sources.main), '\n')) {
    ++line;
    if (const std::optional<Strings> match = call.find(text)) {
      return Diagnostic{
          Diagnostic::Kind::kCause,
          fmt::format("freopen of the local file \"{}\" is left in: a judge uses standard input and output",
                      (*match)[1]),
          line};
    }
  }
  return std::nullopt;
}

/// A smallest input that sits right on the edge of a number type points at that type.
std::optional<std::string> find_type_edge(const Format& format, const Content& input) {
  const std::map<int64_t, const char*> edges{{int64_t{1} << 31, "a 32-bit int"},
                                             {int64_t{1} << 32, "a 32-bit unsigned int"},
                                             {(1 << 24) + 1, "a float exactly"}};
  for (const Case& values : read_cases(format, input).value_or(std::vector<Case>())) {
    for (size_t i = 0; i < values.size() && format.is_flat; ++i) {
      if (edges.contains(values[i]) && format.variables[i].decimals == 0) {
        return fmt::format("{} = {} is the first value that does not fit {}", format.variables[i].name,
                           values[i], edges.at(values[i]));
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> recognise_text_difference(const std::string& expected, const std::string& actual) {
  if (expected == actual) return std::nullopt;
  const auto visible = [](char c) { return !is_space(c); };
  const std::string wanted = only(expected, visible);
  const std::string got = only(actual, visible);
  if (wanted == got) return describe_whitespace(expected, actual);
  if (got.empty()) return "the solution printed nothing";
  if (lower_case(wanted) == lower_case(got)) return "only the letter case differs";
  const auto meaningful = [](char c) { return is_letter(c) || is_digit(c) || c == '-'; };
  const auto numbers = [](const std::string& text) { return Fields(text).numbers; };
  if (only(wanted, meaningful) == only(got, meaningful) && numbers(expected) == numbers(actual))
    return "only the punctuation differs";
  const bool wordy = std::any_of(got.begin(), got.end(), is_letter);
  if (wordy && !wanted.empty() && got.ends_with(wanted) && !is_digit(got[got.size() - wanted.size() - 1])) {
    return "there is text before the answer, such as a prompt: print the answer only";
  }
  if (const std::string_view extra =
          std::string_view(actual).substr(std::min(expected.size(), actual.size()));
      actual.starts_with(expected)) {
    if (contains(":?>", trim(extra).substr(trim(extra).size() - 1)))
      return "a prompt is printed: print the answer only";
    return "there is an extra last line: is the end of the input, or its terminator, answered as if it were "
           "a case?";
  }
  if (expected.starts_with(actual) && actual.ends_with('\n'))
    return "the last line is missing: the output stops early";
  return std::nullopt;
}

std::optional<std::string> recognise_number_difference(const std::string& expected,
                                                       const std::string& actual) {
  const Strings wanted_lines = split(expected, '\n');
  const Strings got_lines = split(actual, '\n');
  std::set<std::pair<size_t, size_t>> swaps;
  std::set<Wide> offsets;
  bool all_swapped = true;
  for (size_t line = 0; line < std::min(wanted_lines.size(), got_lines.size()); ++line) {
    const Fields wanted(wanted_lines[line]);
    const Fields got(got_lines[line]);
    if (wanted.frame != got.frame || wanted.numbers.size() != got.numbers.size()) return std::nullopt;
    std::vector<size_t> wrong;
    for (size_t i = 0; i < got.numbers.size(); ++i) {
      if (got.numbers[i] == wanted.numbers[i]) continue;
      wrong.push_back(i);
      offsets.insert(got.numbers[i] - wanted.numbers[i]);
    }
    if (wrong.empty()) continue;
    all_swapped = all_swapped && wrong.size() == 2 && got.numbers[wrong[0]] == wanted.numbers[wrong[1]] &&
                  got.numbers[wrong[1]] == wanted.numbers[wrong[0]];
    swaps.emplace(wrong.front(), wrong.back());
  }
  if (all_swapped && swaps.size() == 1)
    return fmt::format("fields {} and {} are swapped", swaps.begin()->first + 1, swaps.begin()->second + 1);
  if (offsets.size() != 1 || magnitude(*offsets.begin()) > INT64_MAX) return std::nullopt;
  const auto offset = static_cast<int64_t>(*offsets.begin());
  return fmt::format("every wrong number is off by {} (too {})", std::abs(offset),
                     offset > 0 ? "large" : "small");
}

std::vector<Diagnostic> recognise_patterns(const Problem& problem, const Build& build,
                                           const Counterexample& smallest, const Failure& original) {
  if (const std::optional<Diagnostic> leftover = find_freopen(build)) return {*leftover};
  std::vector<Diagnostic> found;
  const auto add = [&](const std::optional<std::string>& message) {
    if (message) found.push_back({Diagnostic::Kind::kCause, *message});
  };
  const auto texts = [](const Failure& failure) {
    std::pair both(failure.challenge.answer.value_or(Content()).text(kExamined),
                   failure.judgement.run.output.text(kExamined));
    for (std::string* text : {&both.first, &both.second}) {
      if (text->size() == kExamined) text->resize(text->rfind('\n') + 1);
    }
    return both;
  };
  if (smallest.judgement.difference) {
    const auto [expected, actual] = texts(smallest);
    const auto [all_expected, all_actual] = texts(original);
    const bool whole = std::max(smallest.challenge.answer.value_or(Content()).size(),
                                smallest.judgement.run.output.size()) < kExamined;
    std::optional<std::string> kind = whole ? recognise_text_difference(expected, actual) : std::nullopt;
    // One wrong number is always off by some constant, so the original failure must bear it out.
    const std::optional<std::string> numeric = recognise_number_difference(expected, actual);
    const bool has_fractions =
        problem.checker.tokens && (problem.checker.tokens->absolute || problem.checker.tokens->relative);
    if (!kind && !has_fractions && numeric == recognise_number_difference(all_expected, all_actual)) {
      const bool thin = numeric && numeric->starts_with("every") && !contains(*numeric, " by 1 ") &&
                        split(all_expected, '\n').size() < 2;
      if (!thin) kind = numeric;
    }
    add(kind);
  }
  if (problem.format && smallest.shrinking != Counterexample::Shrinking::kNone)
    add(find_type_edge(*problem.format, smallest.challenge.input));
  if (found.empty() && smallest.shrinking == Counterexample::Shrinking::kComplete &&
      smallest.challenge.cases > std::max<uint64_t>(problem.format.value().min_cases, 1)) {
    add(fmt::format("it takes {} cases in a row to fail: look for state that is not reset between cases",
                    smallest.challenge.cases));
  }
  return found;
}

}  // namespace prejudge
