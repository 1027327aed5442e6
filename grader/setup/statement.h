// A statement gives a problem what no spec does: samples, limits, a way to compare, and a format.
#pragma once

#include "grader/judge/options.h"
#include "testgen/statement/reader/reading.h"

namespace prejudge {

struct ReadStatement {
  statement::Document document;
  statement::Reading reading;

  StatementSummary summary() const { return {reading.is_complete, reading.unread}; }
};

/// The reading is held against `tests`, and against the statement's own samples. Throws
/// UsageError, whose message is why the file cannot be read.
ReadStatement read_statement_file(const StatementFile& file, const std::vector<TestFile>& tests,
                                  Containment containment);

/// Adds what was not understood, dropped or taken on trust.
void note_doubts_of(const ReadStatement& read, const StatementFile& file, Caveats& caveats);

/// The problem with what the statement adds: that of --statement, or else one beside the solution. One that
/// cannot be read adds a caveat, and nothing else.
ProblemSpec with_statement(ProblemSpec spec, const fs::path& solution, const Options& options);

/// A whole spec, around an `input` entry.
std::string spec_of_statement(const ReadStatement& read, const StatementFile& file, const std::string& input);

}  // namespace prejudge
