#include "grader/syntax/declarations.h"

namespace prejudge::syntax {
namespace {

class DeclarationReader {
 public:
  DeclarationReader(const Tokens& tokens, Span span) : tokens_(tokens), at_(span.begin), end_(span.end) {}

  /// With as many names as follow the type. A parameter has only one.
  std::optional<Declaration> read(size_t most_names) {
    read_specifiers();
    if (!read_type()) return std::nullopt;
    std::vector<Span> type_sizes;
    read_sizes(type_sizes);
    if (!type_sizes.empty() && !tokens_.is_java()) return std::nullopt;
    read_specifiers();
    while (read_name(type_sizes)) {
      if (at_ >= end_ || result_.names.size() == most_names || next_is({":"})) return std::move(result_);
      if (!take({","})) break;
    }
    return std::nullopt;
  }

  size_t position() const { return at_; }

 private:
  bool next_is(Words words) const { return at_ < end_ && tokens_.is(at_, words); }

  bool take(Words words) {
    if (!next_is(words)) return false;
    ++at_;
    return true;
  }

  void read_specifiers() {
    while (next_is({"const", "constexpr", "final", "static", "volatile", "register", "inline", "public",
                    "private", "protected", "struct", "typename"})) {
      result_.is_constant = result_.is_constant || next_is({"const", "constexpr", "final"});
      result_.is_static = result_.is_static || next_is({"static"});
      ++at_;
    }
  }

  bool read_type() {
    const size_t start = at_;
    // A short name such as `ll` may also be that of the variable.
    while (next_is({"unsigned", "signed", "long", "short", "int", "char", "double", "float"})) ++at_;
    if (at_ == start) {
      do {
        if (at_ >= end_ || !tokens_.is_name(at_) || next_is({"using", "typedef"})) return false;
        at_ = tokens_.after_type_arguments(at_ + 1);
      } while (take({tokens_.is_java() ? "." : "::"}));
    }
    result_.type = {start, at_};
    return true;
  }

  /// `auto [a, b]` is left for read_name().
  void read_sizes(std::vector<Span>& sizes) {
    while (next_is({"["}) && !tokens_.is(at_ - 1, {"auto"})) {
      sizes.push_back(Span{at_, tokens_.after(at_)}.inside());
      at_ = tokens_.after(at_);
    }
  }

  /// It ends at a comma that the next name follows, and so not within `map<int, int>()`.
  Span read_value() {
    const Span value = tokens_.split({at_, end_}, {","})[0];
    at_ = value.end;
    return value;
  }

  bool read_name(const std::vector<Span>& type_sizes) {
    Declaration::Name name{.sizes = type_sizes};
    for (; next_is({"*", "&", "&&", "..."}); ++at_) {
      name.is_reference = next_is({"&", "&&"});
      if (!name.is_reference) name.sizes.emplace_back();
    }
    if (next_is({"["}) && tokens_.has(result_.type, {"auto"})) return read_bindings();
    if (at_ >= end_ || !tokens_.is_name(at_)) return false;
    name.token = at_++;
    read_sizes(name.sizes);
    name.has_value = next_is({"=", "(", "{", ":"});
    if (take({"="})) {
      name.values = {read_value()};
    } else if (next_is({"(", "{"})) {
      name.values = tokens_.split(Span{at_, tokens_.after(at_)}.inside(), {","});
      at_ = tokens_.after(at_);
    }
    result_.names.push_back(std::move(name));
    return true;
  }

  bool read_bindings() {
    for (const Span each : tokens_.split(Span{at_, tokens_.after(at_)}.inside(), {","}))
      result_.names.push_back({.token = each.begin, .is_reference = true, .has_value = true});
    at_ = tokens_.after(at_);
    if (take({"="})) result_.names.back().values = {read_value()};
    return true;
  }

  const Tokens& tokens_;
  size_t at_;
  size_t end_;
  Declaration result_;
};

}  // namespace

std::optional<Declaration> read_declaration(const Tokens& tokens, Span span) {
  return DeclarationReader(tokens, span).read(SIZE_MAX);
}

std::vector<Declaration> read_parameters(const Tokens& tokens, Span span) {
  std::vector<Declaration> parameters;
  while (!span.empty()) {
    DeclarationReader reader(tokens, span);
    if (std::optional<Declaration> parameter = reader.read(1)) parameters.push_back(std::move(*parameter));
    span.begin = tokens.find({reader.position(), span.end}, {","}) + 1;
  }
  return parameters;
}

}  // namespace prejudge::syntax
