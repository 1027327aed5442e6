#include <unistd.h>
#include "common/escape.h"
#include "common/pattern.h"

#include "grader/cli/arguments.h"
#include "grader/cli/console.h"
#include "grader/cli/definitions.h"
#include "testgen/expression/decimal.h"

namespace prejudge::cli {
namespace {

using Text = const std::string&;

template <class Value>
Value& field(Arguments& arguments, Value Arguments::*member) {
  return arguments.*member;
}

template <class Value>
Value& field(Arguments& arguments, Value Options::*member) {
  return arguments.options.*member;
}

/// For a switch.
template <auto kMember, auto kValue>
void set(Arguments& arguments, Text /*none*/) {
  field(arguments, kMember) = kValue;
}

template <auto kMember, auto kParse>
void read(Arguments& arguments, Text typed) {
  field(arguments, kMember) = kParse(typed);
}

template <class Number, Number kLeast, Number kMost = std::numeric_limits<Number>::max()>
Number whole_number(Text typed) {
  const std::optional<Wide> value = parse_scaled(typed, 0);
  if (!value || *value < kLeast || *value > kMost)
    throw UsageError("'{}' is not a whole number from {} to {}", typed, kLeast, with_commas(kMost));
  return static_cast<Number>(*value);
}

std::string as_typed(Text typed) {
  return typed;
}

fs::path existing_file(Text path) {
  if (!is_present(path)) throw UsageError("there is no file " + path);
  return path;
}

StatementFile statement_file(Text path) {
  std::error_code reported_below;
  if (path != "-" && !fs::is_fifo(path, reported_below)) return {existing_file(path)};
  if (path == "-" && is_terminal(STDIN_FILENO)) tell("Paste the statement, and end it with Ctrl-D.");
  return {path, read_user_input(path)};
}

fs::path existing_folder(Text path) {
  if (!is_folder(path)) throw UsageError("there is no folder " + path);
  return path;
}

CaseKind case_kind(Text word) {
  if (word == "random") return CaseKind::kRandom;
  return word == "edge" ? CaseKind::kEdge : CaseKind::kMax;
}

Site site_named(Text word) {
  return std::ranges::find(site_names(), word, &std::pair<std::string, Site>::first)->second;
}

std::string macro_definition(Text typed) {
  static const Pattern definition("^[A-Za-z_][A-Za-z0-9_]*(\\([^()]*\\))?(=.*)?$");
  if (printable_line(typed) != typed || !definition.find(typed))
    throw UsageError("'{}' is neither NAME nor NAME=VALUE", printable_line(typed));
  return typed;
}

Strings generator_arguments(Text typed) {
  Strings words = split_words(typed);
  if (words.empty()) throw UsageError("it takes words, as in \"3 10 {seed}\"");
  return words;
}

std::vector<Option> all_options() {
  return {
      {"help", "", "show this help", set<&Arguments::wants_help, true>},
      {"version", "", "show the version", set<&Arguments::wants_version, true>},
      {"format", "text|json", "how to print the result",
       [](Arguments& to, Text word) { to.wants_json = word == "json"; }},
      {"jobs", "N", "runs at once (default: one for each core)",
       read<&Options::jobs, whole_number<unsigned, 1, 1024>>},
      {"seed", "N", "seed of the generated tests (default: 1; for stress, a fresh one)",
       read<&Options::seed, whole_number<uint64_t, 0>>},
      {"no-sandbox", "", "keep the limits and drop the containment, for code that you trust",
       set<&Options::containment, Containment::kOff>},
      {"require-sandbox", "", "refuse to run where any part of the sandbox is missing",
       set<&Options::containment, Containment::kRequired>},
      {"time-limit", "DURATION", "CPU time of one run, such as 500ms or 3s",
       read<&Options::time_limit, parse_duration>},
      {"memory-limit", "SIZE", "resident memory of one run, such as 64MiB",
       read<&Options::memory_limit, parse_size>},
      {"lang", "NAME", "the solution's language, such as c++17 (default: by its extension)",
       read<&Options::language, as_typed>},
      {"judge", "uva|kattis|codeforces|atcoder", "build and compare as that site does",
       read<&Options::site, site_named>},
      {"define", "NAME[=VALUE]", "also -D: define a macro for C and C++ solutions",
       [](Arguments& to, Text typed) { to.options.defines.push_back(macro_definition(typed)); }, true},
      {"include", "DIR", "also -I: look there for C and C++ headers",
       [](Arguments& to, Text path) { to.options.include_folders.push_back(existing_folder(path)); }, true},
      {"files", "IN,OUT", "the solution reads and writes these files, as in gift.in,gift.out",
       read<&Options::named_files, parse_named_files>},
      {"statement", "FILE", "read the problem from its statement; - is standard input",
       read<&Options::statement, statement_file>},
      {"against", "FILE", "a brute force to take the answers from", read<&Options::reference, existing_file>},
      {"generator", "FILE", "a program that prints an input, given a seed",
       read<&Options::generator, existing_file>},
      {"generator-args", "WORDS", "the generator's arguments, with {seed} for the seed (default: {seed})",
       read<&Options::generator_arguments, generator_arguments>},
      {"interactor", "FILE", "a testlib interactor, which talks to the solution",
       read<&Options::interactor, existing_file>},
      {"checker", "RULE", "exact, tokens, ignore-case, float:1e-6, none, or a testlib checker",
       read<&Options::checker, GivenChecker::parse>},
      {"tests", "DIR", "use this folder's tests instead", read<&Arguments::tests, as_typed>},
      {"keep-going", "", "run every test, also after one fails", set<&Options::keep_going, true>},
      {"sanitize", "", "also run C and C++ under the sanitizers, and warn of what they find",
       set<&Options::sanitize, true>},
      {"no-shrink", "", "report the failing input as it is", set<&Options::shrink, false>},
      {"shrink-for", "DURATION", "how long to look for a smaller input (default: 10s)",
       read<&Options::shrink_time, parse_duration>},
      {"cold", "", "start a fresh process for every run of a search", set<&Options::start, Start::kCold>},
      {"for", "DURATION", "how long to search (default: 30s for fix; 10s for stress, unless --runs is given)",
       read<&Options::search_time, parse_duration>},
      {"runs", "N", "stop after this many runs", read<&Options::runs, whole_number<uint64_t, 1>>},
      {"apply", "", "write the fix into the solution's file, unless it is weak; keep the original as .orig",
       set<&Options::applies_fix, true>},
      {"input", "FILE", "the input (default: standard input)", read<&Arguments::input, as_typed>},
      {"where", "VAR=LOW..HIGH", "set a variable's range",
       [](Arguments& to, Text range) { to.options.where.push_back(range); }, true},
      {"shard", "I/N", "do only part I of N, from 1", read<&Arguments::shard, Shard::parse>},
      {"out", "DIR", "the folder to write to", read<&Arguments::out, as_typed>},
      {"with-libraries", "", "let submissions use your include paths and Python packages",
       set<&Options::with_libraries, true>},
      {"with-neighbours", "", "let a submission use the headers and modules beside it",
       set<&Options::with_neighbours, true>},
      {"fix", "", "search each rejected submission for a fix, for up to 30s",
       set<&Options::fixes_submissions, true>},
      {"gradebook", "FILE", "Moodle's grading worksheet or Canvas's gradebook, to be filled in",
       read<&Arguments::gradebook, existing_file>},
      {"no-secrets", "", "keep secret tests off the students' pages, whatever the assignment says",
       set<&Arguments::hides_secrets, true>},
      {"port", "N", "the port (default: the first free one to which the extension sends)",
       read<&Arguments::port, whole_number<uint16_t, 0>>},
      {"kind", "random|edge|max", "the kind of cases (default: random)", read<&Arguments::kind, case_kind>},
      {"cases", "N", "print exactly this many cases", read<&Arguments::cases, whole_number<uint64_t, 0>>},
      {"validate", "FILE", "check an input against the spec; - is standard input",
       read<&Arguments::validate, as_typed>},
  };
}

}  // namespace

std::vector<Option> options_named(std::string_view names) {
  static const std::vector<Option> all = all_options();
  return mapped(split_words(names), [&](const std::string& name) {
    return all.at(static_cast<size_t>(std::ranges::find(all, name, &Option::name) - all.begin()));
  });
}

}  // namespace prejudge::cli
