#include "tests/support/scratch.h"

#include "common/yaml.h"

namespace prejudge::testing {

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const UsageError& error) {
    return error.what();
  }
  return "(nothing was refused)";
}

constexpr const char* kOwnLanguages = "config/prejudge/languages.yaml";

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "prejudge test.XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw_system_error("make a test folder");
  folder_ = fs::canonical(name);
  fs::create_directory(folder_ / "tmp");
  environment_ = {
      {"XDG_CACHE_HOME", path("cache")}, {"XDG_CONFIG_HOME", path("config")}, {"TMPDIR", path("tmp")}};
  std::string plain_table;
  const Yaml shipped_table = Yaml::load(in_checkout("grader/toolchain/languages.yaml"));
  for (const Yaml& language : shipped_table.entries())
    plain_table += language.key() + ": {sanitize_flags: [], grammar: none}\n";
  write(kOwnLanguages, plain_table);
}

void Scratch::explain_in_full() const {
  fs::remove(path(kOwnLanguages));
}

Scratch::~Scratch() {
  std::error_code left_behind;
  fs::remove_all(folder_, left_behind);
}

std::string Scratch::write(const std::string& name, std::string_view text) const {
  write_file(path(name), text);
  return name;
}

std::string Scratch::write_script(const std::string& name, std::string_view text) const {
  fs::permissions(path(write(name, text)), fs::perms::owner_exec | fs::perms::others_exec,
                  fs::perm_options::add);
  return name;
}

std::string Scratch::mutate(const std::string& name, const std::string& original, const std::string& from,
                            const std::string& to) const {
  const std::string source = read_file(shipped(original));
  if (!contains(source, from)) throw std::logic_error(original + " no longer holds " + from);
  return write(name, replace_all(source, from, to));
}

std::string Scratch::doubling_problem(const std::string& more_spec) const {
  write("double/problem.yaml", "version: 1\n" + more_spec);
  write("double/samples/1.in", "3\n");
  write("double/samples/1.ans", "6\n");
  return "double";
}

void Scratch::add_test(const std::string& stem, const std::string& input, const std::string& answer) const {
  write(stem + ".in", input);
  write(stem + ".ans", answer);
}

void Scratch::start_from_shell(const std::string& setup) {
  wrapper_ = {"bash", "-c", setup + " && exec \"$@\"", "bash"};
}

std::unique_ptr<Process> Scratch::start(Strings command, const std::string& input) const {
  if (is_among(command[0], {"grader", "testgen", "reference", "prejudge"}))
    command[0] = bin_ + "/" + command[0];
  command.insert(command.begin(), wrapper_.begin(), wrapper_.end());
  return std::make_unique<Process>(command, folder_, environment_, input);
}

Finished Scratch::grader(Strings words) const {
  words.insert(words.begin(), "grader");
  words.insert(words.end(), {"--format", "json"});
  Finished finished = run(std::move(words));
  for (const char* sign : {"search-cut-short", "shrinking-cut-short", "no fix was found within"})
    EXPECT_TRUE(expects_early_end_ || !contains(finished.out, sign)) << finished;
  return finished;
}

}  // namespace prejudge::testing
