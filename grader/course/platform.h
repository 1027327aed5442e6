#pragma once

namespace prejudge {

/// What has laid a download out, or exported a table.
enum class Platform { kNone, kMoodle, kCanvas, kBlackboard, kGradescope };

}  // namespace prejudge
