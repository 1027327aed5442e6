// What the files that propose edits share.
#pragma once

#include "grader/edits/propose.h"
#include "grader/syntax/terms.h"

namespace prejudge::syntax {

/// The scale of SourceEdit::cost.
namespace cost {
inline constexpr double kPlain = 1;
inline constexpr double kCommon = 2;
inline constexpr double kFair = 3;
inline constexpr double kRare = 4;
inline constexpr double kContrived = 5.5;
}  // namespace cost

/// What a term is there for.
struct Place {
  enum class Use {
    /// An argument, an index, one side of a comparison, or what is assigned.
    kValue,
    /// Of arithmetic.
    kOperand,
    kCondition,
    /// It is written to.
    kTarget,
    /// It is called or indexed, or a member of it is named.
    kObject,
    kDiscarded,
  };

  Use use = Use::kValue;
  /// Whatever binds less than this needs brackets here.
  Binding floor = Binding::kList;
  /// Whether it is all that is assigned, returned or printed.
  bool is_result = false;
};

class Proposals {
 public:
  Proposals(const Outline& read, const Symptom& seen);

  const Outline& outline;
  const Tokens& tokens;
  const Symptom& symptom;
  /// The one that edits are now proposed for.
  size_t statement = 0;

  Splice over(Span span, std::string text) const;
  void add(std::vector<Splice> splices, double cost, std::string widened = {});
  void replace(Span span, std::string text, double cost) { add({over(span, std::move(text))}, cost); }
  /// Each token of `span` that reads `from`, if there are several.
  void replace_each(Span span, std::string_view from, const std::string& to, double cost);
  void wrap(Span span, std::string before, std::string after, double cost);
  void swap(Span first, Span second, double cost);
  /// Puts `inner`, which is a part of `term`, in its place.
  void reduce(const Term& term, const Term& inner, const Place& place, double cost);
  /// Makes `term SIGN operand` of it, with the brackets that this needs.
  void extend(const Term& term, const Place& place, std::string_view sign, const std::string& operand,
              double cost);

  /// With spaces around it if the statement has such.
  std::string spaced(std::string_view sign) const;
  /// False where it is plainly something else.
  bool may_be_number(const Term& term) const;
  /// The variables that may be named at `token`, those that are named nearest to it first.
  std::vector<const Declared*> variables_near(size_t token) const;
  /// Whether Java's compiler must see that this variable is assigned, so that no edit may take that away.
  bool needs_its_assignment(size_t token) const;
  /// Whether the run met numbers that an `int` may be too narrow for.
  bool has_large_numbers() const { return has_large_numbers_; }
  /// What the source divides by to keep its numbers small.
  const Strings& moduli() const { return moduli_; }

  std::vector<SourceEdit> take() { return std::move(edits_); }

 private:
  bool lacks_value_yet(const Declared& variable, const std::vector<size_t>& mentions, size_t token) const;

  std::vector<SourceEdit> edits_;
  /// By the place and the new text of the lines that an edit changes.
  std::map<std::pair<size_t, std::string>, size_t> known_;
  std::map<std::string_view, std::vector<size_t>> mentions_;
  bool has_large_numbers_ = false;
  Strings moduli_;
};

using TermVisitor = std::function<void(const Term&, const Place&)>;
/// Outer terms first.
void for_each_term(const Tokens& tokens, const Part& part, const TermVisitor& visitor);

void propose_for_part(Proposals& proposals, const Part& part);
void propose_operators(Proposals& proposals, const Term& term, const Place& place);
void propose_additions(Proposals& proposals, const Term& term, const Place& place);
void propose_names(Proposals& proposals, const Term& term, const Place& place);
void propose_renamings(Proposals& proposals, Span part);
/// For a slip that was made twice in one expression.
void propose_repeated_signs(Proposals& proposals, Span part);
void propose_repeated_numbers(Proposals& proposals, Span part);
void propose_numbers(Proposals& proposals, const Term& term, const Place& place);
void propose_strings(Proposals& proposals, size_t token);
/// One edit for a source that asks for its input in words, and labels its answers.
void propose_bare_output(Proposals& proposals);
void propose_for_statement(Proposals& proposals);
void propose_wider_types(Proposals& proposals);
/// One edit for all the `int`s, and one for all the `float`s.
void propose_widening_all(Proposals& proposals);

}  // namespace prejudge::syntax
