#include "testgen/statement/reader/arbitration.h"

#include "testgen/generate/generator.h"
#include "testgen/text/validate.h"

namespace prejudge::statement {
namespace {

constexpr size_t kMostRules = 120;
constexpr size_t kMostHints = 40;

struct Trial {
  std::optional<Draft> draft;
  /// Why it failed, if it did.
  std::string fault;
  bool is_broken_by_sample = false;
};

bool is_bound(const Rule& rule) {
  const bool is_mentioned_permutation =
      rule.strength == Strength::kMentioned && is_among("permutation", rule.words);
  return is_mentioned_permutation || rule.kind == Rule::Kind::kInequality ||
         rule.kind == Rule::Kind::kCharacters || rule.kind == Rule::Kind::kWords;
}

class Arbiter {
 public:
  Arbiter(const Fit& fit, const Rules& rules, const Strings& samples, const std::vector<Sentence>& sentences)
      : fit_(fit),
        rules_(rules),
        samples_(mapped(samples, [](const std::string& text) { return Content(text); })),
        sentences_(sentences) {}

  Arbitrated settle() {
    std::vector<const Rule*> hints;
    for (const Rule& rule : rules_.rules)
      (rule.strength == Strength::kStated ? stated_ : hints).push_back(&rule);
    if (stated_.size() > kMostRules) throw UsageError("it has more than {} rules", kMostRules);
    if (!admit_together(stated_)) admit_in_turn(stated_);
    admit_hints(hints);
    if (!draft_) throw UsageError(try_rules(stated_).fault);
    Format format = keep_workable();
    return {std::move(*draft_), std::move(format), std::move(broken_), std::move(unusable_)};
  }

 private:
  static Yaml input_of(const Draft& draft) { return Yaml::parse(draft.yaml, "what was read").at("input"); }

  Trial try_rules(const std::vector<const Rule*>& rules) const {
    try {
      Draft draft = write_draft(fit_, rules_.types, rules, sentences_);
      const Format format = read_format(input_of(draft));
      for (const Content& sample : samples_) {
        if (const std::optional<Violation> violation = validate(format, sample).violation)
          return {std::nullopt, violation->message, true};
      }
      return {std::move(draft)};
    } catch (const UsageError& error) {
      return {std::nullopt, split(error.what(), '\n').at(0)};
    }
  }

  Trial try_with(const std::vector<const Rule*>& more) const {
    std::vector<const Rule*> rules = kept_;
    extend(rules, more);
    return try_rules(rules);
  }

  bool admit_together(const std::vector<const Rule*>& rules) {
    Trial trial = try_with(rules);
    if (!trial.draft) return false;
    extend(kept_, rules);
    draft_ = std::move(trial.draft);
    return true;
  }

  bool admit(const Rule& rule) {
    return admit_together({&rule}) ||
           std::ranges::any_of(rule.alternatives, [&](const Rule& other) { return admit(other); });
  }

  /// One rule may need another: a bound on n·m makes room for those on n and m. So the refused get a second
  /// turn.
  void admit_in_turn(std::vector<const Rule*> rules) {
    admit_together({});
    for (int turn = 0; turn < 2; ++turn) std::erase_if(rules, [&](const Rule* rule) { return admit(*rule); });
    for (const Rule* rule : rules) {
      const Trial trial = try_with({rule});
      if (trial.is_broken_by_sample) {
        broken_.emplace(rule->sentence, trial.fault);
      } else {
        unusable_.insert(rule->sentence);
      }
    }
  }

  /// A bound from elsewhere in the text may be of something else, so it only fills a gap.
  void admit_hints(std::vector<const Rule*> hints) {
    std::erase_if(hints, [&](const Rule* rule) {
      if (is_bound(*rule)) return draft_ && draft_->guessed.empty();
      return rule->strength == Strength::kMentioned || !is_plausible(*rule);
    });
    // A property may settle both bounds, and more.
    std::stable_partition(hints.begin(), hints.end(),
                          [](const Rule* rule) { return rule->kind != Rule::Kind::kInequality; });
    hints.resize(std::min(hints.size(), kMostHints));
    if (!draft_) admit_needed_bounds(hints);
    for (const Rule* rule : hints) {
      const std::optional<Draft> draft = is_bound(*rule) ? try_with({rule}).draft : std::nullopt;
      const bool fills_gap = draft && (!draft_ || draft->guessed.size() < draft_->guessed.size());
      if (fills_gap || !is_bound(*rule)) admit(*rule);
    }
  }

  /// Without samples, a gap leaves no draft at all.
  void admit_needed_bounds(const std::vector<const Rule*>& hints) {
    std::vector<const Rule*> needed = stated_;
    std::ranges::copy_if(hints, std::back_inserter(needed), [](const Rule* rule) { return is_bound(*rule); });
    if (!try_rules(needed).draft) return;
    for (const Rule* hint : hints) {
      std::vector<const Rule*> others = needed;
      if (std::erase(others, hint) > 0 && try_rules(others).draft) needed = std::move(others);
    }
    kept_.clear();
    unusable_.clear();
    admit_together(needed);
  }

  /// Values that may reach a large constant are no permutation, though a sample's are.
  bool is_plausible(const Rule& hint) const {
    if (hint.kind == Rule::Kind::kCondition || hint.kind == Rule::Kind::kSum) return false;
    return hint.words != Strings{"permutation", "true"} || std::ranges::none_of(kept_, [&](const Rule* rule) {
             return rule->kind == Rule::Kind::kInequality &&
                    rule->term.parts[0] == Term::of_variable(hint.variable) && evaluate(rule->term.parts[1]);
           });
  }

  static std::optional<Format> workable_format(const Draft& draft) {
    try {
      return read_workable_format(input_of(draft));
    } catch (const UsageError&) {
      return std::nullopt;
    }
  }

  /// Where nearly no random input meets the conditions, those of one sentence are left out.
  Format keep_workable() {
    if (std::optional<Format> format = workable_format(*draft_)) return std::move(*format);
    std::vector<size_t> sentences = mapped(draft_->conditions, &Rule::sentence);
    sort_unique(sentences);
    for (const size_t sentence : sentences) {
      std::vector<const Rule*> others = kept_;
      std::erase_if(others, [&](const Rule* rule) {
        return rule->sentence == sentence && has_item(draft_->conditions, rule);
      });
      std::optional<Draft> draft = try_rules(others).draft;
      std::optional<Format> format = draft ? workable_format(*draft) : std::nullopt;
      if (!format) continue;
      unusable_.insert(sentence);
      draft_ = std::move(draft);
      return std::move(*format);
    }
    throw UsageError("no input can be made that keeps its rules");
  }

  const Fit& fit_;
  const Rules& rules_;
  std::vector<Content> samples_;
  const std::vector<Sentence>& sentences_;
  std::vector<const Rule*> stated_;
  std::vector<const Rule*> kept_;
  /// Of the rules that are kept.
  std::optional<Draft> draft_;
  std::map<size_t, std::string> broken_;
  std::set<size_t> unusable_;
};

}  // namespace

Arbitrated arbitrate(const Fit& fit, const Rules& rules, const Strings& samples,
                     const std::vector<Sentence>& sentences) {
  return Arbiter(fit, rules, samples, sentences).settle();
}

}  // namespace prejudge::statement
