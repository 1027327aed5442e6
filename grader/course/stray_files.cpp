#include "common/content.h"
#include "common/pattern.h"
#include "grader/course/parcels.h"
#include "grader/spec/test_files.h"

namespace prejudge {

bool looks_like_code(const std::string& text) {
  static const Pattern code(R"(\b(main|input|print[a-z]*|scanf)[ \t]*\(|\bcout[ \t]*<<)");
  return code.find(text).has_value();
}

bool may_hold_work(const SentFile& file, const LanguageTable& languages) {
  static const Strings settings{".cbp",  ".cfg", ".cmake", ".csv",  ".iml", ".ini", ".json",
                                ".lock", ".log", ".sln",   ".toml", ".xml", ".yml"};
  const fs::path name = file.name;
  if (is_folder(file.path)) return false;
  if (languages.by_extension(name) != nullptr || languages.by_extension(name.stem()) != nullptr ||
      may_be_archive(name))
    return true;
  const std::string ending = lower_case(name.extension().native());
  if (is_among(ending, settings)) return false;
  try {
    const std::string start = Content::of_file(file.path).text(8 * kKiB);
    if (start.find('\0') != std::string::npos || trim(start).empty()) return false;
    return ending == ".txt" ? looks_like_code(start) : may_be_program(name) && !is_test_data(name);
  } catch (const UsageError&) {
    return true;  // Nothing is known of a file that cannot be read.
  }
}

}  // namespace prejudge
