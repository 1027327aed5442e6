#include "testgen/statement/reader/variants.h"

#include "testgen/statement/reader/names.h"

namespace prejudge::statement {
namespace {

constexpr size_t kMostVariants = 150;
constexpr size_t kMostDepartures = 3;
/// An open line may hold so many values, or an array whose length is one of so many first variables.
constexpr size_t kMostOnOpenLine = 5;
constexpr size_t kMostLengths = 3;

/// It meets the same questions in the same order whatever the answers. Answer 0 is the plainest.
class VariantMaker {
 public:
  VariantMaker(const Outline& outline, const std::vector<size_t>& answers)
      : outline_(outline), answers_(answers) {}

  std::optional<Outline> make() {
    std::vector<Part> parts = vary(std::vector(outline_.parts));
    outline_.parts = std::move(parts);
    vary_cases();
    if (!is_sound_ || !settle_sizes(outline_.parts, Names(outline_)) || outline_.parts.empty())
      return std::nullopt;
    return std::move(outline_);
  }

  /// How many answers each question has.
  const std::vector<size_t>& questions() const { return questions_; }

 private:
  size_t ask(size_t answers) {
    questions_.push_back(answers);
    return questions_.size() <= answers_.size() ? answers_[questions_.size() - 1] : 0;
  }

  std::vector<Part> vary(const std::vector<Part>& parts) {
    std::vector<Part> varied;
    for (Part part : parts) {
      if (part.is(Part::Kind::kOpenLine)) {
        fill_open_line(varied);
      } else if (part.is(Part::Kind::kValue)) {
        if (keep_value(outline_.variables[part.variable])) varied.push_back(std::move(part));
      } else if (part.is(Part::Kind::kRows)) {
        vary_rows(std::move(part), varied);
      } else if (part.is(Part::Kind::kKinds) && part.parts.size() == 1) {
        vary_lone_kind(std::move(part), varied);
      } else {
        part.parts = vary(part.parts);
        varied.push_back(std::move(part));
      }
    }
    return varied;
  }

  bool keep_value(Declared& variable) {
    if (variable.is_withdrawn) return false;
    if (variable.length && variable.length->is_empty() && !variable.is_text())
      variable.length = early_number(ask(kMostLengths));
    if (variable.length) variable.is_joined = (ask(2) == 1) != (variable.sort == Sort::kCharacter);
    if (variable.sort == Sort::kString && !variable.length) variable.fills_line = ask(2) == 1;
    return !variable.is_tentative || ask(2) == 0;
  }

  void vary_rows(Part rows, std::vector<Part>& varied) {
    // "The next n lines hold a_1, …, a_n" are one array, and not n.
    const bool has_one_array = rows.parts.size() == 1 && rows.parts[0].is(Part::Kind::kValue) &&
                               outline_.variables[rows.parts[0].variable].length;
    const bool may_be_plain_lines = has_one_array || whole_value(rows.count);
    if (rows.count.is_empty()) {
      const size_t answer = ask(2 * kMostLengths);
      rows.count = plus(early_number(answer % kMostLengths), answer < kMostLengths ? 0 : -1);
    }
    rows.parts = vary(rows.parts);
    if (may_be_plain_lines && ask(2) == 1) return extend(varied, rows.parts);
    if (!rows.parts.empty()) varied.push_back(std::move(rows));
  }

  /// In "type x y", the first word may be a name too.
  void vary_lone_kind(Part kinds, std::vector<Part>& varied) {
    Part& kind = kinds.parts[0];
    kind.parts = vary(kind.parts);
    if (ask(2) == 0) return varied.push_back(std::move(kinds));
    varied.push_back({.kind = Part::Kind::kValue, .variable = outline_.variables.size()});
    outline_.variables.push_back(
        {.base = kind.keyword.substr(0, kind.keyword.find('_')), .is_indexed = true});
    extend(varied, kind.parts);
  }

  void fill_open_line(std::vector<Part>& varied) {
    const size_t answer = ask(1 + kMostLengths + kMostOnOpenLine);
    const bool is_array = answer >= 1 && answer <= kMostLengths;
    for (size_t i = 0; i < (is_array ? 1 : answer - std::min(answer, kMostLengths)); ++i) {
      varied.push_back(
          {.kind = Part::Kind::kValue, .variable = outline_.variables.size(), .starts_line = i == 0});
      outline_.variables.emplace_back();
      if (is_array) outline_.variables.back().length = early_number(answer - 1);
    }
  }

  Term early_number(size_t place) {
    const size_t id = place + (outline_.cases == Outline::Cases::kCounted ? 1 : 0);
    is_sound_ = is_sound_ && id < outline_.variables.size() && !outline_.variables[id].is_text();
    return Term::of_variable(id);
  }

  /// A text may speak of cases where an input has but one, or fail to say that their number comes first.
  void vary_cases() {
    if (outline_.cases == Outline::Cases::kSingle && ask(2) == 1) {
      const std::vector<Part>& parts = outline_.parts;
      is_sound_ = is_sound_ && parts.size() > 1 && parts[0].is(Part::Kind::kValue) && parts[1].starts_line &&
                  !outline_.variables[parts[0].variable].length;
      outline_.cases = Outline::Cases::kCounted;
    }
    if (outline_.cases != Outline::Cases::kSeveral) return;
    const size_t answer = ask(3);
    if (answer == 2) outline_.cases = Outline::Cases::kSingle;
    if (answer != 1) return;
    outline_.cases = Outline::Cases::kCounted;
    outline_.parts.insert(outline_.parts.begin(),
                          {.kind = Part::Kind::kValue, .variable = outline_.variables.size()});
    outline_.variables.push_back({.sort = Sort::kInteger});
  }

  bool settle_sizes(std::vector<Part>& parts, const Names& names) {
    for (Part& part : parts) {
      if (!settle_sizes(part.parts, names)) return false;
      const std::vector<Place> within = places_in(part.parts);
      if (part.is(Part::Kind::kRows) && (within.empty() || !settle(part.count, within[0].variable, names)))
        return false;
      if (!part.is(Part::Kind::kValue)) continue;
      Declared& variable = outline_.variables[part.variable];
      // The length of a string may have a name that is no value of the input.
      if (variable.length && !settle(*variable.length, part.variable, names) && !variable.is_joined)
        return false;
    }
    return true;
  }

  static bool settle(Term& size, size_t variable, const Names& names) {
    const std::optional<Term> settled = names.size_before(size, variable);
    const auto is_visible = [&](const Term& each) {
      return names.has(each.variable) && names.is_visible(each.variable, variable);
    };
    if (!settled || !std::ranges::all_of(find_all(*settled, Term::Kind::kVariable), is_visible)) return false;
    size = *settled;
    return true;
  }

  Outline outline_;
  const std::vector<size_t>& answers_;
  std::vector<size_t> questions_;
  bool is_sound_ = true;
};

class VariantSearch {
 public:
  VariantSearch(const Outline& outline, const std::function<bool(const Outline&)>& visit)
      : outline_(outline), visit_(visit) {
    VariantMaker plainest(outline, answers_);
    plainest.make();
    questions_ = plainest.questions();
    answers_.resize(questions_.size());
  }

  /// Tries each set of answers with so many more that are not 0, from `first` on. True once the search is
  /// over.
  bool depart(size_t departures, size_t first) {
    if (departures == 0) {
      const std::optional<Outline> variant = VariantMaker(outline_, answers_).make();
      return (variant && visit_(*variant)) || ++tried_ == kMostVariants;
    }
    for (size_t question = first; question < questions_.size(); ++question) {
      for (answers_[question] = 1; answers_[question] < questions_[question]; ++answers_[question]) {
        if (depart(departures - 1, question + 1)) return true;
      }
      answers_[question] = 0;
    }
    return false;
  }

 private:
  const Outline& outline_;
  const std::function<bool(const Outline&)>& visit_;
  std::vector<size_t> questions_;
  std::vector<size_t> answers_;
  size_t tried_ = 0;
};

}  // namespace

void for_each_variant(const Outline& outline, const std::function<bool(const Outline&)>& visit) {
  VariantSearch search(outline, visit);
  for (size_t departures = 0; departures <= kMostDepartures; ++departures) {
    if (search.depart(departures, 0)) return;
  }
}

}  // namespace prejudge::statement
