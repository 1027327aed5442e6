#include "grader/spec/test_names.h"

namespace prejudge {
namespace {

const Strings kInputMarks{"in", "inp", "input", "inputs"};
const Strings kOutputMarks{"out", "output", "outputs"};
const Strings kAnswerMarks{"ans", "answer", "answers", "expected", "exp", "sol", "res", "ok"};

enum class Mark { kNone, kInput, kOutput, kAnswer };

Mark mark_of(const std::string& word) {
  if (is_among(word, kInputMarks)) return Mark::kInput;
  if (is_among(word, kOutputMarks)) return Mark::kOutput;
  return is_among(word, kAnswerMarks) ? Mark::kAnswer : Mark::kNone;
}

struct Reading {
  Mark mark = Mark::kNone;
  /// What is left of the path without its marks: the same for an input and its answer.
  std::string key;
  bool is_numbered = false;
};

/// Nothing for a source, a document and the like.
std::optional<Reading> read_name(const fs::path& path) {
  Reading reading;
  const auto add = [&](const std::string& word, Mark mark) {
    if (mark == Mark::kNone) {
      reading.key += word + "/";
      reading.is_numbered = reading.is_numbered || std::ranges::any_of(word, is_digit);
    } else if (mark != Mark::kOutput || reading.mark != Mark::kAnswer) {
      reading.mark = mark;
    }
  };
  for (const fs::path& folder : path.parent_path()) add(folder, mark_of(folder));

  const bool is_text = is_among(path.extension().native(), {".txt", ".dat"});
  const fs::path name = is_text ? path.stem() : path.filename();
  const std::string ending = name.has_extension() ? name.extension().string().substr(1) : "";
  const bool may_be_data = std::ranges::all_of(ending, is_digit) || ending == "a" ||
                           mark_of(ending) != Mark::kNone || is_numbered_ending(ending) ||
                           std::ranges::any_of(name_words(name.stem()), [&](const std::string& word) {
                             return mark_of(word) != Mark::kNone && is_digit(ending[0]);
                           });
  if (!is_text && !may_be_data) return std::nullopt;

  const Strings words = name_words(name);
  for (size_t i = 0; i < words.size(); ++i) {
    Mark mark = mark_of(words[i]);
    const bool leads_number = i == 0 && words.size() == 2 && is_digit(words[1][0]);
    if (leads_number && words[i] == "i") mark = Mark::kInput;
    if (leads_number && words[i] == "o") mark = Mark::kAnswer;
    if (i + 1 == words.size() && ending == "a") mark = Mark::kAnswer;
    add(words[i], mark);
  }
  return reading;
}

}  // namespace

Strings name_words(const std::string& name) {
  Strings words;
  char previous = '.';
  for (const char c : name) {
    const auto is_separator = [](char each) { return contains(".-_ ", {&each, 1}); };
    if (!is_separator(c)) {
      if (is_separator(previous) || is_digit(previous) != is_digit(c)) words.emplace_back();
      words.back() += c;
    }
    previous = c;
  }
  return words;
}

bool is_numbered_ending(const std::string& ending) {
  const Strings words = name_words(ending);
  return words.size() == 2 && mark_of(words[0]) != Mark::kNone && is_digit(words[1][0]);
}

Strings telling_words(const std::string& name) {
  Strings words = name_words(lower_case(name));
  if (words.size() > 1 && mark_of(words[0]) != Mark::kNone) words.erase(words.begin());
  return words;
}

std::vector<NamedAlike> group_by_test(const Strings& names) {
  std::vector<NamedAlike> groups;
  std::map<std::string, size_t> places;
  for (const std::string& name : names) {
    const std::optional<Reading> reading = read_name(lower_case(name));
    if (!reading || (reading->mark == Mark::kNone && !reading->is_numbered)) continue;
    const size_t place = places.try_emplace(reading->key, groups.size()).first->second;
    if (place == groups.size()) groups.emplace_back();
    NamedAlike& group = groups[place];
    if (reading->mark == Mark::kOutput || reading->mark == Mark::kAnswer) {
      group.answers.push_back(name);
      group.may_be_scratch =
          group.answers.size() == 1 && reading->mark == Mark::kOutput && reading->key.empty();
      continue;
    }
    const bool is_marked = reading->mark == Mark::kInput;
    if (is_marked && !std::exchange(group.is_input_marked, true)) group.inputs.clear();
    if (is_marked == group.is_input_marked) group.inputs.push_back(name);
  }
  return groups;
}

bool is_test_folder_name(const std::string& name) {
  static const Strings usual{"sample", "samples", "test",    "tests",    "testcase", "testcases", "testdata",
                             "cases",  "data",    "example", "examples", "secret",   "mytests"};
  Strings words = name_words(lower_case(name));
  std::erase_if(words, [](const std::string& word) {
    return is_among(word, {"my", "more", "extra", "own"});
  });
  if (words.size() == 1 && mark_of(words[0]) != Mark::kNone) return true;
  return !words.empty() &&
         std::ranges::all_of(words, [](const std::string& word) { return is_among(word, usual); });
}

}  // namespace prejudge
