#include "common/pattern.h"
#include "grader/explain/clues.h"

namespace prejudge {
namespace {

constexpr size_t kLongestMessage = 300;

struct Headline {
  /// Its first group is the finding in the tool's own words.
  Pattern pattern;
  Code code;
  /// With {} for those words.
  std::string message = "{}";
};

/// The first that matches is the most exact.
std::vector<Headline> make_headlines() {
  const auto undefined = [](const std::string& words) {
    return Pattern(":[0-9]+: runtime error: (" + words + ")");
  };
  const auto address = [](const std::string& kind) {
    return Pattern("ERROR: AddressSanitizer: (" + kind + ")");
  };
  return {
      {undefined("signed integer overflow.*|negation of .* cannot be represented.*"), code::kSignedOverflow},
      {Pattern("panicked at .*\n?.*(attempt to [a-z ]* with overflow)"), code::kSignedOverflow},
      {undefined("division by zero"), code::kDivisionByZero},
      {undefined("index .* out of bounds.*"), code::kOutOfBounds},
      {undefined(".*null pointer.*"), code::kInvalidMemoryAccess},
      {undefined(".*"), code::kUndefinedBehaviour},
      {Pattern("^Error: (attempt to subscript[^.]*)\\."), code::kOutOfBounds},
      {Pattern("^Error: ([^.]*)\\..*\n\nObjects involved"), code::kLibraryMisuse},
      {Pattern("(Assertion .* failed)"), code::kFailedAssertion},
      {Pattern("^terminate called after throwing an instance of (.*(\n  what.*)?)"), code::kUncaughtException,
       "uncaught exception {}"},
      {address("heap-buffer-overflow"), code::kOutOfBounds, "index out of bounds of an allocated array ({})"},
      {address("(dynamic-)?stack-buffer-(over|under)flow"), code::kOutOfBounds,
       "index out of bounds of a local array ({})"},
      {address("global-buffer-overflow"), code::kOutOfBounds, "index out of bounds of a global array ({})"},
      {address("stack-overflow"), code::kStackOverflow, "stack overflow"},
      {address("SEGV"), code::kInvalidMemoryAccess, "invalid memory access"},
      {address("FPE"), code::kDivisionByZero, "division by zero"},
      {address("ABRT"), code::kAborted, "abort() was called"},
      {address(
           "[a-z-]*use-after-[a-z-]*|unknown-crash|[a-z-]*overflow|[a-z-]*overlap|attempting double-free"),
       code::kInvalidMemoryAccess},
      {address("alloc-dealloc-mismatch|new-delete-type-mismatch|negative-size-param"),
       code::kUndefinedBehaviour},
  };
}

std::string on_one_line(const std::string& words) {
  return join(split_words(words), " ").substr(0, kLongestMessage);
}

/// The library's debug checks wrap their sentences over several lines.
std::string unwrapped(std::string report) {
  const size_t newline = report.find("\nError: ");
  if (newline == std::string::npos) return report;
  const size_t end = std::min(report.find("\n\n", newline + 1), report.size());
  std::replace(report.begin() + static_cast<ptrdiff_t>(newline) + 1,
               report.begin() + static_cast<ptrdiff_t>(end), '\n', ' ');
  return report;
}

}  // namespace

std::optional<Diagnostic> read_sanitizer_report(const std::string& report, const std::string& source) {
  static const std::vector<Headline> headlines = make_headlines();
  const std::string text = unwrapped(report);
  for (const Headline& headline : headlines) {
    const std::optional<Strings> match = headline.pattern.find(text);
    if (!match) continue;
    const size_t line_start = text.rfind('\n', text.find((*match)[0])) + 1;
    const Pattern place("(^|[ /])" + Pattern::escaped(fs::path(source).filename().native()) + ":([0-9]+)");
    const std::optional<Strings> frame = place.find(std::string_view(text).substr(line_start));
    return Diagnostic::cause(headline.code, replace_all(headline.message, "{}", on_one_line((*match)[1])),
                             frame ? parse_unsigned((*frame)[2]) : std::nullopt);
  }
  return std::nullopt;
}

std::optional<Diagnostic> read_exception(const std::string& text, const Language& language,
                                         const std::string& source) {
  if (language.exception.empty()) return std::nullopt;
  const std::vector<Strings> exceptions = Pattern(language.exception).find_all(text);
  if (exceptions.empty()) return std::nullopt;
  const auto innermost = [&](const std::vector<Strings>& matches) {
    return (language.innermost_frame_last ? matches.back() : matches.front()).at(1);
  };
  Diagnostic cause =
      Diagnostic::cause(code::kUncaughtException, "uncaught " + on_one_line(innermost(exceptions)));
  if (language.frame.empty()) return cause;
  const std::vector<Strings> frames =
      Pattern(replace_all(language.frame, "{source}", Pattern::escaped(source))).find_all(text);
  if (!frames.empty()) cause.line = parse_unsigned(innermost(frames));
  return cause;
}

}  // namespace prejudge
