#include "grader/syntax/preamble.h"

#include "common/pattern.h"
#include "grader/syntax/lexer.h"

namespace prejudge::syntax {
namespace {

struct Directive {
  size_t begin = 0;
  size_t end = 0;
  uint64_t line = 0;
  /// Such as `include`, and the word after that.
  std::string_view name;
  std::string_view subject;
  /// All that follows the name, without spaces.
  std::string argument;
  /// Whether an `#if` is open after it.
  bool is_conditional = false;
  /// Whether it comes before all code.
  bool is_leading = false;
};

std::vector<Directive> read_directives(std::string_view source) {
  const Lexed lexed = lex(source, Grammar::kC);
  std::vector<Directive> directives;
  int depth = 0;
  for (const std::vector<Token>& tokens : lexed.directives) {
    Directive directive{tokens[0].offset, tokens.back().end(), tokens[0].line};
    if (tokens.size() > 1) directive.name = tokens[1].text;
    if (tokens.size() > 2) directive.subject = tokens[2].text;
    for (size_t i = 2; i < tokens.size(); ++i) directive.argument += tokens[i].text;
    if (directive.name.starts_with("if")) ++depth;
    if (directive.name == "endif") --depth;
    directive.is_conditional = depth != 0;
    directive.is_leading = lexed.code.empty() || directive.begin < lexed.code[0].offset;
    directives.push_back(std::move(directive));
  }
  return directives;
}

void blank_out(const Directive& directive, std::string& source) {
  for (size_t i = directive.begin; i < directive.end; ++i) {
    if (source[i] != '\n') source[i] = ' ';
  }
}

bool includes(const Directive& directive, std::string_view header) {
  return directive.name == "include" && (directive.argument == fmt::format("<{}>", header) ||
                                         directive.argument == fmt::format("\"{}\"", header));
}

/// A pragma is read twice, and so are the conditions around it. These come out the same both times: they test
/// a switch of the contestant's or the judge's, which the source does not set.
bool tests_fixed_switch(const Directive& directive, const std::vector<Directive>& all) {
  static const Pattern test("^(!?defined)?\\(?(_?[A-Z_]*(LOCAL|DEBUG|JUDGE|ATCODER)[A-Z_]*)\\)?$");
  const std::optional<Strings> match = test.find(directive.argument);
  if (!match || contains((*match)[2], "GLIBC")) return false;
  return std::ranges::none_of(all, [&](const Directive& other) {
    return is_one_of(other.name, {"define", "undef"}) && other.subject == (*match)[2];
  });
}

bool may_be_compiled_ahead(const Directive& directive, const std::vector<Directive>& all) {
  // Only the compiler's own headers, which cannot change without it.
  static const Pattern standard_header(
      "^<([a-z_]+|(assert|ctype|limits|math|stdint|stdio|stdlib|string|time|immintrin)\\.h|(ext|tr1|bits)/"
      ".*)>$");
  static const Pattern repeatable_pragma("^(GCC)?(optimi[sz]|target)|^(comment|warning|region|endregion)");
  if (directive.name == "include") return standard_header.find(directive.argument).has_value();
  if (directive.name == "pragma") return repeatable_pragma.find(directive.argument).has_value();
  if (directive.name.starts_with("if")) return tests_fixed_switch(directive, all);
  return is_one_of(directive.name, {"define", "undef", "else", "endif"});
}

/// How many directives the preamble has.
size_t measure_preamble(const std::vector<Directive>& directives, std::string_view wanted) {
  size_t length = 0;
  bool has_wanted = false;
  bool has_new_header = false;
  for (size_t i = 0; i < directives.size() && directives[i].is_leading; ++i) {
    const Directive& directive = directives[i];
    const bool is_wanted = includes(directive, wanted);
    if (!is_wanted && !may_be_compiled_ahead(directive, directives)) break;
    // After the wanted header, one without a folder costs nothing more, and would only make another preamble.
    has_new_header = has_new_header || (directive.name == "include" && contains(directive.argument, "/"));
    has_wanted = has_wanted || is_wanted;
    if (!has_wanted || !has_new_header || directive.is_conditional) continue;
    length = i + 1;
    has_new_header = false;
  }
  return length;
}

}  // namespace

std::optional<Preamble> split_preamble(const std::string& source, const std::string& file,
                                       std::string_view wanted) {
  std::vector<Directive> directives = read_directives(source);
  directives.resize(measure_preamble(directives, wanted));
  if (directives.empty()) return std::nullopt;
  Preamble preamble{.rest = source};
  for (const Directive& directive : directives) {
    // A warning within a macro names the line that defines it.
    if (directive.name == "define") preamble.header += fmt::format("#line {} \"{}\"\n", directive.line, file);
    preamble.header += directive.name == "include"
                           ? "#include " + directive.argument
                           : source.substr(directive.begin, directive.end - directive.begin);
    preamble.header += "\n";
    // A precompiled header does not restore all that a pragma sets, so pragmas stay.
    if (is_one_of(directive.name, {"include", "define", "undef"})) blank_out(directive, preamble.rest);
  }
  return preamble;
}

size_t after_leading_directives(std::string_view source) {
  size_t offset = 0;
  for (const Directive& directive : read_directives(source)) {
    if (directive.is_leading && !directive.is_conditional) offset = directive.end;
  }
  return offset;
}

std::string without_optimize_pragmas(const std::string& source) {
  std::string plain = source;
  for (const Directive& directive : read_directives(source)) {
    if (directive.argument.starts_with("GCCoptimize")) blank_out(directive, plain);
  }
  return plain;
}

}  // namespace prejudge::syntax
