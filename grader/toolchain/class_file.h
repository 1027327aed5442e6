#pragma once

#include "common/base.h"

namespace prejudge {

/// In rising order of how surely a class is meant to be started.
enum class MainMethod {
  kNone,
  /// From Java 25, main needs neither `public`, `static` nor its parameter.
  kRelaxed,
  kClassic,
};

/// The method by which the JVM could start a compiled class. kNone for bytes that are no class file.
MainMethod find_main_method(std::string_view class_file);

}  // namespace prejudge
