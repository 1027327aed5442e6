#include "grader/suite/search_memo.h"

#include "common/cancel.h"
#include "common/hash.h"

namespace prejudge {
namespace {

constexpr std::string_view kShelf = "searches";
/// A memo that has grown past this starts anew.
constexpr uint64_t kLargestMemo = 4 * kMiB;
/// It ends each name and each text.
constexpr char kEnd = '\0';

bool is_worth_remembering(const JudgePlan& plan) {
  const ProblemSpec& spec = plan.spec;
  const bool has_own_programs =
      spec.reference && plan.reference.program == spec.reference && plan.inputs.generator == spec.generator;
  return has_own_programs && plan.inputs.has_declared_format() && !spec.interactor && spec.validators.empty();
}

std::string key_of_programs(const Session& session) {
  const JudgePlan& plan = session.plan;
  Hash hash;
  hash.add(session.helpers.get(plan.spec.reference.value(), "the reference").key());
  hash.add(plan.spec.generator ? session.helpers.get(*plan.spec.generator, "the generator").key() : "");
  hash.add(plan.spec.filter ? session.helpers.get(*plan.spec.filter, "the filter").key() : "");
  hash.add(plan.named_files.input).add(plan.named_files.output);
  return hash.add_all(session.options.generator_arguments).hex();
}

}  // namespace

SearchMemo::SearchMemo(const Session& session) : session_(session) {
  if (!is_worth_remembering(session.plan)) return;
  key_ = key_of_programs(session);
  const std::string stored = session.toolchain.cache().get(kShelf, key_).value_or("");
  if (stored.size() > kLargestMemo) return;
  const Strings fields = split(stored, kEnd);
  for (size_t i = 0; i + 1 < fields.size(); i += 2) earlier_.emplace(fields[i], fields[i + 1]);
}

SearchMemo::~SearchMemo() {
  const auto has_disagreed = [](Program* helper) { return helper->warm_audit().has_disagreed(); };
  if (added_.empty() || std::ranges::any_of(session_.helpers.all(), has_disagreed)) return;
  // A destructor must not throw, as a write would after Ctrl-C.
  const CancelToken::Scope outlasting(CancelToken::never());
  added_.merge(earlier_);
  std::string stored;
  for (const auto& [name, text] : added_) stored += name + kEnd + text + kEnd;
  session_.toolchain.cache().put(kShelf, key_, stored);
}

std::optional<std::string> SearchMemo::find(const std::string& name) const {
  const auto found = earlier_.find(name);
  return found == earlier_.end() ? std::nullopt : std::optional(found->second);
}

void SearchMemo::add(const std::string& name, std::string text) {
  if (key_.empty() || text.find(kEnd) != std::string::npos) return;
  const std::lock_guard lock(mutex_);
  added_.emplace(name, std::move(text));
}

}  // namespace prejudge
