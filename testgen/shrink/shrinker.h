#pragma once

#include "testgen/text/input.h"

namespace prejudge {

enum class Trial {
  kPasses,
  /// It passed, but a larger input would time out.
  kPassesSlowly,
  kFails,
  /// A hang if the input is one case; otherwise perhaps only too many cases.
  kTimesOut,
  /// There is no answer to compare with.
  kUnknown,
};

struct Observation {
  Trial trial;
  /// How many cases the output answers rightly before it goes wrong or ends, where that can be told.
  std::optional<size_t> cleared;
};

/// Reduces a failing input to the smallest that it can find. It runs nothing itself: it asks the
/// oracle, which may throw to end the search. smallest() is a failing input at every moment.
class Shrinker {
 public:
  struct Options {
    /// For formats that take one case a run.
    unsigned jobs = 1;
    /// A timed-out batch is searched in this many pieces. Many, if a passing run costs far less than a
    /// timeout.
    size_t pieces_after_timeout = 2;
    /// The candidates in a search's first run. More, if starting the solution is slow.
    size_t first_width = 16;
    bool hangs_count = true;
    /// Whether hundreds of small runs cost about as much as a few large ones.
    bool small_runs_are_cheap = false;
    /// Told of each new smallest().
    std::function<void(const Input&)> on_smaller;
  };
  using Oracle = std::function<Observation(const Input&)>;

  /// `families` are the spec's own.
  Shrinker(const Format& format, std::vector<CaseSource> families, std::vector<Case> failing, Oracle oracle,
           Options options);

  void run();
  Input smallest() const;

 private:
  Observation observe(std::span<const Case> cases);
  Trial attempt(std::span<const Case> cases) { return observe(cases).trial; }
  bool is_failure(Trial trial, size_t cases) const;
  void adopt(std::vector<Case> cases);
  bool adopt_if_failing(std::vector<Case> cases);
  void drop_cases();
  void try_smallest_pairs();
  void simplify(size_t position);
  void simplify_flat(size_t position);
  void lower_flat(size_t position);
  bool search_own_families(size_t position);
  void simplify_tree(size_t position);
  void simplify_in_bulk(size_t position);
  void lower_each_value(size_t position);
  bool improve(size_t position, const CaseSource& candidates);
  bool can_batch() const { return best_.size() == 1 && format_.cases.most_generated > 1; }
  std::optional<Case> search_batch(std::span<const Case> cases, std::optional<Trial> known);
  std::optional<Case> search_singly(size_t position, std::span<const Case> cases);

  const Format& format_;
  std::vector<CaseSource> families_;
  std::vector<Case> best_;
  Oracle oracle_;
  Options options_;
  size_t width_ = 1;
  std::mutex mutex_;
  std::map<uint64_t, Observation> tried_;
};

}  // namespace prejudge
