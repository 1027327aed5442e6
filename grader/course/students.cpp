#include "grader/course/students.h"

#include "common/escape.h"
#include "common/unicode.h"
#include "grader/course/claims.h"

namespace prejudge {
namespace {

struct Seat {
  Student student;
  /// What tells it from a namesake.
  std::string number;
  bool is_in_doubt = false;
};

/// A sender is an entry of the roster only where neither could be anyone else.
class Seating {
 public:
  Seating(const Roster& roster, const std::vector<Sender>& senders, const Claims& claims)
      : roster_(roster),
        senders_(senders),
        claims_(claims.on_students),
        claims_on_(roster.size()),
        seated_(claims_.size()),
        is_known_(senders.size()) {
    for (size_t claim = 0; claim < claims_.size(); ++claim) {
      for (const size_t entry : claims_[claim].entries) claims_on_[entry].push_back(claim);
      for (const size_t sender : claims_[claim].senders) is_known_[sender] = true;
    }
    for (const auto& [sender, group] : claims.on_groups) {
      is_known_[sender] = true;
      sending_groups_.insert(group);
    }
  }

  std::vector<Seat> seat_all() {
    for (size_t entry = 0; entry < roster_.size(); ++entry) seat_entry(entry);
    for (size_t claim = 0; claim < claims_.size(); ++claim) {
      while (seat_next_sender(claim)) {
      }
    }
    for (size_t i = 0; i < senders_.size(); ++i) {
      if (!is_known_[i]) seats_.push_back(seat_of(senders_[i]));
    }
    return std::move(seats_);
  }

 private:
  /// Under their own name.
  Seat seat_of(const Sender& sender) const {
    const bool has_login = !sender.logins.empty() && !sender.is_anonymous;
    return {{.name = sender.name, .sender = &sender, .is_unmatched = !roster_.empty()},
            has_login ? sender.logins[0] : sender.number};
  }

  void seat_entry(size_t place) {
    const RosterEntry& entry = roster_[place];
    const Places& theirs = claims_on_[place];
    if (theirs.empty()) {
      if (entry.is_expected || sending_groups_.contains(entry.group))
        seats_.push_back({{entry.name, nullptr, &entry}, entry.id});
      return;
    }
    const Claim& first = claims_[theirs[0]];
    const Sender& sender = senders_[first.senders[0]];
    if (theirs.size() == 1 && first.senders.size() == 1 && first.entries.size() == 1) {
      ++seated_[theirs[0]];
      const bool may_be_of_group = first.lacks_name && entry.group.empty();
      return seats_.push_back(
          {{entry.name, &sender, &entry, "", may_be_of_group}, entry.id.empty() ? sender.number : entry.id});
    }
    if (std::ranges::any_of(theirs, [&](size_t claim) { return seat_next_sender(claim); })) return;
    seats_.push_back({{entry.name, nullptr, &entry, sender.name, true}, "", true});
  }

  /// False if none is left.
  bool seat_next_sender(size_t place) {
    const Claim& claim = claims_[place];
    while (seated_[place] < claim.senders.size()) {
      Seat seat = seat_of(senders_[claim.senders[seated_[place]++]]);
      // With no number, nothing in the row would say which of several students has earned its points.
      if (seat.number.empty() && claim.entries.size() > 1) continue;
      seat.is_in_doubt = true;
      seats_.push_back(std::move(seat));
      return true;
    }
    return false;
  }

  const Roster& roster_;
  const std::vector<Sender>& senders_;
  const std::vector<Claim>& claims_;
  /// By entry.
  std::vector<Places> claims_on_;
  /// By claim: how many of its senders have been seen to.
  std::vector<size_t> seated_;
  /// By sender.
  std::vector<bool> is_known_;
  std::set<std::string> sending_groups_;
  std::vector<Seat> seats_;
};

void remark_on(const Seat& seat, bool has_namesake, std::vector<Remark>& remarks) {
  const Student& student = seat.student;
  const auto add = [&](Code code, std::string message) {
    remarks.push_back({code, student.name, "", std::move(message)});
  };
  const std::string sender =
      printable_line(student.sender != nullptr ? student.sender->name : student.doubtful_sender);
  if (seat.is_in_doubt) {
    return add(
        remark::kSameName,
        fmt::format("the files of '{}' cannot be paired with one student of the roster; put each one's "
                    "number in the roster's 'id' column, or rename the folder",
                    sender));
  }
  if (has_namesake) add(remark::kSameName, "another student has this name, and each has a row");
  if (!student.is_unmatched) return;
  if (student.entry != nullptr) {
    return add(
        remark::kUnknownGroup,
        fmt::format("their files are named '{}', which may be a group. To grade its other members too, "
                    "give the assignment a roster with a 'group' column",
                    sender));
  }
  add(remark::kNotOnRoster,
      fmt::format("no student of the roster has this name and number, so it has a row of its own. If it is a "
                  "student's or a group's, put '{}' in the roster's 'id' or 'group' column",
                  sender));
}

std::vector<Student> name_students(std::vector<Seat> seats, bool has_roster, std::vector<Remark>& remarks) {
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
    if (has_namesake && !has_roster) student.doubtful_sender = student.name;
    const bool shows_number = has_namesake && !seat.number.empty();
    student.name =
        names.take(shows_number ? fmt::format("{} ({})", plain, printable_line(seat.number)) : plain, plain);
    remark_on(seat, has_namesake, remarks);
    students.push_back(std::move(student));
  }
  return students;
}

}  // namespace

Enrolment enrol(const Roster& roster, const std::vector<Sender>& senders, std::vector<Remark>& remarks) {
  const Claims claims = find_claims(roster, senders);
  GroupSenders of_groups;
  for (const auto& [sender, group] : claims.on_groups) of_groups[group].push_back(&senders[sender]);
  Enrolment enrolment{name_students(Seating(roster, senders, claims).seat_all(), !roster.empty(), remarks)};
  enrolment.authors = find_authors(enrolment.students, roster, of_groups);
  for (const Author& author : enrolment.authors) {
    if (std::ranges::any_of(author.senders, &Sender::is_late))
      remarks.push_back({remark::kLate, author.name, "", "Canvas marks it as late; no points are taken off"});
  }
  return enrolment;
}

}  // namespace prejudge
