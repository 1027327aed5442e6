// What the user is told of a reading.
#include "common/escape.h"
#include "common/unicode.h"
#include "grader/setup/statement.h"

namespace prejudge {
namespace {

/// Each on a line of its own.
std::string quoted_lines(const Strings& sentences) {
  constexpr size_t kMostShown = 8;
  constexpr size_t kLongestShown = 300;
  std::string text;
  for (const std::string& sentence : std::span(sentences).first(std::min(sentences.size(), kMostShown))) {
    const std::string_view start = start_within(sentence, kLongestShown);
    text += fmt::format("\n- {}{}", printable_line(start), start.size() < sentence.size() ? "…" : "");
  }
  return sentences.size() > kMostShown ? fmt::format("{}\n- and {} more", text, sentences.size() - kMostShown)
                                       : text;
}

Strings describe_broken(const statement::Reading& reading) {
  return mapped(reading.broken, [](const statement::BrokenRule& rule) {
    return fmt::format("{} ({})", rule.sentence, rule.fault);
  });
}

std::string commented_list(std::string_view title, const Strings& items) {
  std::string text = items.empty() ? "" : fmt::format("# {}\n", title);
  for (const std::string& item : items) text += fmt::format("#   {}\n", printable_line(item));
  return text;
}

std::string write_limits(const statement::Judging& judging) {
  Strings limits;
  if (judging.time_limit) limits.push_back(fmt::format("time: {}s", in_seconds(*judging.time_limit)));
  if (judging.memory_limit) limits.push_back(fmt::format("memory: {}MiB", *judging.memory_limit / kMiB));
  return limits.empty() ? "# limits: {time: 2s, memory: 256MiB}\n"
                        : fmt::format("limits: {{{}}}\n", join(limits, ", "));
}

std::string write_checker(const statement::Judging& judging) {
  if (judging.many_answers)
    return fmt::format("checker: none  # Name a checker here, as {{testlib: check.py}}: {}\n",
                       printable_line(*judging.many_answers));
  if (!judging.tolerance) return judging.ignores_case ? "checker: {tokens: {ignore_case: true}}\n" : "";
  if (!judging.is_tolerance_absolute && !judging.ignores_case)
    return fmt::format("checker: {{float: {}}}\n", *judging.tolerance);
  Strings rules{fmt::format("absolute: {}", *judging.tolerance)};
  if (!judging.is_tolerance_absolute) rules.push_back(fmt::format("relative: {}", *judging.tolerance));
  if (judging.ignores_case) rules.emplace_back("ignore_case: true");
  return fmt::format("checker: {{float: {{{}}}}}\n", join(rules, ", "));
}

}  // namespace

void note_doubts_of(const ReadStatement& read, const StatementFile& file, Caveats& caveats) {
  const statement::Reading& reading = read.reading;
  const std::string name = file.name();
  if (!reading.input) caveats.add(caveat::kStatementNotUsed, "{} gave no format, as {}", name, reading.lack);
  if (!reading.unread.empty())
    caveats.add(caveat::kSentencesUnread,
                "these sentences of {} were not understood, so an input may break them:{}", name,
                quoted_lines(reading.unread));
  if (!reading.broken.empty())
    caveats.add(caveat::kRuleDropped, "a sample breaks these rules of {}, so they were dropped:{}", name,
                quoted_lines(describe_broken(reading)));
  if (reading.input && !reading.input->guessed.empty())
    caveats.add(caveat::kFilledFromSamples, "the samples gave what {} leaves open: {}", name,
                listed(reading.input->guessed));
  if (!read.document.restored_powers.empty())
    caveats.add(caveat::kPowersRestored, "pasting flattens exponents, so {} was read with {}", name,
                listed(read.document.restored_powers));
}

std::string spec_of_statement(const ReadStatement& read, const StatementFile& file,
                              const std::string& input) {
  const statement::Reading& reading = read.reading;
  return fmt::format("# Read from {}.\n", printable_line(file.name())) +
         commented_list("These sentences were not understood:", reading.unread) +
         commented_list("A sample breaks these, so they were dropped:", describe_broken(reading)) +
         commented_list("Pasting flattens exponents. These were read:", read.document.restored_powers) +
         "version: 1\n" + write_limits(reading.judging) + write_checker(reading.judging) +
         "# reference: brute.py\n" + input;
}

}  // namespace prejudge
