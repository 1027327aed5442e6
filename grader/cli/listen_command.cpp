#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/own_command.h"
#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/companion/companion.h"

namespace prejudge::cli {
namespace {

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
