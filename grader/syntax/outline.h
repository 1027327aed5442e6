// As much of a source's structure as small edits need. It is no compiler: what it does not understand, it
// leaves alone.
#pragma once

#include "grader/syntax/tokens.h"

namespace prejudge::syntax {

/// An expression within a statement.
struct Part {
  enum class Role {
    /// All of a plain statement.
    kStatement,
    kCondition,
    kValue,
    /// Its value is not used, as in the step of a `for`.
    kEffect,
  };

  Role role;
  Span span;
  /// Whether it must be known when the program is compiled, as the size of an array must.
  bool is_constant = false;
  /// The number type that a value is converted to, where that is known.
  std::string type;
};

struct Statement {
  enum class Kind {
    kPlain,
    kReturn,
    kJump,
    kDeclaration,
    kImport,
    kBranch,
    kLoop,
    kBlock,
    kFunction,
    kOther
  };

  Kind kind = Kind::kOther;
  /// With its bodies and its semicolon, and without either.
  Span span;
  Span head;
  std::optional<size_t> parent;
  /// Whether a trace can show that it ran.
  bool is_traced = false;
  /// Whether it is all of the body of its parent, with no braces around it.
  bool is_sole_body = false;
  std::vector<Part> parts;
};

/// A variable, a parameter, or a macro that stands for a value.
struct Declared {
  std::string_view name;
  size_t token = 0;
  size_t statement = 0;
  Span scope;
  /// Two that are alike in this can stand for each other. Empty where it is not known.
  std::string family;
  /// The family of its elements, or its own if it is no array.
  std::string base_family;
  bool has_value = true;
  bool is_constant = false;
};

inline constexpr std::string_view kNumberFamily = "number";

class Outline {
 public:
  /// Throws Unreadable.
  Outline(std::string source, Grammar grammar);

  Tokens tokens;
  /// Each comes after its parent.
  std::vector<Statement> statements;
  std::vector<Declared> variables;

  uint64_t line_of(size_t statement) const { return tokens[statements[statement].head.begin].line; }
  bool prints(const Statement& statement) const;
  /// The places in `variables` of all that have this name.
  std::span<const size_t> variables_named(std::string_view name) const;
  void declare(Declared variable);

  /// What the name at `token` means, if it is a variable.
  const Declared* find_variable(size_t token) const;
  /// Those that may be named at `token`, one for each name.
  std::vector<const Declared*> variables_at(size_t token) const;
  /// The nearest statement of that kind around `statement`.
  std::optional<size_t> enclosing(size_t statement, Statement::Kind kind) const;

 private:
  std::map<std::string_view, std::vector<size_t>> by_name_;
};

void read_braces(Outline& outline);
void read_python(Outline& outline);

}  // namespace prejudge::syntax
