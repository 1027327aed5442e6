#pragma once

#include "testgen/infer/reading.h"

namespace prejudge::infer {

/// What to add to the cost of a layout that fits, for the chance that it fits by accident. Nothing if the
/// documents give no reason for it at all, as for an array that never has two elements.
std::optional<int> weigh_doubts(const Layout& layout, const Evidence& evidence,
                                const std::vector<Document>& documents);

}  // namespace prejudge::infer
