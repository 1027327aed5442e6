#include <ctime>

#include "grader/judge/answers.h"

namespace prejudge {
namespace {

constexpr std::string_view kShelf = "time-outs";
constexpr uint64_t kCommandsThatSettleIt = 2;
constexpr uint64_t kSecondsRemembered = 3600;

uint64_t seconds_now() {
  return static_cast<uint64_t>(std::time(nullptr));
}

}  // namespace

/// An entry is the number of commands that met the time-out, and when the last of them did.
uint64_t TimeOuts::count_recent(const std::string& key) const {
  const Strings words = split_words(cache_.get(kShelf, key).value_or(""));
  if (words.size() != 2 || seconds_now() - parse_unsigned(words[1]).value_or(0) > kSecondsRemembered)
    return 0;
  return parse_unsigned(words[0]).value_or(0);
}

bool TimeOuts::is_certain(const std::string& key) {
  const std::lock_guard lock(mutex_);
  return in_this_command_.contains(key) || count_recent(key) >= kCommandsThatSettleIt;
}

void TimeOuts::record(const std::string& key) {
  const std::lock_guard lock(mutex_);
  if (!in_this_command_.insert(key).second) return;
  cache_.put(kShelf, key, fmt::format("{} {}", count_recent(key) + 1, seconds_now()));
}

}  // namespace prejudge
