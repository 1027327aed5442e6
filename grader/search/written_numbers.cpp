#include <charconv>

#include "grader/search/search.h"
#include "grader/syntax/lexer.h"
#include "testgen/expression/decimal.h"
#include "testgen/expression/operation.h"

namespace prejudge {
namespace {

bool is_in_word(char c) {
  return is_letter(c) || is_digit(c) || c == '_';
}

std::optional<Value> parse_literal(std::string word) {
  word = lower_case(word);
  std::erase_if(word, [](char c) { return c == '\'' || c == '_'; });
  if (word.starts_with("0x")) {
    uint64_t value = 0;
    const std::errc error = std::from_chars(word.data() + 2, word.data() + word.size(), value, 16).ec;
    return error == std::errc() ? std::optional<Value>(value) : std::nullopt;
  }
  return parse_scaled(word.substr(0, word.find_last_not_of("ulfd.") + 1), 0);
}

/// What two numbers make, with `between` between them.
std::optional<Value> combine(Value left, std::string_view between, Value right) {
  const auto result_of = [](Op op, Computed a, Computed b) {
    const Computed result = apply(op, a, b);
    return result.fault == Fault::kNone ? std::optional(result.value) : std::nullopt;
  };
  if (between == "<<" || between == "shl")
    return result_of(Op::kMultiply, {left}, apply(Op::kPower, {2}, {right}));
  const std::map<std::string_view, Op> operators{
      {"+", Op::kAdd}, {"-", Op::kSubtract}, {"*", Op::kMultiply}, {"**", Op::kPower}};
  const auto found = operators.find(between);
  return found == operators.end() ? std::nullopt : result_of(found->second, {left}, {right});
}

}  // namespace

Values numbers_written_in(std::string_view source) {
  std::set<Value> numbers;
  std::optional<Value> last;
  size_t last_end = 0;
  for (size_t at = 0; at < source.size();) {
    const size_t start = at++;
    if (!is_in_word(source[start])) continue;
    const bool is_number = is_digit(source[start]);
    while (at < source.size() &&
           (is_in_word(source[at]) || (is_number && (source[at] == '.' || source[at] == '\''))))
      ++at;
    if (!is_number) continue;
    const std::optional<Value> value = parse_literal(std::string(source.substr(start, at - start)));
    const std::optional<Value> pair =
        last && value ? combine(*last, trim(source.substr(last_end, start - last_end)), *value)
                      : std::nullopt;
    for (const std::optional<Value>& each : {value, pair}) {
      if (each && fits_64_bits(*each)) numbers.insert(*each);
    }
    last = pair ? pair : value;
    last_end = at;
  }
  return {numbers.begin(), numbers.end()};
}

Values numbers_in_sources(const Session& session, const Build* solution) {
  constexpr uint64_t kLargestSource = kMiB;
  std::string code;
  const auto add = [&](std::string_view text, const Language& language) {
    text = text.substr(0, kLargestSource);
    code += language.grammar == syntax::Grammar::kNone ? std::string(text)
                                                       : syntax::without_comments(text, language.grammar);
    code += "\n";
  };
  if (solution != nullptr && !solution->sources.files.empty())
    add(solution->sources.files.at(solution->sources.main), *solution->language);
  const std::optional<fs::path>& reference = session.plan.reference.program;
  const BuildRequest request{.path = reference.value_or("")};
  const Language* language =
      reference && !has_scripts(*reference) ? session.toolchain.language_of(request) : nullptr;
  if (language == &session.toolchain.languages().for_executables()) {
    const std::string script = Content::of_file(*reference).text(kLargestSource);
    if (script.starts_with("#!")) add(script, *language);
  } else if (language != nullptr) {
    // A constant may stand in one of its headers or modules.
    for (const auto& [name, text] : session.toolchain.read(request, *language).files) add(text, *language);
  }
  return numbers_written_in(code);
}

}  // namespace prejudge
