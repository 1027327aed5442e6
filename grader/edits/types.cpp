// Edits that widen a type, and with it whatever reads and prints its variables.
#include "common/pattern.h"
#include "grader/edits/proposals.h"

namespace prejudge::syntax {
namespace {

enum class Family { kInteger, kReal };

class Widening {
 public:
  Widening(Proposals& proposals, Family family)
      : proposals_(proposals), tokens_(proposals.tokens), family_(family) {}

  /// False if it names no narrow type.
  bool add_statement(size_t index) {
    const Statement& statement = proposals_.outline.statements[index];
    if (tokens_.has(statement.head, {"main"})) return false;
    const size_t before = splices_.size();
    for (size_t i = statement.head.begin; i < statement.head.end; ++i) widen_type(i);
    if (splices_.size() == before) return false;
    for (size_t i = statement.head.begin; i < statement.head.end; ++i) widen_read(i);
    for (const Declared& variable : proposals_.outline.variables) {
      if (variable.statement == index) variables_.insert(&variable);
    }
    return true;
  }

  std::vector<Splice> finish() {
    for (const Statement& statement : proposals_.outline.statements) {
      const bool assigns = statement.kind == Statement::Kind::kPlain && is_widened(statement.head.begin);
      for (size_t i = statement.head.begin; i < statement.head.end && assigns; ++i) widen_read(i);
    }
    for (size_t i = 0; i < tokens_.code().end && !tokens_.is_java(); ++i) {
      if (tokens_.is(i, {"scanf", "printf"}) && tokens_[i + 2].kind == Token::Kind::kString) widen_format(i);
    }
    return values_in(splices_);
  }

 private:
  void put(size_t token, std::string text) {
    splices_[tokens_[token].offset] = proposals_.over({token, token + 1}, std::move(text));
  }

  bool is_widened(size_t token) const { return variables_.contains(proposals_.outline.find_variable(token)); }

  void widen_type(size_t token) {
    if (family_ == Family::kReal) {
      if (tokens_.is(token, {"float"})) put(token, "double");
      return;
    }
    if (tokens_.is(token - 1, {"long", "short"}) || tokens_.is(token + 1, {"long"})) return;
    if (tokens_.is(token, {"int", "short"})) put(token, tokens_.is_java() ? "long" : "long long");
  }

  void widen_read(size_t token) {
    static const std::map<std::string_view, std::string_view> integers{
        {"nextInt", "nextLong"}, {"parseInt", "parseLong"}, {"Integer", "Long"}, {"ni", "nl"},
        {"readInt", "readLong"}, {"stoi", "stoll"},         {"atoi", "atoll"}};
    static const std::map<std::string_view, std::string_view> reals{
        {"nextFloat", "nextDouble"}, {"parseFloat", "parseDouble"}, {"Float", "Double"}, {"sqrtf", "sqrt"}};
    const auto& wider = family_ == Family::kInteger ? integers : reals;
    const auto found = wider.find(tokens_.word(token));
    if (found != wider.end()) put(token, std::string(found->second));
  }

  void widen_format(size_t call) {
    static const Pattern specifier("^%[-+ 0-9.]*(h?)([a-z])");
    const std::vector<Span> arguments =
        tokens_.split(Span{call + 1, tokens_.after(call + 1)}.inside(), {","});
    const Token& format = tokens_[call + 2];
    size_t argument = 0;
    for (size_t at = 0; (at = format.text.find('%', at)) != std::string_view::npos; at += 2) {
      const std::optional<Strings> match = specifier.find(format.text.substr(at));
      if (!match || ++argument >= arguments.size()) continue;
      const Span value = arguments[argument];
      bool is_wide = false;
      for (size_t i = value.begin; i < value.end; i = tokens_.after(i)) is_wide = is_wide || is_widened(i);
      const size_t letter = format.offset + at + (*match)[0].size() - 1;
      const bool is_integer = family_ == Family::kInteger && is_one_of((*match)[2], {"d", "i", "u"});
      const bool is_read_real = family_ == Family::kReal && (*match)[2] == "f" && tokens_.is(call, {"scanf"});
      if (is_wide && (is_integer || is_read_real))
        splices_[letter] = {letter - (*match)[1].size(), letter, is_integer ? "ll" : "l"};
    }
  }

  Proposals& proposals_;
  const Tokens& tokens_;
  Family family_;
  std::map<size_t, Splice> splices_;
  std::set<const Declared*> variables_;
};

std::vector<Family> families_to_widen(const Proposals& proposals) {
  if (!proposals.has_large_numbers()) return {Family::kReal};
  return {Family::kReal, Family::kInteger};
}

bool may_declare(const Statement& statement) {
  using enum Statement::Kind;
  return statement.kind == kDeclaration || statement.kind == kFunction || statement.kind == kLoop;
}

std::string describe(const Proposals& proposals, Family family) {
  Strings names;
  for (const Declared& variable : proposals.outline.variables) {
    if (variable.statement == proposals.statement) names.push_back(fmt::format("'{}'", variable.name));
  }
  const bool is_function =
      proposals.outline.statements[proposals.statement].kind == Statement::Kind::kFunction;
  const std::string subject = is_function || names.empty() ? "this function" : listed(names);
  if (family == Family::kReal)
    return fmt::format("a float is too coarse for {}, where a double serves", subject);
  return fmt::format("the type of {} is too narrow, where {} serves", subject,
                     proposals.tokens.is_java() ? "a long" : "a long long");
}

}  // namespace

void propose_wider_types(Proposals& proposals) {
  const Statement& statement = proposals.outline.statements[proposals.statement];
  if (!may_declare(statement)) return;
  for (const Family family : families_to_widen(proposals)) {
    Widening widening(proposals, family);
    if (!widening.add_statement(proposals.statement)) continue;
    const bool is_counter = statement.kind == Statement::Kind::kLoop;
    proposals.add(widening.finish(), is_counter ? cost::kFair : cost::kPlain, describe(proposals, family));
  }
}

void propose_widening_all(Proposals& proposals) {
  for (const Family family : families_to_widen(proposals)) {
    // Java takes no long for an index.
    if (family == Family::kInteger && proposals.tokens.is_java()) continue;
    Widening widening(proposals, family);
    for (size_t index = proposals.outline.statements.size(); index-- > 0;) {
      const Statement& statement = proposals.outline.statements[index];
      if (may_declare(statement) && widening.add_statement(index)) proposals.statement = index;
    }
    proposals.add(widening.finish(), cost::kFair);
  }
}

}  // namespace prejudge::syntax
