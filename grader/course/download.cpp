#include "grader/course/download.h"

#include <unistd.h>

#include "common/archive.h"
#include "common/pattern.h"

namespace prejudge {
namespace {

using Origin = Sender::Origin;

/// For all the archives of one student together.
constexpr ArchiveBudget kBudgetOfStudent{.bytes = 256 * kMiB, .entries = 20'000};
constexpr int kDeepestArchive = 3;

/// What the first level of a download says of one entry.
struct Label {
  Origin origin = Origin::kFolder;
  std::string name;
  std::string number;
  /// The file's own name.
  std::string rest;
  bool is_late = false;
};

enum class Kind { kFolder, kFile };

/// As Blackboard names files, and Canvas under anonymous grading. These can be mistaken for a layout that is
/// read, with several students in one row or one in several.
bool is_of_unread_layout(const std::string& entry) {
  static const Pattern layout("_attempt_[0-9]{4}(-[0-9]{2}){5}|^(LATE_)?anon_[A-Za-z0-9]{5}_[0-9]+_");
  return layout.find(entry).has_value();
}

std::optional<Label> read_prefix(const std::string& entry, Kind kind) {
  static const Pattern moodle("^(.+)_([0-9]+)_assignsubmission_[a-z]+(_(.*))?$");
  static const Pattern canvas("^([^_]+(_[^_0-9][^_]*)*)_([0-9]+)_([0-9]+_(.+)|text\\.html|link\\.html)$");
  if (contains(entry, "\n")) return std::nullopt;
  if (const std::optional<Strings> match = moodle.find(entry))
    return Label{Origin::kMoodle, (*match)[1], (*match)[2], (*match)[4]};
  const std::optional<Strings> match = kind == Kind::kFile ? canvas.find(entry) : std::nullopt;
  if (!match) return std::nullopt;
  Label label{Origin::kCanvas, (*match)[1], (*match)[3], (*match)[5].empty() ? (*match)[4] : (*match)[5]};
  label.is_late = lower_case(label.name).ends_with("_late");
  if (label.is_late) label.name.erase(label.name.rfind('_'));
  return label;
}

std::optional<Label> read_label(const std::string& entry, Kind kind) {
  if (kind == Kind::kFile && is_of_unread_layout(entry)) return std::nullopt;
  if (std::optional<Label> label = read_prefix(entry, kind)) return label;
  if (kind == Kind::kFolder) return Label{.name = entry};
  if (is_archive_name(entry)) return Label{.name = archive_stem(entry), .rest = entry};
  return std::nullopt;
}

/// What systems and tools leave behind. Hidden entries are passed over too.
bool is_litter(const std::string& name) {
  return is_among(name, {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"});
}

/// An archive often holds the folder that was packed. A student's own folder holds files of its own, or
/// folders such as src.
std::optional<fs::path> find_wrapper(const fs::path& top, const DownloadHints& hints) {
  std::optional<fs::path> lone = lone_folder_in(top);
  if (!lone || read_prefix(lone->filename(), Kind::kFolder) || hints.is_on_roster(lone->filename()))
    return std::nullopt;
  const auto names_student = [&](const fs::path& entry) {
    const std::string name = entry.filename();
    if (!is_folder(entry)) return read_label(name, Kind::kFile).has_value();
    if (hints.is_on_roster(name) || read_prefix(name, Kind::kFolder)) return true;
    const bool is_of_project = is_among(lower_case(name), {"src", "source", "code", "include", "lib", "bin",
                                                           "build", "out", "test", "tests"});
    return !is_of_project && !hints.names_problem(name);
  };
  const std::vector<fs::path> entries = list_folder(*lone);
  const auto students = static_cast<size_t>(std::ranges::count_if(entries, names_student));
  return 2 * students > entries.size() ? lone : std::nullopt;
}

/// As a folder does that an unpacking tool has made for one.
bool holds_moodle_download(const fs::path& folder) {
  if (!is_folder(folder) || access(folder.c_str(), R_OK) != 0 ||
      read_prefix(folder.filename(), Kind::kFolder))
    return false;
  const Strings names = names_in(folder);
  const auto is_moodles = [](const std::string& name) {
    return read_prefix(name, Kind::kFolder).has_value();
  };
  return !names.empty() && std::ranges::all_of(names, is_moodles);
}

class DownloadReader {
 public:
  DownloadReader(const DownloadHints& hints, std::vector<Remark>& remarks)
      : hints_(hints), remarks_(remarks) {}

  void add(const fs::path& path) {
    if (!is_present(path)) throw UsageError("there is no file or folder " + path.string());
    if (!seen_.insert(fs::canonical(path)).second) return;
    if (is_folder(path)) return add_entries(path);
    if (!is_archive_name(path)) return add_entry(path);
    const fs::path top = *download_.unpacked / std::to_string(seen_.size());
    ArchiveBudget budget = kBudgetOfNamedArchive;
    budget.largest_entry = kBudgetOfStudent.bytes;
    const std::vector<SkippedFile> unread = unpack_named(path, top, budget);
    const fs::path folder = find_wrapper(top, hints_).value_or(top);
    add_entries(folder);
    for (const SkippedFile& entry : unread)
      add_unread(entry, folder == top ? "" : folder.filename().string() + "/");
  }

  Download finish() {
    std::ranges::stable_sort(download_.senders,
                             [](const Sender& a, const Sender& b) { return natural_less(a.name, b.name); });
    return std::move(download_);
  }

 private:
  void add_entries(const fs::path& folder) {
    for (const fs::path& entry : list_folder(folder)) {
      const auto is_it = [&](const fs::path& other) { return is_same_file(entry, other); };
      if (is_litter(entry.filename()) || std::ranges::any_of(hints_.ignored, is_it)) continue;
      if (is_link(entry)) {
        add_unread({entry.filename(), "it is a link"}, "");
      } else if (holds_moodle_download(entry)) {
        add_entries(entry);
      } else {
        add_entry(entry);
      }
    }
  }

  void add_entry(const fs::path& entry) {
    const std::optional<Label> label =
        read_label(entry.filename(), is_folder(entry) ? Kind::kFolder : Kind::kFile);
    if (!label) return add_stray({entry.filename(), entry}, "it is in no student's folder");
    sender_of(*label, entry.filename()).parcels.push_back({label->rest, entry});
  }

  void add_unread(const SkippedFile& entry, const std::string& wrapper) {
    const std::string name = entry.name.starts_with(wrapper) ? entry.name.substr(wrapper.size()) : "";
    const size_t slash = name.find('/');
    const std::string first = name.substr(0, slash);
    const bool names_someone = !first.empty() && !first.starts_with('.') && !is_litter(first);
    const std::optional<Label> label =
        names_someone ? read_label(first, slash == std::string::npos ? Kind::kFile : Kind::kFolder)
                      : std::nullopt;
    if (!label) return add_stray({entry.name}, entry.reason);
    sender_of(*label, first)
        .unread.push_back({slash == std::string::npos ? label->rest : name.substr(slash + 1), entry.reason});
  }

  void add_stray(const SentFile& file, const std::string& reason) {
    download_.strays.push_back(file);
    remarks_.push_back({remark::kNoStudent, "", file.name, reason});
  }

  /// Only a number shows that two entries are one student's.
  Sender& sender_of(const Label& label, const std::string& entry) {
    const Strings identity = label.origin == Origin::kFolder
                                 ? Strings{std::to_string(seen_.size()), "", entry}
                                 : Strings{label.name, label.number};
    const auto [place, is_new] = places_.try_emplace(identity, download_.senders.size());
    if (is_new) download_.senders.push_back({label.origin, label.name, label.number});
    Sender& sender = download_.senders[place->second];
    sender.is_late = sender.is_late || label.is_late;
    return sender;
  }

  const DownloadHints& hints_;
  std::vector<Remark>& remarks_;
  Download download_{.unpacked = make_temporary_folder()};
  std::set<fs::path> seen_;
  std::map<Strings, size_t> places_;
};

class ParcelOpener {
 public:
  explicit ParcelOpener(SentFiles& found) : found_(found) {}

  void open(const SentFile& parcel, int depth) {
    if (is_link(parcel.path)) return found_.unread.push_back({parcel.name, "it is a link"});
    try {
      if (is_folder(parcel.path)) {
        open_folder(parcel, depth);
      } else if (may_be_archive(parcel.name)) {
        open_archive(parcel, depth + 1);
      } else {
        found_.files.push_back(parcel);
      }
    } catch (const UsageError& error) {
      found_.unread.push_back({parcel.name, replace_all(error.what(), parcel.path.native(), "it")});
    }
  }

 private:
  void open_folder(const SentFile& folder, int depth) {
    for (const std::string& name : names_in(folder.path)) {
      const SentFile inner{fs::path(folder.name) / name, folder.path / name};
      // Installed libraries hold thousands of sources, some of which any glob would match.
      const bool holds_libraries = name == "node_modules" || is_present(inner.path / "pyvenv.cfg");
      if (holds_libraries) {
        found_.files.push_back({inner.name + "/", inner.path});
      } else if (!is_litter(name)) {
        open(inner, depth);
      }
    }
  }

  void open_archive(const SentFile& archive, int depth) {
    if (!is_archive_name(archive.name)) throw UsageError("only zip and tar files are opened");
    if (depth > kDeepestArchive) throw UsageError("it is more than {} archives deep", kDeepestArchive);
    const fs::path folder = *found_.unpacked / std::to_string(++opened_);
    for (const SkippedFile& entry : unpack(archive.path, folder, budget_))
      found_.unread.push_back({archive.name + "/" + entry.name, entry.reason});
    open_folder({archive.name, folder}, depth);
  }

  SentFiles& found_;
  ArchiveBudget budget_ = kBudgetOfStudent;
  uint64_t opened_ = 0;
};

}  // namespace

Download read_download(const std::vector<fs::path>& paths, const DownloadHints& hints,
                       std::vector<Remark>& remarks) {
  DownloadReader reader(hints, remarks);
  for (const fs::path& path : paths) reader.add(path);
  return reader.finish();
}

SentFiles open_parcels(const Sender& sender, const Download& download) {
  SentFiles found{.unread = sender.unread, .unpacked = make_folder_in(download.unpacked, "parcels")};
  ParcelOpener opener(found);
  for (const SentFile& parcel : sender.parcels) opener.open(parcel, 0);
  return found;
}

bool may_be_archive(const fs::path& name) {
  return is_archive_name(name) ||
         is_among(lower_case(name.extension().native()), {".7z", ".rar", ".gz", ".bz2", ".xz", ".zst"});
}

}  // namespace prejudge
