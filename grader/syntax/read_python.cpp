// The outline of a Python source.
#include "grader/syntax/outline.h"

namespace prejudge::syntax {
namespace {

using Kind = Statement::Kind;
using Role = Part::Role;

/// A variable that is indexed, or whose methods are called. Python's others are taken for numbers.
constexpr std::string_view kContainerFamily = "container";

class PythonReader {
 public:
  explicit PythonReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

  void read() {
    const size_t end = tokens_.code().end;
    for (size_t at = 0; at < end;) {
      Span line{at, at + 1};
      while (line.end < end && !tokens_[line.end].indent) ++line.end;
      read_line(line);
      at = line.end;
    }
    for (size_t index = 0; index < outline_.statements.size(); ++index) declare_names(index);
    mark_containers();
  }

 private:
  struct OpenBlock {
    size_t statement;
    size_t indent;
  };

  size_t add(Kind kind, Span head) {
    Statement added{.kind = kind, .span = head, .head = head, .is_traced = true};
    if (!open_.empty()) added.parent = open_.back().statement;
    outline_.statements.push_back(std::move(added));
    return outline_.statements.size() - 1;
  }

  void read_line(Span line) {
    const size_t indent = tokens_[line.begin].indent.value_or(0);
    while (!open_.empty() && open_.back().indent >= indent) open_.pop_back();
    const size_t colon = tokens_.find(line, {":"});
    Span rest = line;
    if (tokens_.is(line.begin, {"if", "elif", "else", "while", "for", "def", "class", "try", "except",
                                "finally", "with"}) ||
        colon + 1 == line.end) {
      open_.push_back({add_header({line.begin, colon}), indent});
      rest.begin = colon + 1;
    }
    for (const Span simple : tokens_.split(rest, {";"})) {
      if (!simple.empty()) add_simple(simple);
    }
    for (const OpenBlock& block : open_) outline_.statements[block.statement].span.end = line.end;
  }

  size_t add_header(Span head) {
    const size_t index = add(Kind::kOther, head);
    Statement& header = outline_.statements[index];
    if (tokens_.is(head.begin, {"if", "elif", "while"})) {
      header.kind = tokens_.is(head.begin, {"while"}) ? Kind::kLoop : Kind::kBranch;
      header.parts.push_back({Role::kCondition, {head.begin + 1, head.end}});
    } else if (tokens_.is(head.begin, {"for"})) {
      header.kind = Kind::kLoop;
      header.parts.push_back({Role::kValue, {tokens_.find(head, {"in"}) + 1, head.end}});
    } else {
      if (tokens_.is(head.begin, {"def"})) header.kind = Kind::kFunction;
      header.is_traced = false;
    }
    return index;
  }

  void add_simple(Span span) {
    Kind kind = tokens_[span.begin].kind != Token::Kind::kName || tokens_.is_name(span.begin) ? Kind::kPlain
                                                                                              : Kind::kOther;
    if (tokens_.is(span.begin, {"import", "from"})) kind = Kind::kImport;
    if (tokens_.is(span.begin, {"return"})) kind = Kind::kReturn;
    if (tokens_.is(span.begin, {"break", "continue"})) kind = Kind::kJump;
    const bool is_comment = span.size() == 1 && tokens_[span.begin].kind == Token::Kind::kString;
    if (is_comment || tokens_.is(span.begin, {"@"})) kind = Kind::kOther;
    const size_t index = add(kind, span);
    if (kind != Kind::kOther && kind != Kind::kImport)
      outline_.statements[index].parts.push_back({Role::kStatement, span});
  }

  void declare(size_t token, size_t statement, Span scope) {
    const bool is_known =
        std::ranges::any_of(outline_.variables_named(tokens_.word(token)), [&](size_t place) {
          const Span other = outline_.variables[place].scope;
          return other.end == scope.end && other.begin <= scope.begin;
        });
    if (is_known || tokens_.is(token, {"_", "self"})) return;
    const std::string family(kNumberFamily);
    outline_.declare({tokens_.word(token), token, statement, scope, family, family});
  }

  void declare_targets(Span targets, size_t statement, Span scope) {
    for (Span target : tokens_.split(targets, {","})) {
      if (tokens_.is(target.begin, {"*"})) ++target.begin;
      if (target.empty()) continue;
      if (tokens_.is(target.begin, {"(", "["})) declare_targets(target.inside(), statement, scope);
      const bool is_alone = target.size() == 1 || tokens_.is(target.begin + 1, {":", "="});
      if (tokens_.is_name(target.begin) && is_alone) declare(target.begin, statement, scope);
    }
  }

  /// A variable of a function is known from its first assignment on. One of the module is known everywhere
  /// if there are functions, which may run after any assignment.
  Span scope_of(size_t statement) const {
    const std::optional<size_t> function = outline_.enclosing(statement, Kind::kFunction);
    const size_t start = outline_.statements[statement].head.begin;
    if (function) return {start, outline_.statements[*function].span.end};
    const bool follows_function = first_function_ < start;
    return {follows_function ? 0 : start, tokens_.code().end};
  }

  void declare_names(size_t index) {
    const Statement& statement = outline_.statements[index];
    const Span head = statement.head;
    if (statement.kind == Kind::kFunction)
      declare_targets(Span{head.begin + 2, tokens_.after(head.begin + 2)}.inside(), index, statement.span);
    const std::vector<Span> sides = tokens_.split(head, {"="});
    for (size_t i = 0; i + 1 < sides.size() && statement.kind == Kind::kPlain; ++i)
      declare_targets(sides[i], index, scope_of(index));
    for (size_t i = head.begin; i < head.end; ++i) {
      if (tokens_.is(i + 1, {":="})) declare(i, index, scope_of(index));
      if (tokens_.is(i, {"for"}))
        declare_targets({i + 1, tokens_.find({i, head.end}, {"in"})}, index,
                        i == head.begin ? scope_of(index) : head);
      if (tokens_.is(i, {"lambda"}))
        declare_targets({i + 1, tokens_.find({i, head.end}, {":"})}, index, {i, head.end});
    }
  }

  bool is_used_as_container(size_t token) const {
    if (tokens_.is(token + 1, {"[", ".", "("})) return true;
    if (tokens_.is(token - 1, {"in"}) ||
        (tokens_.is(token + 1, {"="}) && tokens_.is(token + 2, {"[", "{", "list", "set"})))
      return true;
    return tokens_.is(token - 2, {"len", "sorted", "sum", "set", "enumerate", "join"}) &&
           tokens_.is(token - 1, {"("}) && tokens_.is(token + 1, {")"});
  }

  void mark_containers() {
    std::set<const Declared*> containers;
    for (size_t token = 0; token < tokens_.code().end; ++token) {
      if (tokens_.is_name(token) && is_used_as_container(token))
        containers.insert(outline_.find_variable(token));
    }
    for (Declared& variable : outline_.variables) {
      if (containers.contains(&variable)) variable.family = variable.base_family = kContainerFamily;
    }
  }

  Outline& outline_;
  const Tokens& tokens_;
  std::vector<OpenBlock> open_;
  size_t first_function_ = tokens_.find(tokens_.code(), {"def"});
};

}  // namespace

void read_python(Outline& outline) {
  PythonReader(outline).read();
}

}  // namespace prejudge::syntax
