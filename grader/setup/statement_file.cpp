// From a statement's file to its reading.
#include "grader/exec/sandbox.h"
#include "grader/setup/examples.h"
#include "grader/setup/statement.h"
#include "grader/toolchain/tool.h"

namespace prejudge {
namespace {

constexpr uint64_t kMostPdfBytes = 16 * kMiB;
constexpr int kMostPdfPages = 10;
constexpr Duration kPdfTime = 5s;

/// A PDF may be hostile, and its reader is large.
std::string describe_pdf(const std::string& pdf, Containment containment) {
  Workspace workspace(containment);
  const Tool tool =
      find_tool(workspace, "pdftohtml", {.title = "a PDF", .package = "poppler-utils"}, nullptr);
  const RunRequest request{
      {tool.path, "-xml", "-i", "-q", "-stdout", "-l", std::to_string(kMostPdfPages), "-", "statement"},
      RunLimits::of(kPdfTime, 512 * kMiB, statement::kMostFileBytes)};
  const RunResult result =
      Sandbox(workspace, {.readable = tool.readable, .may_fork = false}).run(request, Content(pdf));
  if (result.stop != RunResult::Stop::kNone)
    throw UsageError("it is too much for Poppler within {}", format_duration(kPdfTime));
  if (!result.succeeded()) throw UsageError("Poppler cannot read it as a PDF");
  return result.output.text();
}

/// Inputs with no answer may be somebody's experiments, so they count only where there are no others.
Strings inputs_among(std::vector<TestFile> tests) {
  const auto is_unanswered = [](const TestFile& test) { return test.answer.empty(); };
  if (!std::ranges::all_of(tests, is_unanswered)) std::erase_if(tests, is_unanswered);
  std::vector<Example> examples = examples_from(tests, statement::kMostSampleBytes);
  if (examples.empty()) examples = examples_from(tests, 8 * statement::kMostSampleBytes);
  return mapped(examples, [](const Example& example) { return example.input.text(); });
}

}  // namespace

ReadStatement read_statement_file(const StatementFile& file, const std::vector<TestFile>& tests,
                                  Containment containment) {
  std::string bytes = file.piped ? file.piped->text(kMostPdfBytes) : read_file(file.path, kMostPdfBytes);
  const statement::Medium medium = statement::medium_of(file.path, bytes);
  if (medium == statement::Medium::kPdf && file.piped) throw UsageError("a PDF must be named as a file");
  if (medium == statement::Medium::kPdf) bytes = describe_pdf(bytes, containment);
  ReadStatement read{statement::read_document(bytes, medium)};

  const Strings inputs = inputs_among(tests);
  Strings all = inputs;
  for (const statement::Sample& sample : read.document.samples) {
    if (!is_among(sample.input, all)) all.push_back(sample.input);
  }
  read.reading = statement::read_statement(read.document, all);
  // Pasting may have spoilt the statement's own.
  if (!read.reading.input && !inputs.empty() && all.size() > inputs.size())
    read.reading = statement::read_statement(read.document, inputs);
  return read;
}

}  // namespace prejudge
