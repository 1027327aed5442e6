#include "grader/report/plain_words.h"

#include "common/escape.h"
#include "common/pattern.h"

namespace prejudge {
namespace {

struct CauseInWords {
  Code code;
  std::string_view title;
  std::string_view advice;
};

constexpr std::string_view kWiderType =
    "Use long long (in Java, long) in place of int, and double in place of float, also for the steps in "
    "between.";
constexpr std::string_view kFewerSteps =
    "Look for a way that needs fewer steps, such as a formula, or one loop in place of two.";

constexpr std::array kCausesInWords = std::to_array<CauseInWords>({
    {code::kCompileLimit, "Compiling takes too long, or too much memory",
     "Look for a very large array that is given its values in the source."},
    {code::kEntryPoint, "The program has no main in the right place",
     "Check how the assignment wants the class and its main to be named."},
    {code::kMissingHeader, "A header is missing",
     "Include only standard headers, and files that you hand in too."},
    {code::kNewerStandard, "It needs a newer version of the language",
     "Do without the newer feature, or ask your teacher whether you may use it."},
    {code::kSourceEncoding, "The source is saved in an unusual encoding", "Save it as UTF-8."},
    {code::kStaticDataTooLarge, "The global arrays are too large", "Work out how large they need to be."},
    {code::kAborted, "The program stops itself with abort()", "Find out which check fails before that call."},
    {code::kDivisionByZero, "Division by zero",
     "Find the case in which the divisor is 0, and handle it before you divide."},
    {code::kFailedAssertion, "An assertion fails",
     "Check whether the condition really holds for every legal input."},
    {code::kInvalidMemoryAccess, "The program uses memory that is not its own",
     "Check each pointer and index before you use it."},
    {code::kLibraryMisuse, "The standard library is used wrongly",
     "Check that the container is not empty, and that the iterator is still valid."},
    {code::kOutOfBounds, "An index is outside its array",
     "Compare the array's size with the largest index. The last element of n has the index n - 1."},
    {code::kSignedOverflow, "Overflow: a number is too large for its type", kWiderType},
    {code::kValueDoesNotFit, "A number of the input is too large for its variable", kWiderType},
    {code::kNarrowType, "A variable's type is too narrow", kWiderType},
    {code::kStackOverflow, "The stack overflows",
     "Check that every recursion ends, and make large arrays global."},
    {code::kUncaughtException, "An uncaught exception ends the program",
     "Check the values on the line where it happens, such as an index, a key or a divisor."},
    {code::kUndefinedBehaviour, "The program does something that the language leaves undefined",
     "Check the values on that line. Such a program may work on one machine and fail on another."},
    {code::kUninitialisedRead, "A variable is read before it has a value",
     "Give every variable a first value. Without one, it holds whatever was in memory."},
    {code::kCheckerMessage, "The answer breaks a rule of the problem",
     "Check your output against each rule in the problem's text."},
    {code::kPartialPoints, "The answer is valid, but earns only a part of the points",
     "Read how the problem scores an answer, and look for a better one."},
    {code::kConstantOffset, "The answers are all off by the same amount",
     "Check where your counting starts, and where each loop ends."},
    {code::kExtraLines, "The output has extra lines",
     "Print only what the problem asks for. Remove any prints that you added for debugging."},
    {code::kMissingLines, "The output stops too early",
     "Check that your program reads and answers every case of the input."},
    {code::kNoOutput, "The program prints nothing",
     "Check that it reads from standard input, and that it reaches the line that prints the answer."},
    {code::kLetterCase, "Capital and small letters differ",
     "Copy the words exactly as the problem writes them."},
    {code::kPunctuation, "The punctuation differs",
     "Copy each full stop, comma and colon exactly as the problem writes it."},
    {code::kPrompt, "The program prints a prompt",
     "Print only the answer, and no text such as \"Enter a number\"."},
    {code::kSwappedFields, "Two values are printed in the wrong order",
     "Compare their order with the problem's text."},
    {code::kWhitespace, "Spaces or line breaks differ",
     "Compare the two outputs space by space, at the ends of the lines too."},
    {code::kBothWaiting, "The program and the judge wait for each other",
     "Flush the output after each line that you print."},
    {code::kFailsAfterAnotherCase, "A case fails only after another case",
     "Set every counter, array and list back at the start of each case."},
    {code::kIgnoredOutputFile, "The answer is not written to the output file",
     "Write it to the file that the problem names."},
    {code::kLeftoverFreopen, "The program opens a file of your own computer",
     "Remove the call of freopen. The judge uses standard input and output."},
    {code::kFailsOnlyWhen, "It fails only on one kind of input",
     "Work such an input through by hand, and see what your program does differently."},
    {code::kSpinningLoop, "A loop does not end in time",
     "Check that each round brings the loop nearer to its end. If it does, look for a way with fewer "
     "rounds."},
    {code::kNonDeterministic, "The answer changes from run to run",
     "Look for random numbers, the clock, or a variable with no first value."},
    {code::kTimeGrowsWithCases, "Each case takes too long, even a small one",
     "Do work that is the same for all cases only once, before the first."},
    {code::kTimeGrowsWithSize, "The time grows too fast with the input's size", kFewerSteps},
    {code::kNearTimeLimit, "The program needs more than half of the time that is allowed", kFewerSteps},
});

/// 'x' was not declared, and 'y' was not declared, are one mistake.
std::string without_own_names(std::string message) {
  static const Pattern quoted_name("(^| )('|‘)[A-Za-z_][^ ]*('|’)");
  message = message.substr(0, message.find("; did you mean"));
  for (const Strings& match : quoted_name.find_all(message))
    message = replace_all(message, match[0], match[1] + "…");
  return message;
}

/// Of "uncaught KeyError: 5", it is KeyError.
std::string type_of_exception(const std::string& message) {
  static const Pattern type("^uncaught (exception )?'?([A-Za-z_][A-Za-z0-9_.]*(::[A-Za-z0-9_]+)*)");
  const std::optional<Strings> match = type.find(message);
  return match ? (*match)[2] : "";
}

std::string label_of(const Diagnostic& cause) {
  constexpr size_t kLongestMessage = 120;
  if (cause.code == code::kCompileError)
    return "Does not compile: " + printable_line(without_own_names(cause.message).substr(0, kLongestMessage));
  if (cause.code == code::kJudgeError) return "The judge failed";
  const std::optional<PlainWords> words = plain_words(cause.code);
  const std::string type = cause.code == code::kUncaughtException ? type_of_exception(cause.message) : "";
  if (!type.empty()) return "Uncaught exception: " + type;
  return words ? words->title : "";
}

}  // namespace

PlainWords plain_words(Verdict verdict, const Limits& limits) {
  switch (verdict) {
    case Verdict::kAC:
      return {"Your program gave the right answer on every test."};
    case Verdict::kPE:
      return {"Your program's answer is right, but its spaces or line breaks are not as the problem asks.",
              "Compare the two outputs space by space, at the ends of the lines too."};
    case Verdict::kWA:
    case Verdict::kUC:
      return {"Your program gave a wrong answer.",
              "Work out a small input by hand, and print your variables to see where your program goes "
              "another way."};
    case Verdict::kCE:
      return {"Your program does not compile, so no test could be run.",
              "Mend the first error that the compiler names. The later ones often follow from it."};
    case Verdict::kRE:
      return {"Your program crashed, or ended with an error.",
              "Check each index and each divisor, and that the program ends with the status 0."};
    case Verdict::kTLE:
      return {fmt::format("Your program took longer than the {} that one test may take.",
                          format_duration(limits.time)),
              "Check that every loop ends, and that the program does not wait for more input. If it is only "
              "slow, look "
              "for a way that needs fewer steps."};
    case Verdict::kMLE:
      return {fmt::format("Your program used more than the {} of memory that it may.",
                          format_size(limits.memory)),
              "Work out how large your arrays and lists become, and keep only what you still need."};
    case Verdict::kOLE:
      return {
          "Your program printed far more than any right answer needs.",
          "Look for a loop that prints and never ends, and remove any prints that you added for debugging."};
    case Verdict::kRF:
      return {"Your program tried something that is not allowed here, such as starting another program.",
              "Only read the input and print the answer. Remove calls such as system(\"pause\")."};
    case Verdict::kJE:
      break;
  }
  return {"The judge itself failed. That is no fault of your program."};
}

std::optional<PlainWords> plain_words(Code cause) {
  const auto* found = std::ranges::find(kCausesInWords, cause, &CauseInWords::code);
  if (found == kCausesInWords.end()) return std::nullopt;
  return PlainWords{std::string(found->title), std::string(found->advice)};
}

Strings cause_labels(const Record& record) {
  const bool has_overflow = has_item(record.diagnostics, code::kSignedOverflow, &Diagnostic::code);
  Strings labels;
  for (const Diagnostic& each : record.diagnostics) {
    if (each.code == code::kNewerStandard) return {label_of(each)};
    // A compiler's later errors follow from its first.
    const bool is_wanted =
        each.kind == Diagnostic::Kind::kCause && (record.verdict != Verdict::kCE || labels.empty());
    const bool is_said_already = each.code == code::kNarrowType && has_overflow;
    const std::string label = is_wanted && !is_said_already ? label_of(each) : "";
    if (!label.empty() && !is_among(label, labels)) labels.push_back(label);
  }
  if (labels.empty() && record.verdict != Verdict::kAC)
    labels.push_back(fmt::format("{}, cause unknown", verdict_title(record.verdict)));
  return labels;
}

}  // namespace prejudge
