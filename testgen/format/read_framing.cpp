#include "testgen/format/read_parts.h"
#include "testgen/format/spec_values.h"

namespace prejudge {
namespace {

using Kind = Framing::Kind;

constexpr int64_t kMostRequired = 1'000'000;

Framing read_count(const Yaml& count) {
  const Range range = read_constant_range(count);
  if (range.low < 0 || range.high < 1 || range.empty())
    count.fail("impossible range: a count runs upward from 0 or more");
  if (range.low > kMostRequired)
    count.fail("at least a million cases in every input is more than can be generated");
  return {.kind = Kind::kCounted,
          .least = static_cast<uint64_t>(range.low),
          .most = static_cast<uint64_t>(std::min<Value>(range.high, INT64_MAX))};
}

Framing read_terminator(const Yaml& until) {
  if (trim(until.text()).empty() || contains(trim(until.text()), "\n"))
    until.fail("the terminator must be one line of text");
  return {.kind = Kind::kUntilTerminator,
          .terminator = split_words(until.text()),
          .least = 0,
          .most = kUnbounded};
}

/// One text, which may span lines, or a list of them.
Strings read_literal_lines(const Yaml* node) {
  Strings lines;
  if (node == nullptr) return lines;
  for (const std::string& text : node->texts()) {
    for (const std::string& line : text.empty() ? Strings{""} : split(text, '\n'))
      lines.emplace_back(trim(line));
  }
  return lines;
}

Framing read_cases(const Yaml& cases) {
  if (!cases.is_map())
    return cases.choice<Framing>({{"single", {}}, {"eof", {.kind = Kind::kUntilEof, .most = kUnbounded}}});
  cases.allow_keys({"until", "count"});
  if (cases.entries().size() != 1) cases.fail("cases takes either 'until' or 'count'");
  const Yaml* until = cases.find("until");
  return until != nullptr ? read_terminator(*until) : read_count(cases.at("count"));
}

}  // namespace

Framing read_framing(const Yaml& input) {
  const Yaml* cases = input.find("cases");
  Framing framing = cases != nullptr ? read_cases(*cases) : Framing();
  framing.most_generated = framing.most;
  if (const Yaml* least = input.find("min_cases")) {
    if (framing.most != kUnbounded) least->fail_at_key("'min_cases' goes with 'cases: eof' or 'until'");
    framing.least = static_cast<uint64_t>(read_constant(*least, 1, kMostRequired));
  }
  if (const Yaml* cap = input.find("max_cases")) {
    const int64_t most = read_constant(*cap, static_cast<int64_t>(framing.fewest()), INT64_MAX);
    framing.most_generated = std::min(framing.most, static_cast<uint64_t>(most));
  }
  framing.before = read_literal_lines(input.find("before"));
  framing.between = read_literal_lines(input.find("between"));
  framing.after = read_literal_lines(input.find("after"));
  return framing;
}

}  // namespace prejudge
