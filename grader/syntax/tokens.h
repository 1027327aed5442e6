#pragma once

#include "common/base.h"

namespace prejudge::syntax {

/// C stands for C++ too.
enum class Grammar { kNone, kC, kJava, kPython };

/// Thrown for a source that is too large, too deeply nested, or whose brackets do not pair up.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Token {
  enum class Kind { kEnd, kName, kNumber, kString, kSymbol };

  Kind kind = Kind::kEnd;
  std::string_view text;
  size_t offset = 0;
  uint64_t line = 0;
  /// Of a bracket, the other one. Of any other token, itself.
  size_t partner = 0;
  /// For Python: its column, if it is the first of a logical line.
  std::optional<size_t> indent;

  size_t end() const { return offset + text.size(); }
};

/// The tokens from `begin` up to `end`.
struct Span {
  size_t begin = 0;
  size_t end = 0;

  size_t size() const { return end > begin ? end - begin : 0; }
  bool empty() const { return size() == 0; }
  bool holds(size_t token) const { return begin <= token && token < end; }
  /// Without its first and last token.
  Span inside() const { return {begin + 1, end - 1}; }
};

struct Macro {
  std::string_view name;
  bool has_parameters = false;
  Span body;
};

using Words = std::initializer_list<std::string_view>;

inline bool is_one_of(std::string_view word, Words words) {
  return has_item(words, word);
}

/// A source without its comments and directives. The bodies of its macros come after the rest.
class Tokens {
 public:
  static constexpr size_t kMaxBytes = 256 * kKiB;

  /// Throws Unreadable.
  Tokens(std::string source, Grammar grammar);
  Tokens(const Tokens&) = delete;

  Grammar grammar() const { return grammar_; }
  bool is_python() const { return grammar_ == Grammar::kPython; }
  bool is_java() const { return grammar_ == Grammar::kJava; }
  const std::string& source() const { return source_; }
  Span code() const { return code_; }
  const std::vector<Macro>& macros() const { return macros_; }
  /// The one that the token at `index` expands to, if any.
  const Macro* find_macro(size_t index) const;

  /// Any index will do: one that is out of range gives a token of kind kEnd.
  const Token& operator[](size_t index) const { return tokens_[std::min(index, tokens_.size() - 1)]; }
  std::string_view word(size_t index) const { return (*this)[index].text; }
  bool is(size_t index, Words words) const { return is_one_of(word(index), words); }
  /// Whether it is a name, and no keyword that starts a statement or stands for an operator.
  bool is_name(size_t index) const;
  /// As it is written, with any comments within it.
  std::string text(Span span) const;

  /// The index after a token, or after all of the brackets that it opens.
  size_t after(size_t index) const { return std::max(index, (*this)[index].partner) + 1; }
  /// The index after `<int, long>`, or `index` itself if no such list starts there.
  size_t after_type_arguments(size_t index) const;
  /// The first of `words` outside any brackets, or the span's end.
  size_t find(Span span, Words words) const;
  /// The same within brackets too.
  bool has(Span span, Words words) const;
  /// At each separator outside any brackets and type arguments.
  std::vector<Span> split(Span span, Words separators) const;

 private:
  bool pair_brackets(Span span);
  void add_macro(std::span<const Token> directive);

  std::string source_;
  Grammar grammar_;
  std::vector<Token> tokens_;
  Span code_;
  std::vector<Macro> macros_;
};

}  // namespace prejudge::syntax
