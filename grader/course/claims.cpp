#include "grader/course/claims.h"

#include "common/cancel.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

/// What follows each dash, the longest first.
Strings ends_after_dashes(const std::string& name) {
  Strings ends;
  for (size_t dash = name.find('-'); dash != std::string::npos; dash = name.find('-', dash + 1))
    ends.push_back(name.substr(dash + 1));
  return ends;
}

class ClaimFinder {
 public:
  ClaimFinder(const Roster& roster, const std::vector<Sender>& senders)
      : roster_(roster), senders_(senders), index_(roster) {
    find_common_start();
    study_moodle_names();
  }

  Claims find() {
    for (size_t sender = 0; sender < senders_.size(); ++sender) {
      throw_if_cancelled();
      add(sender);
    }
    std::erase_if(claims_.on_students, [](const Claim& claim) { return claim.entries.empty(); });
    return std::move(claims_);
  }

 private:
  void study_moodle_names() {
    std::set<std::string> names;
    size_t count = 0;
    for (const Sender& sender : senders_) {
      if (sender.platform != Platform::kMoodle) continue;
      ++count;
      names.insert(sender.name);
      all_name_groups_ = all_name_groups_ && contains(sender.name, "-");
      const bool is_confirmed =
          !common_places(index_.find(sender.name), index_.find_number(sender.number)).empty();
      if (is_confirmed && !index_.find_group(sender.name)) numbers_participants_ = true;
    }
    const bool is_marked_blind = count > 1 && names.size() == 1;
    if (is_marked_blind) numbers_participants_ = true;
  }

  /// GitHub Classroom names a folder ASSIGNMENT-LOGIN. This is the start that leaves a known name most often.
  void find_common_start() {
    const auto is_known = [&](const std::string& name) {
      return !index_.find(name).empty() || index_.find_group(name);
    };
    std::map<std::string, size_t> votes;
    for (const Sender& sender : senders_) {
      if (sender.platform != Platform::kNone) continue;
      if (is_known(sender.name)) ++votes[""];
      for (const std::string& end : ends_after_dashes(sender.name)) {
        if (is_known(end)) ++votes[sender.name.substr(0, sender.name.size() - end.size())];
      }
    }
    const auto best = std::ranges::max_element(votes, {}, [](const auto& entry) { return entry.second; });
    if (best != votes.end()) common_start_ = best->first;
  }

  std::string without_common_start(const std::string& name) const {
    return name.starts_with(common_start_) ? name.substr(common_start_.size()) : name;
  }

  /// The likeliest first.
  Strings names_for(const Sender& sender, bool has_known_number) const {
    Strings names{sender.name, without_common_start(sender.name)};
    // Up to version 4.0, Moodle writes GROUP-NAME. But a dash may also be part of a stranger's name.
    if (sender.platform == Platform::kMoodle && (all_name_groups_ || has_known_number))
      extend(names, ends_after_dashes(sender.name));
    if (sender.number.empty()) return names;
    // Under blind marking, Moodle calls everyone "Participant", and its worksheet adds the number.
    for (const std::string& name : Strings(names))
      extend(names, Strings{name + " " + sender.number, join(words_in(name), "") + sender.number});
    return names;
  }

  const Places& find_named(const Sender& sender, bool has_known_number) {
    const Strings names = names_for(sender, has_known_number);
    const auto known =
        std::ranges::find_if(names, [&](const std::string& name) { return !index_.find(name).empty(); });
    return index_.find(known != names.end() ? *known : sender.name);
  }

  /// Whether the roster's number is surely of the same kind as the sender's. A login always is.
  bool is_identified(const Sender& sender, const Places& numbered) const {
    if (!sender.logins.empty()) return true;
    if (roster_[numbered[0]].numbered_by != sender.platform) return false;
    return sender.platform == Platform::kCanvas || numbers_participants_;
  }

  Claim claim_of(const Sender& sender, const Places& named, const Places& numbered) const {
    if (numbered.empty()) {
      // A gradebook has everybody's number, so this is a namesake who is not in it.
      const auto has_other_number = [&](size_t place) {
        return roster_[place].gradebook_row && roster_[place].numbered_by == sender.platform;
      };
      Places entries = named;
      std::erase_if(entries, has_other_number);
      return {entries};
    }
    // Any other number proves nothing. It does cast doubt on a name.
    if (!named.empty() || !is_identified(sender, numbered)) return {common_places(named, numbered)};
    return {.entries = numbered, .lacks_name = sender.platform == Platform::kCanvas && !sender.is_anonymous};
  }

  void add(size_t place) {
    const Sender& sender = senders_[place];
    const Places& numbered =
        sender.logins.empty() ? index_.find_number(sender.number) : index_.find_login(sender.logins);
    std::optional<std::string> group = index_.find_group(sender.name);
    if (!group) group = index_.find_group(without_common_start(sender.name));
    const Places& named = group ? index_.find(sender.name) : find_named(sender, !numbered.empty());
    const auto is_in_group = [&](size_t entry) { return index_.find_group(roster_[entry].group) == group; };
    // A group may be named after a student.
    const bool is_of_group = group && (named.empty() || (named.size() == 1 && is_in_group(named[0])));
    if (is_of_group) {
      claims_.on_groups[place] = *group;
      return;
    }
    const auto [known, is_new] =
        places_.try_emplace({&named, &numbered, sender.platform}, claims_.on_students.size());
    if (is_new) claims_.on_students.push_back(claim_of(sender, named, numbered));
    claims_.on_students[known->second].senders.push_back(place);
  }

  const Roster& roster_;
  const std::vector<Sender>& senders_;
  RosterIndex index_;
  std::string common_start_;
  bool all_name_groups_ = true;
  /// Whether Moodle's numbers are known to be those of students, and not of groups.
  bool numbers_participants_ = false;
  Claims claims_;
  /// Of the claims on students.
  std::map<std::tuple<const Places*, const Places*, Platform>, size_t> places_;
};

}  // namespace

Claims find_claims(const Roster& roster, const std::vector<Sender>& senders) {
  return ClaimFinder(roster, senders).find();
}

}  // namespace prejudge
