#pragma once

#include <nlohmann/json.hpp>

#include "common/content.h"

namespace prejudge::testing {

struct Finished {
  /// 128 plus the signal for a process that was killed.
  int status = -1;
  std::string out;
  std::string err;

  nlohmann::json json() const;
  std::string verdict() const { return json().value("verdict", "none"); }
  std::string example(const char* field) const { return json()["counterexample"].value(field, ""); }
  /// The messages of all its diagnostics, each after its line number if it has one, and then of its caveats.
  std::string diagnostics() const;
  /// The codes of the diagnostics that are causes, and of the caveats, in order.
  Strings all_causes() const;
  Strings caveats() const;
  /// Of all its diagnostics.
  Strings codes() const;
  /// Its report, with one space between any two words.
  std::string unwrapped() const;
  /// Without those of the search for suspects: how far that gets depends on the machine.
  Strings causes() const;
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

/// A real child process. One that is still running when this goes is killed.
class Process {
 public:
  Process(const Strings& command, const fs::path& folder,
          const std::map<std::string, std::string>& environment, const std::string& input);
  Process(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  void signal(int number) const;
  std::string out_so_far() const;
  Finished wait();

 private:
  Fd out_;
  Fd err_;
  pid_t id_ = -1;
};

/// Polls for up to a minute.
bool eventually(const std::function<bool()>& condition);

/// The live processes whose command line holds `text`.
std::vector<pid_t> processes_mentioning(const std::string& text);

}  // namespace prejudge::testing
