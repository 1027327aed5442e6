#include "grader/spec/native.h"

#include "common/files.h"
#include "common/text.h"
#include "grader/spec/test_files.h"
#include "testgen/format_read.h"

namespace prejudge {
namespace {

fs::path read_program(const Yaml& node, const Problem& problem) {
  fs::path path = problem.folder / node.text();
  if (node.text().empty() || !is_present(path)) node.fail(fmt::format("there is no file {}", path.string()));
  return path;
}

void read_limits(const Yaml& node, Limits& limits) {
  node.allow_keys({"time", "memory", "output"});
  if (const Yaml* time = node.find("time")) limits.time = time->duration();
  if (const Yaml* memory = node.find("memory")) limits.memory = memory->size();
  if (const Yaml* output = node.find("output")) {
    limits.output = output->size();
    limits.output_is_stated = true;
  }
}

void read_reference(const Yaml& node, Problem& problem) {
  if (!node.is_map()) {
    problem.reference = read_program(node, problem);
    return;
  }
  node.allow_keys({"builtin"});
  const Strings names = builtin_reference_names();
  problem.builtin = find_builtin_reference(names[node.at("builtin").choice(names)]);
}

/// The one key among `kinds` that `node` has.
const Yaml& read_kind(const Yaml& node, const Strings& kinds) {
  Strings keys = kinds;
  keys.emplace_back("flags");
  node.allow_keys(keys);
  const Yaml* flags = node.find("flags");
  if (node.entries().size() != (flags != nullptr ? 2 : 1))
    node.fail(fmt::format("{} takes exactly one of: {}", node.key(), join(kinds, ", ")));
  if (flags != nullptr && node.find("kattis") == nullptr) flags->fail_at_key("'flags' goes with 'kattis'");
  return node.entries()[node.entries()[0].key() == "flags" ? 1 : 0];
}

Helper read_helper(const Yaml& node, const Yaml& kind, Problem& problem) {
  if (const Yaml* flags = node.find("flags"))
    problem.checker.flags = flags->is_list() ? flags->texts() : split_words(flags->text());
  return {kind.key() == "kattis" ? Helper::Convention::kKattis : Helper::Convention::kTestlib,
          read_program(kind, problem)};
}

void read_checker(const Yaml& node, Problem& problem) {
  TokenRules rules;
  if (!node.is_map()) {
    problem.checker.tokens = node.choice({"exact", "tokens"}) == 0 ? std::nullopt : std::optional(rules);
    return;
  }
  const Yaml& kind = read_kind(node, {"tokens", "float", "testlib", "kattis"});
  if (kind.key() == "tokens") {
    kind.allow_keys({"ignore_case"});
    if (const Yaml* ignore = kind.find("ignore_case")) rules.ignore_case = ignore->flag();
  } else if (kind.key() == "float" && kind.is_map()) {
    kind.allow_keys({"absolute", "relative"});
    if (kind.entries().empty()) kind.fail("float needs 'absolute', 'relative' or both");
    for (const Yaml& tolerance : kind.entries())
      (tolerance.key() == "absolute" ? rules.absolute : rules.relative) = tolerance.positive_real();
  } else if (kind.key() == "float") {
    rules.absolute = rules.relative = kind.positive_real();
  } else {
    problem.checker.program = read_helper(node, kind, problem);
  }
  problem.checker.tokens = rules;
}

void find_tests_around(Problem& problem) {
  if (is_folder(problem.folder / "samples")) problem.files = find_test_files(problem.folder / "samples", "");
  for (TestFile& sample : problem.files) {
    sample.is_sample = true;
    if (!sample.name.starts_with("sample")) sample.name.insert(0, "samples/");
  }
  const auto add = [&](const std::vector<TestFile>& more) {
    problem.files.insert(problem.files.end(), more.begin(), more.end());
  };
  // Beside a spec that makes its own tests, a loose NAME.in is somebody's scratch file.
  if (problem.groups.empty()) add(pair_test_files(names_in(problem.folder), problem.folder, ""));
  for (const char* name : {"tests", "test", "data"}) {
    if (is_folder(problem.folder / name))
      add(find_test_files(problem.folder / name, std::string(name) + "/"));
  }
}

void find_solutions(Problem& problem) {
  if (!is_folder(problem.folder / "solutions")) return;
  for (const fs::path& folder : list_folder(problem.folder / "solutions")) {
    if (!is_folder(folder)) continue;
    std::string verdict = folder.filename();
    for (char& c : verdict) c = static_cast<char>(is_letter(c) ? c & ~0x20 : c);
    for (const fs::path& path : list_folder(folder)) problem.solutions.push_back({path, {verdict}});
  }
}

}  // namespace

void read_native_spec(const Yaml& root, bool find_tests, Problem& problem) {
  if (const Yaml* version = root.find("version"); version != nullptr && version->text() != "1") {
    version->fail("this prejudge reads version 1 only");
  }
  root.allow_keys({"version", "title", "judge", "limits", "reference", "checker", "interactor", "generator",
                   "validator", "input", "tests"});
  if (root.find("version") == nullptr) root.fail("missing key 'version'", "start the file with 'version: 1'");
  if (const Yaml* title = root.find("title")) problem.title = title->text();
  if (const Yaml* judge = root.find("judge")) {
    problem.is_uva = judge->choice({"uva"}) == 0;
    problem.checker.tokens.reset();
  }
  if (const Yaml* limits = root.find("limits")) read_limits(*limits, problem.limits);
  if (const Yaml* reference = root.find("reference")) read_reference(*reference, problem);
  if (const Yaml* checker = root.find("checker")) read_checker(*checker, problem);
  if (const Yaml* interactor = root.find("interactor")) {
    problem.interactor = read_helper(*interactor, read_kind(*interactor, {"testlib", "kattis"}), problem);
  }
  if (const Yaml* generator = root.find("generator")) problem.generator = read_program(*generator, problem);
  if (const Yaml* validator = root.find("validator"))
    problem.validators = {read_program(*validator, problem)};
  if (const Yaml* input = root.find("input")) problem.format = read_format(*input);

  const Format* format = problem.format ? &*problem.format : nullptr;
  const bool has_generator = problem.generator.has_value();
  if (const Yaml* tests = root.find("tests")) {
    problem.groups = read_groups(*tests, format, has_generator);
  } else {
    // A validator beside a generator knows rules that the format cannot keep.
    problem.groups =
        default_groups(has_generator && !problem.validators.empty() ? nullptr : format, has_generator);
  }
  if (find_tests) find_tests_around(problem);
  find_solutions(problem);
}

}  // namespace prejudge
