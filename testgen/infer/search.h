#pragma once

#include "testgen/infer/reading.h"

namespace prejudge::infer {

/// The most usual layout that fits all the documents, and that they give reason for. It looks at a bounded
/// number of layouts. The shortest documents should come first.
std::optional<Layout> find_layout(const std::vector<Document>& documents);

}  // namespace prejudge::infer
