// What the language table cannot say: how Java names its files and finds its entry class.
#pragma once

#include "common/base.h"
#include "common/diagnostic.h"
#include "common/site.h"

namespace prejudge {

/// The name that javac wants for this source: that of its public top-level class.
std::optional<std::string> name_after_public_class(const std::string& source);

/// What stands in the way of running `entry` from a file of that name, as the `site` does.
std::optional<Diagnostic> check_java_layout(const std::string& source, const std::string& entry, Site site);

/// The compiled class below `folder` that has a main method: `preferred` if that is one.
std::optional<std::string> find_entry_class(const fs::path& folder, const std::string& preferred);
/// The same among the classes of a jar, which are unpacked into `scratch`.
std::optional<std::string> find_entry_class_in_jar(const fs::path& jar, const fs::path& scratch,
                                                   const std::string& preferred);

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
