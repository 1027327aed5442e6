#include "grader/course/download.h"

#include <unistd.h>

#include "common/archive.h"
#include "grader/course/labels.h"
#include "grader/course/parcels.h"

namespace prejudge {
namespace {

bool is_gradescope_export(const fs::path& folder) {
  return is_plain_file(folder / kGradescopeList);
}

/// An archive often holds the folder that was packed. A student's own folder holds files of its own, or
/// folders such as src.
std::optional<fs::path> find_wrapper(const fs::path& top, const DownloadHints& hints) {
  std::optional<fs::path> lone = lone_folder_in(top);
  if (!lone || read_prefix(*lone, EntryKind::kFolder) || hints.is_on_roster(lone->filename()))
    return std::nullopt;
  const std::vector<fs::path> entries = list_folder(*lone);
  // GitHub Classroom clones ASSIGNMENT-LOGIN into ASSIGNMENT-submissions.
  const bool is_of_classroom =
      lone->native().ends_with("-submissions") && std::ranges::all_of(entries, is_folder);
  if (is_of_classroom || is_gradescope_export(*lone)) return lone;
  const auto names_student = [&](const fs::path& entry) {
    const std::string name = entry.filename();
    if (!is_folder(entry)) return read_label(entry, EntryKind::kFile).has_value();
    if (hints.is_on_roster(name.substr(name.rfind('-') + 1))) return true;
    if (hints.is_on_roster(name) || read_prefix(entry, EntryKind::kFolder)) return true;
    const bool is_of_project = is_among(lower_case(name), {"src", "source", "code", "include", "lib", "bin",
                                                           "build", "out", "test", "tests"});
    return !is_of_project && !hints.names_problem(name);
  };
  const auto students = static_cast<size_t>(std::ranges::count_if(entries, names_student));
  return 2 * students > entries.size() ? lone : std::nullopt;
}

/// As a folder does that an unpacking tool has made for one.
bool holds_download(const fs::path& folder) {
  if (!is_folder(folder) || access(folder.c_str(), R_OK) != 0 || read_prefix(folder, EntryKind::kFolder))
    return false;
  const std::vector<fs::path> entries = list_folder(folder);
  const auto is_moodles = [](const fs::path& entry) {
    return read_prefix(entry, EntryKind::kFolder).has_value();
  };
  const auto is_submission = [](const fs::path& entry) {
    return is_folder(entry) && entry.filename().native().starts_with("submission_");
  };
  if (is_gradescope_export(folder)) return std::ranges::any_of(entries, is_submission);
  return !entries.empty() && std::ranges::all_of(entries, is_moodles);
}

class DownloadReader {
 public:
  DownloadReader(const DownloadHints& hints, std::vector<Remark>& remarks)
      : hints_(hints), remarks_(remarks) {}

  void add(const fs::path& path) {
    if (!is_present(path)) throw UsageError("there is no file or folder " + path.string());
    const fs::path real = fs::canonical(path);
    if (!seen_.insert(real).second) return;
    const bool is_loose_file = !is_folder(path) && !is_archive_name(path);
    part_ = is_loose_file ? Part{"files", 0} : Part{real.filename(), seen_.size()};
    if (is_loose_file) return add_entry(path);
    if (is_folder(path)) return add_entries(real);
    const fs::path top = *download_.unpacked / std::to_string(seen_.size());
    ArchiveBudget budget = kBudgetOfNamedArchive;
    budget.largest_entry = kMostBytesOfStudent;
    const std::vector<SkippedFile> unread = unpack_named(path, top, budget);
    const fs::path folder = find_wrapper(top, hints_).value_or(top);
    add_entries(folder);
    for (const SkippedFile& entry : unread)
      add_unread(entry, folder, folder == top ? "" : folder.filename().string() + "/");
  }

  Download finish() {
    for (Sender& sender : download_.senders)
      std::ranges::stable_sort(sender.attempts, natural_less, &Attempt::order);
    name_blackboard_senders(download_.senders);
    std::ranges::stable_sort(download_.senders, natural_less, &Sender::name);
    return std::move(download_);
  }

 private:
  /// One of the paths that were named.
  struct Part {
    std::string name;
    size_t number = 0;
  };

  void add_entries(const fs::path& folder) {
    const bool has_list = is_gradescope_export(folder);
    if (has_list) submitters_[folder] = read_gradescope_list(folder / kGradescopeList);
    for (const fs::path& entry : list_folder(folder)) {
      const auto is_it = [&](const fs::path& other) { return is_same_file(entry, other); };
      if (is_litter(entry.filename()) || std::ranges::any_of(hints_.ignored, is_it)) continue;
      if (has_list && entry.filename() == kGradescopeList) continue;
      if (is_link(entry)) {
        add_unread({entry.filename(), "it is a link"}, folder, "");
      } else if (!has_list && holds_download(entry)) {
        add_entries(entry);
      } else {
        add_entry(entry);
      }
    }
    if (has_list) add_absent_submissions(folder);
  }

  void add_absent_submissions(const fs::path& folder) {
    for (const auto& [name, labels] : submitters_[folder]) {
      if (is_present(folder / name)) continue;
      for (const Label& label : labels)
        attempt_of(label, name).unread.push_back({name, "Gradescope lists it, and the download lacks it"});
    }
  }

  /// One for each of those who sent it.
  std::vector<Label> labels_of(const fs::path& entry, EntryKind kind) const {
    if (const auto list = submitters_.find(entry.parent_path()); list != submitters_.end()) {
      const auto listed = list->second.find(entry.filename());
      std::vector<Label> labels = listed == list->second.end() ? std::vector<Label>() : listed->second;
      for (Label& label : labels) label.rest = kind == EntryKind::kFile ? entry.filename() : "";
      return labels;
    }
    const std::optional<Label> label = read_label(entry, kind);
    return label ? std::vector{*label} : std::vector<Label>();
  }

  void add_entry(const fs::path& entry) {
    const std::string name = entry.filename();
    const std::vector<Label> labels =
        labels_of(entry, is_folder(entry) ? EntryKind::kFolder : EntryKind::kFile);
    if (labels.empty()) return add_stray({name, entry}, "it is in no student's folder");
    for (const Label& label : labels) attempt_of(label, name).parcels.push_back({label.rest, entry});
    if (labels[0].sender.platform == Platform::kMoodle && name.ends_with('_'))
      download_.is_of_early_moodle = true;
  }

  void add_unread(const SkippedFile& entry, const fs::path& folder, const std::string& wrapper) {
    const std::string name = entry.name.starts_with(wrapper) ? entry.name.substr(wrapper.size()) : "";
    const size_t slash = name.find('/');
    const bool is_file = slash == std::string::npos;
    const std::string first = name.substr(0, slash);
    std::vector<Label> labels;
    if (!first.empty() && !first.starts_with('.') && !is_litter(first))
      labels = labels_of(folder / first, is_file ? EntryKind::kFile : EntryKind::kFolder);
    if (labels.empty()) return add_stray({entry.name}, entry.reason);
    for (const Label& label : labels)
      attempt_of(label, first)
          .unread.push_back({is_file ? label.rest : name.substr(slash + 1), entry.reason});
  }

  void add_stray(const SentFile& file, const std::string& reason) {
    download_.strays.push_back(file);
    remarks_.push_back({remark::kNoStudent, "", file.name, reason});
  }

  Attempt& attempt_of(const Label& label, const std::string& entry) {
    const std::string part = std::to_string(part_.number);
    const Strings identity = label.identity.empty() ? Strings{part, "", "", entry} : label.identity;
    const auto [sender_place, is_new_sender] = senders_.try_emplace(identity, download_.senders.size());
    if (is_new_sender) download_.senders.push_back(label.sender);
    Sender& sender = download_.senders[sender_place->second];
    sender.is_late = sender.is_late || label.sender.is_late;

    const bool is_dated = !label.attempt.empty();
    const auto [place, is_new] = attempts_.try_emplace(
        {sender_place->second, is_dated ? label.attempt : part}, sender.attempts.size());
    if (is_new) sender.attempts.push_back({.label = is_dated ? label.attempt : part_.name, .order = part});
    Attempt& attempt = sender.attempts[place->second];
    if (!label.order.empty()) attempt.order = label.order;
    const auto is_later = [&](const Attempt& other) { return natural_less(attempt.order, other.order); };
    if (std::ranges::none_of(sender.attempts, is_later)) sender.team = label.sender.team;
    return attempt;
  }

  const DownloadHints& hints_;
  std::vector<Remark>& remarks_;
  Download download_{.unpacked = make_temporary_folder()};
  std::set<fs::path> seen_;
  Part part_;
  /// Of each export from Gradescope, by its folder.
  std::map<fs::path, std::map<std::string, std::vector<Label>>> submitters_;
  /// Where each is: by identity, and by sender and date or part.
  std::map<Strings, size_t> senders_;
  std::map<std::pair<size_t, std::string>, size_t> attempts_;
};

}  // namespace

Download read_download(const std::vector<fs::path>& paths, const DownloadHints& hints,
                       std::vector<Remark>& remarks) {
  DownloadReader reader(hints, remarks);
  for (const fs::path& path : paths) reader.add(path);
  return reader.finish();
}

}  // namespace prejudge
