#include "testgen/statement/reader/declaration.h"

#include <cmath>

#include "testgen/expression/decimal.h"
#include "testgen/infer/input_text.h"

namespace prejudge::statement {
namespace {

constexpr int kMostDecimalsKept = 9;
constexpr size_t kMostWordsKept = 30;

/// Nothing for a bound that fits 64 bits.
std::optional<Wide> digits_below(const Term& most) {
  constexpr long double kGreatest = 0x1p64L;
  const std::optional<long double> value = evaluate(most);
  if (!value || *value < kGreatest) return std::nullopt;
  if (std::isfinite(*value)) return static_cast<Wide>(std::log10(*value) + 1e-9L);
  const Term& power = most.text == "-" ? most.parts[0] : most;
  return power.text == "^" && whole_value(power.parts[0]) == 10 ? whole_value(power.parts[1]) : std::nullopt;
}

class DeclarationWriter {
 public:
  DeclarationWriter(size_t variable, const DeclarationContext& context)
      : id_(variable),
        context_(context),
        words_(context.fit.observed[variable].words),
        name_(context.speller.name_of(variable)) {}

  Declaration write() {
    const Limit least = context_.bounds.limit_of(id_, End::kLeast);
    const Limit most = context_.bounds.limit_of(id_, End::kMost);
    result_.sentences = least.sentences;
    result_.sentences.insert(most.sentences.begin(), most.sentences.end());
    std::set<Strings> properties;
    for (const Rule* rule : own_rules(Rule::Kind::kProperty)) properties.insert(rule->words);
    if (context_.types[id_] == ValueType::kText) {
      write_text(least, most);
    } else if (context_.types[id_] == ValueType::kReal) {
      write_real(least, most);
    } else if (properties.contains({"permutation", "true"})) {
      properties = {{"permutation", "true"}};
      if (has_item(words_, "0") || has_item(least.terms, Term::number(0))) add("min", "0");
    } else {
      write_integer(least, most);
    }
    for (const Strings& property : properties) add(property[0], property[1]);
    if (const std::optional<std::string> index = context_.speller.index_of_array(id_)) add("index", *index);
    return std::move(result_);
  }

 private:
  void add(const std::string& key, const std::string& value) { result_.keys.push_back(key + ": " + value); }

  std::vector<const Rule*> own_rules(Rule::Kind kind) {
    std::vector<const Rule*> own = context_.rules;
    std::erase_if(own, [&](const Rule* rule) { return rule->kind != kind || rule->variable != id_; });
    for (const Rule* rule : own) result_.sentences.insert(rule->sentence);
    return own;
  }

  void note_guess(const std::string& what, bool is_bound = true) {
    if (words_.empty()) throw UsageError("it does not give {}, and no sample shows it", what);
    result_.guessed.push_back(what);
    result_.lacks_bounds = result_.lacks_bounds || is_bound;
  }

  std::string spell(const Limit& limit, End end) {
    const Strings terms = mapped(limit.terms, [&](const Term& term) {
      const std::optional<long double> value = evaluate(term);
      if (!value || whole_value(term)) return context_.speller.spell(term);
      const Term rounded = Term::call(end == End::kMost ? "floor" : "ceil", {term});
      if (!whole_value(rounded)) throw UsageError("a bound of {} does not fit 64 bits", name_);
      return context_.speller.spell(rounded);
    });
    return terms.size() == 1 ? terms[0]
                             : fmt::format("{}({})", end == End::kMost ? "min" : "max", join(terms, ", "));
  }

  Wide seen(End end, const std::function<Wide(std::string_view)>& measure) const {
    const std::vector<Wide> values = mapped(words_, measure);
    return end == End::kLeast ? std::ranges::min(values) : std::ranges::max(values);
  }

  Wide seen_number(End end, int decimals) const {
    return seen(end, [&](std::string_view word) { return parse_scaled(word, decimals).value_or(0); });
  }

  /// Whether a length or a number of rows depends on it.
  bool is_size() const {
    const auto uses_it = [&](const Term& size) {
      return has_item(find_all(size, Term::Kind::kVariable), id_, &Term::variable);
    };
    const Outline& outline = context_.fit.outline;
    const bool counts_cases = outline.cases == Outline::Cases::kCounted && outline.parts[0].variable == id_;
    return counts_cases || std::ranges::any_of(context_.names.places(), [&](const Place& place) {
             const std::optional<Term>& length = outline.variables[place.variable].length;
             return (length && uses_it(*length)) || (place.rows() != nullptr && uses_it(place.rows()->count));
           });
  }

  /// What never exceeds an earlier number may well be an index below it.
  std::string guess_greatest() {
    note_guess("the greatest " + name_);
    const std::string greatest = spell_number(seen_number(End::kMost, 0));
    const std::optional<size_t> size =
        first_number_before(id_, context_.fit.observed[id_].exceeds, context_.fit, context_.names);
    return size ? fmt::format("min({}, {})", greatest, context_.speller.name_of(*size)) : greatest;
  }

  std::string guess_least() {
    if (is_size() && (words_.empty() || seen_number(End::kLeast, 0) > 0)) return "1";
    note_guess("the least " + name_);
    return spell_number(seen_number(End::kLeast, 0));
  }

  void write_integer(const Limit& least, const Limit& most) {
    if (const std::optional<Wide> digits =
            most.terms.size() == 1 ? digits_below(most.terms[0]) : std::nullopt)
      return write_big_integer(least, *digits);
    result_.least = least.terms.empty() ? guess_least() : spell(least, End::kLeast);
    result_.most = most.terms.empty() ? guess_greatest() : spell(most, End::kMost);
    add("min", infer::flow_scalar(result_.least));
    add("max", infer::flow_scalar(result_.most));
  }

  /// Of one digit, it could be 0.
  void write_big_integer(const Limit& least, Wide digits) {
    const long double lowest = least.terms.empty() ? 0 : evaluate(least.terms[0]).value_or(1);
    const bool has_one_digit =
        std::ranges::any_of(words_, [](std::string_view word) { return word.size() == 1; });
    if (lowest > 0 && has_one_digit) note_guess("the least " + name_);
    add("digits", fmt::format("{}..{}", lowest > 0 && !has_one_digit ? 2 : 1, spell_number(digits)));
    if (lowest < 0) add("signed", "true");
  }

  void write_real(const Limit& least, const Limit& most) {
    const std::vector<const Rule*> stated = own_rules(Rule::Kind::kDecimals);
    const auto decimals_of = [](std::string_view word) -> Wide {
      return contains(word, ".") ? word.size() - word.find('.') - 1 : 0;
    };
    const Wide shown = words_.empty() ? 0 : seen(End::kMost, decimals_of);
    const Wide allowed =
        stated.empty() ? 0 : std::min<Wide>(whole_value(stated[0]->term).value_or(0), kMostDecimalsKept);
    const int decimals = static_cast<int>(std::min<Wide>(std::max(shown, allowed), 2 * kMostDecimalsKept));
    for (const End end : {End::kLeast, End::kMost}) {
      const Limit& limit = end == End::kLeast ? least : most;
      const std::optional<long double> value =
          limit.terms.size() == 1 ? evaluate(limit.terms[0]) : std::nullopt;
      std::string bound;
      if (value && std::abs(*value) < 1e18L) {
        const Wide inward = end == End::kLeast ? 1 : -1;
        bound = format_scaled(static_cast<Wide>(std::round(*value * std::pow(10.0L, decimals))) +
                                  (limit.is_strict ? inward : 0),
                              decimals);
      } else if (limit.terms.empty()) {
        note_guess((end == End::kLeast ? "the least " : "the greatest ") + name_);
        bound = format_scaled(seen_number(end, decimals), decimals);
      } else {
        bound = spell(limit, end);
      }
      add(end == End::kLeast ? "min" : "max", infer::flow_scalar(bound));
    }
    add("decimals", std::to_string(decimals));
  }

  void write_text(const Limit& least, const Limit& most) {
    if (const std::vector<const Rule*> words = own_rules(Rule::Kind::kWords); !words.empty())
      return add("words", infer::flow_list(words[0]->words));
    const std::vector<const Rule*> characters = own_rules(Rule::Kind::kCharacters);
    const bool is_unknown = characters.empty() && most.terms.empty();
    const std::set<std::string> distinct(words_.begin(), words_.end());
    // Nothing says that other strings of the same characters are legal.
    if (is_unknown && distinct.size() <= kMostWordsKept && !context_.fit.outline.variables[id_].fills_line) {
      note_guess("what " + name_ + " may be");
      return add("words", infer::flow_list({distinct.begin(), distinct.end()}));
    }
    std::string chars =
        characters.empty() ? join({distinct.begin(), distinct.end()}, "") : join(characters[0]->words, "");
    if (characters.empty()) note_guess("the characters of " + name_, false);
    std::string marks;
    for (const Rule* rule : own_rules(Rule::Kind::kOnce)) marks += join(rule->words, "");
    chars += marks;
    sort_unique(chars);
    sort_unique(marks);
    add("chars", infer::spell_chars(chars));
    write_length(least, most);
    if (!marks.empty()) add("once", infer::spell_chars(marks));
  }

  void write_length(const Limit& least, const Limit& most) {
    const auto length_of = [](std::string_view word) -> Wide { return word.size(); };
    const bool is_one_character = most.terms.empty() && !words_.empty() && seen(End::kMost, length_of) == 1;
    if (most.terms.empty()) note_guess("the length of " + name_, !is_one_character);
    const std::string shortest = least.terms.empty() ? "1" : spell(least, End::kLeast);
    const std::string longest =
        most.terms.empty() ? spell_number(seen(End::kMost, length_of)) : spell(most, End::kMost);
    add("length", infer::flow_scalar(shortest == longest ? longest : shortest + ".." + longest));
  }

  size_t id_;
  const DeclarationContext& context_;
  const std::vector<std::string_view>& words_;
  const std::string& name_;
  Declaration result_;
};

}  // namespace

Declaration write_declaration(size_t variable, const DeclarationContext& context) {
  return DeclarationWriter(variable, context).write();
}

}  // namespace prejudge::statement
