#include "testgen/statement/page/headings.h"

namespace prejudge::statement {
namespace {

/// By its letters alone, in lower case.
std::optional<Heading> heading_called(std::string_view text) {
  static const std::vector<std::pair<Heading, Strings>> names{
      {Heading::kInput,
       split_words("input theinput inputs inputformat inputspecification inputdata inputfile")},
      {Heading::kOutput, split_words("output theoutput outputs outputformat outputspecification outputdata")},
      {Heading::kConstraints, split_words("constraints constraint inputconstraints limits restrictions")},
      {Heading::kInteraction, split_words("interaction interactionprotocol")},
      {Heading::kExamples, split_words("example examples sample samples sampletests")},
      {Heading::kSampleInput, split_words("sampleinput exampleinput inputexample inputsample")},
      {Heading::kSampleOutput,
       split_words("sampleoutput exampleoutput outputexample outputsample outputforsampleinput")},
      {Heading::kSampleColumns, {"sampleinputsampleoutput"}},
      {Heading::kOther, split_words("note notes explanation hint hints scoring subtasks problemstatement")}};
  constexpr size_t kLongestHeading = 40;
  if (text.size() > kLongestHeading || trim(text).ends_with('.')) return std::nullopt;
  std::string letters = lower_case(text);
  std::erase_if(letters, [](char c) { return !is_letter(c); });
  if (letters.ends_with("copy")) letters.resize(letters.size() - 4);
  for (const auto& [heading, spellings] : names) {
    if (is_among(letters, spellings)) return heading;
  }
  return std::nullopt;
}

/// Above its legend, a statement may say "input: standard input".
bool names_stream(std::string_view text) {
  const std::string name = lower_case(trim(text));
  return is_among(name, {"standard input", "standard output", "stdin", "stdout", "input.txt", "output.txt"});
}

}  // namespace

HeadedText find_heading(const Page& page, size_t passage) {
  const Passage& own = page[passage];
  if (own.kind == Passage::Kind::kPreformatted) return {};
  if (const std::optional<Heading> heading = heading_called(own.text)) {
    if (passage + 1 < page.size() && names_stream(page[passage + 1].text)) return {};
    return {heading};
  }
  if (own.kind == Passage::Kind::kHeading) return {Heading::kOther, own.text};
  const size_t colon = own.text.find(':');
  if (colon == std::string::npos || names_stream(own.text.substr(colon + 1))) return {};
  return {heading_called(own.text.substr(0, colon)), std::string(trim(own.text.substr(colon + 1)))};
}

}  // namespace prejudge::statement
