// A statement in any medium becomes a page: passages of text, with $ around formulas and ` around literals.
#pragma once

#include "common/base.h"

namespace prejudge::statement {

struct Passage {
  enum class Kind {
    kParagraph,
    kHeading,
    /// A line of plain text. It may be a heading, part of a paragraph or part of a sample.
    kLine,
    kPreformatted,
  };

  Kind kind = Kind::kParagraph;
  std::string text;
  /// A line as it was typed, which is what a sample needs.
  std::string raw;
};
using Page = std::vector<Passage>;

// These take UTF-8, and throw UsageError for what they cannot read.

Page page_of_html(const std::string& html);
/// Markdown, or what was pasted from a browser.
Page page_of_text(const std::string& text);
Page page_of_latex(const std::string& latex);
/// From what `pdftohtml -xml` prints.
Page page_of_pdf(const std::string& xml);

}  // namespace prejudge::statement
