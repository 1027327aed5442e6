#include "grader/workflow/apply_fix.h"

#include <fcntl.h>
#include <unistd.h>

#include <boost/locale/encoding_utf.hpp>

#include "common/error.h"
#include "common/files.h"
#include "common/text.h"

namespace prejudge {
namespace {

std::string as_latin1(const std::string& text) {
  std::string bytes;
  for (const char32_t point : boost::locale::conv::utf_to_utf<char32_t>(text))
    bytes += static_cast<char>(point);
  return bytes;
}

/// `line` has its end. One that the change empties goes altogether.
std::string changed(std::string_view line, const syntax::LineChange& change) {
  if (change.after.empty()) return {};
  if (line.starts_with(change.before)) return change.after + std::string(line.substr(change.before.size()));
  // The compiler got such a file as UTF-8.
  const std::string before = as_latin1(change.before);
  if (!line.starts_with(before)) throw UsageError(fmt::format("line {} is not as it was", change.line));
  return as_latin1(change.after) + std::string(line.substr(before.size()));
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

void apply_fix(Session& session, const Build& build, const fs::path& solution, Explanation& explanation) {
  Fix& fix = explanation.fix.value();
  try {
    if (fix.is_weak) throw UsageError("it is weak. If you have read it and agree, make the edit yourself");
    const Sources now = session.toolchain.read(session.build_request(solution), *build.language);
    if (now.fingerprint() != build.sources.fingerprint())
      throw UsageError("the source was saved again meanwhile");
    const fs::path file = is_folder(solution) ? solution / build.sources.main : solution;
    if (access(file.c_str(), W_OK) != 0) throw UsageError("the file is read-only");
    const std::string original = read_file(file);
    const std::string edited = with_changes(original, fix.changes);
    fix.original_saved_as = keep_original(file, original);
    write_in_place(file, edited);
    fix.is_applied = true;
  } catch (const std::runtime_error& error) {
    explanation.diagnostics.push_back(
        Diagnostic::warning(code::kFixNotApplied, fmt::format("the fix was not applied: {}", error.what())));
  }
}

}  // namespace prejudge
