#include "grader/judge/helpers.h"

namespace prejudge {

Program& Helpers::get(const fs::path& path, std::string_view role) {
  std::unique_lock table_lock(mutex_);
  BuiltOnce& entry = programs_[path];
  table_lock.unlock();
  const std::lock_guard lock(entry.mutex);
  if (!entry.program) entry.program = toolchain_.build_helper(path, role);
  entry.built = entry.program.get();
  return *entry.program;
}

Program* Helpers::find(const fs::path& path) {
  const std::lock_guard lock(mutex_);
  const auto found = programs_.find(path);
  return found == programs_.end() ? nullptr : found->second.built.load();
}

ReferenceAudit& Helpers::audit_of(const fs::path& reference) {
  Program& program = get(reference, "the reference");
  const std::lock_guard lock(mutex_);
  return audits_.try_emplace(reference, toolchain_, reference, program, start_).first->second;
}

Strings Helpers::generator_arguments(uint64_t seed) const {
  const std::string number = std::to_string(seed);
  if (generator_arguments_.empty()) return {number};
  return mapped(generator_arguments_,
                [&](const std::string& word) { return replace_all(word, "{seed}", number); });
}

std::vector<Program*> Helpers::all() {
  const std::lock_guard lock(mutex_);
  std::vector<Program*> built;
  for (const auto& [path, entry] : programs_) {
    if (Program* program = entry.built) built.push_back(program);
  }
  return built;
}

}  // namespace prejudge
