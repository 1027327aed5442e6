#include "testgen/statement/reader/guessed_outline.h"

#include "testgen/infer/stages.h"

namespace prejudge::statement {
namespace {

/// A whole search may take a second, and an unusual layout is better left to the whole guess.
constexpr size_t kLayoutsTried = 400;

std::vector<Declared> bounded_names(const std::vector<Claim>& claims) {
  const bool has_stated = has_item(claims, Strength::kStated, &Claim::strength);
  std::vector<Declared> names;
  for (const Claim& claim : claims) {
    if (!claim.term.is(Term::Kind::kChain) || (has_stated && claim.strength != Strength::kStated)) continue;
    for (const Term& name : find_all(claim.term, Term::Kind::kName)) {
      const Declared declared = declared_as(name);
      const auto is_same = [&](const Declared& other) {
        return other.base == declared.base && (other.suffix == declared.suffix || other.is_indexed);
      };
      if (!is_among(name.text, {"i", "j"}) && std::ranges::none_of(names, is_same)) names.push_back(declared);
    }
  }
  return names;
}

class OutlineGuesser {
 public:
  explicit OutlineGuesser(const infer::Layout& layout)
      : layout_(layout), first_(layout.framing == Framing::Kind::kCounted ? 1 : 0) {
    outline_.variables.resize(first_ + layout.variables);
  }

  std::optional<Outline> convert() {
    const std::map<Framing::Kind, Outline::Cases> cases{
        {Framing::Kind::kSingle, Outline::Cases::kSingle},
        {Framing::Kind::kUntilEof, Outline::Cases::kSeveral},
        {Framing::Kind::kUntilTerminator, Outline::Cases::kTerminated},
        {Framing::Kind::kCounted, Outline::Cases::kCounted}};
    outline_.cases = cases.at(layout_.framing);
    if (first_ > 0) outline_.parts.push_back({.kind = Part::Kind::kValue});
    for (const infer::Part& part : layout_.parts) {
      if (part.has_kinds || part.repetition == infer::Part::Repetition::kUntil) return std::nullopt;
      Part rows{.kind = Part::Kind::kRows, .count = term_of(part.count)};
      for (const infer::LineShape& line : part.lines)
        add_line(line, part.has_rows() ? rows.parts : outline_.parts);
      if (part.has_rows()) outline_.parts.push_back(std::move(rows));
    }
    return is_expressible_ ? std::optional(std::move(outline_)) : std::nullopt;
  }

 private:
  void add_line(const infer::LineShape& line, std::vector<Part>& parts) {
    for (size_t id = line.first; id < line.end(); ++id)
      parts.push_back({.kind = Part::Kind::kValue, .variable = first_ + id, .starts_line = id == line.first});
    if (line.tail == infer::LineShape::Tail::kFree) is_expressible_ = false;
    if (line.tail == infer::LineShape::Tail::kCounted)
      outline_.variables[first_ + line.array()].length = term_of(line.length);
  }

  Term term_of(const infer::Size& size) {
    using Form = infer::Size::Form;
    if (size.per_row != 0 || (size.form != Form::kConstant && size.form != Form::kPlain))
      is_expressible_ = false;
    if (size.form == Form::kConstant) return Term::number(size.plus);
    const Term variable = Term::of_variable(first_ + size.variable);
    return plus(size.times == 1 ? variable : Term::operation("*", Term::number(size.times), variable),
                size.plus);
  }

  const infer::Layout& layout_;
  /// The number of cases comes before the layout's own variables.
  size_t first_;
  Outline outline_;
  bool is_expressible_ = true;
};

}  // namespace

std::optional<Outline> guess_outline(const std::vector<Claim>& claims, const Strings& samples) {
  std::vector<infer::Document> documents = mapped(samples, infer::Document::of);
  std::erase_if(documents, [](const infer::Document& document) { return document.lines.empty(); });
  std::ranges::stable_sort(documents, {},
                           [](const infer::Document& document) { return document.lines.size(); });
  const std::vector<Declared> names = bounded_names(claims);
  const std::optional<infer::Layout> layout =
      documents.empty() || names.empty() ? std::nullopt : infer::find_layout(documents, kLayoutsTried);
  std::optional<Outline> outline = layout ? OutlineGuesser(*layout).convert() : std::nullopt;
  if (!outline) return std::nullopt;

  const std::vector<Place> places = places_in(outline->parts);
  // A name too many, or of the wrong kind, shows that the two orders differ.
  if (names.size() > places.size()) return std::nullopt;
  for (size_t i = 0; i < names.size(); ++i) {
    Declared& variable = outline->variables[places[i].variable];
    const bool is_series = variable.length || places[i].rows() != nullptr;
    if (names[i].is_indexed ? !is_series : variable.length.has_value()) return std::nullopt;
    variable.base = names[i].base;
    variable.suffix = names[i].suffix;
    variable.is_indexed = names[i].is_indexed;
  }
  return outline;
}

}  // namespace prejudge::statement
