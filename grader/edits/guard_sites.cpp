// Where a guard may go, and the probes that read the values there.
#include <cmath>

#include "grader/edits/guards.h"
#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

constexpr size_t kMostValues = 7;
/// The place under which a condition's own outcome is noted.
constexpr size_t kOutcome = kMostValues;

/// Python's variables may have no value yet, or be no number.
std::string note(const Tokens& tokens, size_t place, const std::string& value) {
  if (tokens.is_python()) return fmt::format("prejudge_note({}, lambda: {})", place, value);
  return fmt::format("{}note({}, {})", tokens.is_java() ? "MutantRuntime." : "prejudge_", place, value);
}

std::optional<std::string> number_of(const Tokens& tokens, const Declared& variable) {
  if (variable.is_constant) return std::nullopt;
  if (variable.family == kNumberFamily) return std::string(variable.name);
  if (tokens.is_python()) return fmt::format("len({})", variable.name);
  if (variable.family == "String") return fmt::format("{}.length()", variable.name);
  if (variable.family == "string") return fmt::format("{}.size()", variable.name);
  return std::nullopt;
}

Strings values_at(const Proposals& proposals, const Part& part) {
  Strings values;
  for (const Declared* variable : proposals.variables_near(part.span.begin)) {
    const std::optional<std::string> number = number_of(proposals.tokens, *variable);
    if (number && !part.span.holds(variable->token) && values.size() < kMostValues) values.push_back(*number);
  }
  return values;
}

std::vector<Splice> write_probe(const Tokens& tokens, const Part& part, const Strings& values) {
  Strings notes;
  for (const std::string& value : values) notes.push_back(note(tokens, notes.size(), value));
  const std::string all = join(notes, tokens.is_python() ? " and " : " && ");
  const size_t begin = tokens[part.span.begin].offset;
  if (part.role == Part::Role::kStatement)
    return {{begin, begin, tokens.is_python() ? all + "; " : fmt::format("if ({}) {{}} ", all)}};

  const size_t end = tokens[part.span.end - 1].end();
  const std::string yes = note(tokens, kOutcome, "1");
  const std::string no = note(tokens, kOutcome, "0");
  if (tokens.is_python())
    return {{begin, begin, fmt::format("{} and ({} if (", all, yes)},
            {end, end, fmt::format(") else not {})", no)}};
  return {{begin, begin, all + " && (("}, {end, end, fmt::format(") ? {} : !{})", yes, no)}};
}

}  // namespace

std::vector<GuardSite> find_guard_sites(const Outline& outline, const std::vector<size_t>& statements) {
  const Symptom none;
  const Proposals proposals(outline, none);
  std::vector<GuardSite> sites;
  for (const size_t statement : statements) {
    for (const Part& part : outline.statements[statement].parts) {
      const bool takes_guard = part.role == Part::Role::kCondition || part.role == Part::Role::kStatement;
      if (!takes_guard || part.span.empty() || part.is_constant) continue;
      const Strings values = values_at(proposals, part);
      if (!values.empty())
        sites.push_back({statement, &part, values, {write_probe(outline.tokens, part, values), statement}});
    }
  }
  return sites;
}

Visits read_visits(const GuardSite& site, std::string_view stderr_text) {
  constexpr std::string_view kMark = "@note";
  Visits visits;
  for (const std::string& line : split(stderr_text, '\n')) {
    const Strings words = split_words(line);
    if (words.size() != 2 || !words[0].starts_with(kMark)) continue;
    const uint64_t place = parse_unsigned(words[0].substr(kMark.size())).value_or(kUnbounded);
    const double value = parse_real(words[1]).value_or(NAN);
    if (place == 0) visits.push_back({std::vector<double>(site.values.size(), NAN)});
    if (visits.empty()) continue;
    if (place == kOutcome) visits.back().was_true = value == 1;
    if (place < site.values.size()) visits.back().values[place] = value;
  }
  return visits;
}

}  // namespace prejudge::syntax
