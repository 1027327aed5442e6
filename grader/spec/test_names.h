// The names that other judges and tools give their tests: input1.txt, in/1.txt, 01 with 01.a, I.1 with O.1.
#pragma once

#include "common/base.h"

namespace prejudge {

/// The files that belong to one test, going by their names.
struct NamedAlike {
  Strings inputs;
  Strings answers;
  /// Whether a name says that it is an input, as input1.txt does and 01 does not.
  bool is_input_marked = false;
  /// As input.txt with output.txt, which are as often a solution's own scratch files.
  bool may_be_scratch = false;
};

/// `names` are relative paths. The groups come in the order of their first names.
std::vector<NamedAlike> group_by_test(const Strings& names);

/// Its runs of digits, and of letters.
Strings name_words(const std::string& name);
/// The same in small letters, and without a first word such as "input".
Strings telling_words(const std::string& name);

/// As in1 and ans1 are, in a.in1 and a.ans1.
bool is_numbered_ending(const std::string& ending);

/// Whether a folder of this name usually holds tests, or their inputs or answers.
bool is_test_folder_name(const std::string& name);

// Which of a folder's tests are another problem's, going by their names.

/// As d1 and D-big are after d.cpp, and dp is not.
bool is_named_after(const fs::path& test, const fs::path& solution);

/// For each of `tests`, whether its name ties it to another problem than that of `solution`: as b1 beside
/// a.cpp, or 100 beside 10161.py. A running number ties it to none. `sources` are those in the same folder.
std::vector<bool> find_tests_of_others(const Strings& tests, const fs::path& solution,
                                       const Strings& sources);

}  // namespace prejudge
