#include "grader/exec/machine_share.h"

#include <condition_variable>

#include "common/parallel.h"

namespace prejudge {
namespace {

struct Machine {
  std::mutex mutex;
  std::condition_variable changed;
  unsigned running = 0;
  bool exclusive = false;
  /// The task indices that wait to run alone. The earliest goes first, as it may cancel the others.
  std::multiset<uint64_t> waiting;
};

Machine machine;
thread_local bool holding = false;

template <class Ready>
void wait_until(std::unique_lock<std::mutex>& lock, Ready ready) {
  while (!machine.changed.wait_for(lock, 20ms, ready)) throw_if_cancelled();
}

}  // namespace

MachineShare::MachineShare(Mode mode) : mode_(mode), nested_(holding) {
  if (nested_) return;
  std::unique_lock lock(machine.mutex);
  if (mode == kAlone) {
    const auto place = machine.waiting.insert(current_task_index());
    try {
      wait_until(lock, [&] { return machine.running == 0 && place == machine.waiting.begin(); });
    } catch (const Cancelled&) {
      machine.waiting.erase(place);
      throw;
    }
    machine.waiting.erase(place);
    machine.exclusive = true;
  } else {
    wait_until(lock, [] { return !machine.exclusive && machine.waiting.empty(); });
  }
  ++machine.running;
  holding = true;
}

MachineShare::~MachineShare() {
  if (nested_) return;
  holding = false;
  const std::lock_guard lock(machine.mutex);
  --machine.running;
  if (mode_ == kAlone) machine.exclusive = false;
  machine.changed.notify_all();
}

}  // namespace prejudge
