#include "testgen/expression/decimal.h"
#include "testgen/infer/loosen.h"

namespace prejudge::infer {
namespace {

/// Samples are often toys, whose values say nothing of the bound. Few problems stop below this.
constexpr Value kLeastUsualBound = 100;
constexpr Value kMillion = 1'000'000;
constexpr Value kBillion = 1'000'000'000;

/// Such as 100 or 200000. A sample that holds one is likely to show the bound itself.
bool looks_like_bound(Value value) {
  if (value < kLeastUsualBound) return false;
  while (value % 10 == 0) value /= 10;
  return value < 10;
}

/// The bound may also be strict, as with 999999.
bool shows_bound(Value greatest) {
  return looks_like_bound(greatest) || (greatest > kMillion / 2 && looks_like_bound(greatest + 1));
}

Value round_up(Value value) {
  if (shows_bound(value) || value > kBillion * kBillion) return value;
  // Few bounds lie between these two.
  Value power = value > kMillion ? kBillion : 10;
  while (power < value) power *= 10;
  return power;
}

/// How far a number in a source invites a value to go: just past it, unless it is a bound with room to spare,
/// as an array's 105 is.
Value reach_of(Value mentioned) {
  constexpr Value kMostSpare = 10;
  for (Value spare = 1; spare <= kMostSpare; ++spare) {
    if (looks_like_bound(mentioned - spare)) return mentioned - spare;
  }
  return mentioned == kLeastUsualBound ? mentioned : mentioned + 1;
}

struct Alphabet {
  char first;
  char last;
  /// Fewer of its characters are likely to be all that there are, as with "ox" or "LRUD".
  size_t telling;

  bool has(char c) const { return c >= first && c <= last; }
};

constexpr std::array kAlphabets{Alphabet{'a', 'z', 5}, Alphabet{'A', 'Z', 7}, Alphabet{'0', '9', 4}};

class Stretcher {
 public:
  Stretcher(const Model& model, Guessed& variable, Reach reach, const Mentions& mentions)
      : model_(model), variable_(variable), range_(variable.range), reach_(reach), mentions_(mentions) {}

  void stretch() {
    if (variable_.is_permutation || variable_.source) return;
    if (reach_ >= Reach::kSources && take_mentioned_words()) return;
    if (variable_.kind == Guessed::Kind::kWords) return;
    if (variable_.kind == Guessed::Kind::kString) stretch_alphabet();
    if (!is_closed() && !variable_.is_vertex) {
      lower_least();
      raise_greatest();
    }
    reach_relations();
  }

 private:
  bool adds_length() const { return variable_.role.is_size || variable_.has_length(); }

  /// Whether its few values are all that it has, as for a flag, a kind of query or a code of fixed length.
  bool is_closed() const {
    constexpr Value kMostFlags = 2;
    constexpr Value kMostQueryKinds = 4;
    const Range& seen = variable_.seen;
    const auto times = static_cast<Value>(variable_.values.size());
    if (variable_.has_length()) return seen.count() == 1 && times > 1;
    if (!variable_.role.has_series() || variable_.role.is_size || times < 2 * seen.count()) return false;
    const LineShape& line = model_.layout.parts[variable_.part].lines[0];
    const bool starts_row = variable_.role.is_column() && variable_.id == line.first && line.singles > 1;
    return seen.count() > 1 && seen.low >= -1 && seen.high <= (starts_row ? kMostQueryKinds : kMostFlags);
  }

  bool is_index() const {
    return std::ranges::any_of(variable_.at_most, [&](const Bound& bound) {
      if (bound.form == Size::Form::kConstant) return true;
      const Guessed& other = model_.variables[bound.variable];
      return bound.form == Size::Form::kPlain && (other.role.is_size || other.has_length());
    });
  }

  /// Whether it is an end of the intervals that some rows hold.
  bool ends_interval() const {
    const auto is_right_end = [&](size_t id) {
      if (id >= model_.variables.size() || !model_.variables[id].role.is_column()) return false;
      return std::ranges::any_of(model_.variables[id].at_least, [&](const Bound& bound) {
        return bound.form == Size::Form::kPlain && bound.variable + 1 == id;
      });
    };
    return is_right_end(variable_.id) || is_right_end(variable_.id + 1);
  }

  /// What counts or numbers things starts at 1, and a right solution may do anything with a 0.
  bool starts_at_one() const {
    constexpr Value kSmallCount = 3;
    const bool is_leading_count =
        variable_.id == model_.order[0] && model_.order.size() > 2 && variable_.seen.low <= kSmallCount;
    // Samples that show an array's 1 would have shown its 0 too, were it allowed.
    const bool shows_least = variable_.role.has_series() && variable_.seen.low == one_;
    return adds_length() || is_index() || is_leading_count || ends_interval() || shows_least;
  }

  void lower_least() {
    if (reach_ >= Reach::kOne) range_.low = std::min(range_.low, one_);
    if (reach_ >= Reach::kRoundNumbers && range_.low < 0) range_.low = -round_up(-range_.low);
    if (reach_ >= Reach::kZero && !starts_at_one()) range_.low = std::min<Value>(range_.low, 0);
  }

  bool is_exponent() const {
    const auto is_its_power = [&](const Size& size) {
      return size.form == Size::Form::kPowerOfTwo && size.variable == variable_.id;
    };
    return std::ranges::any_of(model_.layout.parts, [&](const Part& part) {
      return is_its_power(part.count) || std::ranges::any_of(part.lines, is_its_power, &LineShape::length);
    });
  }

  void raise_greatest() {
    const Value seen = range_.high;
    if (reach_ < Reach::kRoundNumbers || is_exponent()) return;
    range_.high = round_up(std::max(seen, -variable_.seen.low));
    if (reach_ >= Reach::kSources && !shows_bound(seen)) range_.high = reach_mentions(range_.high);
    // A brute force has to finish.
    if (adds_length()) range_.high = std::max(seen, std::min(range_.high, kLeastUsualBound));
  }

  /// Numbers far above the samples are moduli and infinities.
  Value reach_mentions(Value round) const {
    constexpr Value kNear = 100;
    const Value ceiling = std::clamp(kNear * round, kNear * kLeastUsualBound, kMillion);
    Value greatest = std::max(round, kLeastUsualBound);
    for (const Value number : mentions_.numbers) {
      if (number * one_ > round && number * one_ <= ceiling)
        greatest = std::max(greatest, reach_of(number) * one_);
    }
    return greatest;
  }

  /// An index goes as far as its size does.
  void reach_relations() {
    const bool is_tied =
        variable_.is_vertex || (!variable_.at_most.empty() && variable_.at_least == variable_.at_most);
    if (is_tied || (is_index() && !adds_length() && !is_closed())) {
      Value most = INT64_MAX;
      for (const Bound& bound : variable_.at_most)
        most = std::min(most, extent_of(bound, variable_, model_).high);
      const auto is_place = [](const Bound& bound) { return bound.form == Size::Form::kConstant; };
      if (std::ranges::all_of(variable_.at_most, is_place)) most = INT32_MAX;
      range_.high = std::max(range_.high, most);
    }
  }

  void stretch_alphabet() {
    std::string& chars = variable_.chars;
    const std::string seen = chars;
    for (const Alphabet& alphabet : kAlphabets) {
      const auto count =
          static_cast<size_t>(std::ranges::count_if(seen, [&](char c) { return alphabet.has(c); }));
      const bool is_open = count >= alphabet.telling || (alphabet.first == 'a' && contains(seen, "abc"));
      if (reach_ < Reach::kRoundNumbers || !is_open) continue;
      for (char c = alphabet.first; c <= alphabet.last; ++c) chars += c;
    }
    for (const std::string& text : mentions_.texts) {
      const bool is_character = text.size() == 1 && text[0] > ' ' && text[0] <= '~';
      if (reach_ >= Reach::kSources && is_character) chars += text;
    }
    sort_unique(chars);
  }

  /// Where the sources name the words of the samples, such as days of the week, they name the others too.
  bool take_mentioned_words() {
    if (variable_.is_integer() || variable_.kind == Guessed::Kind::kDecimal || !variable_.at_most.empty())
      return false;
    const std::vector<std::string_view>& seen = model_.evidence.columns[variable_.id].words;
    const auto is_mentioned = [&](std::string_view word) { return is_among(word, mentions_.texts); };
    const bool is_listed = variable_.kind == Guessed::Kind::kWords;
    if (!(is_listed ? std::ranges::any_of(variable_.words, is_mentioned)
                    : std::ranges::all_of(seen, is_mentioned)))
      return false;
    // Marks such as "#." are mentioned in pieces.
    if (!is_listed && !is_letter(seen[0][0])) return false;
    Strings words(seen.begin(), seen.end());
    for (const std::string& text : mentions_.texts) {
      const auto is_like = [&](char c) { return c > ' ' && is_letter(c) == is_letter(seen[0][0]); };
      if (!text.empty() && std::ranges::all_of(text, is_like)) words.push_back(text);
    }
    sort_unique(words);
    // A later variable may be bounded by its length.
    if (!is_listed && variable_.id != model_.order.back()) return false;
    variable_.kind = Guessed::Kind::kWords;
    variable_.words = std::move(words);
    variable_.at_least.clear();
    variable_.keeps_parity = false;
    return true;
  }

  const Model& model_;
  Guessed& variable_;
  Range& range_;
  Reach reach_;
  const Mentions& mentions_;
  /// In the units of its decimals.
  const Value one_ = parse_scaled("1", variable_.decimals).value();
};

}  // namespace

void stretch_ranges(Model& model, Reach reach, const Mentions& mentions) {
  constexpr size_t kFewCases = 3;
  for (const size_t id : model.order) Stretcher(model, model.variables[id], reach, mentions).stretch();
  if (reach >= Reach::kRoundNumbers) model.most_cases = std::max(model.most_cases, kFewCases);
}

void allow_no_edges(Model& model) {
  for (size_t part = 0; part < model.rows.size(); ++part) {
    const Strings& rules = model.rows[part].graph;
    const Size& count = model.layout.parts[part].count;
    const auto spans = [](const std::string& rule) { return rule != "simple" && rule != "dag"; };
    if (rules.empty() || std::ranges::any_of(rules, spans) || !count.is_plain()) continue;
    Guessed& edges = model.variables[count.variable];
    if (edges.id != model.order[0] && edges.at_least.empty() && !edges.keeps_parity) edges.range.low = 0;
  }
}

}  // namespace prejudge::infer
