#include "common/files.h"
#include "common/pattern.h"
#include "grader/spec/readers.h"

namespace prejudge {
namespace {

/// What the format calls a typical system's defaults.
constexpr uint64_t kTypicalMemory = 2048 * kMiB;
constexpr Duration kTypicalToolTime = 60s;

/// Null where the map or the key is absent, or the key has no value.
const Yaml* find_in(const Yaml* map, const char* key) {
  return map != nullptr ? map->find_filled(key) : nullptr;
}

std::optional<Duration> find_time_limit(const Yaml* limits, const fs::path& folder) {
  if (const Yaml* time = find_in(limits, "time_limit")) return time->duration();
  // Where DOMjudge and problemtools keep the limit of a legacy package.
  for (const char* name : {".timelimit", "domjudge-problem.ini"}) {
    if (!is_present(folder / name)) continue;
    const std::string text = Content::of_user_file(folder / name).text(kMiB);
    if (const auto match = Pattern("^ *(timelimit *= *['\"]?)?([0-9.]+)").find(text))
      return parse_duration((*match)[2]);
  }
  return std::nullopt;
}

void read_margins(const Yaml* limits, TimeMargins& margins) {
  const Yaml* multipliers = find_in(limits, "time_multipliers");
  for (const Yaml* factor : {find_in(limits, "time_multiplier"), find_in(multipliers, "ac_to_time_limit")}) {
    if (factor != nullptr) margins.accepted = factor->positive_real();
  }
  for (const Yaml* factor :
       {find_in(limits, "time_safety_margin"), find_in(multipliers, "time_limit_to_tle")}) {
    if (factor != nullptr) margins.too_slow = factor->positive_real();
  }
  if (const Yaml* resolution = find_in(limits, "time_resolution"))
    margins.resolution = resolution->duration();
}

void note_ignored(const Yaml& limits, Caveats& caveats) {
  const Strings applied{"time_limit",         "time_multipliers", "time_multiplier",  "time_safety_margin",
                        "time_resolution",    "memory",           "output",           "compilation_time",
                        "compilation_memory", "validation_time",  "validation_memory"};
  for (const Yaml& entry : limits.entries()) {
    if (is_among(entry.key(), applied)) continue;
    caveats.add(caveat::kIgnoredSetting, "the package's limit '{}' is not applied", entry.key());
  }
}

}  // namespace

void read_package_limits(const Yaml& root, bool is_legacy, ProblemSpec& problem) {
  const Yaml* stated = find_in(&root, "limits");
  const auto size_or_typical = [&](const char* key) {
    const Yaml* size = find_in(stated, key);
    return size != nullptr ? size->size() : kTypicalMemory;
  };
  const auto time_or_typical = [&](const char* key) {
    const Yaml* time = find_in(stated, key);
    return time != nullptr ? time->duration() : kTypicalToolTime;
  };
  Limits& limits = problem.limits;
  limits.memory = size_or_typical("memory");
  limits.checker_time = time_or_typical("validation_time");
  limits.checker_memory = size_or_typical("validation_memory");
  limits.compile_time = time_or_typical("compilation_time");
  limits.compile_memory = size_or_typical("compilation_memory");
  if (const Yaml* output = find_in(stated, "output")) {
    limits.output = output->size();
    limits.output_is_stated = true;
  }

  const std::optional<Duration> time = find_time_limit(stated, problem.folder);
  limits.time = time.value_or(limits.time);
  limits.time_origin = time ? Limits::TimeOrigin::kStated : Limits::TimeOrigin::kAssumed;
  // The legacy format's defaults are for working a limit out. It holds a stated limit to none.
  if (is_legacy && !time) problem.margins = {.accepted = 5, .too_slow = 2};
  read_margins(stated, problem.margins);
  if (stated != nullptr) note_ignored(*stated, problem.caveats);
}

}  // namespace prejudge
