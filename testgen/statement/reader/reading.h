// Reads a statement: its input's format, its limits, and how its answers are compared.
#pragma once

#include "testgen/format/format.h"
#include "testgen/statement/reader/judging.h"

namespace prejudge::statement {

struct ReadFormat {
  /// A spec's `input` entry.
  std::string yaml;
  Format format;
  /// What the text left open and the samples have filled, such as "the greatest n".
  Strings guessed;
};

struct BrokenRule {
  std::string sentence;
  /// How a sample breaks it.
  std::string fault;
};

struct Reading {
  std::optional<ReadFormat> input;
  /// Why there is none.
  std::string lack;
  /// The sentences about the input that were not understood, in their order.
  Strings unread;
  std::vector<BrokenRule> broken;
  /// Whether every such sentence was understood, every number has its bounds, and the samples fit.
  bool is_complete = false;
  Judging judging;
  std::set<const Phrase*> phrases_used;
};

/// So much of the samples is held against a statement.
inline constexpr uint64_t kMostSampleBytes = 32 * kKiB;

/// `samples` are inputs. They decide where the text is unclear, and any rule that they break is dropped.
Reading read_statement(const Document& document, const Strings& samples);

}  // namespace prejudge::statement
