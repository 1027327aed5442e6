#include <nlohmann/json.hpp>

#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/results/json.h"
#include "grader/setup/examples.h"
#include "grader/setup/resolve.h"
#include "grader/setup/statement.h"
#include "testgen/infer/where.h"

namespace prejudge::cli {
namespace {

std::vector<Example> collect_examples(const Arguments& arguments, const std::vector<TestFile>& tests) {
  std::vector<Example> examples = examples_from(tests);
  if (examples.empty() && !tests.empty() && !arguments.options.generator)
    throw UsageError("{} is larger than the 16 MiB that infer reads: give it a smaller input",
                     tests.size() == 1 ? tests[0].input : "each of these inputs");
  if (examples.size() < tests.size())
    tell(fmt::format("note: only the smallest {} of the {} were read: the limits are 500 and 16 MiB",
                     examples.size(), counted(tests.size(), "input")));
  if (!arguments.options.generator) return examples;
  const ProblemSpec none;
  extend(examples, examples_from_generator(open_session(none, Purpose::kGenerate, arguments.options)));
  return examples;
}

/// One that cannot be read leaves the inputs to guess from, if there are any.
std::optional<ReadStatement> try_reading(const Options& options, const std::vector<TestFile>& tests) {
  if (!options.statement) return std::nullopt;
  try {
    return read_statement_file(*options.statement, tests, options.containment);
  } catch (const UsageError& error) {
    const std::string message = fmt::format("{} cannot be read: {}", options.statement->name(), error.what());
    if (tests.empty() && !options.generator) throw UsageError(message);
    tell("warning: " + message);
    return std::nullopt;
  }
}

std::optional<std::string> choose_input(const Options& options, const std::optional<ReadStatement>& read,
                                        const std::vector<Example>& examples) {
  if (read && read->reading.input) return read->reading.input->yaml;
  if (read)
    tell(fmt::format("warning: {} gave no format, as {}", options.statement->name(), read->reading.lack));
  const std::optional<Guess> guess = guess_format(examples);
  return guess ? std::optional(guess->yaml) : std::nullopt;
}

}  // namespace

int infer_command(const Arguments& arguments) {
  const Options& options = arguments.options;
  const std::vector<TestFile> tests = tests_at({arguments.operands.begin(), arguments.operands.end()});
  std::vector<Example> examples = collect_examples(arguments, tests);
  const std::optional<ReadStatement> read = try_reading(options, tests);
  if (examples.empty() && !read)
    throw UsageError("infer needs input files, folders of tests, --statement or --generator");
  if (read && examples.empty() && !read->reading.judging.is_interactive) {
    for (const statement::Sample& sample : read->document.samples)
      examples.push_back({Content(sample.input)});
  }

  const std::optional<std::string> found = choose_input(options, read, examples);
  if (!found) {
    tell(examples.empty() ? "Name a sample input too."
                          : "No format that prejudge can guess fits these inputs. Write a generator, or a "
                            "spec as the cookbook "
                            "shows.");
    return kRejected;
  }
  const std::string input = apply_where(*found, options.where);
  const std::string spec = read ? spec_of_statement(*read, *options.statement, input)
                                : fmt::format(
                                      "# Guessed from {}.\nversion: 1\n# limits: {{time: 2s, memory: "
                                      "256MiB}}\n# reference: brute.py\n{}",
                                      counted(examples.size(), "input"), input);
  Json summary;
  if (options.statement) summary = statement_json(read ? read->summary() : StatementSummary());
  print_result(arguments, {{"inputs", examples.size()}, {"spec", spec}, {"statement", summary}}, spec);
  return kDone;
}

}  // namespace prejudge::cli
