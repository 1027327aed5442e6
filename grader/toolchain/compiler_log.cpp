#include "common/pattern.h"
#include "grader/toolchain/compiler.h"

namespace prejudge {
namespace {

constexpr size_t kMaxWarnings = 5;

bool matches(const std::string& expression, const std::string& text) {
  return !expression.empty() && Pattern(expression).find(text);
}

struct Message {
  std::string whole;
  bool is_error;
  Diagnostic diagnostic;
};

/// Lines of the form "file:3:7: error: text", or Free Pascal's "file(3,7) Error: text".
std::vector<Message> parse_log(const std::string& log, const Sources& sources) {
  static const Pattern located(
      "^([^:(]+)[:(]([0-9]+)[:,0-9)]* (fatal error|error|warning|Error|Fatal): (.*)$");
  std::vector<Message> messages;
  for (const Strings& match : located.find_all(log)) {
    std::string text = match[4].substr(0, std::min<size_t>(match[4].rfind(" [-W"), 300));
    const bool in_main = match[1] == sources.main;
    if (!in_main) text = fmt::format("{}:{}: {}", match[1], match[2], text);
    messages.push_back(
        {match[0], match[3] != "warning",
         Diagnostic::cause(code::kCompileError, text, in_main ? parse_unsigned(match[2]) : std::nullopt)});
  }
  return messages;
}

}  // namespace

std::vector<Diagnostic> find_warnings(const std::string& log, const Language& language,
                                      const Sources& sources) {
  std::vector<Diagnostic> warnings;
  for (Message& message : parse_log(log, sources)) {
    for (const Language::Warning& rule : language.warnings) {
      if (warnings.size() == kMaxWarnings || !message.diagnostic.line ||
          !matches(rule.match, message.whole) || matches(rule.unless, message.whole))
        continue;
      Diagnostic& warning = warnings.emplace_back(std::move(message.diagnostic));
      warning.kind = Diagnostic::Kind::kWarning;
      warning.code = code::kCompilerWarning;
      if (!rule.note.empty()) warning.message += "; " + rule.note;
      break;
    }
  }
  return warnings;
}

std::vector<Diagnostic> find_errors(const std::string& log, const Language& language,
                                    const Sources& sources) {
  std::vector<Diagnostic> errors;
  for (Message& message : parse_log(log, sources)) {
    if (!message.is_error && !matches(language.rejects, message.whole)) continue;
    errors.push_back(std::move(message.diagnostic));
    break;
  }
  if (errors.empty() && !language.compile_error.empty()) {
    const Pattern own(replace_all(language.compile_error, "{source}", Pattern::escaped(sources.main)));
    if (const std::optional<Strings> match = own.find(log); match && match->size() > 1)
      errors.push_back(
          Diagnostic::cause(code::kCompileError, match->back().substr(0, 300), parse_unsigned((*match)[1])));
  }
  const auto note = [&](Code about, const char* text) { errors.push_back(Diagnostic::note(about, text)); };
  if (is_utf16(sources.files.at(sources.main)))
    note(code::kSourceEncoding, "the file is UTF-16; save it as UTF-8");
  if (contains(log, "relocation truncated to fit"))
    note(code::kStaticDataTooLarge, "the program's static arrays are too large to link: over 2 GiB");
  if (language.headers && contains(log, ": No such file or directory")) {
    note(code::kMissingHeader,
         "besides the system's headers, the compiler sees only the headers beside the source, and those in "
         "the folders of -I and of CPATH and its like; in a batch, only those of -I");
  }
  return errors;
}

}  // namespace prejudge
