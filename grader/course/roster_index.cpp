#include "grader/course/roster_index.h"

#include "common/cancel.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

Strings words_of(const std::string& name, Accents accents = Accents::kKeep) {
  return words_in(folded(name, accents));
}

template <class Name>
const Places& places_in(const std::map<Name, Places>& table, const Name& name) {
  static const Places none;
  const auto found = table.find(name);
  return found == table.end() ? none : found->second;
}

void add_place(Places& places, size_t place) {
  if (places.empty() || places.back() != place) places.push_back(place);
}

Places find_in_gradebook(const RosterEntry& entry, const Roster& gradebook, RosterIndex& index) {
  Strings logins = entry.logins;
  logins.insert(logins.begin(), entry.id);
  const Places& named = index.find(entry.name);
  const Places& known = index.find_login(logins);
  if (known.empty()) return named;
  // A number alone proves nothing, as it may be of another kind.
  const bool is_proof = entry.numbered_by == gradebook[0].numbered_by || !parse_unsigned(entry.id);
  return named.empty() && is_proof ? known : common_places(named, known);
}

}  // namespace

std::string in_any_order(Strings words) {
  std::ranges::sort(words);
  return join(words, " ");
}

Places common_places(const Places& a, const Places& b) {
  const auto& [fewer, more] =
      std::minmax(a, b, [](const Places& x, const Places& y) { return x.size() < y.size(); });
  Places both;
  for (const size_t place : fewer) {
    if (std::ranges::binary_search(more, place)) both.push_back(place);
  }
  return both;
}

RosterIndex::RosterIndex(const Roster& roster) {
  for (size_t place = 0; place < roster.size(); ++place) {
    throw_if_cancelled();
    const RosterEntry& entry = roster[place];
    const Strings words = words_of(entry.name);
    add(Likeness::kWords, join(words, " "), place);
    add(Likeness::kWordsInAnyOrder, in_any_order(words), place);
    add_run_together(Likeness::kRunTogether, words, place);
    add_run_together(Likeness::kWithoutAccents, words_of(entry.name, Accents::kDrop), place);
    add_group(entry.group);
    for (const std::string& login : entry.logins) {
      if (!login.empty()) add_place(by_login_[folded(login)], place);
    }
    const Strings id = words_in(entry.id);
    if (id.empty()) continue;
    add_place(by_login_[folded(entry.id)], place);
    add_place(by_number_[id.back()], place);
  }
}

const Places& RosterIndex::find(const std::string& name) {
  const auto [known, is_new] = found_.try_emplace(folded(name));
  // One student's login may be another's name.
  if (is_new)
    std::ranges::set_union(places_in(by_login_, known->first), find_by_name(name),
                           std::back_inserter(known->second));
  return known->second;
}

const Places& RosterIndex::find_login(const Strings& logins) const {
  const auto known = std::ranges::find_if(
      logins, [&](const std::string& login) { return by_login_.contains(folded(login)); });
  return places_in(by_login_, known == logins.end() ? "" : folded(*known));
}

const Places& RosterIndex::find_number(const std::string& number) const {
  return places_in(by_number_, number);
}

std::optional<std::string> RosterIndex::find_group(const std::string& name) const {
  const Strings words = words_of(name);
  if (const auto same = groups_.find(join(words, " ")); same != groups_.end()) return same->second;
  const auto alike = groups_run_together_.find(join(words, ""));
  if (alike == groups_run_together_.end() || alike->second.size() > 1) return std::nullopt;
  return alike->second[0];
}

const Places& RosterIndex::find_by_name(const std::string& name) const {
  const Strings words = words_of(name);
  for (const Key& key :
       {Key{Likeness::kWords, join(words, " ")}, Key{Likeness::kWordsInAnyOrder, in_any_order(words)},
        Key{Likeness::kRunTogether, join(words, "")}}) {
    if (places_.contains(key)) return places_.at(key);
  }
  return places_in(places_, Key{Likeness::kWithoutAccents, join(words_of(name, Accents::kDrop), "")});
}

void RosterIndex::add(Likeness likeness, const std::string& text, size_t place) {
  if (!text.empty()) add_place(places_[{likeness, text}], place);
}

/// Canvas writes "Ana de Vries" as "devriesana".
void RosterIndex::add_run_together(Likeness likeness, Strings words, size_t place) {
  constexpr size_t kMostWords = 12;
  for (size_t turn = 0; turn < std::min(words.size(), kMostWords); ++turn) {
    add(likeness, join(words, ""), place);
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
}

void RosterIndex::add_group(const std::string& name) {
  const Strings words = words_of(name);
  if (!words.empty() && groups_.try_emplace(join(words, " "), name).second)
    groups_run_together_[join(words, "")].push_back(name);
}

Roster with_gradebook(Roster roster, const Roster& gradebook) {
  if (roster.empty()) return gradebook;
  RosterIndex index(gradebook);
  std::vector<Places> claims_on(gradebook.size());
  for (size_t place = 0; place < roster.size(); ++place) {
    const Places rows = find_in_gradebook(roster[place], gradebook, index);
    if (rows.size() == 1) claims_on[rows[0]].push_back(place);
  }
  for (size_t row = 0; row < gradebook.size(); ++row) {
    RosterEntry joined = gradebook[row];
    if (claims_on[row].size() != 1) {
      joined.is_expected = false;
      roster.push_back(std::move(joined));
      continue;
    }
    RosterEntry& own = roster[claims_on[row][0]];
    joined.logins.push_back(std::exchange(joined.name, own.name));
    joined.logins.push_back(own.id);
    extend(joined.logins, own.logins);
    if (!own.group.empty()) joined.group = own.group;
    own = std::move(joined);
  }
  return roster;
}

}  // namespace prejudge
