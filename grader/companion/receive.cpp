#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "common/yaml.h"
#include "grader/companion/companion.h"
#include "grader/spec/given_rules.h"
#include "grader/spec/load.h"
#include "testgen/infer/guess.h"

namespace prejudge {
namespace {

using Message = nlohmann::json;

constexpr size_t kMostSentSamples = 1000;
/// In each folder: which problem it is for, and a hash of each file as it was written.
constexpr const char* kRecord = ".received.json";

struct Sent {
  std::string name;
  /// Tells two problems of one name apart.
  std::string origin;
  std::string url;
  bool is_interactive = false;
  std::optional<int64_t> milliseconds;
  std::optional<int64_t> mebibytes;
  NamedFiles files;
  std::vector<std::pair<std::string, std::string>> samples;
};

std::optional<int64_t> read_limit(const Message& message, const char* key, double most) {
  const auto found = message.find(key);
  if (found == message.end() || !found->is_number()) return std::nullopt;
  const double limit = *found;
  return limit >= 1 && limit <= most ? std::optional(static_cast<int64_t>(limit)) : std::nullopt;
}

std::string read_text(const Message& message, const char* key) {
  const auto found = message.find(key);
  return found != message.end() && found->is_string() ? found->get<std::string>() : "";
}

std::string read_file_name(const Message& message, const char* key) {
  const auto found = message.find(key);
  return found != message.end() && read_text(*found, "type") == "file" ? read_text(*found, "fileName") : "";
}

Sent read_message(const std::string& text) {
  constexpr double kMostMilliseconds = 3'600'000;
  constexpr double kMostMebibytes = 65'536;
  const Message message = Message::parse(without_bom(text), nullptr, false);
  if (!message.is_object()) throw UsageError("it is no JSON object");
  Sent sent{.name = read_text(message, "name"),
            .url = read_text(message, "url"),
            .is_interactive = message.contains("interactive") && message["interactive"] == true,
            .milliseconds = read_limit(message, "timeLimit", kMostMilliseconds),
            .mebibytes = read_limit(message, "memoryLimit", kMostMebibytes),
            .files = {read_file_name(message, "input"), read_file_name(message, "output")}};
  // Meta Hacker Cup takes an uploaded output. Its names are for the contestant's own tools.
  if (message.contains("input") && read_text(message["input"], "type") == "regex") sent.files = {};
  sent.origin =
      sent.url.empty() ? read_text(message, "group") + "\n" + sent.name : sent.url + "\n" + sent.name;
  if (!message.contains("name") || !message.contains("tests") || !message["tests"].is_array())
    throw UsageError("it lacks 'name' or 'tests'");
  if (message["tests"].size() > kMostSentSamples)
    throw UsageError("it has more than {} tests", kMostSentSamples);
  if (const std::optional<std::string> fault = sent.files.any() ? fault_in(sent.files) : std::nullopt)
    throw UsageError(*fault);
  for (const Message& test : message["tests"]) {
    if (!test.contains("input") || !test["input"].is_string()) throw UsageError("a test has no 'input'");
    sent.samples.emplace_back(read_text(test, "input"), read_text(test, "output"));
  }
  return sent;
}

/// Its letters and digits, in any script, with a dash for each run of anything else.
std::string folder_name(const std::string& title) {
  constexpr size_t kLongest = 60;
  const bool is_plain = printable_line(title) == title;
  std::string name;
  for (const char c : title) {
    const auto byte = static_cast<unsigned char>(c);
    const bool continues_character = (byte & 0xC0) == 0x80;
    if (name.size() >= kLongest && !continues_character) break;
    if (is_letter(c) || is_digit(c) || (byte >= 0x80 && is_plain)) {
      name += to_lower(c);
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "problem" : name;
}

std::string write_spec(const Sent& sent, const std::optional<Guess>& guess) {
  constexpr size_t kLongestLine = 500;
  std::string spec;
  if (!sent.url.empty()) spec += fmt::format("# {}\n", printable_line(sent.url.substr(0, kLongestLine)));
  spec +=
      fmt::format("version: 1\ntitle: {}\n", Yaml::quoted(printable_line(sent.name.substr(0, kLongestLine))));
  Strings limits;
  if (sent.milliseconds) limits.push_back(fmt::format("time: {}ms", *sent.milliseconds));
  if (sent.mebibytes) limits.push_back(fmt::format("memory: {}MiB", *sent.mebibytes));
  if (!limits.empty()) spec += fmt::format("limits: {{{}}}\n", join(limits, ", "));
  Strings files;
  if (!sent.files.input.empty()) files.push_back("input: " + Yaml::quoted(sent.files.input));
  if (!sent.files.output.empty()) files.push_back("output: " + Yaml::quoted(sent.files.output));
  if (!files.empty()) spec += fmt::format("files: {{{}}}\n", join(files, ", "));
  if (sent.is_interactive)
    spec += fmt::format(
        "{} To judge it, write tests and an interactor:\n# interactor: {{testlib: interactor.cpp}}\n",
        kInteractiveComment);
  return guess ? spec + guess->yaml : spec;
}

Message read_record(const fs::path& folder) {
  const fs::path file = folder / kRecord;
  return is_link(folder) || !is_present(file) ? Message()
                                              : Message::parse(read_file(file, kMiB), nullptr, false);
}

/// A folder that is the user's own, or another problem's, is passed over.
fs::path choose_folder(const fs::path& parent, const Sent& sent) {
  const std::string name = folder_name(sent.name);
  for (int number = 1;; ++number) {
    const fs::path folder = parent / (number == 1 ? name : fmt::format("{}-{}", name, number));
    if (!is_link(folder) && !is_present(folder)) return folder;
    if (read_text(read_record(folder), "origin") == sent.origin) return folder;
  }
}

class FolderWriter {
 public:
  FolderWriter(const fs::path& folder, const std::string& origin)
      : folder_(folder), record_(read_record(folder)) {
    if (!record_.is_object() || !record_["files"].is_object())
      record_ = {{"origin", origin}, {"files", Message::object()}};
  }

  /// Files that belong together, as an input and its answer do, by name.
  using Files = std::map<std::string, std::string>;

  /// Writes all of them or none. Returns those that the user has changed, or put something in the way of.
  Strings write(const Files& files) {
    Strings changed;
    for (const auto& [name, text] : files) {
      sent_.insert(name);
      if (!may_replace(name, digest(text))) changed.push_back(name);
    }
    if (!changed.empty()) return changed;
    for (const auto& [name, text] : files) {
      write_file(folder_ / name, text);
      record_["files"][name] = digest(text);
    }
    return {};
  }

  /// Removes what an earlier message brought and this one did not. Returns those that the user has changed,
  /// which stay with the rest of their test.
  Strings remove_withdrawn() {
    static const Pattern ours("^(samples/[0-9]+\\.(in|ans)|dialogue-[0-9]+\\.md)$");
    std::map<fs::path, Strings> withdrawn;
    for (const auto& [name, known] : record_["files"].items()) {
      if (!sent_.contains(name) && ours.find(name).value_or(Strings{""})[0] == name)
        withdrawn[fs::path(name).replace_extension()].push_back(name);
    }
    Strings changed;
    for (const auto& [stem, names] : withdrawn) {
      const size_t before = changed.size();
      std::ranges::copy_if(names, std::back_inserter(changed),
                           [&](const std::string& name) { return !may_replace(name, ""); });
      if (changed.size() > before) continue;
      for (const std::string& name : names) {
        fs::remove(folder_ / name);
        record_["files"].erase(name);
      }
    }
    return changed;
  }

  void save_record() const { write_file(folder_ / kRecord, record_.dump(1) + "\n"); }

 private:
  static std::string digest(const std::string& text) { return Hash().add(Content(text)).hex(); }

  bool may_replace(const std::string& name, const std::string& new_digest) {
    const fs::path file = folder_ / name;
    if (is_link(file) || is_link(file.parent_path()) || is_folder(file)) return false;
    if (!is_present(file)) return true;
    const std::string found = Hash().add(Content::of_file(file)).hex();
    return found == new_digest || found == read_text(record_["files"], name.c_str());
  }

  const fs::path& folder_;
  Message record_;
  std::set<std::string> sent_;
};

}  // namespace

Receipt receive_problem(const std::string& message, const fs::path& parent) {
  const Sent sent = read_message(message);
  std::vector<Example> examples;
  examples.reserve(sent.samples.size());
  for (const auto& [input, answer] : sent.samples) examples.push_back({Content(input), Content(answer)});
  const std::optional<Guess> guess = sent.is_interactive ? std::nullopt : guess_format(examples);

  Receipt receipt{sent.name, choose_folder(parent, sent), sent.samples.size(), sent.is_interactive,
                  guess.has_value()};
  FolderWriter writer(receipt.folder, sent.origin);
  writer.save_record();  // If this is interrupted, the folder is still known as this problem's.
  const auto write = [&](const FolderWriter::Files& files) {
    std::ranges::move(writer.write(files), std::back_inserter(receipt.kept));
  };
  write({{"problem.yaml", write_spec(sent, guess)}});
  for (size_t i = 0; i < sent.samples.size(); ++i) {
    const auto& [input, answer] = sent.samples[i];
    if (sent.is_interactive) {
      // The two sides of a dialogue are no test.
      write({{fmt::format("dialogue-{}.md", i + 1),
              fmt::format("The judge says:\n\n{}\nThe solution says:\n\n{}", input, answer)}});
    } else {
      write({{fmt::format("samples/{}.in", i + 1), input}, {fmt::format("samples/{}.ans", i + 1), answer}});
    }
  }
  std::ranges::move(writer.remove_withdrawn(), std::back_inserter(receipt.kept));
  writer.save_record();
  return receipt;
}

}  // namespace prejudge
