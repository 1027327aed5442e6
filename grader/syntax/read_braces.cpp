// The outline of a source of C, C++ or Java.
#include "grader/syntax/declarer.h"

namespace prejudge::syntax {
namespace {

using Kind = Statement::Kind;
using Role = Part::Role;

/// Each `else if` is one level.
constexpr size_t kMaxDepth = 500;

/// Where a statement stands.
struct Setting {
  std::optional<size_t> parent;
  /// Of the braces around it.
  size_t end = 0;
  size_t depth = 0;
  /// False in a constexpr function, which may not call another.
  bool is_traced = true;
  bool is_sole_body = false;
};

class BracesReader {
 public:
  explicit BracesReader(Outline& outline) : outline_(outline), tokens_(outline.tokens), declarer_(outline) {}

  /// Those of a file, a namespace or a class.
  void read_members(size_t at, const Setting& setting) {
    while (at < setting.end) at = read_member(at, setting);
  }

 private:
  Statement& statement(size_t index) { return outline_.statements[index]; }
  Span brackets_at(size_t open) const { return Span{open, tokens_.after(open)}.inside(); }

  size_t add(Kind kind, Span head, const Setting& setting) {
    if (setting.depth > kMaxDepth) throw Unreadable("the source's statements nest too deeply");
    outline_.statements.push_back(
        {kind, head, head, setting.parent, setting.is_traced, setting.is_sole_body});
    return outline_.statements.size() - 1;
  }

  static Setting within(size_t parent, size_t end, const Setting& outer) {
    return {parent, end, outer.depth + 1, outer.is_traced};
  }

  size_t after_template_parameters(size_t at) const {
    size_t depth = 0;
    for (; at < tokens_.code().end && !tokens_.is(at, {";", "{"}); at = tokens_.after(at)) {
      if (tokens_.is(at, {"<"})) ++depth;
      if (tokens_.is(at, {">", ">>"})) depth -= std::min(depth, tokens_.word(at).size());
      if (depth == 0) return at + 1;
    }
    return at;
  }

  size_t after_preamble(size_t at) const {
    for (;;) {
      if (tokens_.is(at, {"template"})) {
        at = after_template_parameters(at + 1);
      } else if (tokens_.is(at, {"@"})) {
        at = tokens_.is(at + 2, {"("}) ? tokens_.after(at + 2) : at + 2;
      } else if (tokens_.is(at + 1, {":"}) && tokens_.is(at, {"public", "private", "protected"})) {
        at += 2;
      } else {
        return at;
      }
    }
  }

  bool opens_class(Span head) const {
    if (tokens_.find(head, {"="}) < head.end) return false;
    if (tokens_.is_java() && tokens_.find(head, {"record"}) < tokens_.find(head, {"("})) return true;
    return tokens_.find(head, {"class", "struct", "union", "namespace", "interface"}) < head.end &&
           tokens_.find(head, {"(", "enum"}) == head.end;
  }

  bool opens_function(Span head) const {
    if (head.empty() || tokens_.text(head) == "static") return tokens_.is_java();
    const size_t parameters = tokens_.find(head, {"("});
    const size_t equals = tokens_.find(head, {"="});
    if (parameters == head.end || (equals < parameters && !tokens_.is(equals - 1, {"operator"})))
      return false;
    // In `Point() : x{0} {`, the first braces are a member's value.
    const bool has_initialisers = tokens_.find({parameters, head.end}, {":"}) < head.end;
    return !has_initialisers || !tokens_.is_name(head.end - 1);
  }

  size_t read_member(size_t start, const Setting& setting) {
    start = after_preamble(start);
    size_t stop = tokens_.find({start, setting.end}, {";", "{"});
    for (; stop < setting.end && tokens_.is(stop, {"{"});
         stop = tokens_.find({tokens_.after(stop), setting.end}, {";", "{"})) {
      const Span head{start, stop};
      if (opens_class(head)) {
        read_members(stop + 1, {setting.parent, tokens_[stop].partner, setting.depth + 1, setting.is_traced});
        return tokens_.after(stop);
      }
      if (opens_function(head)) return read_function(head, tokens_.find(head, {"("}), setting);
      if (tokens_.find(head, {"enum"}) < stop) return tokens_.after(stop);
    }
    const Span head{start, stop};
    const std::optional<Declaration> declaration =
        declarer_.add_alias(head) ? std::nullopt : read_declaration(tokens_, head);
    if (declaration && !tokens_.is(start, {"import", "package"})) {
      const size_t index = add(Kind::kDeclaration, head, setting);
      statement(index).is_traced = false;
      declarer_.add(*declaration, index, setting.end, Declarer::Place::kFileOrClass);
      read_inner_bodies(index, setting);
    }
    return stop + 1;
  }

  /// The body's braces follow `head`. `parameters` is the opening bracket of their list, if there is one.
  size_t read_function(Span head, size_t parameters, const Setting& setting) {
    const size_t end = tokens_.after(head.end);
    const size_t index = add(Kind::kFunction, head, setting);
    statement(index).span.end = end;
    statement(index).is_traced = false;
    if (parameters < head.end) declarer_.add_parameters(brackets_at(parameters), index, end);
    Setting inner = within(index, end - 1, setting);
    inner.is_traced = inner.is_traced && !tokens_.has(head, {"constexpr", "consteval"});
    read_statements(head.end + 1, inner);
    return end;
  }

  /// The opening brace of a C++ lambda, if one starts at `at`.
  std::optional<size_t> find_lambda_body(size_t at, size_t end) const {
    const bool is_index = tokens_.is_name(at - 1) || tokens_.is(at - 1, {")", "]"});
    if (!tokens_.is(at, {"["}) || is_index || !tokens_.is(tokens_.after(at), {"(", "{"})) return std::nullopt;
    const size_t body = tokens_.find({tokens_.after(at), end}, {"{"});
    return body < end ? std::optional(body) : std::nullopt;
  }

  /// Of lambdas and anonymous classes. A statement that holds one keeps no parts, as they would overlap
  /// theirs.
  void read_inner_bodies(size_t index, const Setting& setting) {
    const Span head = statement(index).head;
    const Setting inner = within(index, head.end, setting);
    const size_t before = outline_.statements.size();
    for (size_t at = head.begin; at < head.end;) {
      if (const std::optional<size_t> body = find_lambda_body(at, head.end)) {
        at = read_function({at, *body}, tokens_.after(at), inner);
      } else if (tokens_.is_java() && tokens_.is(at, {"->"}) && tokens_.is(at + 1, {"{"})) {
        const size_t parameters = tokens_[at - 1].partner;
        at =
            read_function({parameters, at + 1}, tokens_.is(parameters, {"("}) ? parameters : head.end, inner);
      } else if (tokens_.is_java() && tokens_.is(at, {"{"}) && tokens_.is(at - 1, {")"})) {
        const bool is_switch = tokens_.is(tokens_[at - 1].partner - 1, {"switch"});
        if (!is_switch) read_members(at + 1, within(index, tokens_[at].partner, setting));
        at = tokens_.after(at);
      } else {
        ++at;
      }
    }
    if (outline_.statements.size() > before) statement(index).parts.clear();
  }

  void read_statements(size_t at, const Setting& setting) {
    while (at < setting.end) at = read_statement(at, setting);
  }

  size_t read_body(size_t index, size_t at, const Setting& setting) {
    Setting inner = within(index, setting.end, setting);
    inner.is_sole_body = true;
    const size_t end = at < setting.end ? read_statement(at, inner) : setting.end;
    statement(index).span.end = end;
    return end;
  }

  size_t read_block(size_t open, const Setting& setting) {
    const size_t index = add(Kind::kBlock, {open, open + 1}, setting);
    statement(index).span.end = tokens_.after(open);
    // So that even an empty loop shows in a trace.
    const bool is_loop_body = setting.is_sole_body && statement(*setting.parent).kind == Kind::kLoop;
    statement(index).is_traced = setting.is_traced && is_loop_body;
    read_statements(open + 1, within(index, tokens_[open].partner, setting));
    return tokens_.after(open);
  }

  void add_condition(size_t index, Span span) {
    const bool is_plain = !tokens_.has(span, {";", "auto", "instanceof"}) && tokens_.text(span) != "true";
    if (!span.empty() && is_plain) statement(index).parts.push_back({Role::kCondition, span});
  }

  void add_effects(size_t index, Span list) {
    for (const Span effect : tokens_.split(list, {","})) {
      if (!effect.empty()) statement(index).parts.push_back({Role::kEffect, effect});
    }
  }

  size_t read_if_or_while(size_t at, const Setting& setting) {
    const bool is_loop = tokens_.is(at, {"while"});
    const size_t open = tokens_.find({at, setting.end}, {"("});
    const size_t index = add(is_loop ? Kind::kLoop : Kind::kBranch, {at, tokens_.after(open)}, setting);
    if (open == at + 1) add_condition(index, brackets_at(open));
    const size_t end = read_body(index, tokens_.after(open), setting);
    return !is_loop && tokens_.is(end, {"else"}) ? read_body(index, end + 1, setting) : end;
  }

  size_t read_do(size_t at, const Setting& setting) {
    const size_t index = add(Kind::kLoop, {at, at + 1}, setting);
    const size_t end = read_body(index, at + 1, setting);
    if (!tokens_.is(end, {"while"})) return end;
    add_condition(index, brackets_at(end + 1));
    statement(index).span.end = tokens_.after(end + 1) + 1;
    return statement(index).span.end;
  }

  size_t read_for(size_t at, const Setting& setting) {
    const size_t index = add(Kind::kLoop, {at, tokens_.after(at + 1)}, setting);
    const size_t end = read_body(index, tokens_.after(at + 1), setting);
    const std::vector<Span> clauses = tokens_.split(brackets_at(at + 1), {";"});
    if (const std::optional<Declaration> declaration = read_declaration(tokens_, clauses[0])) {
      declarer_.add(*declaration, index, end, Declarer::Place::kFunction);
    } else if (clauses.size() == 3) {
      add_effects(index, clauses[0]);
    }
    if (clauses.size() == 3) {
      add_condition(index, clauses[1]);
      add_effects(index, clauses[2]);
    }
    return end;
  }

  /// Such as `rep(i, n)`. Returns where its body starts.
  std::optional<size_t> find_macro_loop(size_t at, const Setting& setting) const {
    if (tokens_.is_java() || !tokens_.is_name(at)) return std::nullopt;
    const size_t body = tokens_.is(at + 1, {"("}) ? tokens_.after(at + 1) : at + 1;
    if (body > at + 1 && tokens_.is(body, {"{"})) return body;
    const Macro* macro = tokens_.find_macro(at);
    if (macro == nullptr || body >= setting.end) return std::nullopt;
    if (tokens_.is(macro->body.end - 1, {";", "}"})) return std::nullopt;
    if (tokens_.has(macro->body, {"for", "while"}))
      return tokens_.is(macro->body.begin, {"for", "while"}) ? std::optional(body) : std::nullopt;
    // It may choose among other macros by the number of its arguments.
    const bool has_body = body > at + 1 && tokens_[body].kind == Token::Kind::kName;
    return has_body && tokens_.has(macro->body, {"__VA_ARGS__"}) ? std::optional(body) : std::nullopt;
  }

  size_t read_macro_loop(Span head, const Setting& setting) {
    const size_t index = add(Kind::kLoop, head, setting);
    const size_t end = read_body(index, head.end, setting);
    if (head.size() == 1) return end;
    const std::vector<Span> arguments = tokens_.split(brackets_at(head.begin + 1), {","});
    if (arguments.size() > 1) declarer_.add_name(arguments[0].begin, index, {arguments[0].begin, end}, "");
    for (const Span bound : std::span(arguments).subspan(1))
      statement(index).parts.push_back({Role::kValue, bound});
    return end;
  }

  /// `switch`, `try` and `synchronized`, with all the blocks that belong to them.
  size_t read_blocks(size_t at, const Setting& setting) {
    const size_t index = add(Kind::kOther, {at, tokens_.find({at, setting.end}, {"{"})}, setting);
    do {
      at = tokens_.find({at, setting.end}, {"{"});
      if (at < setting.end) at = read_block(at, within(index, setting.end, setting));
    } while (at < setting.end && tokens_.is(at, {"catch", "finally"}));
    statement(index).span.end = at;
    return at;
  }

  void add_plain_parts(size_t index) {
    Statement& plain = statement(index);
    const Span head = plain.head;
    const Macro* macro = tokens_.find_macro(head.begin);
    if (tokens_.is(head.begin, {"return"})) {
      plain.kind = Kind::kReturn;
    } else if (tokens_.is(head.begin, {"break", "continue"})) {
      plain.kind = Kind::kJump;
    } else if (head.empty() ||
               tokens_.is(head.begin, {"goto", "throw", "yield", "assert", "static_assert"})) {
      return;
    } else if (tokens_.is(head.begin, {"this", "super"}) && tokens_.is(head.begin + 1, {"("})) {
      plain.is_traced = false;  // Nothing may come before it.
      return;
    } else {
      plain.kind = Kind::kPlain;
    }
    // Such a macro may declare variables.
    const bool is_constant = macro != nullptr && tokens_.has(macro->body, {";"});
    plain.parts.push_back({Role::kStatement, head, is_constant});
  }

  size_t read_simple(size_t at, const Setting& setting) {
    const Span head{at, tokens_.find({at, setting.end}, {";"})};
    const size_t index = add(Kind::kOther, head, setting);
    statement(index).span.end = std::min(head.end + 1, setting.end);
    if (const std::optional<Declaration> declaration = read_declaration(tokens_, head)) {
      statement(index).kind = Kind::kDeclaration;
      declarer_.add(*declaration, index, setting.end, Declarer::Place::kFunction);
    } else if (!declarer_.add_alias(head) && head.end < setting.end) {
      add_plain_parts(index);
    }
    read_inner_bodies(index, setting);
    return statement(index).span.end;
  }

  /// Returns the index after it.
  size_t read_statement(size_t at, const Setting& setting) {
    if (tokens_.is(at, {"{"})) return read_block(at, setting);
    if (tokens_.is(at, {"if", "while"})) return read_if_or_while(at, setting);
    if (tokens_.is(at, {"for"})) return read_for(at, setting);
    if (tokens_.is(at, {"do"})) return read_do(at, setting);
    if (tokens_.is(at, {"switch", "try", "synchronized"})) return read_blocks(at, setting);
    if (tokens_.is(at, {"case", "default"}) || (tokens_.is_name(at) && tokens_.is(at + 1, {":"})))
      return read_labelled(at, setting);
    if (const std::optional<size_t> body = find_macro_loop(at, setting))
      return read_macro_loop({at, *body}, setting);
    const size_t stop = tokens_.find({at, setting.end}, {";", "{"});
    if (tokens_.is(stop, {"{"}) && opens_class({at, stop})) return read_local_class(at, setting);
    return read_simple(at, setting);
  }

  size_t read_local_class(size_t at, const Setting& setting) {
    const size_t end = read_member(at, setting);
    return tokens_.is_java() ? end : tokens_.find({end, setting.end}, {";"}) + 1;
  }

  size_t read_labelled(size_t at, Setting setting) {
    const size_t colon = tokens_.find({at, setting.end}, {":", "->"});
    if (colon + 1 >= setting.end) return setting.end;
    ++setting.depth;
    if (setting.depth > kMaxDepth) throw Unreadable("the source has too many labels in a row");
    setting.is_sole_body = setting.is_sole_body || tokens_.is(colon, {"->"});
    const size_t index = outline_.statements.size();
    const size_t end = read_statement(colon + 1, setting);
    // Java's label must stay next to its loop.
    if (tokens_.is_java() && !tokens_.is(at, {"case", "default"}) && index < outline_.statements.size())
      statement(index).span.begin = at;
    return end;
  }

  Outline& outline_;
  const Tokens& tokens_;
  Declarer declarer_;
};

}  // namespace

void read_braces(Outline& outline) {
  BracesReader(outline).read_members(0, {.end = outline.tokens.code().end});
}

}  // namespace prejudge::syntax
