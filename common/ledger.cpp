#include "common/ledger.h"

#include <fcntl.h>

#include "common/hash.h"

namespace prejudge {
namespace {

constexpr const char* kLedgerName = ".written";

std::string entry_for(const std::string& name, const Content& bytes) {
  return Hash().add(name).add(bytes).hex();
}

}  // namespace

Ledger::Ledger(fs::path folder) : folder_(std::move(folder)) {
  if (!is_kept_in(folder_)) return;
  for (std::string& entry : split_words(read_file(folder_ / kLedgerName))) entries_.insert(std::move(entry));
}

bool Ledger::is_kept_in(const fs::path& folder) {
  return is_present(folder / kLedgerName);
}

bool Ledger::is_own(const std::string& name) const {
  const fs::path file = folder_ / name;
  std::error_code absent;
  if (!fs::is_regular_file(fs::symlink_status(file, absent))) return false;
  const std::string entry = entry_for(name, Content::of_file(file));
  const std::lock_guard lock(mutex_);
  return entries_.contains(entry);
}

void Ledger::require_own(const std::string& name) const {
  const fs::path file = folder_ / name;
  std::error_code absent;
  if (!fs::exists(fs::symlink_status(file, absent)) || is_own(name)) return;
  throw UsageError(
      "{} would be replaced, and prejudge did not write it, or it was changed since; move it away, or choose "
      "another --out",
      file);
}

void Ledger::note(const std::string& name, const Content& bytes) {
  const std::string entry = entry_for(name, bytes);
  const fs::path file = folder_ / kLedgerName;
  const std::lock_guard lock(mutex_);
  if (!entries_.insert(entry).second) return;
  if (!journal_) journal_ = Fd(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!journal_) throw_system_error("write " + file.string());
  // The newline comes first, to end an entry that was cut off.
  write_all(journal_.get(), "\n" + entry, file.native());
}

void Ledger::adopt(const Strings& names) {
  fs::path shelf = folder_ / "earlier-reports";
  for (int copy = 2; is_present(shelf); ++copy) shelf.replace_extension(std::to_string(copy));
  Strings present = names;
  std::erase_if(present, [&](const std::string& name) { return !is_present(folder_ / name); });
  for (const std::string& name : present) Content::of_file(folder_ / name).save(shelf / name);
  for (const std::string& name : present) note(name, Content::of_file(folder_ / name));
}

void Ledger::write(const std::string& name, const Content& bytes) {
  AtomicFile draft(folder_ / name);
  bytes.for_each_block([&](std::string_view block) { draft.write(block); });
  commit(name, bytes, draft);
}

void Ledger::commit(const std::string& name, AtomicFile& draft) {
  commit(name, Content::of_file(draft.draft()), draft);
}

void Ledger::commit(const std::string& name, const Content& bytes, AtomicFile& draft) {
  // After this, a file that has these very bytes already counts as ours too.
  note(name, bytes);
  require_own(name);
  draft.commit();
}

void Ledger::remove_if_own(const std::string& name) const {
  std::error_code harmless;
  if (is_own(name)) fs::remove(folder_ / name, harmless);
}

}  // namespace prejudge
