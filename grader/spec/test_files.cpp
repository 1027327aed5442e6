#include "grader/spec/test_files.h"

#include <unistd.h>

#include "common/content.h"
#include "common/files.h"
#include "common/hash.h"
#include "grader/spec/test_names.h"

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
  if (std::ranges::all_of(name, is_digit) || contains(name, ".in.")) return true;
  const bool is_numbered = std::ranges::any_of(name, is_digit);
  if (is_among(ending, {".txt", ".a", ".dat"})) return is_numbered;
  if (is_numbered_ending(ending)) return true;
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
    if (name == ".cph") {
      hidden.push_back(prefix + std::string(kCphLeftOut));
    } else if (is_input(name) || holds_inputs_within(entry.path(), 1)) {
      hidden.push_back(prefix + name + " (hidden)");
    }
  }
  std::ranges::sort(hidden);
  extend(left_out, hidden);
}

/// A folder with a spec or a source of its own is another problem.
bool holds_only_tests(const fs::path& folder) {
  if (access(folder.c_str(), R_OK) != 0) return false;
  const Strings names = names_in(folder);
  const auto is_own_work = [&](const fs::path& name) {
    return name == "problem.yaml" ||
           (name.has_extension() && !is_test_data(name) && may_be_program(folder / name));
  };
  const auto is_test = [](const NamedAlike& group) {
    return group.is_input_marked || !group.answers.empty();
  };
  return std::ranges::none_of(names, is_own_work) && std::ranges::any_of(group_by_test(names), is_test);
}

class TestTree {
 public:
  TestTree(const fs::path& root, const std::string& prefix, Strings& left_out, const TestSearch& search)
      : root_(root), prefix_(prefix), left_out_(left_out), search_(search) {
    add_below("");
  }

  /// Of the files, relative to the root.
  const Strings& names() const { return names_; }

 private:
  void add_below(const std::string& inner) {
    ancestors_.push_back(root_ / inner);
    for (const std::string& name : names_among_tests(root_ / inner, prefix_ + inner, ancestors_, left_out_)) {
      if (!is_folder(root_ / inner / name)) {
        names_.push_back(inner + name);
      } else if (!inner.empty() || !search_.may_enter || search_.may_enter(name)) {
        add_below(inner + name + "/");
      } else if (holds_only_tests(root_ / name)) {
        left_out_.push_back(prefix_ + name + "/ (if it is for this problem, move it into tests/)");
      }
    }
    ancestors_.pop_back();
  }

  const fs::path& root_;
  const std::string& prefix_;
  Strings& left_out_;
  const TestSearch& search_;
  std::vector<fs::path> ancestors_;
  Strings names_;
};

std::vector<TestFile> pair_by_ending(const Strings& names, const fs::path& folder,
                                     const std::string& prefix) {
  std::map<std::string_view, std::string_view> answers;
  for (const std::string_view ending : {".out", ".ans"}) {
    for (const std::string& name : names) {
      if (lower_case(name).ends_with(ending)) answers[stem_of(name)] = name;
    }
  }
  std::vector<TestFile> tests;
  tests.reserve(answers.size());
  for (const std::string& name : names) {
    if (!is_input(name)) continue;
    const auto answer = answers.find(stem_of(name));
    if (answer == answers.end() && name.ends_with(".fail.in")) continue;
    TestFile& test = tests.emplace_back();
    test.name = prefix + std::string(stem_of(name));
    test.input = folder / name;
    // The compiler's a.out is no answer to a.in. A test's name that ends in a digit is not a program's.
    const bool may_be_program = !test.name.empty() && !is_digit(test.name.back());
    if (answer != answers.end() && !(may_be_program && is_compiled_program(folder / answer->second)))
      test.answer = folder / answer->second;
  }
  return tests;
}

/// The names that are neither of a NAME.in with an answer nor of its companions.
Strings names_besides(const std::vector<TestFile>& tests, const Strings& names, const std::string& prefix) {
  std::set<std::string_view> stems;
  for (const TestFile& test : tests) {
    if (!test.answer.empty()) stems.insert(std::string_view(test.name).substr(prefix.size()));
  }
  Strings others;
  for (const std::string& name : names) {
    // A package's samples have such companions as 1.in.statement, and 1.ans beside 1.interaction.
    const bool belongs_to_test = stems.contains(stem_of(name)) || stems.contains(stem_of(stem_of(name)));
    const bool is_for_show = name.ends_with(".statement") || name.ends_with(".download");
    if (!belongs_to_test && !is_for_show && !name.ends_with(".fail.in")) others.push_back(name);
  }
  return others;
}

/// Where the answers are called A.ans1, A.ans2 and so on, A.out1 is what cpbooster has saved of a run.
void drop_saved_outputs(Strings& names) {
  const auto has_ending = [](const std::string& name, std::string_view mark) {
    const std::string ending = lower_case(fs::path(name).extension().native());
    return ending.starts_with(mark) && is_numbered_ending(ending);
  };
  std::set<std::string, std::less<>> answered;
  for (const std::string& name : names) {
    if (has_ending(name, ".ans")) answered.emplace(stem_of(name));
  }
  std::erase_if(names, [&](const std::string& name) {
    return answered.contains(stem_of(name)) && has_ending(name, ".out");
  });
}

Strings sources_in(const fs::path& folder) {
  Strings names = names_in(folder);
  std::erase_if(names, [&](const fs::path& name) {
    return !name.has_extension() || is_test_data(name) || is_folder(folder / name) || !may_be_program(name);
  });
  return names;
}

void note_strays(const Strings& names, const fs::path& folder, const std::string& prefix, Strings& left_out) {
  std::set<std::string_view> inputs;
  for (const std::string& name : names) {
    if (is_input(name)) inputs.insert(stem_of(name));
  }
  for (const std::string& name : names) {
    if (inputs.contains(stem_of(name)) || inputs.contains(stem_of(stem_of(name)))) continue;
    if (looks_like_test_data(name) && !is_folder(folder / name) && !is_compiled_program(folder / name))
      left_out.push_back(prefix + name + " (no file goes with it)");
  }
}

bool differ(const Strings& names, const fs::path& folder) {
  const auto digest = [&](const std::string& name) {
    return Hash().add(Content::of_user_file(folder / name)).hex();
  };
  return std::any_of(names.begin() + 1, names.end(),
                     [&](const std::string& name) { return digest(name) != digest(names[0]); });
}

/// Adds to `tests` those that other tools have named, and takes their files out of `names`.
class OtherNames {
 public:
  OtherNames(const fs::path& folder, const std::string& prefix, std::vector<TestFile>& tests,
             Strings& left_out)
      : folder_(folder),
        prefix_(prefix),
        tests_(tests),
        left_out_(left_out),
        has_plain_tests_(has_answers()) {}

  void pair(Strings& names, Scratches scratches) {
    std::vector<NamedAlike> groups = group_by_test(names);
    const auto is_no_data = [&](const std::string& name) {
      return is_folder(folder_ / name) || is_compiled_program(folder_ / name);
    };
    for (NamedAlike& group : groups) {
      std::erase_if(group.inputs, is_no_data);
      std::erase_if(group.answers, is_no_data);
    }
    std::erase_if(groups, [](const NamedAlike& group) { return group.inputs.empty(); });
    for (const NamedAlike& group : groups) {
      if (!group.answers.empty() && !group.may_be_scratch) add(group);
    }
    const bool has_no_test = !has_answers();
    for (NamedAlike& group : groups) {
      if (scratches == Scratches::kAreInputs && group.may_be_scratch) group.answers.clear();
      const bool is_lone_input =
          scratches == Scratches::kAreInputs && group.is_input_marked && group.answers.empty();
      if (has_no_test && (group.may_be_scratch || is_lone_input)) add(group);
      if (!has_no_test && group.may_be_scratch)
        left_out_.push_back(prefix_ + group.inputs[0] +
                            " (it may be a scratch file: number it and its answer)");
    }
    std::erase_if(names, [&](const std::string& name) { return taken_.contains(name); });
  }

 private:
  bool has_answers() const {
    return std::ranges::any_of(tests_, [](const TestFile& test) { return !test.answer.empty(); });
  }

  void add(const NamedAlike& group) {
    taken_.insert(group.inputs.begin(), group.inputs.end());
    taken_.insert(group.answers.begin(), group.answers.end());
    if (differ(group.inputs, folder_)) return refuse(group.inputs, "input");
    if (!group.answers.empty() && differ(group.answers, folder_)) return refuse(group.answers, "answer");
    const std::string& input = group.inputs[0];
    const std::string path = folder_ / input;
    const auto known = is_input(input) ? std::ranges::find(tests_, path, &TestFile::input) : tests_.end();
    const bool has_ending = is_input(input) || lower_case(input).ends_with(".txt");
    TestFile& test = known != tests_.end() ? *known : tests_.emplace_back();
    test.name = prefix_ + std::string(has_ending ? stem_of(input) : input);
    test.input = path;
    if (!group.answers.empty()) test.answer = folder_ / group.answers[0];
  }

  void refuse(const Strings& rivals, std::string_view role) {
    const std::string names = prefix_ + join(rivals, " and " + prefix_);
    if (!has_plain_tests_) {
      throw UsageError("in {}, {} differ, and each is named like the {} of the same test; keep one", folder_,
                       join(rivals, " and "), role);
    }
    left_out_.push_back(fmt::format("{} (each could be the {})", names, role));
  }

  const fs::path& folder_;
  const std::string& prefix_;
  std::vector<TestFile>& tests_;
  Strings& left_out_;
  bool has_plain_tests_;
  std::set<std::string> taken_;
};

}  // namespace

bool is_test_data(const fs::path& file) {
  return is_input(file.filename()) || looks_like_test_data(file) ||
         lower_case(file.extension().native()) == ".out";
}

bool is_broken_link(const fs::path& path) {
  return is_link(path) && !is_present(path);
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
    return std::ranges::any_of(ancestors,
                               [&](const fs::path& ancestor) { return is_same_file(entry, ancestor); });
  });
  return names;
}

std::vector<TestFile> pair_test_files(const Strings& names, const fs::path& folder, const std::string& prefix,
                                      Strings& left_out) {
  std::vector<TestFile> tests = pair_by_ending(names, folder, prefix);
  note_strays(names_besides(tests, names, prefix), folder, prefix, left_out);
  return tests;
}

std::vector<TestFile> pair_any_test_files(const Strings& names, const fs::path& folder,
                                          const std::string& prefix, Strings& left_out, Scratches scratches) {
  std::vector<TestFile> tests = pair_by_ending(names, folder, prefix);
  Strings others = names_besides(tests, names, prefix);
  drop_saved_outputs(others);
  OtherNames(folder, prefix, tests, left_out).pair(others, scratches);
  note_strays(others, folder, prefix, left_out);
  return tests;
}

std::vector<TestFile> find_test_files(const fs::path& folder, const std::string& prefix, Strings& left_out,
                                      const TestSearch& search) {
  const TestTree tree(folder, prefix, left_out, search);
  std::vector<TestFile> tests = pair_any_test_files(tree.names(), folder, prefix, left_out, search.scratches);
  std::stable_partition(tests.begin(), tests.end(),
                        [](const TestFile& test) { return test.name.starts_with("samples/"); });
  return tests;
}

bool leave_out_tests_of_others(const fs::path& solution, const fs::path& folder, std::vector<TestFile>& tests,
                               Strings& left_out) {
  const Strings names = mapped(tests, &TestFile::name);
  const std::vector<bool> is_foreign = find_tests_of_others(names, solution, sources_in(folder));
  std::vector<TestFile> own;
  for (size_t i = 0; i < names.size(); ++i) {
    if (is_foreign[i]) {
      left_out.push_back(tests[i].shown_in(folder) + " (named after another problem)");
    } else {
      own.push_back(std::move(tests[i]));
    }
  }
  tests = std::move(own);
  return tests.size() < names.size();
}

bool holds_inputs(const fs::path& folder) {
  constexpr int kLevels = 3;
  return holds_inputs_within(folder, kLevels);
}

void set_marking(size_t test, Marking marking, ProblemSpec& problem) {
  TestFile& file = problem.files[test];
  Checker checker = file.checker ? *file.checker : problem.checker;
  checker.marking = marking;
  file.checker = std::make_shared<const Checker>(std::move(checker));
}

std::vector<fs::path> programs_in(const fs::path& folder) {
  std::vector<fs::path> programs = is_folder(folder) ? list_folder(folder) : std::vector<fs::path>();
  std::erase_if(programs, [](const fs::path& path) { return !may_be_program(path); });
  return programs;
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
