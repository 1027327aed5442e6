#pragma once

#include "grader/workflow/verify.h"

namespace prejudge {

struct Health {
  std::vector<Check> languages;
  std::vector<Check> protections;
  std::vector<Check> folders;
};

/// Builds and runs an empty program in each language, and starts a sandbox.
Health examine_machine(unsigned jobs);

}  // namespace prejudge
