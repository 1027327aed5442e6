#include "common/files.h"
#include "grader/workflow/workflows.h"

namespace prejudge {

void write_new_problem(const fs::path& folder) {
  if (is_present(folder) && (!is_folder(folder) || !list_folder(folder).empty()))
    throw UsageError("{} exists and is not an empty folder", folder);
  const fs::path model = data_folder() / "problems/template";
  try {
    for (const std::string& file : names_below(model)) {
      write_file(folder / file, replace_all(read_file(model / file), "../problem.schema.json",
                                            fs::canonical(model / "../problem.schema.json").native()));
    }
  } catch (const JudgeError& error) {
    throw UsageError(error.what());
  }
}

}  // namespace prejudge
