// Any text is refused, or is a statement whose format accepts its samples.
#include "testgen/statement/reader/reading.h"
#include "testgen/text/validate.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data,
                                      size_t size) {  // NOLINT(readability-identifier-naming)
  using namespace prejudge;
  const std::string bytes(data, size);
  statement::Document document;
  try {
    const bool is_from_pdf = bytes.starts_with("<pdf2xml");
    document = statement::read_document(
        bytes, is_from_pdf ? statement::Medium::kPdf : statement::medium_of("-", bytes));
  } catch (const UsageError&) {
    return 0;
  }
  const Strings samples = mapped(document.samples, &statement::Sample::input);
  const statement::Reading reading = statement::read_statement(document, samples);
  for (const std::string& sample : samples) {
    if (reading.input && validate(reading.input->format, Content(sample)).violation) std::abort();
  }
  return 0;
}
