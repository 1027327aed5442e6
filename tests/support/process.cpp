#include "tests/support/process.h"

#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace prejudge::testing {
namespace {

std::string read_from_start(const Fd& file) {
  return Content(Fd(dup(file.get()))).text();
}

}  // namespace

nlohmann::json Finished::json() const {
  nlohmann::json parsed = nlohmann::json::parse(out, nullptr, false);
  if (!parsed.is_object()) throw std::runtime_error("not a JSON object: " + out + err);
  return parsed;
}

std::string Finished::diagnostics() const {
  std::string text;
  const nlohmann::json parsed = json();
  for (const auto& diagnostic : parsed["diagnostics"]) {
    if (!diagnostic["line"].is_null()) text += diagnostic["line"].dump() + ": ";
    text += diagnostic["message"].get<std::string>() + "\n";
  }
  for (const auto& caveat : parsed["caveats"]) text += caveat["message"].get<std::string>() + "\n";
  return text;
}

Strings Finished::causes() const {
  const Strings timed{"fails-only-when", "spinning-loop", "uninitialised-read", "narrow-type"};
  Strings codes = all_causes();
  std::erase_if(codes, [&](const std::string& code) { return is_among(code, timed); });
  return codes;
}

Strings Finished::all_causes() const {
  Strings codes;
  const nlohmann::json parsed = json();
  for (const auto& diagnostic : parsed.at("diagnostics")) {
    if (diagnostic.at("kind") == "cause") codes.push_back(diagnostic.at("code"));
  }
  return codes;
}

Strings Finished::codes() const {
  Strings codes;
  const nlohmann::json parsed = json();
  for (const auto& each : parsed.at("diagnostics")) codes.push_back(each.at("code"));
  return codes;
}

std::string Finished::unwrapped() const {
  return join(split_words(out), " ");
}

Strings Finished::caveats() const {
  Strings codes;
  const nlohmann::json parsed = json();
  for (const auto& each : parsed.at("caveats")) codes.push_back(each.at("code"));
  return codes;
}

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
  return stream << "status " << finished.status << "\n"
                << finished.out.substr(0, 6000) << "\n"
                << finished.err.substr(0, 2000);
}

Process::Process(const Strings& command, const fs::path& folder,
                 const std::map<std::string, std::string>& environment, const std::string& input)
    : out_(make_memory_file()), err_(make_memory_file()) {
  const Fd in = Content(input).to_memory_file();
  Strings words = command;
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  id_ = fork();
  if (id_ != 0) return;
  for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
  if (chdir(folder.c_str()) == 0 && dup2(in.get(), 0) == 0 && dup2(out_.get(), 1) == 1 &&
      dup2(err_.get(), 2) == 2)
    execvp(pointers[0], pointers.data());
  _exit(127);
}

Process::~Process() {
  if (id_ <= 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

std::string Process::out_so_far() const {
  return read_from_start(out_);
}

Finished Process::wait() {
  int status = 0;
  waitpid(std::exchange(id_, -1), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_from_start(out_),
          read_from_start(err_)};
}

bool eventually(const std::function<bool()>& condition) {
  for (const auto deadline = Clock::now() + 60s; Clock::now() < deadline; std::this_thread::sleep_for(10ms)) {
    if (condition()) return true;
  }
  return false;
}

std::vector<pid_t> processes_mentioning(const std::string& text) {
  std::vector<pid_t> found;
  for (const auto& entry : fs::directory_iterator("/proc")) {
    const std::optional<uint64_t> id = parse_unsigned(entry.path().filename().native());
    std::string command;
    if (id) std::getline(std::ifstream(entry.path() / "cmdline"), command);
    if (id && contains(command, text)) found.push_back(static_cast<pid_t>(*id));
  }
  return found;
}

}  // namespace prejudge::testing
