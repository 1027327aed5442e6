#include "common/files.h"
#include "common/pattern.h"
#include "grader/spec/given_rules.h"
#include "grader/spec/load.h"
#include "grader/spec/readers.h"
#include "grader/spec/site_rules.h"
#include "grader/spec/test_files.h"
#include "grader/spec/test_names.h"
#include "testgen/format/spec_values.h"
#include "testgen/generate/generator.h"
#include "testgen/groups/groups.h"

namespace prejudge {
namespace {

fs::path read_program(const Yaml& node, const ProblemSpec& problem) {
  fs::path path = problem.folder / node.text();
  if (node.text().empty() || !is_present(path)) node.fail(fmt::format("there is no file {}", path));
  return path;
}

void read_limits(const Yaml& node, Limits& limits) {
  node.allow_keys({"time", "memory", "output"});
  if (const Yaml* time = node.find("time")) {
    limits.time = time->duration();
    limits.time_origin = Limits::TimeOrigin::kStated;
  }
  if (const Yaml* memory = node.find("memory")) {
    limits.memory = memory->size();
    limits.memory_is_stated = true;
  }
  if (const Yaml* output = node.find("output")) {
    limits.output = output->size();
    limits.output_is_stated = true;
  }
}

void read_reference(const Yaml& node, ProblemSpec& problem) {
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
  keys.insert(keys.end(), {"flags", "out_of"});
  node.allow_keys(keys);
  const Yaml* flags = node.find("flags");
  const auto is_kind = [&](const Yaml& entry) { return is_among(entry.key(), kinds); };
  if (std::ranges::count_if(node.entries(), is_kind) != 1)
    node.fail(fmt::format("{} takes exactly one of: {}", node.key(), join(kinds, ", ")));
  if (flags != nullptr && node.find("kattis") == nullptr) flags->fail_at_key("'flags' goes with 'kattis'");
  const Yaml& kind = *std::ranges::find_if(node.entries(), is_kind);
  if (node.find("out_of") != nullptr && !is_among(kind.key(), {"testlib", "kattis"}))
    node.at("out_of").fail_at_key("'out_of' goes with 'testlib' or 'kattis'");
  return kind;
}

Helper read_helper(const Yaml& node, const Yaml& kind, ProblemSpec& problem) {
  if (const Yaml* flags = node.find("flags"))
    problem.checker.flags = flags->is_list() ? flags->texts() : split_words(flags->text());
  if (const Yaml* full = node.find("out_of"))
    problem.checker.marking = {Marking::Kind::kOutOfFull, full->positive_real()};
  return {kind.key() == "kattis" ? Helper::Convention::kKattis : Helper::Convention::kTestlib,
          read_program(kind, problem)};
}

void read_tie_rule(const Yaml& margin, ProblemSpec& problem) {
  if (!problem.reference) margin.fail_at_key("'ties' needs a program as the 'reference'");
  problem.checker.tokens.reset();
  problem.checker.ties = TieRule{margin.positive_real(), *problem.reference};
}

void read_checker(const Yaml& node, ProblemSpec& problem) {
  problem.states_checker = true;
  if (!node.is_map()) {
    const Strings words{"exact", "tokens", "none"};
    problem.checker = GivenChecker::parse(words[node.choice(words)]).checker;
    return;
  }
  TokenRules rules;
  const Yaml& kind = read_kind(node, {"tokens", "float", "ties", "testlib", "kattis"});
  if (kind.key() == "ties") return read_tie_rule(kind, problem);
  if (kind.key() == "tokens") {
    kind.allow_keys({"ignore_case"});
    if (const Yaml* ignore = kind.find("ignore_case")) rules.ignore_case = ignore->flag();
  } else if (kind.key() == "float" && kind.is_map()) {
    kind.allow_keys({"absolute", "relative", "ignore_case"});
    if (const Yaml* absolute = kind.find("absolute")) rules.absolute = absolute->positive_real();
    if (const Yaml* relative = kind.find("relative")) rules.relative = relative->positive_real();
    if (const Yaml* ignore = kind.find("ignore_case")) rules.ignore_case = ignore->flag();
    if (!rules.absolute && !rules.relative) kind.fail("float needs 'absolute', 'relative' or both");
  } else if (kind.key() == "float") {
    rules.absolute = rules.relative = kind.positive_real();
  } else {
    problem.checker.program = read_helper(node, kind, problem);
  }
  problem.checker.tokens = rules;
}

void read_named_files(const Yaml& node, ProblemSpec& problem) {
  node.allow_keys({"input", "output"});
  if (problem.interactor) node.fail_at_key("'files' does not go with an interactor");
  if (const Yaml* input = node.find("input")) problem.named_files.input = input->text();
  if (const Yaml* output = node.find("output")) problem.named_files.output = output->text();
  if (const std::optional<std::string> fault = fault_in(problem.named_files)) node.fail(*fault);
}

void add_test_folder(const std::string& name, ProblemSpec& problem) {
  const bool holds_samples = lower_case(name) == "samples";
  for (TestFile& test : find_test_files(problem.folder / name, name + "/", problem.left_out)) {
    test.is_sample = holds_samples;
    // samples/sample-1 would say it twice.
    if (holds_samples && test.name.starts_with(name + "/sample")) test.name.erase(0, name.size() + 1);
    problem.files.push_back(std::move(test));
  }
}

/// As d.yaml is, beside d.cpp or d1.in. Its folder may hold a whole contest.
bool is_spec_of_one_solution(const ProblemSpec& problem) {
  const fs::path& spec = problem.spec_files.at(0);
  const auto shares_its_name = [&](const fs::path& name) {
    return !is_yaml(name) && is_named_after(name.stem(), spec);
  };
  return spec.stem() != "problem" && std::ranges::any_of(names_in(problem.folder), shares_its_name);
}

void add_loose_tests(const Strings& names, bool is_of_one_solution, ProblemSpec& problem) {
  std::vector<TestFile> tests = pair_any_test_files(names, problem.folder, "", problem.left_out);
  const fs::path& spec = problem.spec_files.at(0);
  if (is_of_one_solution) leave_out_tests_of_others(spec, problem.folder, tests, problem.left_out);
  // Beside a spec that makes its own tests, a loose NAME.in may be somebody's scratch file.
  const bool are_tests = problem.groups.empty() || problem.has_guessed_format();
  for (TestFile& test : tests) {
    const bool is_own = is_of_one_solution && is_named_after(test.name, spec) && !test.answer.empty() &&
                        !may_be_own_output(test, spec);
    if (are_tests || is_own) {
      problem.files.push_back(std::move(test));
    } else {
      problem.left_out.push_back(fs::path(test.input).filename().string() + " (move it into tests/)");
    }
  }
}

void find_tests_around(ProblemSpec& problem) {
  const bool is_of_one_solution = is_spec_of_one_solution(problem);
  const fs::path spec = problem.spec_files.at(0);
  Strings test_folders{"samples", "tests", "test", "data"};
  const std::string own_folder = lower_case(spec.stem().native());
  if (is_of_one_solution && !is_among(own_folder, test_folders)) test_folders.push_back(own_folder);
  const Strings names = names_in(problem.folder);
  for (const std::string& wanted : test_folders) {
    for (const std::string& name : names) {
      if (lower_case(name) != wanted) continue;
      if (is_folder(problem.folder / name)) add_test_folder(name, problem);
      if (is_broken_link(problem.folder / name))
        problem.left_out.push_back(name + " (a link that leads nowhere)");
    }
    if (wanted == "samples") add_loose_tests(names, is_of_one_solution, problem);
  }
  if (is_of_one_solution) leave_out_tests_of_others(spec, problem.folder, problem.files, problem.left_out);
  for (const std::string& name : names) {
    const fs::path folder = problem.folder / name;
    const bool has_own_job = is_among(lower_case(name), test_folders) || name == "solutions" ||
                             is_present(folder / "problem.yaml");
    if (!has_own_job && holds_inputs(folder)) problem.left_out.push_back(name + "/ (move it into tests/)");
  }
}

/// The folder is named like wa, 30 or wa-30.
FiledSolution file_under(const std::string& folder, const fs::path& path) {
  static const Pattern with_score("^(([A-Za-z]+)[-_])?([0-9]+(\\.[0-9]+)?)$");
  FiledSolution filed{path};
  std::string verdict = folder;
  if (const std::optional<Strings> match = with_score.find(folder)) {
    verdict = (*match)[2];
    const double score = parse_real((*match)[3]).value();
    filed.expectations.push_back({.score = Expectation::Scores{score, score}});
  }
  for (char& c : verdict) c = static_cast<char>(is_letter(c) ? c & ~0x20 : c);
  if (!verdict.empty()) filed.verdicts = {verdict};
  return filed;
}

void find_solutions(ProblemSpec& problem) {
  if (!is_folder(problem.folder / "solutions")) return;
  for (const fs::path& entry : list_folder(problem.folder / "solutions")) {
    if (!is_folder(entry)) {
      if (may_be_program(entry)) problem.solutions.push_back({entry, {}});
      continue;
    }
    for (const fs::path& path : programs_in(entry))
      problem.solutions.push_back(file_under(entry.filename(), path));
  }
}

}  // namespace

void read_native_spec(const Yaml& root, bool find_tests, ProblemSpec& problem) {
  root.require_version_and_allow_keys({"version", "title", "kind", "judge", "limits", "reference", "checker",
                                       "interactor", "generator", "validator", "input", "tests", "files",
                                       "subtasks", "search"});
  if (const Yaml* title = root.find("title")) problem.title = title->text();
  if (const Yaml* judge = root.find("judge")) follow_site(judge->choice(site_names()), problem);
  if (const Yaml* limits = root.find("limits")) read_limits(*limits, problem.limits);
  if (const Yaml* reference = root.find("reference")) read_reference(*reference, problem);
  if (const Yaml* checker = root.find("checker")) read_checker(*checker, problem);
  if (const Yaml* interactor = root.find("interactor"))
    problem.interactor = read_helper(*interactor, read_kind(*interactor, {"testlib", "kattis"}), problem);
  if (const Yaml* files = root.find("files")) read_named_files(*files, problem);
  if (const Yaml* generator = root.find("generator")) problem.generator = read_program(*generator, problem);
  if (const Yaml* validator = root.find("validator"))
    problem.validators = {read_program(*validator, problem)};
  if (const Yaml* input = root.find("input")) {
    problem.format = read_workable_format(*input);

    if (const Yaml* filter = input->find("filter")) problem.filter = read_program(*filter, problem);
  }

  const Format* format = problem.format ? &*problem.format : nullptr;
  const bool has_generator = problem.generator.has_value();
  if (const Yaml* tests = root.find("tests")) {
    problem.groups = read_groups(*tests, format, has_generator);
    problem.lists_tests = true;
  } else {
    // A validator beside a generator knows rules that the format cannot keep.
    const bool has_further_rules = has_generator && !problem.validators.empty();
    if (format != nullptr && !has_further_rules) problem.groups = default_groups(*format);
    if (has_generator) problem.groups.push_back(default_generated_group());
  }
  if (const Yaml* search = root.find("search"))
    problem.most_search_inputs = static_cast<uint64_t>(read_constant(*search, 1, INT64_MAX));
  if (root.find("subtasks") != nullptr) read_subtasks(root, problem);
  if (find_tests) find_tests_around(problem);
  find_solutions(problem);
}

}  // namespace prejudge
