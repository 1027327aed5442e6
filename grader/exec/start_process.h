#pragma once

#include <sys/types.h>

#include "common/base.h"

namespace prejudge {

/// Starts `command` with exactly this environment, with `socket` as descriptor 3 and /dev/null as its
/// standard streams. The caller reaps it. Throws JudgeError.
pid_t start_process(const Strings& command, const Strings& environment, int socket);

}  // namespace prejudge
