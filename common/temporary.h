#pragma once

#include "common/base.h"

namespace prejudge {

/// A folder that goes when its last owner does.
using TemporaryFolder = std::shared_ptr<const fs::path>;

/// A new one in $TMPDIR. Also removes those of graders that were killed. Throws JudgeError.
TemporaryFolder make_temporary_folder();

/// A new one within another, which lives at least as long.
TemporaryFolder make_folder_in(const TemporaryFolder& parent, const std::string& name);

}  // namespace prejudge
