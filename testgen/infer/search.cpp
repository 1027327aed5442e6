#include "testgen/infer/stages.h"

namespace prejudge::infer {
namespace {

constexpr int kCountedCasesCost = 90;
constexpr int kTerminatorCost = 150;
constexpr int kEofCost = 200;
/// A layout that costs more only spells the examples out.
constexpr int kMostCost = 2800;
/// Most proposals are never taken up, so only their first rows are checked beforehand.
constexpr uint64_t kRowsAtAGlance = 100;
constexpr size_t kMostArrivals = 12;
constexpr size_t kMostWordsForAccidents = 2000;
constexpr uint64_t kMostSteps = 60'000'000;
/// So many documents weed the proposals out. All of them judge a whole layout.
constexpr size_t kMostConsulted = 12;

/// Lengthens the cheapest layout that fits the start of every document, until one fits them whole.
class LayoutSearch {
 public:
  explicit LayoutSearch(const std::vector<Document>& documents) : documents_(documents) {
    const size_t stride = (documents.size() + kMostConsulted - 1) / kMostConsulted;
    for (size_t i = 0; i < documents.size(); i += stride) consulted_.push_back(&documents[i]);
    for (const Document& document : documents) {
      for (const TextLine& line : document.lines) words_ += line.words.size();
    }
    add_framings();
  }

  std::optional<Layout> run(size_t most_tried) {
    std::optional<Layout> best;
    for (size_t tried = 0; tried < most_tried && steps_ < kMostSteps && !open_.empty(); ++tried) {
      const auto cheapest = open_.extract(open_.begin());
      const int cost = cheapest.key();
      const Layout& layout = cheapest.mapped();
      if (cost >= best_cost_) break;
      const std::optional<int> doubt = doubt_of(layout);
      if (doubt && cost + *doubt < best_cost_) {
        best_cost_ = cost + *doubt;
        best = layout;
      }
      lengthen(layout, cost);
    }
    return best;
  }

 private:
  void add_framings() {
    using enum Framing::Kind;
    open_.emplace(0, Layout{kSingle});
    open_.emplace(kCountedCasesCost, Layout{kCounted});
    open_.emplace(kEofCost, Layout{kUntilEof});
    constexpr size_t kEnoughAlike = 3;
    const TextLine& last = documents_[0].lines.back();
    const bool all_end_so = std::ranges::all_of(
        documents_, [&](const Document& each) { return each.lines.back().words == last.words; });
    if (all_end_so && (looks_like_terminator(last) || documents_.size() >= kEnoughAlike))
      open_.emplace(kTerminatorCost, Layout{kUntilTerminator, {last.words.begin(), last.words.end()}});
  }

  std::optional<int> doubt_of(const Layout& layout) {
    if (layout.parts.empty() || !fits_whole(layout, documents_, steps_)) return std::nullopt;
    steps_ += words_;
    return weigh_doubts(layout, read_documents(layout, documents_).value(), documents_);
  }

  /// After the layout's parts, in the first case of each document that has one. None if they do not fit.
  std::vector<Cursor> cursors_after(const Layout& layout) {
    const size_t framing_lines =
        layout.framing == Framing::Kind::kCounted || !layout.terminator.empty() ? 1 : 0;
    std::vector<Cursor> cursors;
    for (const Document* document : consulted_) {
      if (document->lines.size() == framing_lines) continue;
      Cursor cursor{document, layout.framing == Framing::Kind::kCounted ? framing_lines : 0};
      if (!std::ranges::all_of(layout.parts, [&](const Part& part) { return pass(part, cursor); })) return {};
      cursors.push_back(std::move(cursor));
    }
    return cursors;
  }

  bool pass(const Part& part, Cursor& cursor) {
    const bool fits = pass_part(part, cursor);
    steps_ += std::exchange(cursor.steps, 0) + 1;
    return fits;
  }

  /// Many layouts reach the same lines, and the cheapest few stand for them all.
  bool is_worth_lengthening(const Layout& layout, const std::vector<Cursor>& cursors) {
    std::vector<size_t> place{static_cast<size_t>(layout.framing)};
    for (const Cursor& cursor : cursors) place.push_back(cursor.line);
    // Of a single case all is known by now, so accidents need not crowd the true layout out.
    if (layout.framing == Framing::Kind::kSingle && words_ <= kMostWordsForAccidents &&
        !layout.parts.empty()) {
      const std::optional<Evidence> evidence = read_documents(layout, documents_, Fit::kStart);
      const std::optional<int> doubt = evidence ? weigh_doubts(layout, *evidence, documents_) : std::nullopt;
      if (!doubt) return false;
      place.push_back(*doubt > 0 ? 1 : 0);
    }
    return ++arrivals_[place] <= kMostArrivals;
  }

  bool is_promising(const Part& part, Framing::Kind framing, const std::vector<Cursor>& cursors) {
    size_t most_lines = 0;
    for (const Cursor& start : cursors) {
      Cursor cursor = start;
      cursor.most_steps = kRowsAtAGlance;
      if (!pass(part, cursor)) return false;
      most_lines = std::max(most_lines, cursor.line - start.line);
    }
    if (!part.has_rows()) return most_lines > 0;
    // The first case may be a small one, but then no unusual count is needed to explain it.
    const bool may_be_short = framing != Framing::Kind::kSingle && part.count.is_usual();
    return may_be_short || most_lines > std::max<size_t>(part.lines.size(), 1);
  }

  void lengthen(const Layout& layout, int cost) {
    const std::vector<Cursor> cursors = cursors_after(layout);
    if (cursors.empty() || !is_worth_lengthening(layout, cursors)) return;
    // In the longest, the fewest parts are empty.
    for (Proposal& proposal : propose_parts(layout, cursors.back())) {
      if (cost + proposal.cost >= best_cost_) continue;
      if (!is_promising(proposal.part, layout.framing, cursors)) continue;
      Layout longer = layout;
      longer.parts.push_back(std::move(proposal.part));
      longer.variables = proposal.variables;
      open_.emplace(cost + proposal.cost, std::move(longer));
      if (open_.size() > kMostLayouts) open_.erase(std::prev(open_.end()));
    }
  }

  const std::vector<Document>& documents_;
  std::vector<const Document*> consulted_;
  /// By cost.
  std::multimap<int, Layout> open_;
  std::map<std::vector<size_t>, size_t> arrivals_;
  size_t words_ = 0;
  int best_cost_ = kMostCost;
  uint64_t steps_ = 0;
};

}  // namespace

std::optional<Layout> find_layout(const std::vector<Document>& documents, size_t most_tried) {
  return LayoutSearch(documents).run(most_tried);
}

}  // namespace prejudge::infer
