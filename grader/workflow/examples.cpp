#include "grader/workflow/examples.h"

#include "common/escape.h"
#include "common/files.h"
#include "common/own_command.h"
#include "common/parallel.h"
#include "common/text.h"
#include "grader/spec/test_files.h"
#include "grader/spec/test_names.h"
#include "testgen/format/summary.h"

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

std::string infer_command(const Problem& problem) {
  constexpr size_t kMostNamed = 6;
  Strings words{own_command("grader"), "infer"};
  for (const TestFile& file : problem.files) {
    const bool names_each = problem.files.size() <= kMostNamed && !problem.is_package;
    const std::string word = near_word(names_each ? fs::path(file.input) : problem.folder);
    if (!is_among(word, words)) words.push_back(word);
  }
  if (problem.guessed_from_generator)
    words.push_back("--generator " + near_word(*problem.guessed_from_generator));
  return join(words, " ");
}

std::string say_how_to_change(const Problem& problem) {
  const std::string spec = near_word(problem.folder / problem.spec_name);
  if (problem.is_guess_saved) return fmt::format("To raise or correct the bounds, edit {}", spec);
  if (problem.is_package) return "To see it as a spec: " + infer_command(problem);
  if (!problem.spec_files.empty())
    return fmt::format("To raise or correct the bounds, add to {} the 'input' that this prints: {}", spec,
                       infer_command(problem));
  return fmt::format("To raise or correct the bounds, save it and edit it: {} > {}", infer_command(problem),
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

std::vector<Example> examples_from_generator(Session& session) {
  constexpr uint64_t kMostRuns = 300;
  constexpr uint64_t kEnoughBytes = 2 * kMiB;
  constexpr Duration kTimeout = 1s;
  session.helpers.get(session.problem.generator.value(), "the generator");
  const auto deadline = Clock::now() + kTimeout;
  Strings texts(kMostRuns);
  std::atomic<uint64_t> bytes = 0;
  run_in_order(kMostRuns, session.settings.jobs, [&](uint64_t index) {
    const Content input = session.scout.referee.inputs.run_generator(index + 1);
    if (input.size() <= kMostExampleBytes / 2) texts[index] = input.text();
    return (bytes += input.size()) > kEnoughBytes || Clock::now() > deadline ? Next::kNoMore
                                                                             : Next::kContinue;
  });
  std::vector<Example> examples;
  for (std::string& text : texts) {
    if (!trim(text).empty()) examples.push_back({Content(std::move(text))});
  }
  return examples;
}

Strings outputs_of_repeating_generator(Session& session) {
  constexpr uint64_t kSeeds = 12;
  constexpr uint64_t kSeedsFarApart = 1'000'003;
  // The clock may pass a second meanwhile.
  constexpr size_t kMostOutputs = 2;
  Strings outputs;
  for (uint64_t i = 0; i < kSeeds; ++i) {
    const std::optional<TestCase> made = session.referee.generate_unanswered(1 + i * kSeedsFarApart);
    if (!made || made->input.size() > kMiB) return {};
    if (!is_among(made->input.text(), outputs)) outputs.push_back(made->input.text());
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

void note_guess(const Problem& problem, Caveats& caveats) {
  caveats.add(
      caveat::kGuessedFormat,
      fmt::format("the input format is a guess, so an input made from it may break a rule of the problem. "
                  "It covers: {}.\n{}",
                  summarise(problem.format.value()), say_how_to_change(problem)));
}

}  // namespace prejudge
