#include "common/escape.h"
#include "common/unicode.h"
#include "grader/course/roster_index.h"
#include "grader/course/students.h"

namespace prejudge {
namespace {

bool is_same_name(const std::string& one, const std::string& other) {
  return in_any_order(words_in(folded(one))) == in_any_order(words_in(folded(other)));
}

/// Up to version 4.0, Moodle gives each member a copy of the group's files, named GROUP-NAME.
std::string find_group_before_name(const Student& student) {
  if (student.entry == nullptr || student.sender->platform != Platform::kMoodle) return {};
  const std::string& name = student.sender->name;
  for (size_t dash = name.find('-'); dash != std::string::npos; dash = name.find('-', dash + 1)) {
    if (is_same_name(name.substr(dash + 1), student.entry->name)) return name.substr(0, dash);
  }
  return {};
}

/// Empty for one who works alone.
std::string group_of(const Student& student, const RosterIndex& index) {
  if (student.entry != nullptr && !student.entry->group.empty())
    return index.find_group(student.entry->group).value_or("");
  if (student.sender == nullptr) return {};
  return student.sender->team.empty() ? find_group_before_name(student) : student.sender->team;
}

size_t count_senders_named_in(size_t column, const Roster& roster, const std::vector<Sender>& senders) {
  std::set<std::string> groups;
  for (const RosterEntry& entry : roster) {
    if (column < entry.possible_groups.size())
      groups.insert(join(words_in(entry.possible_groups[column]), ""));
  }
  groups.erase("");
  return static_cast<size_t>(std::ranges::count_if(senders, [&](const Sender& sender) {
    // Moodle leaves some signs out of a file's name.
    return sender.platform == Platform::kMoodle && groups.contains(join(words_in(sender.name), ""));
  }));
}

}  // namespace

void adopt_worksheet_groups(const std::vector<Sender>& senders, Roster& roster) {
  size_t columns = 0;
  for (const RosterEntry& entry : roster) columns = std::max(columns, entry.possible_groups.size());
  for (size_t column = 0; column < columns; ++column) {
    if (2 * count_senders_named_in(column, roster, senders) <= senders.size()) continue;
    for (RosterEntry& entry : roster) {
      if (column < entry.possible_groups.size()) entry.group = entry.possible_groups[column];
    }
    return;
  }
}

std::vector<Author> find_authors(const std::vector<Student>& students, const Roster& roster,
                                 const GroupSenders& of_groups) {
  const RosterIndex index(roster);
  UniqueNames names;
  for (const Student& student : students) names.take(student.name, student.name);
  std::vector<Author> authors;
  std::map<std::string, size_t> places;
  for (size_t place = 0; place < students.size(); ++place) {
    const Student& student = students[place];
    const std::string group = group_of(student, index);
    if (group.empty()) {
      authors.push_back({student.name});
    } else if (places.try_emplace(group, authors.size()).second) {
      authors.push_back({names.take(printable_line(group), printable_line(group)), true});
      if (of_groups.contains(group)) authors.back().senders = of_groups.at(group);
    }
    Author& author = group.empty() ? authors.back() : authors[places[group]];
    author.members.push_back(place);
    if (student.sender != nullptr) author.senders.push_back(student.sender);
  }
  return authors;
}

}  // namespace prejudge
