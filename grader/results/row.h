#pragma once

#include "grader/results/json.h"

namespace prejudge {

/// What the class reports say of one record of results.jsonl.
struct Row {
  std::string solution;
  std::string language;
  Verdict verdict = Verdict::kAC;
  std::optional<double> score;
  std::optional<double> max_score;
  std::vector<SubtaskGrade> subtasks;
  std::string failed_test;
  uint64_t cases = 0;
  /// The most over its timed tests, and over all its tests.
  double cpu_ms = 0;
  uint64_t memory_kib = 0;
  /// The starts of the counterexample's texts.
  std::string input;
  std::string expected;
  std::string actual;
  bool was_shrunk = false;
  bool was_shrinking_cut_short = false;
  std::string cause;
  std::optional<uint64_t> line;
  /// Equal for identical submissions. Empty where that is not known.
  std::string digest;
  struct Caveat {
    std::string code;
    std::string message;
    bool is_gap = false;
  };
  std::vector<Caveat> caveats;

  /// Whether its score says more than its verdict does.
  bool has_telling_score() const {
    return score && (!subtasks.empty() || (*score > 0 && score != max_score));
  }
  /// Accepted, though something that was asked for went unchecked.
  bool is_partly_checked() const;
  /// The caveats' messages, one on each line.
  std::string caveats_text() const;

  /// Nothing for a value that is not a whole record.
  static std::optional<Row> of(const Json& record);
};

/// The start of a text, ending in "..." if there is more.
std::string excerpt(const std::string& text);

}  // namespace prejudge
