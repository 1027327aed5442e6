#include "common/own_command.h"

#include "common/escape.h"

namespace prejudge {
namespace {

std::string typed_word = "prejudge";
bool takes_commands = true;

}  // namespace

void remember_typed_name(std::string_view program, std::string_view word) {
  typed_word = word.empty() ? program : word;
  takes_commands = program != "testgen" && program != "reference";
}

std::string typed_name() {
  return shell_word(typed_word);
}

std::string own_command() {
  return takes_commands ? typed_name()
                        : shell_word(fs::path(typed_word).replace_filename("prejudge").native());
}

std::string path_word(std::string_view path) {
  return shell_word(fmt::format("{}{}", path.starts_with('-') ? "./" : "", path));
}

}  // namespace prejudge
