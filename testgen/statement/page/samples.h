#pragma once

#include "testgen/statement/page/document.h"
#include "testgen/statement/page/page.h"

namespace prejudge::statement {

/// Takes the passages that follow the headings of samples.
class SampleCollector {
 public:
  void expect_input() { expected_.push_back(Side::kInput); }
  void expect_answer() { expected_.push_back(Side::kAnswer); }
  /// False if it is no part of a sample.
  bool take(const Passage& passage);
  /// A heading ends a sample in plain text.
  void end_lines();
  std::vector<Sample> finish();

 private:
  enum class Side { kInput, kAnswer };

  void add(std::optional<std::string> text);

  /// A table has both its headings before its cells.
  std::vector<Side> expected_;
  Strings lines_;
  Strings inputs_;
  std::vector<std::optional<std::string>> answers_;
};

}  // namespace prejudge::statement
