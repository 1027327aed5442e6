#pragma once

#include <unistd.h>

#include "grader/cli/arguments.h"
#include "grader/judge/status.h"
#include "grader/report/progress_line.h"
#include "grader/report/style.h"
#include "grader/results/json.h"

namespace prejudge::cli {

// The standard streams.

/// A file, a pipe, or "-" for standard input.
Content read_user_input(const std::string& name);

/// To standard output. Ends the program quietly if nobody is reading any more.
void print(std::string_view text);
/// `text` or, for --format json, `fields` after the number of their schema.
void print_result(const Arguments& arguments, const Json& fields, std::string_view text);
/// To standard error, with users' text made safe.
void tell(std::string_view text);

/// Shows a command's progress and, on a terminal, its verdict as soon as that is known.
class Console : public Status {
 public:
  explicit Console(bool prints_json) : shows_verdict_(!prints_json && is_terminal(STDOUT_FILENO)) {}

  void show_progress(const std::string& activity, std::optional<double> done) override {
    progress_.show(activity, done);
  }
  void show_note(const std::string& text) override;
  void show_verdict(const Record& record) override;

  /// Before anything else is printed.
  void clear() { progress_.clear(); }
  bool has_shown(Verdict verdict) const { return shown_ == verdict; }

  const Palette palette{STDOUT_FILENO};

 private:
  ProgressLine progress_;
  bool shows_verdict_;
  std::optional<Verdict> shown_;
};

}  // namespace prejudge::cli
