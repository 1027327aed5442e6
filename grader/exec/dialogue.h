#pragma once

#include "grader/exec/sandbox.h"

namespace prejudge {

struct Speaker {
  Sandbox& sandbox;
  RunRequest request;
};

struct Dialogue {
  RunResult guest;
  RunResult host;
  /// The host ended of its own accord: it had not yet been shown the guest's end.
  bool host_ended_first = false;
  /// The guest closed its output and ran on, and the host may only have reacted to that.
  bool guest_closed_output = false;
  /// Its start, if asked for. The guest's lines begin "> ", the host's "< ".
  std::string transcript;
};

/// Runs two programs, each reading what the other writes. Neither sees the end of its input before the other
/// has closed its output on purpose, or has ended and that has been noted. So the order of their ends is
/// cause and effect.
///
/// If the host ends first, unprompted, and `is_final` holds for its result, the guest is ended and has none.
Dialogue converse(const Speaker& guest, const Speaker& host, bool record,
                  const std::function<bool(const RunResult&)>& is_final);

}  // namespace prejudge
