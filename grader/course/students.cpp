#include "grader/course/students.h"

#include "common/cancel.h"
#include "common/escape.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

using Places = std::vector<size_t>;

/// From the surest way in which two names can agree to the loosest.
enum class Likeness { kWords, kWordsInAnyOrder, kRunTogether, kWithoutAccents };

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
      throw_if_cancelled();
      const Strings words = words_of(roster[place].name);
      add(Likeness::kWords, join(words, " "), place);
      add(Likeness::kWordsInAnyOrder, in_any_order(words), place);
      add_run_together(Likeness::kRunTogether, words, place);
      add_run_together(Likeness::kWithoutAccents, words_of(roster[place].name, Accents::kDrop), place);
      const Strings id = words_in(roster[place].id);
      if (id.empty()) continue;
      by_login_[folded(roster[place].id)].push_back(place);
      by_number_[id.back()].push_back(place);
    }
  }

  /// In ascending order. The same list serves all who ask, since a name may have thousands of entries.
  const Places& find(const std::string& name) {
    const auto [known, is_new] = found_.try_emplace(folded(name));
    // One student's login may be another's name.
    if (is_new)
      std::ranges::set_union(in(by_login_, known->first), find_by_name(name),
                             std::back_inserter(known->second));
    return known->second;
  }

  const Places& find_number(const std::string& number) const { return in(by_number_, number); }

 private:
  using Key = std::pair<Likeness, std::string>;

  template <class Name>
  static const Places& in(const std::map<Name, Places>& table, const Name& name) {
    static const Places none;
    const auto found = table.find(name);
    return found == table.end() ? none : found->second;
  }

  const Places& find_by_name(const std::string& name) const {
    const Strings words = words_of(name);
    for (const Key& key :
         {Key{Likeness::kWords, join(words, " ")}, Key{Likeness::kWordsInAnyOrder, in_any_order(words)},
          Key{Likeness::kRunTogether, join(words, "")}}) {
      if (places_.contains(key)) return places_.at(key);
    }
    return in(places_, Key{Likeness::kWithoutAccents, join(words_of(name, Accents::kDrop), "")});
  }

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
  std::map<std::string, Places> by_login_;
  std::map<std::string, Places> by_number_;
  std::map<std::string, Places> found_;
};

/// GitHub Classroom names a folder ASSIGNMENT-LOGIN. This is the start that leaves a known name most often.
std::string find_common_start(RosterIndex& index, const std::vector<Sender>& senders) {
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

const Places& find_named(RosterIndex& index, const Sender& sender, const std::string& common_start) {
  const Places* places = &index.find(sender.name);
  if (places->empty() && sender.name.starts_with(common_start))
    places = &index.find(sender.name.substr(common_start.size()));
  // Under blind marking, Moodle calls everyone "Participant", and its worksheet adds the number.
  if (places->empty() && !sender.number.empty()) places = &index.find(sender.name + " " + sender.number);
  return *places;
}

/// The senders who could each be any of the same entries of the roster.
struct Claim {
  Places entries;
  Places senders;
};

/// A sender who could be no entry is in none.
std::vector<Claim> find_claims(const std::vector<RosterEntry>& roster, const std::vector<Sender>& senders) {
  RosterIndex index(roster);
  const std::string start = find_common_start(index, senders);
  std::map<std::pair<const Places*, const Places*>, size_t> known;
  std::vector<Claim> claims;
  for (size_t sender = 0; sender < senders.size(); ++sender) {
    throw_if_cancelled();
    const Places& named = find_named(index, senders[sender], start);
    const Places& numbered = index.find_number(senders[sender].number);
    const auto [place, is_new] = known.try_emplace({&named, &numbered}, claims.size());
    if (is_new) {
      // A number alone proves nothing, as the roster's may be of another kind. It does cast doubt on a name.
      Places& entries = claims.emplace_back().entries;
      std::ranges::copy_if(numbered, std::back_inserter(entries),
                           [&](size_t each) { return std::ranges::binary_search(named, each); });
      if (numbered.empty()) entries = named;
    }
    claims[place->second].senders.push_back(sender);
  }
  std::erase_if(claims, [](const Claim& claim) { return claim.entries.empty(); });
  return claims;
}

struct Seat {
  Student student;
  /// What tells it from a namesake.
  std::string number;
  bool is_in_doubt = false;
};

/// A sender is an entry of the roster only where neither could be anyone else.
class Seating {
 public:
  Seating(const std::vector<RosterEntry>& roster, const std::vector<Sender>& senders)
      : roster_(roster),
        senders_(senders),
        claims_(find_claims(roster, senders)),
        claims_on_(roster.size()),
        seated_(claims_.size()) {
    for (size_t claim = 0; claim < claims_.size(); ++claim) {
      for (const size_t entry : claims_[claim].entries) claims_on_[entry].push_back(claim);
    }
  }

  std::vector<Seat> seat_all() {
    for (size_t entry = 0; entry < roster_.size(); ++entry) seat_entry(entry);
    std::vector<bool> is_known(senders_.size());
    for (size_t claim = 0; claim < claims_.size(); ++claim) {
      for (const size_t sender : claims_[claim].senders) is_known[sender] = true;
      while (seat_next_sender(claim)) {
      }
    }
    for (size_t i = 0; i < senders_.size(); ++i) {
      if (!is_known[i])
        seats_.push_back(
            {{.name = senders_[i].name, .sender = &senders_[i], .is_unmatched = !roster_.empty()},
             senders_[i].number});
    }
    return std::move(seats_);
  }

 private:
  void seat_entry(size_t entry) {
    const auto& [name, id] = roster_[entry];
    const Places& theirs = claims_on_[entry];
    if (theirs.empty()) return seats_.push_back({{name}, id});
    const Claim& first = claims_[theirs[0]];
    const Sender& sender = senders_[first.senders[0]];
    if (theirs.size() == 1 && first.senders.size() == 1 && first.entries.size() == 1) {
      ++seated_[theirs[0]];
      return seats_.push_back({{name, &sender}, id.empty() ? sender.number : id});
    }
    if (std::ranges::any_of(theirs, [&](size_t claim) { return seat_next_sender(claim); })) return;
    seats_.push_back({{.name = name, .doubtful_sender = sender.name, .is_unmatched = true}, "", true});
  }

  /// Under their own name, with their number. False if none is left.
  bool seat_next_sender(size_t claim) {
    const auto& [entries, senders] = claims_[claim];
    while (seated_[claim] < senders.size()) {
      const Sender& sender = senders_[senders[seated_[claim]++]];
      // With no number, nothing in the row would say which of several students has earned its points.
      if (sender.number.empty() && entries.size() > 1) continue;
      seats_.push_back({{.name = sender.name, .sender = &sender, .is_unmatched = true}, sender.number, true});
      return true;
    }
    return false;
  }

  const std::vector<RosterEntry>& roster_;
  const std::vector<Sender>& senders_;
  std::vector<Claim> claims_;
  /// By entry.
  std::vector<Places> claims_on_;
  /// By claim: how many of its senders have been seen to.
  std::vector<size_t> seated_;
  std::vector<Seat> seats_;
};

void remark_on(const Seat& seat, bool has_namesake, std::vector<Remark>& remarks) {
  const Student& student = seat.student;
  const auto add = [&](Code code, std::string message) {
    remarks.push_back({code, student.name, "", std::move(message)});
  };
  if (seat.is_in_doubt) {
    add(remark::kSameName,
        fmt::format(
            "the files of '{}' cannot be paired with one student of the roster; put each one's number in the "
            "roster's 'id' column, or rename the folder",
            printable_line(student.sender != nullptr ? student.sender->name : student.doubtful_sender)));
  } else if (has_namesake) {
    add(remark::kSameName, "another student has this name, and each has a row");
  }
  if (student.is_unmatched && !seat.is_in_doubt)
    add(remark::kNotOnRoster,
        "no student of the roster has this name and number, so it has a row of its own");
  if (student.sender != nullptr && student.sender->is_late)
    add(remark::kLate, "Canvas marks it as late; no points are taken off");
}

}  // namespace

std::vector<Student> enrol(const std::vector<RosterEntry>& roster, const std::vector<Sender>& senders,
                           std::vector<Remark>& remarks) {
  std::vector<Seat> seats = Seating(roster, senders).seat_all();
  std::map<std::string, size_t> namesakes;
  for (const Seat& seat : seats) ++namesakes[folded(seat.student.name)];

  UniqueNames names;
  std::vector<Student> students;
  students.reserve(seats.size());
  for (Seat& seat : seats) {
    Student& student = seat.student;
    const std::string plain = printable_line(student.name);
    const bool has_namesake = namesakes[folded(student.name)] > 1;
    // With no roster to say that they are two, they may be one student in two parts of the download.
    if (has_namesake && roster.empty()) student.doubtful_sender = student.name;
    const bool shows_number = has_namesake && !seat.number.empty();
    student.name =
        names.take(shows_number ? fmt::format("{} ({})", plain, printable_line(seat.number)) : plain, plain);
    remark_on(seat, has_namesake, remarks);
    students.push_back(std::move(student));
  }
  return students;
}

std::function<bool(const std::string&)> roster_test(const std::vector<RosterEntry>& roster) {
  return [index = std::make_shared<RosterIndex>(roster)](const std::string& name) {
    return !index->find(name).empty();
  };
}

}  // namespace prejudge
