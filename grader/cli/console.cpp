#include "grader/cli/console.h"

#include <fcntl.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "common/cancel.h"
#include "common/escape.h"
#include "grader/report/layout.h"
#include "grader/report/text.h"

namespace prejudge::cli {

Content read_user_input(const std::string& name) {
  const std::string path = name == "-" ? "/dev/stdin" : name;
  std::error_code reported_by_open;
  const fs::file_status status = fs::status(path, reported_by_open);
  if (name == "-" && (!fs::is_regular_file(status) || access(path.c_str(), R_OK) != 0))
    return Content::of_user_stream(STDIN_FILENO);
  if (!fs::is_fifo(status)) return Content::of_user_file(path);
  // No signal would end an open() that waits for a writer.
  const Fd pipe(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!pipe) throw UsageError("cannot read {}: {}", name, error_text());
  return Content::of_user_stream(pipe.get());
}

void print(std::string_view text) {
  throw_if_cancelled();
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  if (errno == EPIPE) throw Cancelled();
  throw_system_error("write the output");
}

void print_result(const Arguments& arguments, const Json& fields, std::string_view text) {
  Json result{{"schema", 1}};
  result.update(fields);
  print(arguments.wants_json ? json_line(result) : text);
}

void tell(std::string_view text) {
  const std::string safe = printable(text);
  std::fputs((is_terminal(STDERR_FILENO) ? wrapped("", safe, 0) : safe + "\n").c_str(), stderr);
}

void Console::show_note(const std::string& text) {
  clear();
  tell(text);
}

void Console::show_verdict(const Record& record) {
  if (!shows_verdict_) return;
  clear();
  print(verdict_text(record, palette));
  shown_ = record.verdict;
}

}  // namespace prejudge::cli
