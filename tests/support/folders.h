#pragma once

#include <string>

namespace prejudge::testing {

/// A path below the checkout.
std::string in_checkout(const std::string& path);
/// A path below the checkout's problems/.
std::string shipped(const std::string& path);
/// A path below the build folder.
std::string built(const std::string& path);
/// The folder of the commands under test. $PREJUDGE_BUILD names another build, such as a sanitized one.
std::string commands_folder();

}  // namespace prejudge::testing
