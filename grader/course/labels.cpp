#include "grader/course/labels.h"

#include "common/archive.h"
#include "common/pattern.h"

namespace prejudge {
namespace {

/// NAME_17_assignsubmission_file. The number of a group is the group's, and the default group has none.
std::optional<Label> read_moodle_prefix(const std::string& entry) {
  static const Pattern plugin("_assignsubmission_[a-z]+(_(.*))?$");
  static const Pattern numbered("^(.+)_([0-9]+)$");
  const std::optional<Strings> end = plugin.find(entry);
  if (!end || (*end)[0] == entry) return std::nullopt;
  Sender sender{Platform::kMoodle, entry.substr(0, entry.size() - (*end)[0].size())};
  if (const std::optional<Strings> start = numbered.find(sender.name)) {
    sender.name = (*start)[1];
    sender.number = (*start)[2];
  }
  return Label{sender, {sender.name, sender.number}, (*end)[2]};
}

/// After the sender comes ATTACHMENT_NAME, or a page for pasted text. Later attachments have greater numbers.
Label canvas_label(const Sender& sender, const std::string& tail) {
  const size_t underscore = tail.find('_');
  const bool is_attachment = underscore != std::string::npos;
  return {.sender = sender,
          .identity = {sender.name, sender.number},
          .rest = is_attachment ? tail.substr(underscore + 1) : tail,
          .order = is_attachment ? tail.substr(0, underscore) : ""};
}

std::optional<Label> read_canvas_prefix(const std::string& entry) {
  static const std::string tail = "_([0-9]+_.+|text\\.html|link\\.html)$";
  static const Pattern anonymous("^(LATE_)?anon_([A-Za-z0-9]{5})" + tail);
  static const Pattern named("^([^_]+(_[^_0-9][^_]*)*)_([0-9]+)" + tail);
  Sender sender{Platform::kCanvas};
  if (const std::optional<Strings> match = anonymous.find(entry)) {
    sender.name = "anon_" + (*match)[2];
    sender.logins = {(*match)[2]};
    sender.is_late = !(*match)[1].empty();
    sender.is_anonymous = true;
    return canvas_label(sender, (*match)[3]);
  }
  const std::optional<Strings> match = named.find(entry);
  if (!match) return std::nullopt;
  sender.name = (*match)[1];
  sender.number = (*match)[3];
  sender.is_late = lower_case(sender.name).ends_with("_late");
  if (sender.is_late) sender.name.erase(sender.name.rfind('_'));
  return canvas_label(sender, (*match)[4]);
}

}  // namespace

std::optional<Label> read_prefix(const fs::path& entry, EntryKind kind) {
  const std::string name = entry.filename();
  if (contains(name, "\n")) return std::nullopt;
  if (std::optional<Label> label = read_moodle_prefix(name)) return label;
  if (kind == EntryKind::kFolder) return std::nullopt;
  // A task such as Lab_3 would make Blackboard's names look like Canvas's.
  if (std::optional<Label> label = read_blackboard_prefix(entry)) return label;
  return read_canvas_prefix(name);
}

std::optional<Label> read_label(const fs::path& entry, EntryKind kind) {
  if (std::optional<Label> label = read_prefix(entry, kind)) return label;
  if (kind == EntryKind::kFolder) return Label{.sender = {.name = entry.filename()}};
  if (is_archive_name(entry)) return Label{.sender = {.name = archive_stem(entry)}, .rest = entry.filename()};
  return std::nullopt;
}

}  // namespace prejudge
