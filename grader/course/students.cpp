#include "grader/course/students.h"

#include "common/escape.h"
#include "common/text.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

using Places = std::vector<size_t>;

/// From the surest way in which two names can agree to the loosest.
enum class Likeness { kLogin, kWords, kWordsInAnyOrder, kRunTogether, kWithoutAccents };

Strings words_of(const std::string& name, Accents accents = Accents::kKeep) {
  return words_in(folded(name, accents));
}

std::string in_any_order(Strings words) {
  std::ranges::sort(words);
  return join(words, " ");
}

/// Finds a sender on the roster.
class RosterIndex {
 public:
  explicit RosterIndex(const std::vector<RosterEntry>& roster) {
    for (size_t place = 0; place < roster.size(); ++place) {
      const Strings words = words_of(roster[place].name);
      add(Likeness::kLogin, folded(roster[place].id), place);
      add(Likeness::kWords, join(words, " "), place);
      add(Likeness::kWordsInAnyOrder, in_any_order(words), place);
      add_run_together(Likeness::kRunTogether, words, place);
      add_run_together(Likeness::kWithoutAccents, words_of(roster[place].name, Accents::kDrop), place);
    }
  }

  Places find(const std::string& name) const {
    const Strings words = words_of(name);
    for (const Key& key :
         {Key{Likeness::kLogin, folded(name)}, Key{Likeness::kWords, join(words, " ")},
          Key{Likeness::kWordsInAnyOrder, in_any_order(words)}, Key{Likeness::kRunTogether, join(words, "")},
          Key{Likeness::kWithoutAccents, join(words_of(name, Accents::kDrop), "")}}) {
      if (const auto found = places_.find(key); found != places_.end()) return found->second;
    }
    return {};
  }

 private:
  using Key = std::pair<Likeness, std::string>;

  void add(Likeness likeness, const std::string& text, size_t place) {
    if (text.empty()) return;
    Places& places = places_[{likeness, text}];
    if (places.empty() || places.back() != place) places.push_back(place);
  }

  /// Canvas writes "Ana de Vries" as "devriesana".
  void add_run_together(Likeness likeness, Strings words, size_t place) {
    constexpr size_t kMostWords = 12;
    for (size_t turn = 0; turn < std::min(words.size(), kMostWords); ++turn) {
      add(likeness, join(words, ""), place);
      std::rotate(words.begin(), words.begin() + 1, words.end());
    }
  }

  std::map<Key, Places> places_;
};

/// GitHub Classroom names a folder ASSIGNMENT-LOGIN. This is the start that leaves a known name most often.
std::string find_common_start(const RosterIndex& index, const std::vector<Sender>& senders) {
  std::map<std::string, size_t> votes;
  for (const Sender& sender : senders) {
    if (sender.origin != Sender::Origin::kFolder) continue;
    if (!index.find(sender.name).empty()) ++votes[""];
    for (size_t dash = sender.name.find('-'); dash != std::string::npos;
         dash = sender.name.find('-', dash + 1)) {
      if (!index.find(sender.name.substr(dash + 1)).empty()) ++votes[sender.name.substr(0, dash + 1)];
    }
  }
  const auto best = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
  return best != votes.end() ? best->first : "";
}

/// The entries of the roster that each sender could be.
std::vector<Places> find_candidates(const std::vector<RosterEntry>& roster,
                                    const std::vector<Sender>& senders) {
  const RosterIndex index(roster);
  const std::string start = find_common_start(index, senders);
  std::vector<Places> all;
  all.reserve(senders.size());
  for (const Sender& sender : senders) {
    Places places = index.find(sender.name);
    if (places.empty() && sender.name.starts_with(start))
      places = index.find(sender.name.substr(start.size()));
    // Under blind marking, Moodle calls everyone "Participant", and its worksheet adds the number.
    if (places.empty() && !sender.number.empty()) places = index.find(sender.name + " " + sender.number);
    // A number alone proves nothing: the roster's may be of another kind.
    Places numbered = places;
    std::erase_if(numbered, [&](size_t place) {
      const Strings words = words_in(roster[place].id);
      return words.empty() || words.back() != sender.number;
    });
    all.push_back(numbered.empty() ? places : numbered);
  }
  return all;
}

struct Row {
  Student student;
  /// What tells it from a namesake.
  std::string number;
  bool is_in_doubt = false;
  bool is_stranger = false;
};

/// A sender is an entry of the roster only where neither could be anyone else.
std::vector<Row> make_rows(const std::vector<RosterEntry>& roster, const std::vector<Sender>& senders) {
  const std::vector<Places> candidates = find_candidates(roster, senders);
  std::vector<Places> claimants(roster.size());
  for (size_t sender = 0; sender < senders.size(); ++sender) {
    for (const size_t place : candidates[sender]) claimants[place].push_back(sender);
  }
  std::vector<Row> rows;
  std::vector<bool> has_row(senders.size());
  const auto add_sender = [&](size_t sender, Row row) {
    has_row[sender] = true;
    row.student.sender = &senders[sender];
    if (row.is_in_doubt || row.number.empty()) row.number = senders[sender].number;
    rows.push_back(std::move(row));
  };
  for (size_t place = 0; place < roster.size(); ++place) {
    const Places& theirs = claimants[place];
    const bool is_sure = theirs.size() == 1 && candidates[theirs[0]].size() == 1;
    const auto sender = std::ranges::find_if(theirs, [&](size_t each) { return !has_row[each]; });
    if (is_sure) {
      add_sender(*sender, {{roster[place].name}, roster[place].id});
    } else if (sender != theirs.end()) {
      add_sender(*sender, {.student = {senders[*sender].name}, .is_in_doubt = true});
    } else if (theirs.empty()) {
      rows.push_back({{roster[place].name}, roster[place].id});
    } else {
      rows.push_back({.student = {.name = roster[place].name, .may_have_sent = true}, .is_in_doubt = true});
    }
  }
  for (size_t sender = 0; sender < senders.size(); ++sender) {
    const bool is_known = !candidates[sender].empty();
    if (!has_row[sender])
      add_sender(sender, {.student = {senders[sender].name},
                          .is_in_doubt = is_known,
                          .is_stranger = !is_known && !roster.empty()});
  }
  return rows;
}

}  // namespace

std::vector<Student> enrol(const std::vector<RosterEntry>& roster, const std::vector<Sender>& senders,
                           std::vector<Remark>& remarks) {
  std::vector<Row> rows = make_rows(roster, senders);
  std::map<std::string, size_t> namesakes;
  for (const Row& row : rows) ++namesakes[folded(row.student.name)];
  std::set<std::string> taken;
  std::vector<Student> students;
  students.reserve(rows.size());
  for (Row& row : rows) {
    const std::string plain = printable_line(row.student.name);
    const bool is_shared = namesakes[folded(row.student.name)] > 1;
    std::string name =
        is_shared && !row.number.empty() ? fmt::format("{} ({})", plain, printable_line(row.number)) : plain;
    for (int copy = 2; !taken.insert(folded(name)).second; ++copy) name = fmt::format("{} ({})", plain, copy);
    if (row.is_in_doubt) {
      remarks.push_back({remark::kSameName, name, "",
                         "the roster and the download cannot be paired for this name; put each one's number "
                         "in the roster's 'id' column"});
    } else if (is_shared) {
      remarks.push_back({remark::kSameName, name, "", "another student has this name, and each has a row"});
    }
    if (row.is_stranger)
      remarks.push_back(
          {remark::kNotOnRoster, name, "", "this name is not on the roster, and has a row of its own"});
    if (row.student.sender != nullptr && row.student.sender->is_late)
      remarks.push_back({remark::kLate, name, "", "Canvas marks it as late; no points are taken off"});
    row.student.name = std::move(name);
    students.push_back(std::move(row.student));
  }
  return students;
}

}  // namespace prejudge
