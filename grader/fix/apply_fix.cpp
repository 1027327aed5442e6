#include <fcntl.h>
#include <unistd.h>

#include "common/files.h"
#include "grader/fix/advice.h"

namespace prejudge {
namespace {

/// `line` has its end. One that the change empties goes altogether.
std::string changed(std::string_view line, const syntax::LineChange& change) {
  if (change.after.empty()) return {};
  if (!line.starts_with(change.before)) throw UsageError("line {} is not as it was", change.line);
  return change.after + std::string(line.substr(change.before.size()));
}

std::string with_changes(std::string_view bytes, const std::vector<syntax::LineChange>& changes) {
  std::string_view rest = without_bom(bytes);
  std::string result(bytes.substr(0, bytes.size() - rest.size()));
  const char ending = contains(rest, "\n") ? '\n' : '\r';
  for (uint64_t number = 1; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, std::min(rest.find(ending), rest.size() - 1) + 1);
    const auto change = std::ranges::find(changes, number, &syntax::LineChange::line);
    result += change == changes.end() ? std::string(line) : changed(line, *change);
    rest.remove_prefix(line.size());
  }
  return result;
}

/// As FILE.orig, or else FILE.orig.2 and so on. It is on disk when this returns.
fs::path keep_original(const fs::path& file, const std::string& bytes) {
  const auto mode = static_cast<mode_t>(fs::status(file).permissions() & fs::perms::all);
  for (int copy = 1;; ++copy) {
    fs::path kept = file.string() + (copy == 1 ? ".orig" : fmt::format(".orig.{}", copy));
    const Fd fd(open(kept.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!fd && errno == EEXIST) continue;
    if (!fd) throw_system_error("keep the original as " + kept.string());
    write_all(fd.get(), bytes, kept.native());
    flush_to_disk(fd, kept);
    return kept;
  }
}

/// A new file in its place would have neither its owner nor its hard links.
void write_in_place(const fs::path& file, const std::string& bytes) {
  const Fd fd(open(file.c_str(), O_WRONLY | O_CLOEXEC));
  if (!fd) throw_system_error("write " + file.string());
  write_all(fd.get(), bytes, file.native());
  if (ftruncate(fd.get(), static_cast<off_t>(bytes.size())) != 0)
    throw_system_error("write " + file.string());
}

}  // namespace

void apply_fix(FailedSolution& failed) {
  if (!failed.explanation.fix) return;
  Fix& fix = *failed.explanation.fix;
  const Build& build = failed.build;
  const fs::path& solution = build.request.path;
  try {
    if (fix.is_weak) throw UsageError("it is weak. If you have read it and agree, make the edit yourself");
    const Sources now = failed.judging.toolchain.read(build.request, *build.language);
    if (now.fingerprint() != build.sources.fingerprint())
      throw UsageError("the source was saved again meanwhile");
    const fs::path file = is_folder(solution) ? solution / build.sources.main : solution;
    if (access(file.c_str(), W_OK) != 0) throw UsageError("the file is read-only");
    const std::string original = read_file(file);
    const DecodedText source = decode_source(original, *build.language);
    const std::string edited = encode_text(with_changes(source.text, fix.changes), source.encoding);
    fix.original_saved_as = keep_original(file, original);
    write_in_place(file, edited);
    fix.is_applied = true;
  } catch (const std::runtime_error& error) {
    failed.explanation.add(
        Diagnostic::warning(code::kFixNotApplied, fmt::format("the fix was not applied: {}", error.what())));
  }
}

}  // namespace prejudge
