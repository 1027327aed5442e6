#include "grader/setup/examples.h"

#include "common/files.h"
#include "common/own_command.h"
#include "common/parallel.h"
#include "grader/spec/test_files.h"
#include "grader/spec/test_names.h"
#include "testgen/format/format.h"

namespace prejudge {
namespace {

/// Of a package, only the inputs that are meant to be valid.
std::vector<fs::path> test_folders_in(const fs::path& folder) {
  std::vector<fs::path> folders;
  for (const char* name : {"data/sample", "data/secret"}) {
    if (is_folder(folder / name)) folders.push_back(folder / name);
  }
  return folders.empty() ? std::vector{folder} : folders;
}

/// Beside tests of its own, a folder's other folders are likely to hold other problems.
std::vector<TestFile> tests_in(const fs::path& folder, const fs::path& named) {
  Strings ignored;
  std::vector<TestFile> tests;
  if (folder == named)
    tests = find_test_files(folder, "", ignored, {is_test_folder_name, Scratches::kAreInputs});
  return tests.empty() ? find_test_files(folder, "", ignored, {.scratches = Scratches::kAreInputs}) : tests;
}

/// With the answer that lies beside it, if there is one.
TestFile test_of_file(const fs::path& input) {
  open_regular_file(input);
  const fs::path folder = fs::absolute(input).parent_path();
  Strings ignored;
  for (TestFile& test : pair_any_test_files(names_in(folder), folder, "", ignored)) {
    if (fs::path(test.input).filename() == input.filename()) return test;
  }
  return {.name = input, .input = input};
}

std::string near_word(const fs::path& path) {
  return path_word(fs::proximate(path).native());
}

std::string infer_command(const JudgePlan& plan) {
  constexpr size_t kMostNamed = 6;
  Strings words{own_command(), "infer"};
  if (plan.spec.statement) words.push_back("--statement " + near_word(plan.spec.statement->file.path));
  for (const TestFile& file : plan.files) {
    if (!file.taken_from.empty()) continue;
    const bool names_each = plan.files.size() <= kMostNamed && !plan.spec.is_package;
    const std::string word = near_word(names_each ? fs::path(file.input) : plan.spec.folder);
    if (!is_among(word, words)) words.push_back(word);
  }
  if (plan.inputs.replaced_generator)
    words.push_back("--generator " + near_word(*plan.inputs.replaced_generator));
  return join(words, " ");
}

std::string spec_word(const JudgePlan& plan) {
  return near_word(plan.spec.folder / plan.spec.solution_folder.value_or(SolutionFolder()).spec_name);
}

std::string say_how_to_confirm(const JudgePlan& plan) {
  if (plan.spec.spec_files.empty())
    return fmt::format("To confirm it, save it, check it, and delete 'inferred: true':\n  {} > {}",
                       infer_command(plan), spec_word(plan));
  return fmt::format(
      "To confirm it, check the 'input' that this prints, and add it to {} without 'inferred: true':\n  {}",
      spec_word(plan), infer_command(plan));
}

std::string say_how_to_change(const JudgePlan& plan) {
  const std::string spec = spec_word(plan);
  const bool has_inputs_to_name =
      plan.spec.statement || has_item(plan.files, fs::path(), &TestFile::taken_from);
  if (plan.uses_format_of_spec() && plan.spec.format->has_stated_bounds)
    return fmt::format("To confirm it, check {}, and delete 'inferred: true'", spec);
  if (plan.uses_format_of_spec()) return fmt::format("To raise or correct the bounds, edit {}", spec);
  if (!has_inputs_to_name && !plan.files.empty())
    return "To raise or correct a bound, pass --where, as in --where n=1..1000";
  if (plan.spec.is_package) return "To see it as a spec:\n  " + infer_command(plan);
  if (!plan.spec.spec_files.empty())
    return fmt::format("To raise or correct the bounds, add to {} the 'input' that this prints:\n  {}", spec,
                       infer_command(plan));
  return fmt::format("To raise or correct the bounds, save it and edit it:\n  {} > {}", infer_command(plan),
                     spec);
}

}  // namespace

std::vector<Example> examples_from(const std::vector<TestFile>& tests, uint64_t room) {
  constexpr size_t kMostExamples = 500;
  std::vector<Example> examples;
  for (const TestFile& test : tests) {
    examples.push_back({Content::of_user_file(test.input)});
    if (!test.answer.empty()) examples.back().answer = Content::of_user_file(test.answer);
  }
  std::ranges::stable_sort(examples, {}, [](const Example& example) { return example.input.size(); });
  size_t kept = 0;
  for (; kept < std::min(examples.size(), kMostExamples) && examples[kept].input.size() <= room; ++kept)
    room -= examples[kept].input.size();
  examples.resize(kept);
  return examples;
}

std::vector<Example> examples_from_generator(const Session& session) {
  constexpr uint64_t kEnoughBytes = 2 * kMiB;
  session.helpers.get(session.plan.inputs.generator.value(), "the generator");
  Strings texts(budgets::kGeneratorExamples.runs);
  std::atomic<uint64_t> bytes = 0;
  spend(budgets::kGeneratorExamples, session.jobs, [&](uint64_t index) {
    const Content input = session.oracle.maker().inputs.run_generator(index + 1);
    if (input.size() <= kMostExampleBytes / 2) texts[index] = input.text();
    return (bytes += input.size()) > kEnoughBytes ? Next::kNoMore : Next::kContinue;
  });
  std::vector<Example> examples;
  for (std::string& text : texts) {
    if (!trim(text).empty()) examples.push_back({Content(std::move(text))});
  }
  return examples;
}

Strings outputs_of_repeating_generator(TestMaker& maker) {
  constexpr uint64_t kSeeds = 12;
  constexpr uint64_t kSeedsFarApart = 1'000'003;
  // The clock may pass a second meanwhile.
  constexpr size_t kMostOutputs = 2;
  Strings outputs;
  for (uint64_t i = 0; i < kSeeds; ++i) {
    const std::optional<Input> made = maker.generate_input(1 + i * kSeedsFarApart);
    if (!made || made->text.size() > kMiB) return {};
    if (!is_among(made->text, outputs)) outputs.push_back(made->text);
    if (outputs.size() > kMostOutputs) return {};
  }
  return outputs;
}

std::vector<TestFile> tests_at(const std::vector<fs::path>& paths) {
  std::vector<TestFile> tests;
  for (const fs::path& path : paths) {
    if (!is_folder(path)) {
      tests.push_back(test_of_file(path));
      continue;
    }
    for (const fs::path& folder : test_folders_in(path))
      std::ranges::move(tests_in(folder, path), std::back_inserter(tests));
  }
  return tests;
}

void note_guess(const JudgePlan& plan, Caveats& caveats) {
  if (plan.uses_format_of_statement()) {
    caveats.add(caveat::kGuessedFormat,
                "the input format was read from {}, and nobody has checked it: {}.\n{}",
                plan.spec.statement->file.name(), summarise(*plan.inputs.format), say_how_to_confirm(plan));
    return;
  }
  const char* further = plan.inputs.wider.empty() ? "" : " The search also goes some way beyond that.";
  caveats.add(caveat::kGuessedFormat,
              "the input format is a guess, so an input made from it may break a rule of the problem. It "
              "covers: {}.{}\n{}",
              summarise(*plan.inputs.format), further, say_how_to_change(plan));
}

}  // namespace prejudge
