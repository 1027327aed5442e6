#include "grader/toolchain/warm_javac.h"

#include "common/files.h"
#include "grader/toolchain/java.h"

namespace prejudge {
namespace {

// WarmJavac.java describes the fields.

std::string join_fields(const Strings& fields) {
  std::string bytes;
  for (const std::string& field : fields) bytes += fmt::format("{}\n{}", field.size(), field);
  return bytes;
}

std::optional<Strings> split_fields(std::string_view bytes) {
  Strings fields;
  while (!bytes.empty()) {
    const size_t line_end = bytes.find('\n');
    const std::optional<uint64_t> length = parse_unsigned(bytes.substr(0, line_end));
    if (line_end == std::string_view::npos || !length || *length >= bytes.size() - line_end)
      return std::nullopt;
    fields.emplace_back(bytes.substr(line_end + 1, *length));
    bytes.remove_prefix(line_end + 1 + *length);
  }
  return fields;
}

/// Without those for the JVM, and the names of files.
Strings compiler_options(const Strings& command, const Sources& sources) {
  Strings options;
  for (size_t i = 1; i < command.size(); ++i) {
    const bool is_output_folder = command[i] == "-d" || command[i - 1] == "-d";
    if (!is_output_folder && !command[i].starts_with("-J") && !is_among(command[i], sources.units))
      options.push_back(command[i]);
  }
  return options;
}

}  // namespace

bool WarmJavac::serves(const Language& language) {
  return language.warm == Language::Warm::kJvm && !language.build.empty() && language.build[0] == "javac";
}

Sources WarmJavac::own_sources() {
  const std::string name = "WarmJavac.java";
  return {.files = {{name, read_file(data_folder() / name)}}, .units = {name}, .main = name};
}

std::optional<Strings> WarmJavac::exchange(const Strings& fields) {
  const RunLimits limits = RunLimits::of(60s, kGiB, 64 * kMiB);
  const std::lock_guard lock(mutex_);
  if (!program_) program_ = build_();
  if (!*program_) return std::nullopt;
  Program& program = **program_;
  const RunResult result = program.run(program.request(limits), Content(join_fields(fields)), Start::kWarm);
  if (result.succeeded()) return split_fields(result.output.text());
  program_ = nullptr;
  return std::nullopt;
}

std::optional<Compiled> WarmJavac::compile(const Strings& command, const Sources& sources) {
  Strings request{join(compiler_options(command, sources), "\n")};
  for (const std::string& unit : sources.units) extend(request, Strings{unit, sources.files.at(unit)});
  const std::optional<Strings> reply = exchange(request);
  if (!reply || reply->size() % 2 == 0) return std::nullopt;

  Compiled compiled{
      .succeeded = reply->size() > 1, .log = reply->front(), .folder = workspace_.make_folder()};
  for (size_t i = 1; i < reply->size(); i += 2) write_file(*compiled.folder / (*reply)[i], (*reply)[i + 1]);
  if (compiled.succeeded)
    compiled.entry = find_entry_class(*compiled.folder, fs::path(sources.main).stem()).value_or("");
  return compiled;
}

}  // namespace prejudge
