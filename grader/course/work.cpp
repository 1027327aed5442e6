#include "grader/course/work.h"

#include <unistd.h>

#include "common/escape.h"
#include "common/hash.h"
#include "common/unicode.h"

namespace prejudge {
namespace {

using State = Handed::State;

/// One attempt of one sender.
struct Bundle {
  const Sender* sender;
  const Attempt* attempt;
  /// In remarks and decisions, it tells this bundle's files from those of the others.
  std::string prefix;
  Picks picks;

  std::string name_of(const std::string& file) const { return printable_line(prefix + file); }
};

std::string digest_of_files(const Attempt& attempt, const Download& download) {
  const SentFiles sent = open_parcels(attempt, download);
  Hash hash;
  for (const SkippedFile& file : sent.unread) hash.add(file.name);
  for (const SentFile& file : sent.files) {
    hash.add(file.name);
    if (access(file.path.c_str(), R_OK) == 0 && is_plain_file(file.path))
      hash.add(Content::of_file(file.path));
  }
  return hash.hex();
}

/// Moodle and Canvas hold one attempt in a download. A further part may replace a file, or only add one.
bool has_whole_attempts(const Sender& sender) {
  return sender.platform == Platform::kBlackboard || sender.platform == Platform::kGradescope;
}

class WorkGatherer {
 public:
  WorkGatherer(const Author& author, const WorkContext& context, fs::path shelf)
      : author_(author), context_(context), shelf_(std::move(shelf)), handed_(context.exercises.size()) {}

  std::vector<Handed> gather(const std::string& doubt, std::vector<Remark>& remarks) {
    list_bundles();
    for (Bundle& bundle : bundles_) pick(bundle, {});
    apply_choices();
    for (size_t exercise = 0; exercise < handed_.size(); ++exercise) {
      if (!handed_[exercise].is_chosen) handed_[exercise] = choose_among_senders(exercise);
    }
    for (const Bundle& bundle : bundles_) take_findings(bundle);
    if (!stray_work_.empty()) leave_missing_open("it may be in " + listed(stray_work_, 3));
    if (!doubt.empty()) leave_missing_open(doubt);
    note_missing();
    extend(remarks, remarks_on_work(findings_, handed_, author_, context_));
    return std::move(handed_);
  }

 private:
  /// Each sender's last attempt comes first. A copy of a bundle is left out, unless only the copy counts.
  void list_bundles() {
    std::set<std::string> seen;
    std::set<std::string> seen_as_last;
    std::set<const Sender*> senders;
    for (const Sender* sender : author_.senders) {
      const bool is_alone = author_.senders.size() == 1 && sender->attempts.size() == 1;
      for (auto attempt = sender->attempts.rbegin(); attempt != sender->attempts.rend(); ++attempt) {
        const bool is_latest = attempt == sender->attempts.rbegin();
        const std::string digest = is_alone ? "" : digest_of_files(*attempt, context_.download);
        const bool is_new = seen.insert(digest).second;
        if (is_latest ? !seen_as_last.insert(digest).second : !is_new) continue;
        bundles_.push_back({sender, &*attempt, is_latest ? "" : attempt->label + "/"});
        senders.insert(sender);
      }
    }
    for (Bundle& bundle : bundles_) {
      if (senders.size() > 1) bundle.prefix.insert(0, bundle.sender->name + "/");
    }
  }

  static bool is_last(const Bundle& bundle) { return bundle.attempt == &bundle.sender->attempts.back(); }

  void pick(Bundle& bundle, std::map<size_t, std::string> chosen) {
    const PickRequest request{context_.exercises, context_.languages, *bundle.sender, std::move(chosen),
                              shelf_ / std::to_string(++shelves_)};
    bundle.picks = pick_programs(open_parcels(*bundle.attempt, context_.download), request);
  }

  /// By its whole name, or else in any letter case and without its folders.
  static std::vector<std::pair<Bundle*, std::string>> find_file(const std::string& wanted,
                                                                const std::vector<Bundle*>& bundles) {
    std::vector<std::pair<Bundle*, std::string>> alike;
    for (Bundle* bundle : bundles) {
      for (const std::string& file : bundle->picks.sources) {
        if (bundle->name_of(file) == wanted) return {{bundle, file}};
        if (folded("/" + bundle->name_of(file)).ends_with(folded("/" + wanted)))
          alike.emplace_back(bundle, file);
      }
    }
    return alike;
  }

  std::pair<Bundle*, std::string> find_chosen(const Decision& decision, Bundle& strays) {
    std::vector<Bundle*> own;
    Strings names;
    for (Bundle& bundle : bundles_) {
      own.push_back(&bundle);
      for (const std::string& file : bundle.picks.sources) names.push_back(bundle.name_of(file));
    }
    auto found = find_file(decision.file, own);
    if (found.empty()) {
      pick(strays, {});
      found = find_file(decision.file, {&strays});
    }
    if (found.size() == 1) return found[0];
    const std::string fault = found.empty() ? "there is no source" : "more than one file is named";
    decision.node.at("file").fail(fmt::format("{} '{}' for {}", fault, decision.file, author_.name),
                                  names.empty() ? "they sent none" : "they sent " + listed(names));
  }

  /// A decision may also give them a file that is in nobody's name.
  void apply_choices() {
    Sender nobody{.attempts = {{}}};
    for (const SentFile& file : context_.download.strays) {
      if (!file.path.empty()) nobody.attempts[0].parcels.push_back(file);
    }
    Bundle strays{&nobody, nobody.attempts.data()};
    std::map<Bundle*, std::map<size_t, std::string>> choices;
    for (size_t exercise = 0; exercise < handed_.size(); ++exercise) {
      const Decision* decision = context_.decisions.file_of(author_, exercise);
      if (decision == nullptr) continue;
      const auto [bundle, file] = find_chosen(*decision, strays);
      choices[bundle][exercise] = printable_line(file);
    }
    for (const auto& [bundle, chosen] : choices) {
      pick(*bundle, chosen);
      for (const auto& [exercise, file] : chosen) handed_[exercise] = bundle->picks.handed[exercise];
    }
  }

  /// The bundle that counts for the problem. Null where the sender has nothing for it.
  const Bundle* choose_among_attempts(const Sender& sender, size_t exercise) {
    const Bundle* counted = nullptr;
    for (const Bundle& bundle : bundles_) {
      if (bundle.sender != &sender || bundle.picks.handed[exercise].state == State::kNothing) continue;
      if (counted == nullptr && (is_last(bundle) || !has_whole_attempts(sender))) counted = &bundle;
    }
    if (counted != nullptr) counted_.insert(counted);
    return counted;
  }

  /// Any member may hand in for a group, but only the teacher can choose between two programs.
  Handed choose_among_senders(size_t exercise) {
    Handed found;
    Finding rivals{remark::kTwoPrograms};
    rivals.message =
        fmt::format("each is a program for {}, and none is graded", context_.exercises[exercise].name);
    bool is_undecided = false;
    for (const Sender* sender : author_.senders) {
      const Bundle* bundle = choose_among_attempts(*sender, exercise);
      if (bundle == nullptr) continue;
      const Handed& own = bundle->picks.handed[exercise];
      is_undecided = is_undecided || own.state == State::kUndecided;
      if (own.state != State::kProgram || own.is_same_program(found)) continue;
      if (found.state == State::kNothing) found = own;
      rivals.files.push_back(bundle->name_of(own.name));
      rivals.proposals.push_back({exercise, rivals.files.back()});
    }
    if (rivals.files.size() > 1) findings_.push_back(rivals);
    return is_undecided || rivals.files.size() > 1 ? Handed{State::kUndecided} : found;
  }

  void take_findings(const Bundle& bundle) {
    const Picks& picks = bundle.picks;
    if (!is_last(bundle)) note_earlier_attempt(bundle);
    for (const std::string& file : picks.stray_work) stray_work_.push_back(bundle.name_of(file));
    if (!is_last(bundle) && !counted_.contains(&bundle)) return;
    for (Finding finding : picks.findings) {
      for (std::string& file : finding.files) file = bundle.prefix + file;
      for (Proposal& proposal : finding.proposals) {
        if (!proposal.file.empty()) proposal.file = bundle.name_of(proposal.file);
      }
      findings_.push_back(std::move(finding));
    }
  }

  void note_earlier_attempt(const Bundle& bundle) {
    Finding finding{remark::kSeveralAttempts};
    finding.message = fmt::format("the last attempt counts, which is {}, and not {}",
                                  bundle.sender->attempts.back().label, bundle.attempt->label);
    for (size_t exercise = 0; exercise < handed_.size(); ++exercise) {
      const Handed& earlier = bundle.picks.handed[exercise];
      if (earlier.state == State::kNothing || earlier.is_same_program(handed_[exercise])) continue;
      if (earlier.state == State::kProgram)
        finding.proposals.push_back({exercise, bundle.name_of(earlier.name)});
      // They may have thought that the attempts add up.
      if (handed_[exercise].state == State::kNothing)
        leave_open(exercise, "the attempt " + bundle.attempt->label + " has one");
    }
    if (has_whole_attempts(*bundle.sender) || !finding.proposals.empty())
      findings_.push_back(std::move(finding));
  }

  void leave_open(size_t exercise, const std::string& reason) {
    handed_[exercise].state = State::kUndecided;
    missing_[reason].push_back(exercise);
  }

  /// `reason` says where a program may be.
  void leave_missing_open(const std::string& reason) {
    for (size_t exercise = 0; exercise < handed_.size(); ++exercise) {
      if (handed_[exercise].state == State::kNothing) leave_open(exercise, reason);
    }
  }

  void note_missing() {
    for (const auto& [reason, exercises] : missing_) {
      Finding finding{remark::kMayHaveSent};
      Strings names;
      for (const size_t exercise : exercises) {
        if (context_.decisions.settle(author_, exercise)) continue;
        names.push_back(context_.exercises[exercise].name);
        finding.proposals.push_back({exercise});
      }
      finding.message = fmt::format("no program was found for {}, but {}", listed(names), reason);
      if (!names.empty()) findings_.push_back(std::move(finding));
    }
  }

  const Author& author_;
  const WorkContext& context_;
  fs::path shelf_;
  size_t shelves_ = 0;
  std::vector<Bundle> bundles_;
  /// Those from which anything counts.
  std::set<const Bundle*> counted_;
  std::vector<Handed> handed_;
  std::vector<Finding> findings_;
  Strings stray_work_;
  /// The exercises that are left open for want of a program, by where it may be.
  std::map<std::string, std::vector<size_t>> missing_;
};

}  // namespace

std::vector<Handed> gather_work(const Author& author, const WorkContext& context, const std::string& doubt,
                                const fs::path& shelf, std::vector<Remark>& remarks) {
  return WorkGatherer(author, context, shelf).gather(doubt, remarks);
}

}  // namespace prejudge
