// The commands that make a problem out of its samples.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/own_command.h"
#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/companion/companion.h"
#include "grader/setup/examples.h"
#include "grader/setup/resolve.h"
#include "testgen/infer/where.h"

namespace prejudge::cli {
namespace {

std::vector<Example> run_generator(const Arguments& arguments) {
  const ProblemSpec none;
  return examples_from_generator(open_session(none, Purpose::kGenerate, arguments.options));
}

std::string receipt_text(const Receipt& receipt) {
  const char* format = receipt.has_guess ? "and a guessed format" : "and no format";
  if (receipt.is_interactive) format = "but it is interactive, and needs an interactor";
  std::string text = fmt::format("{}: {}, {}\n", path_word(receipt.folder.lexically_normal().native()),
                                 counted(receipt.samples, "sample"), format);
  if (!receipt.kept.empty()) text += fmt::format("  left as you changed them: {}\n", listed(receipt.kept));
  return text;
}

Json receipt_json(const Receipt& receipt) {
  return {{"name", receipt.name},
          {"folder", as_utf8(receipt.folder.lexically_normal().native())},
          {"samples", receipt.samples},
          {"interactive", receipt.is_interactive},
          {"input_format", receipt.has_guess ? "inferred" : "none"},
          {"kept", receipt.kept}};
}

}  // namespace

int infer_command(const Arguments& arguments) {
  const std::vector<TestFile> tests = tests_at({arguments.operands.begin(), arguments.operands.end()});
  std::vector<Example> examples = examples_from(tests);
  if (examples.empty() && !tests.empty() && !arguments.options.generator)
    throw UsageError("{} is larger than the 16 MiB that infer reads: give it a smaller input",
                     tests.size() == 1 ? tests[0].input : "each of these inputs");
  if (examples.size() < tests.size())
    tell(fmt::format("note: only the smallest {} of the {} were read: the limits are 500 and 16 MiB",
                     examples.size(), counted(tests.size(), "input")));
  if (arguments.options.generator) std::ranges::move(run_generator(arguments), std::back_inserter(examples));
  if (examples.empty()) throw UsageError("infer needs input files, folders of tests, or --generator");

  const std::optional<Guess> guess = guess_format(examples);
  if (!guess) {
    tell(
        "No format that prejudge can guess fits these inputs. Write a generator, or a spec as the cookbook "
        "shows.");
    return kRejected;
  }
  const std::string spec = fmt::format(
      "# Guessed from {}.\nversion: 1\n# limits: {{time: 2s, memory: 256MiB}}\n# reference: brute.py\n{}",
      counted(examples.size(), "input"), apply_where(guess->yaml, arguments.options.where));
  print_result(arguments, {{"inputs", examples.size()}, {"spec", spec}}, spec);
  return kDone;
}

int listen_command(const Arguments& arguments) {
  const fs::path folder = arguments.operands.empty() ? "." : arguments.operands[0];
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw UsageError("cannot use the folder {}: {}", folder, error.message());
  const Listener listener{
      .on_ready =
          [](uint16_t chosen) {
            tell(
                fmt::format("Listening on 127.0.0.1:{}. Click Competitive Companion's button on a problem or "
                            "a contest. Ctrl-C ends it.",
                            chosen));
          },
      .on_message =
          [&](const std::string& message) {
            const Receipt receipt = receive_problem(message, folder);
            print_result(arguments, receipt_json(receipt), receipt_text(receipt));
          },
      .on_refusal =
          [](const std::string& reason) { tell("A message was refused: " + reason.substr(0, 200)); }};
  listen_for_problems(arguments.port, listener);
}

}  // namespace prejudge::cli
