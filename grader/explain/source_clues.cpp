#include "common/files.h"
#include "grader/explain/clues.h"
#include "grader/syntax/lexer.h"

namespace prejudge {
namespace {

const std::string kName = "[A-Za-z_][A-Za-z0-9_]*";

/// The lines of a C or C++ source, with its comments blanked.
Strings lines_of_code(const std::string& source) {
  return split(syntax::without_comments(source, syntax::Grammar::kC), '\n');
}

struct Read {
  std::string variable;
  uint64_t line;
};

/// What scanf and cin read into, in the order of the source.
std::vector<Read> find_reads(const Strings& lines) {
  static const Pattern statement("\\bscanf *\\( *\"[^\"]*\"(( *, *&[^,)]*)+)|\\bcin(( *>> *[^>;,)&|]*)+)");
  std::vector<Read> reads;
  for (size_t i = 0; i < lines.size(); ++i) {
    for (const Strings& match : statement.find_all(lines[i])) {
      for (const std::string& target :
           split(replace_all(replace_all(match[1] + match[3], ">>", ","), "&", ""), ',')) {
        if (!trim(target).empty()) reads.push_back({std::string(trim(target)), i + 1});
      }
    }
  }
  return reads;
}

/// The words of the type in the last declaration of a variable before it is read; empty if there is none.
std::string find_type(const Strings& lines, const Read& read) {
  if (!Pattern("^" + kName + "$").find(read.variable)) return {};
  const Pattern declaration(
      fmt::format("(^|[;{{(]) *(({0} +)+)({0}( *=[^,;]*)? *, *)*{1} *[=,;{{]", kName, read.variable));
  for (uint64_t line = read.line; line > 0; --line) {
    const std::vector<Strings> matches = declaration.find_all(replace_all(lines[line - 1], "\t", " "));
    if (matches.empty()) continue;
    Strings words = split_words(matches.back()[2]);
    std::erase_if(words, [](const std::string& word) {
      return is_among(word, {"static", "volatile", "register"});
    });
    return join(words, " ");
  }
  return {};
}

struct NarrowType {
  int64_t low;
  int64_t high;
  const char* description;
};

const std::map<std::string, NarrowType> kNarrowTypes{
    {"short", {INT16_MIN, INT16_MAX, "a 16-bit short"}},
    {"int", {INT32_MIN, INT32_MAX, "a 32-bit int"}},
    {"int32_t", {INT32_MIN, INT32_MAX, "a 32-bit int"}},
    {"unsigned", {0, UINT32_MAX, "a 32-bit unsigned int"}},
    {"unsigned int", {0, UINT32_MAX, "a 32-bit unsigned int"}},
    {"uint32_t", {0, UINT32_MAX, "a 32-bit unsigned int"}}};

}  // namespace

std::optional<Diagnostic> find_freopen(const Build& build, const Failure& failure) {
  static const Pattern call("\\bfreopen *\\( *\"([^\"/][^\"]*)\".*\\b(stdin|stdout)\\b");
  const fs::path product = build.program->folder() / "solution";
  if (!build.language->headers || !is_present(product)) return std::nullopt;
  const RunResult& run = failure.judgement.run;
  const Strings lines = lines_of_code(build.sources.files.at(build.sources.main));
  for (size_t i = 0; i < lines.size(); ++i) {
    for (const std::string& statement : split(lines[i], ';')) {
      const std::optional<Strings> match = call.find(statement);
      if (!match) continue;
      const bool ignored_stream = (*match)[2] == "stdin" ? !run.read_input : run.output_size == 0;
      // A call that the preprocessor removed is not in the program.
      if (!ignored_stream || !contains(Content::of_file(product).text(16 * kMiB), (*match)[1])) continue;
      return Diagnostic::cause(
          code::kLeftoverFreopen,
          fmt::format("freopen of the local file \"{}\" is left in: a judge uses standard input and output. "
                      "Where a problem does use files, name them with 'files' in its spec, or with --files",
                      (*match)[1]),
          i + 1);
    }
  }
  return std::nullopt;
}

std::optional<Diagnostic> find_narrow_read(const Format& format, const std::string& source,
                                           const Content& input) {
  static const Pattern redefinition("^[ \t]*#[ \t]*define[ \t]+(int|short|unsigned)\\b");
  const Strings lines = lines_of_code(source);
  if (!format.is_flat || redefinition.find(join(lines, "\n"))) return std::nullopt;
  std::vector<Read> reads = find_reads(lines);
  if (format.cases.kind == Framing::Kind::kCounted && !reads.empty()) reads.erase(reads.begin());
  // Only where the source reads whole cases is it plain which value goes where.
  const size_t count = format.variables.size();
  if (reads.size() != count && reads.size() != 2 * count) return std::nullopt;
  const std::vector<Case> cases = read_cases(format, input).value_or(std::vector<Case>());
  for (size_t i = 0; i < count; ++i) {
    const auto type = kNarrowTypes.find(find_type(lines, reads[i]));
    if (type == kNarrowTypes.end() || format.variables[i].type.decimals > 0) continue;
    for (const Case& each : cases) {
      const Values values = each.values();
      if (values[i] >= type->second.low && values[i] <= type->second.high) continue;
      return Diagnostic::cause(
          code::kValueDoesNotFit,
          fmt::format("{} = {} does not fit {}, and is read into one: '{}'", format.variables[i].name,
                      values[i], type->second.description, reads[i].variable),
          reads[i].line);
    }
  }
  return std::nullopt;
}

std::optional<Diagnostic> find_type_edge(const Format& format, const std::string& source,
                                         const Content& input) {
  struct TypeEdge {
    int64_t first_beyond;
    const char* type;
    /// How a source shows that it uses the type. Python's int() has no edge.
    const char* sign;
  };
  constexpr std::array<TypeEdge, 3> kEdges{
      {{int64_t{1} << 31, "a 32-bit int", "\\bint[ )]|\\b([Ll]ong[Ii]nt|[Ii]nteger|int32_t)\\b"},
       {int64_t{1} << 32, "a 32-bit unsigned int", "\\b(unsigned|uint32_t|[Cc]ardinal)\\b"},
       {(1 << 24) + 1, "a float exactly", "\\bfloat[ )>]|\\b(sqrtf|[Ss]ingle)\\b"}}};
  if (!format.is_flat) return std::nullopt;
  for (const Case& each : read_cases(format, input).value_or(std::vector<Case>())) {
    const Values values = each.values();
    for (size_t i = 0; i < values.size(); ++i) {
      for (const TypeEdge& edge : kEdges) {
        if (values[i] != edge.first_beyond || format.variables[i].type.decimals > 0 ||
            !Pattern(edge.sign).find(source))
          continue;
        return Diagnostic::cause(code::kValueDoesNotFit,
                                 fmt::format("{} = {} is the first value that does not fit {}",
                                             format.variables[i].name, values[i], edge.type));
      }
    }
  }
  return std::nullopt;
}

}  // namespace prejudge
