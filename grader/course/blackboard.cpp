#include "common/content.h"
#include "common/pattern.h"
#include "common/unicode.h"
#include "grader/course/labels.h"
#include "grader/course/parcels.h"

namespace prejudge {
namespace {

/// What the receipt is called among a student's files.
constexpr std::string_view kReceipt = "(receipt).txt";

std::string read_receipt(const SentFile& file) {
  constexpr uint64_t kLongestRead = 64 * kKiB;
  if (!is_plain_file(file.path)) return {};
  return decode_text(Content::of_file(file.path).text(kLongestRead)).text;
}

/// The length of what all their names start with, up to an underscore: the task. Nothing of a single name.
std::optional<size_t> length_of_task(const std::vector<Sender*>& senders) {
  std::string start = senders[0]->name;
  for (const Sender* sender : senders)
    start.erase(std::ranges::mismatch(start, sender->name).in1, start.end());
  const size_t underscore = start.rfind('_');
  return senders.size() > 1 && underscore != std::string::npos ? std::optional(underscore) : std::nullopt;
}

/// Each end of TASK_LOGIN that could be the login, the longest first.
Strings possible_logins(const std::string& name, std::optional<size_t> longest_task) {
  Strings logins;
  for (size_t end = name.find('_'); end != std::string::npos; end = name.find('_', end + 1)) {
    if (!longest_task || end <= *longest_task) logins.push_back(name.substr(end + 1));
  }
  return logins;
}

/// A receipt starts "Name: NAME (LOGIN)", in the site's language.
void take_name_from(const std::string& receipt, const std::string& prefix, Sender& sender) {
  static const Pattern first_line("^[^:]*: *(.*[^ ]) +\\(([^()]+)\\)$");
  const std::optional<Strings> match = first_line.find(trim(receipt.substr(0, receipt.find('\n'))));
  if (!match || !prefix.ends_with("_" + (*match)[2])) return;
  sender.name = (*match)[1];
  sender.logins = {(*match)[2]};
}

void name_sender(Sender& sender, std::optional<size_t> longest_task) {
  const std::string prefix = sender.name;
  sender.logins = possible_logins(prefix, longest_task);
  sender.name = sender.logins.back();
  for (Attempt& attempt : sender.attempts) {
    const auto receipt = std::ranges::find(attempt.parcels, kReceipt, &SentFile::name);
    if (receipt == attempt.parcels.end()) continue;
    const std::string text = read_receipt(*receipt);
    take_name_from(text, prefix, sender);
    // It also holds whatever was pasted into the form.
    if (!looks_like_code(text)) attempt.parcels.erase(receipt);
  }
}

}  // namespace

std::optional<Label> read_blackboard_prefix(const fs::path& entry) {
  static const Pattern stamp("_([^_]+)_([0-9]{4}(-[0-9]{2}){5})(\\.txt|_(.+))$");
  const std::string name = entry.filename();
  const std::optional<Strings> match = stamp.find(name);
  if (!match) return std::nullopt;
  const std::string prefix = name.substr(0, name.size() - (*match)[0].size());
  const std::string& word = (*match)[1];
  const std::string& date = (*match)[2];
  // In another language, only its receipt shows that this is no file with a date in its name.
  const fs::path receipt = entry.parent_path() / fmt::format("{}_{}_{}.txt", prefix, word, date);
  if (!contains(prefix, "_") || (word != "attempt" && !is_present(receipt))) return std::nullopt;
  return Label{.sender = {Platform::kBlackboard, prefix},
               .identity = {prefix},
               .rest = (*match)[5].empty() ? std::string(kReceipt) : (*match)[5],
               .attempt = date,
               .order = date};
}

void name_blackboard_senders(std::vector<Sender>& senders) {
  std::vector<Sender*> own;
  for (Sender& sender : senders) {
    if (sender.platform == Platform::kBlackboard) own.push_back(&sender);
  }
  if (own.empty()) return;
  const std::optional<size_t> longest_task = length_of_task(own);
  for (Sender* sender : own) name_sender(*sender, longest_task);
}

}  // namespace prejudge
