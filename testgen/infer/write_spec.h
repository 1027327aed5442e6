#pragma once

#include "testgen/infer/model.h"

namespace prejudge::infer {

/// A spec's whole `input` entry, with comments.
std::string write_spec(const Model& model);

}  // namespace prejudge::infer
