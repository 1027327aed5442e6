#pragma once

#include "grader/course/roster.h"

namespace prejudge {

/// The same for the same words in any order.
std::string in_any_order(Strings words);

/// Of entries in a roster, in ascending order.
using Places = std::vector<size_t>;

Places common_places(const Places& a, const Places& b);

/// Finds a student on a roster. The same list serves all who ask, since a name may have thousands of entries.
class RosterIndex {
 public:
  explicit RosterIndex(const Roster& roster);

  /// By a name or a login.
  const Places& find(const std::string& name);
  /// By the first of them that is known.
  const Places& find_login(const Strings& logins) const;
  const Places& find_number(const std::string& number) const;
  /// The group's name as the roster first spells it. Nothing unless exactly one group has such a name.
  std::optional<std::string> find_group(const std::string& name) const;

 private:
  /// From the surest way in which two names can agree to the loosest.
  enum class Likeness { kWords, kWordsInAnyOrder, kRunTogether, kWithoutAccents };
  using Key = std::pair<Likeness, std::string>;

  const Places& find_by_name(const std::string& name) const;
  void add(Likeness likeness, const std::string& text, size_t place);
  void add_run_together(Likeness likeness, Strings words, size_t place);
  void add_group(const std::string& name);

  std::map<Key, Places> places_;
  std::map<std::string, Places> by_login_;
  std::map<std::string, Places> by_number_;
  std::map<std::string, Places> found_;
  /// By their words: apart, and run together as Canvas writes them.
  std::map<std::string, std::string> groups_;
  std::map<std::string, Strings> groups_run_together_;
};

/// Gives each student of the `roster` their row in the gradebook, and adds the gradebook's other students.
Roster with_gradebook(Roster roster, const Roster& gradebook);

}  // namespace prejudge
