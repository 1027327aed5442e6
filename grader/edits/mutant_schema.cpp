#include "grader/edits/mutant_schema.h"

#include "grader/syntax/preamble.h"

namespace prejudge::syntax {
namespace {

using Role = Part::Role;

struct Bytes {
  size_t begin;
  size_t end;
};

/// A whole statement has its semicolon.
Bytes bytes_of(const Tokens& tokens, const Part& part) {
  const size_t last = part.role == Role::kStatement ? part.span.end : part.span.end - 1;
  return {tokens[part.span.begin].offset, tokens[last].end()};
}

const Part* part_around(const Outline& outline, const Splice& splice) {
  for (const Statement& statement : outline.statements) {
    if (!statement.is_traced && !outline.tokens.is_java()) continue;
    for (const Part& part : statement.parts) {
      if (part.span.empty() || part.is_constant) continue;
      const Bytes bytes = bytes_of(outline.tokens, part);
      if (bytes.begin <= splice.begin && splice.end <= bytes.end) return &part;
    }
  }
  return nullptr;
}

class SchemaWriter {
 public:
  SchemaWriter(const Outline& outline, const std::vector<const SourceEdit*>& edits)
      : outline_(outline), tokens_(outline.tokens), edits_(edits) {}

  MutantSchema run() {
    if (!tokens_.is_java()) declare_runtime();
    for (size_t index = 0; index < outline_.statements.size(); ++index) add_probe(index);
    for (size_t edit = 0; edit < edits_.size(); ++edit) {
      for (const Splice& splice : edits_[edit]->splices) {
        const Part* part = part_around(outline_, splice);
        Stop& stop = stops_[bytes_of(tokens_, *part).begin];
        stop.part = part;
        if (stop.edits.empty() || stop.edits.back() != edit) stop.edits.push_back(edit);
      }
    }
    size_t copied = 0;
    for (const auto& [offset, stop] : stops_) {
      if (offset < copied) throw Unreadable("the source's statements overlap");
      write(tokens_.source().substr(copied, offset - copied) + stop.closing + stop.opening);
      copied = stop.part != nullptr ? write_choice(*stop.part, stop.edits) : offset;
    }
    write(tokens_.source().substr(copied));
    return std::move(schema_);
  }

 private:
  /// What is to be written at one place of the source.
  struct Stop {
    std::string closing;
    std::string opening;
    const Part* part = nullptr;
    std::vector<size_t> edits;
  };

  std::string runtime(std::string_view name) const {
    return fmt::format("{}{}", tokens_.is_java() ? "MutantRuntime." : "prejudge_", name);
  }

  /// After what may be precompiled, and in words that no contestant's macro replaces.
  void declare_runtime() {
    stops_[after_leading_directives(tokens_.source())].opening = R"(
#ifdef __cplusplus
extern "C" {
#endif
extern signed prejudge_version;
void prejudge_pass(signed);
signed prejudge_note(signed, __typeof__(0.0));
#ifdef __cplusplus
}
#endif
)";
  }

  void add_probe(size_t index) {
    const Statement& statement = outline_.statements[index];
    if (!statement.is_traced || statement.span.empty()) return;
    std::string& opening = stops_[tokens_[statement.span.begin].offset].opening;
    opening += fmt::format("{} {}({}); ", statement.is_sole_body ? " {" : "", runtime("pass"), index);
    if (statement.is_sole_body) stops_[tokens_[statement.span.end - 1].end()].closing += "}";
  }

  void write(const std::string& text) {
    schema_.source += text;
    line_ += static_cast<uint64_t>(std::ranges::count(text, '\n'));
  }

  /// One version of a part, in a form that is of the same type as the others.
  std::string version(const Part& part, std::span<const Splice> splices) const {
    const Bytes bytes = bytes_of(tokens_, part);
    const std::string text = spliced(tokens_.source(), splices, bytes.begin, bytes.end);
    if (part.role == Role::kStatement) return "{" + text + "}";
    if (part.role == Role::kCondition) return "!!(" + text + ")";
    const std::string no_value = tokens_.is_java() ? "java.lang.Object" : "void";
    const std::string& type = part.role == Role::kEffect ? no_value : part.type;
    return type.empty() ? "(" + text + ")" : fmt::format("({})({})", type, text);
  }

  /// Returns the offset at which the source goes on.
  size_t write_choice(const Part& part, const std::vector<size_t>& edits) {
    const bool is_statement = part.role == Role::kStatement;
    const std::string chosen = runtime("version");
    const auto choice = [&](const std::string& test, const std::string& then) {
      return is_statement ? fmt::format("if ({}) {} else\n", test, then)
                          : fmt::format("{} ? {} :\n", test, then);
    };
    const auto write_own = [&](const std::string& text) {
      const uint64_t first = line_;
      write(text);
      for (uint64_t line = first; line < line_; ++line) schema_.edits_around[line] = edits;
    };
    const bool needs_call = part.role == Role::kEffect && tokens_.is_java();
    const std::string opening = is_statement ? "{" : needs_call ? runtime("ignore(") : "(";
    // The first test spares most runs all the others.
    write_own(opening + "\n" +
              choice(fmt::format("{0} < {1} || {0} > {2}", chosen, edits.front() + 1, edits.back() + 1),
                     version(part, {})));
    for (const size_t edit : edits) {
      const uint64_t first = line_;
      write(choice(fmt::format("{} == {}", chosen, edit + 1), version(part, edits_[edit]->splices)));
      for (uint64_t line = first; line < line_; ++line) schema_.edit_at[line] = edit;
    }
    write_own(version(part, {}) + (is_statement ? "}\n" : ")\n"));
    return bytes_of(tokens_, part).end;
  }

  const Outline& outline_;
  const Tokens& tokens_;
  const std::vector<const SourceEdit*>& edits_;
  std::map<size_t, Stop> stops_;
  MutantSchema schema_;
  uint64_t line_ = 1;
};

}  // namespace

bool fits_schema(const Outline& outline, const SourceEdit& edit) {
  if (!edit.widened.empty()) return false;
  return std::ranges::all_of(edit.splices,
                             [&](const Splice& splice) { return part_around(outline, splice) != nullptr; });
}

MutantSchema write_schema(const Outline& outline, const std::vector<const SourceEdit*>& edits) {
  return SchemaWriter(outline, edits).run();
}

}  // namespace prejudge::syntax
