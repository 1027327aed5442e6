// A statement as sentences in sections, and its samples.
#pragma once

#include "common/base.h"

namespace prejudge::statement {

enum class Medium { kText, kHtml, kLatex, kPdf };

/// The most that is read: of a file, and of the text in it.
inline constexpr uint64_t kMostFileBytes = kMiB;
inline constexpr uint64_t kMostTextBytes = 64 * kKiB;

enum class Section { kLegend, kInput, kConstraints, kOutput, kNotes };

struct Sentence {
  Section section = Section::kLegend;
  /// In plain notation, with $ around formulas where the medium marks them.
  std::string text;

  /// As a reader would see it.
  std::string shown() const;
};

struct Sample {
  std::string input;
  /// Nothing where it cannot be told from the words that follow it.
  std::optional<std::string> answer;
};

struct Document {
  std::vector<Sentence> sentences;
  /// None from a PDF, which loses their blank lines and columns.
  std::vector<Sample> samples;
  bool has_interaction = false;
  /// Such as "105 as 10^5".
  Strings restored_powers;
};

/// By the file's name, and where that says nothing, by how its bytes begin.
Medium medium_of(const fs::path& name, std::string_view bytes);

/// For a PDF, `bytes` is what `pdftohtml -xml` prints. Throws UsageError, whose message is the cause.
Document read_document(const std::string& bytes, Medium medium);

}  // namespace prejudge::statement
