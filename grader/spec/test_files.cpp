#include "grader/spec/test_files.h"

#include "common/content.h"
#include "common/error.h"
#include "common/files.h"
#include "common/text.h"

namespace prejudge {
namespace {

std::string_view stem_of(std::string_view name) {
  return name.substr(0, name.rfind('.'));
}

bool is_input(const std::string& name) {
  return lower_case(name).ends_with(".in");
}

/// Whether other judges and tools name their tests so.
bool looks_like_test_data(const fs::path& file) {
  const std::string name = lower_case(file.filename().native());
  const std::string ending = fs::path(name).extension();
  if (std::all_of(name.begin(), name.end(), is_digit) || contains(name, ".in.")) return true;
  const bool is_numbered = std::any_of(name.begin(), name.end(), is_digit);
  if (is_among(ending, {".txt", ".a", ".dat"})) return is_numbered;
  if (is_among(ending, {".inp", ".input", ".ans", ".expected"})) return true;
  if (ending.size() > 1 && std::all_of(ending.begin() + 1, ending.end(), is_digit))
    return !contains(name, ".so.");
  return is_among(ending, {".out", ".output"}) && name != "a.out";
}

/// A compiled solution is often called NAME.out, or by its problem's number.
bool is_compiled_program(const fs::path& file) {
  try {
    return Content::of_file(file).text(4) == "\177ELF";
  } catch (const UsageError&) {
    return false;
  }
}

bool holds_inputs_within(const fs::path& folder, int levels) {
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    const std::string name = entry.path().filename();
    if (name.starts_with('.')) continue;
    if (is_input(name) && !name.ends_with(".fail.in")) return true;
    if (levels > 1 && is_folder(entry.path()) && holds_inputs_within(entry.path(), levels - 1)) return true;
  }
  return false;
}

void note_hidden_tests(const fs::path& folder, const std::string& prefix, Strings& left_out) {
  Strings hidden;
  std::error_code reported_by_listing;
  for (const auto& entry : fs::directory_iterator(folder, reported_by_listing)) {
    const std::string name = entry.path().filename();
    // macOS keeps a file's attributes in ._NAME.
    if (!name.starts_with('.') || name.starts_with("._")) continue;
    if (is_input(name) || holds_inputs_within(entry.path(), 1)) hidden.push_back(prefix + name + " (hidden)");
  }
  std::sort(hidden.begin(), hidden.end());
  left_out.insert(left_out.end(), hidden.begin(), hidden.end());
}

class TestTree {
 public:
  TestTree(const fs::path& root, const std::string& prefix, Strings& left_out)
      : root_(root), prefix_(prefix), left_out_(left_out) {
    add_below("");
  }

  /// Of the files, relative to the root.
  const Strings& names() const { return names_; }

 private:
  void add_below(const std::string& inner) {
    ancestors_.push_back(root_ / inner);
    for (const std::string& name : names_among_tests(root_ / inner, prefix_ + inner, ancestors_, left_out_)) {
      if (is_folder(root_ / inner / name)) {
        add_below(inner + name + "/");
      } else {
        names_.push_back(inner + name);
      }
    }
    ancestors_.pop_back();
  }

  const fs::path& root_;
  const std::string& prefix_;
  Strings& left_out_;
  std::vector<fs::path> ancestors_;
  Strings names_;
};

}  // namespace

bool is_broken_link(const fs::path& path) {
  std::error_code means_no;
  return fs::is_symlink(path, means_no) && !is_present(path);
}

Strings names_among_tests(const fs::path& folder, const std::string& prefix,
                          const std::vector<fs::path>& ancestors, Strings& left_out) {
  Strings names = names_in(folder);
  note_hidden_tests(folder, prefix, left_out);
  std::erase_if(names, [&](const std::string& name) {
    const fs::path entry = folder / name;
    std::error_code means_no;
    if (!fs::is_symlink(entry, means_no)) return false;
    // An input or an answer that cannot be read is an error when its test is run.
    if (!is_present(entry) && !is_input(name) && !looks_like_test_data(entry)) {
      left_out.push_back(prefix + name + " (a link that leads nowhere)");
      return true;
    }
    return std::any_of(ancestors.begin(), ancestors.end(),
                       [&](const fs::path& ancestor) { return fs::equivalent(entry, ancestor, means_no); });
  });
  return names;
}

std::vector<TestFile> pair_test_files(const Strings& names, const fs::path& folder, const std::string& prefix,
                                      Strings& left_out) {
  std::map<std::string_view, std::string_view> answers;
  for (const std::string_view ending : {".out", ".ans"}) {
    for (const std::string& name : names) {
      if (lower_case(name).ends_with(ending)) answers[stem_of(name)] = name;
    }
  }
  std::vector<TestFile> tests;
  tests.reserve(answers.size());
  std::set<std::string_view> stems;
  for (const std::string& name : names) {
    if (!is_input(name)) continue;
    stems.insert(stem_of(name));
    const auto answer = answers.find(stem_of(name));
    if (answer == answers.end() && name.ends_with(".fail.in")) continue;
    TestFile& test = tests.emplace_back();
    test.name = prefix + std::string(stem_of(name));
    test.input = folder / name;
    if (answer != answers.end()) test.answer = folder / answer->second;
  }
  for (const std::string& name : names) {
    // A package's samples have such companions as 1.in.statement, and 1.ans beside 1.interaction.
    const bool belongs_to_test = stems.contains(stem_of(name)) || stems.contains(stem_of(stem_of(name)));
    const bool is_for_show = name.ends_with(".statement") || name.ends_with(".download");
    if (belongs_to_test || is_for_show || !looks_like_test_data(name) || is_folder(folder / name)) continue;
    if (is_compiled_program(folder / name)) continue;
    left_out.push_back(prefix + name + " (no NAME.in goes with it)");
  }
  return tests;
}

std::vector<TestFile> find_test_files(const fs::path& folder, const std::string& prefix, Strings& left_out) {
  const TestTree tree(folder, prefix, left_out);
  std::vector<TestFile> tests = pair_test_files(tree.names(), folder, prefix, left_out);
  std::stable_partition(tests.begin(), tests.end(),
                        [](const TestFile& test) { return test.name.starts_with("samples/"); });
  return tests;
}

bool holds_inputs(const fs::path& folder) {
  constexpr int kLevels = 3;
  return holds_inputs_within(folder, kLevels);
}

bool may_be_program(const fs::path& path) {
  const std::string name = lower_case(path.filename().native());
  if (is_folder(path)) return name != "__pycache__";
  const bool is_document =
      is_among(fs::path(name).extension().native(), {".md", ".txt", ".rst", ".pdf", ".yaml"}) ||
      is_among(name, {"readme", "license", "licence", "copying", "makefile"});
  return !is_document && !is_header(path) && !name.ends_with('~');
}

}  // namespace prejudge
