#include <charconv>

#include "grader/search/search.h"
#include "grader/syntax/lexer.h"
#include "testgen/expression/decimal.h"
#include "testgen/expression/operation.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestSource = kMiB;

std::string code_of(std::string_view source, const Language& language) {
  source = source.substr(0, kLargestSource);
  if (language.grammar == syntax::Grammar::kNone) return std::string(source) + "\n";
  return syntax::without_comments(source, language.grammar) + "\n";
}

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

Strings texts_written_in(std::string_view source) {
  constexpr size_t kLongest = 20;
  std::set<std::string> texts;
  for (size_t open = source.find_first_of("\"'"); open != std::string_view::npos;) {
    const size_t close = source.find_first_of(std::string{source[open], '\n'}, open + 1);
    if (close == std::string_view::npos) break;
    const std::string_view text = source.substr(open + 1, close - open - 1);
    const bool is_plain = source[close] != '\n' && !contains(text, "\\");
    if (is_plain && !text.empty() && text.size() <= kLongest) texts.emplace(text);
    open = source.find_first_of("\"'", close + 1);
  }
  return {texts.begin(), texts.end()};
}

std::string read_code(const Session& session, const BuildRequest& program) try {
  const Language* language = has_scripts(program.path) ? nullptr : session.toolchain.language_of(program);
  if (language == nullptr) return {};
  if (language == &session.toolchain.languages().for_executables()) {
    const std::string script = Content::of_file(program.path).text(kLargestSource);
    return script.starts_with("#!") ? code_of(script, *language) : "";
  }
  // A constant may stand in one of its headers or modules.
  std::string code;
  for (const auto& [name, text] : session.toolchain.read(program, *language).files)
    code += code_of(text, *language);
  return code;
} catch (const UsageError&) {
  return {};  // Its build will say why.
}

Values numbers_in_sources(const Session& session, const Build* solution) {
  std::string code;
  if (solution != nullptr && !solution->sources.files.empty())
    code = code_of(solution->sources.files.at(solution->sources.main), *solution->language);
  if (const std::optional<fs::path>& reference = session.plan.reference.program)
    code += read_code(session, {.path = *reference});
  return numbers_written_in(code);
}

}  // namespace prejudge
