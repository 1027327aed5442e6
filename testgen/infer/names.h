#pragma once

#include "testgen/infer/model.h"

namespace prejudge::infer {

/// By variable, the letter that a statement would give it. None is a keyword, i or j.
Strings choose_names(const Model& model);

}  // namespace prejudge::infer
