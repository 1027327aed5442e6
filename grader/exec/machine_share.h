#pragma once

namespace prejudge {

/// Held during every run. Taking it as kAlone waits for the other runs of this process to end, and
/// holds new ones back. On a thread that holds one already it does nothing. Throws Cancelled.
class MachineShare {
 public:
  enum Mode { kShared, kAlone };
  explicit MachineShare(Mode mode);
  MachineShare(const MachineShare&) = delete;
  ~MachineShare();

 private:
  Mode mode_;
  bool nested_;
};

}  // namespace prejudge
