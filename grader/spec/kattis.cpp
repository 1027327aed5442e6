#include "common/files.h"
#include "grader/spec/readers.h"
#include "grader/spec/test_files.h"

namespace prejudge {
namespace {

const Strings kLegacyKeys{"problem_format_version",
                          "type",
                          "name",
                          "uuid",
                          "author",
                          "source",
                          "source_url",
                          "license",
                          "rights_owner",
                          "limits",
                          "validation",
                          "validator_flags",
                          "grading",
                          "keywords",
                          "languages",
                          "libraries"};
const Strings kCurrentKeys{"problem_format_version",
                           "type",
                           "name",
                           "uuid",
                           "version",
                           "credits",
                           "source",
                           "source_url",
                           "license",
                           "rights_owner",
                           "embargo_until",
                           "limits",
                           "keywords",
                           "languages",
                           "allow_file_writing",
                           "constants"};

/// With the names that the format's drafts gave them.
const std::map<std::string, ValidatorTest::Kind> kValidatorTestFolders{
    {"invalid_input", ValidatorTest::Kind::kInvalidInput},
    {"invalid_inputs", ValidatorTest::Kind::kInvalidInput},
    {"invalid_output", ValidatorTest::Kind::kInvalidOutput},
    {"invalid_outputs", ValidatorTest::Kind::kInvalidOutput},
    {"valid_output", ValidatorTest::Kind::kValidOutput},
    {"valid_outputs", ValidatorTest::Kind::kValidOutput}};

std::string unsupported(std::string_view feature) {
  return fmt::format("prejudge does not support {} in Kattis packages", feature);
}

Strings read_words(const Yaml& node) {
  return node.is_null() ? Strings() : node.is_list() ? node.texts() : split_words(node.text());
}

/// The rules of the format's default output validator.
TokenRules read_default_flags(const Strings& flags, const fs::path& where) {
  TokenRules rules{.ignore_case = true, .nan_is_word = true};
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    if (flag == "case_sensitive") {
      rules.ignore_case = false;
    } else if (flag == "space_change_sensitive") {
      rules.exact_spaces = true;
    } else if (is_among(flag, {"float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"})) {
      const std::optional<double> tolerance = ++i < flags.size() ? parse_real(flags[i]) : std::nullopt;
      if (!tolerance || *tolerance < 0) throw UsageError("{}: {} needs a number", where, flag);
      if (!contains(flag, "relative")) rules.absolute = tolerance;
      if (!contains(flag, "absolute")) rules.relative = tolerance;
    } else {
      throw UsageError("{}: the default output validator has no flag '{}'", where, flag);
    }
  }
  return rules;
}

class PackageReader {
 public:
  PackageReader(const Yaml& root, ProblemSpec& problem)
      : root_(root), problem_(problem), folder_(problem.folder) {}

  void read() {
    std::string version = "legacy";
    if (const Yaml* stated = root_.find("problem_format_version")) {
      const Strings known{"legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09"};
      version = known[stated->choice(known)];
    }
    is_legacy_ = version.starts_with("legacy");
    root_.allow_keys(is_legacy_ ? kLegacyKeys : kCurrentKeys);
    if (const Yaml* name = root_.find_filled("name")) {
      const Yaml* english = name->is_map() ? name->find("en") : name;
      if (english != nullptr) problem_.title = english->text();
    }
    read_type();
    problem_.is_package = true;
    problem_.is_kattis_package = true;
    problem_.site = Site::kKattis;
    read_package_limits(root_, is_legacy_, problem_);
    read_output_validator();
    const DataFolder data = read_data();
    if (is_scoring_) read_package_scoring(root_, is_legacy_, data, problem_);
    find_input_validators();
    read_package_submissions(
        version.starts_with("2025") ? SubmissionRules::kEveryTest : SubmissionRules::kLegacy, problem_);
  }

 private:
  struct Group {
    std::shared_ptr<const Checker> checker;
    std::map<std::string, Strings> validator_flags;
    /// Of its own folder alone.
    std::optional<Yaml> settings;
  };

  void read_type() {
    for (const char* key : {"type", "validation"}) {
      const Yaml* node = root_.find(key);
      for (const std::string& word : node != nullptr ? read_words(*node) : Strings()) {
        if (!is_among(word, {"pass-fail", "scoring", "default", "custom", "score", "interactive"}))
          node->fail(unsupported(fmt::format("'{}' problems", word)));
        is_scoring_ = is_scoring_ || word == "scoring";
        is_custom_ = is_custom_ || word == "custom";
        is_interactive_ = is_interactive_ || word == "interactive";
      }
    }
    if (const Yaml* constants = root_.find("constants");
        constants != nullptr && !constants->entries().empty()) {
      constants->fail_at_key(unsupported("'constants'"));
    }
    if (const Yaml* languages = root_.find("languages");
        languages != nullptr && read_words(*languages) != Strings{"all"}) {
      problem_.caveats.add(caveat::kIgnoredSetting, "the package's 'languages' restriction is not applied");
    }
    if (const Yaml* libraries = root_.find("libraries");
        libraries != nullptr && !read_words(*libraries).empty())
      problem_.caveats.add(caveat::kIgnoredSetting, "the package's 'libraries' are not given to a solution");
    for (const char* name : {"include", "graders", "static_validator"}) {
      if (is_folder(folder_ / name)) throw UsageError(unsupported(fmt::format("the folder {}/", name)));
    }
  }

  void read_output_validator() {
    std::vector<fs::path> programs;
    const fs::path own = folder_ / "output_validator";
    if (!is_legacy_ && is_folder(own)) {
      programs = programs_in(own);
      const bool holds_one = programs.size() == 1 && (is_folder(programs[0]) || list_folder(own).size() == 1);
      if ((!holds_one && !programs.empty()) || has_scripts(own)) programs = {own};
    } else if (is_custom_ || !is_legacy_) {
      programs = programs_in(folder_ / "output_validators");
    } else if (!programs_in(folder_ / "output_validators").empty() || !programs_in(own).empty()) {
      problem_.caveats.add(
          caveat::kIgnoredSetting,
          "the package's output validator is not used: problem.yaml lacks 'validation: custom'");
    }
    if (programs.size() > 1) throw UsageError(unsupported("several output validators"));
    if (programs.empty() && (is_custom_ || is_interactive_))
      throw UsageError("{} asks for an output validator of its own, and has none", folder_);
    if (!programs.empty())
      (is_interactive_ ? problem_.interactor : problem_.checker.program) =
          Helper{Helper::Convention::kKattis, programs[0]};
    const Yaml* flags = root_.find("validator_flags");
    problem_.checker =
        with_flags(flags != nullptr ? read_words(*flags) : Strings(), folder_ / "problem.yaml");
  }

  Checker with_flags(const Strings& more, const fs::path& where) const {
    Checker checker = problem_.checker;
    extend(checker.flags, more);
    if (!checker.program && !problem_.interactor) checker.tokens = read_default_flags(checker.flags, where);
    return checker;
  }

  /// `group` with the settings of a group's or a test's YAML file, if there is one.
  Group inherit(Group group, const fs::path& file) {
    if (!is_present(file)) return group;
    problem_.spec_files.push_back(file);
    for (const Yaml& entry : group.settings.emplace(Yaml::load(file)).entries()) {
      const std::string& key = entry.key();
      if (key == "output_validator_flags" || key == "output_validator_args") {
        group.checker = std::make_shared<const Checker>(
            with_flags(read_words(entry.is_map() ? entry.at("flags") : entry), file));
      } else if (key == "input_validator_flags" || key == "input_validator_args") {
        group.validator_flags = read_validator_flags(entry);
      } else if ((key == "args" && !read_words(entry).empty()) ||
                 (key == "grading" && entry.text() == "custom")) {
        entry.fail_at_key(unsupported(key == "args" ? "'args' for submissions" : "custom grading"));
      }
    }
    return group;
  }

  std::map<std::string, Strings> read_validator_flags(const Yaml& node) const {
    if (!node.is_map()) return {{"", read_words(node)}};
    if (is_legacy_ && node.find("name") != nullptr)
      return {{node.at("name").text(), read_words(node.at("flags"))}};
    std::map<std::string, Strings> flags;
    for (const Yaml& entry : node.entries()) flags[entry.key()] = read_words(entry);
    return flags;
  }

  DataFolder read_data() {
    const fs::path data = folder_ / "data";
    if (!is_folder(data)) return {};
    const Group top = enter({}, data);
    DataFolder tree{.settings = top.settings};
    ancestors_ = {data};
    const Strings names = names_among_tests(data, "data/", ancestors_, problem_.left_out);
    for (const TestFile& loose : pair_test_files(names, data, "data/", problem_.left_out))
      problem_.left_out.push_back(loose.name + ".in (not in data/sample or data/secret)");
    for (const std::string& name : names) {
      if (!is_folder(data / name)) continue;
      if (name == "sample" || name == "secret") {
        tree.entries.push_back({read_group(data / name, top, problem_.files)});
      } else if (const auto kind = kValidatorTestFolders.find(name); kind != kValidatorTestFolders.end()) {
        read_validator_tests(data / name, top, kind->second);
      } else if (is_among(name, {"invalid_answer", "invalid_answers", "bad"})) {
        problem_.unread.push_back({"data/" + name, kNotRead});
      } else if (holds_inputs(data / name)) {
        problem_.left_out.push_back(fmt::format("data/{}/ (not in data/sample or data/secret)", name));
      }
    }
    return tree;
  }

  void read_validator_tests(const fs::path& folder, const Group& top, ValidatorTest::Kind kind) {
    std::vector<TestFile> tests;
    read_group(folder, top, tests);
    for (const TestFile& test : tests)
      problem_.validator_tests.push_back({kind, test, fs::path(test.input).replace_extension(".out")});
  }

  Group enter(Group group, const fs::path& folder) {
    group.settings.reset();
    // The drafts of the newer format still used the legacy name.
    group = inherit(std::move(group), folder / "testdata.yaml");
    return is_legacy_ ? group : inherit(std::move(group), folder / "test_group.yaml");
  }

  DataFolder read_group(const fs::path& folder, const Group& outer, std::vector<TestFile>& found_tests) {
    const Group group = enter(outer, folder);
    DataFolder tree{folder.lexically_relative(folder_ / "data"), group.settings};
    const fs::path prefix = folder.lexically_relative(folder_ / "data") / "";
    ancestors_.push_back(folder);
    Strings names = names_among_tests(folder, prefix, ancestors_, problem_.left_out);
    std::ranges::sort(names);  // The format orders tests lexicographically.
    std::map<std::string, TestFile> tests;
    for (TestFile& test : pair_test_files(names, folder, prefix, problem_.left_out))
      tests[test.input] = std::move(test);
    for (const std::string& name : names) {
      const fs::path entry = folder / name;
      if (entry.extension() == ".files") throw UsageError(unsupported("test files in " + entry.string()));
      if (is_folder(entry)) tree.entries.push_back({read_group(entry, group, found_tests)});
      const auto found = tests.find(entry);
      if (found == tests.end()) continue;
      tree.entries.push_back({found_tests.size()});
      TestFile& test = found_tests.emplace_back(std::move(found->second));
      const Group own = is_legacy_ ? group : inherit(group, fs::path(entry).replace_extension(".yaml"));
      test.is_sample = test.name.starts_with("sample/");
      test.checker = own.checker;
      test.validator_flags = own.validator_flags;
    }
    ancestors_.pop_back();
    return tree;
  }

  void find_input_validators() {
    for (const char* name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& path : programs_in(folder_ / name)) problem_.validators.push_back(path);
    }
    if (is_folder(folder_ / "answer_validators")) problem_.unread.push_back({"answer_validators", kNotRead});
  }

  const Yaml& root_;
  ProblemSpec& problem_;
  const fs::path& folder_;
  std::vector<fs::path> ancestors_;
  bool is_legacy_ = true;
  bool is_scoring_ = false;
  bool is_custom_ = false;
  bool is_interactive_ = false;
};

}  // namespace

bool is_kattis_package(const Yaml& root, const fs::path& folder) {
  if (root.find("problem_format_version") != nullptr) return true;
  return root.find("version") == nullptr &&
         (is_folder(folder / "data/secret") || is_folder(folder / "data/sample"));
}

void read_kattis_package(const Yaml& root, ProblemSpec& problem) {
  PackageReader(root, problem).read();
}

}  // namespace prejudge
