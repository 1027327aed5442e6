#include "grader/course/companions.h"

#include "common/pattern.h"
#include "common/unicode.h"
#include "grader/syntax/lexer.h"
#include "grader/syntax/outline.h"
#include "grader/toolchain/sources.h"

namespace prejudge {
namespace {

using syntax::Token;

/// What a program needs is named near the start of its files.
constexpr size_t kLongestRead = 256 * kKiB;

/// Whether its compiler is given every file, and finds a function or a type in any of them.
bool links_by_name(const Language& language) {
  return is_among("{sources}", language.build) && !language.python_modules;
}

void read_includes(const std::string& text, SentSource& source) {
  static const Pattern include("^[ \t]*#[ \t]*include[ \t]*[\"<]([^\">]+)[\">]");
  for (const Strings& match :
       include.find_all(syntax::without_comments(text, syntax::Grammar::kC), Sources::kMaxFiles))
    source.imports.insert(lower_case(fs::path(match[1]).filename().native()));
}

/// Python's strings name no module, and JavaScript's do. The other languages' comments are like C's.
std::string code_of(const std::string& text, const Language& language) {
  if (language.python_modules) return syntax::without_comments_and_strings(text, syntax::Grammar::kPython);
  return syntax::without_comments(text, syntax::Grammar::kC);
}

/// Whether anything but definitions, imports and assignments stands at its top level.
bool runs_python_code(const std::string& text) {
  try {
    const syntax::Outline outline(text, syntax::Grammar::kPython);
    const syntax::Tokens& tokens = outline.tokens;
    return std::ranges::any_of(outline.statements, [&](const syntax::Statement& statement) {
      using enum syntax::Statement::Kind;
      if (statement.parent) return false;
      if (statement.kind == kPlain) return tokens.find(statement.head, {"="}) == statement.head.end;
      return statement.kind == kBranch || statement.kind == kLoop ||
             tokens.is(statement.head.begin, {"try", "with"});
    });
  } catch (const syntax::Unreadable&) {
    return true;
  }
}

bool runs_by_itself(const std::string& text, const SentSource& source) {
  static const Pattern start("\\b(main|stdin|readFileSync)\\b");
  const Language& language = *source.language;
  if (links_by_name(language)) return source.has_main();
  if (language.python_modules) return runs_python_code(text);
  return language.module.empty() ? start.find(code_of(text, language)).has_value()
                                 : !is_module(text, language);
}

void read_imports(const std::string& text, SentSource& source) {
  static const Pattern statement(
      "\\b(from|import|mod)[ \t]+(\\(([^)]|\n)*|.*)|\\brequire[ \t]*\\(.*|\\buses[[:space:]]([^;]|\n)*");
  static const Pattern name("[^]()[,.;:{}*/'\"`[:space:]]+");
  for (const Strings& match :
       statement.find_all(lower_case(code_of(text, *source.language)), Sources::kMaxFiles)) {
    for (const Strings& word : name.find_all(match[0], Sources::kMaxFiles)) source.imports.insert(word[0]);
  }
}

/// Whether the bracket at `open` holds the parameters of a function that has a body.
bool starts_definition(const std::vector<Token>& code, size_t open) {
  for (size_t i = open; i < code.size() && code[i].text != ";"; ++i) {
    if (code[i].text == "{") return true;
  }
  return false;
}

/// What the name at `place` defines, which stands outside any bracket. A method is CLASS::NAME.
std::optional<std::string> defined_at(const std::vector<Token>& code, size_t place, bool is_c) {
  if (place + 1 == code.size()) return std::nullopt;
  const std::string name(code[place].text);
  const std::string_view before = place > 0 ? code[place - 1].text : "";
  const std::string_view after = code[place + 1].text;
  if (!is_c) {
    const bool is_declared = syntax::is_one_of(before, {"class", "interface", "enum", "record", "object",
                                                        "type", "fun", "func", "val", "var", "const"});
    return is_declared ? std::optional(name) : std::nullopt;
  }
  // These come before what a constructor initialises.
  if (before == ":" || before == ",") return std::nullopt;
  if (after != "=" && after != "[" && !(after == "(" && starts_definition(code, place + 1)))
    return std::nullopt;
  return before == "::" && place > 1 ? fmt::format("{}::{}", code[place - 2].text, name) : name;
}

void read_names(const std::string& text, SentSource& source) {
  const bool is_c = source.language == nullptr || source.language->headers;
  const std::vector<Token> code = syntax::lex(text, is_c ? syntax::Grammar::kC : syntax::Grammar::kJava).code;
  int depth = 0;
  // Whether the present declaration gives other files nothing.
  bool is_private = false;
  for (size_t i = 0; i < code.size(); ++i) {
    const std::string_view word = code[i].text;
    if (syntax::is_one_of(word, {"{", "("})) ++depth;
    if (syntax::is_one_of(word, {"}", ")"})) --depth;
    if (code[i].kind == Token::Kind::kName) source.mentions.emplace(word);
    if (depth != 0) continue;
    if (syntax::is_one_of(word, {";", "}"})) is_private = false;
    if (is_c && syntax::is_one_of(word, {"static", "extern", "using", "constexpr"})) is_private = true;
    if (code[i].kind != Token::Kind::kName || is_private) continue;
    if (std::optional<std::string> name = defined_at(code, i, is_c)) source.defines.insert(std::move(*name));
  }
}

/// The name by which a module is imported.
std::string module_name(const fs::path& file) {
  const bool stands_for_folder = is_among(file.stem().native(), {"__init__", "mod", "index"});
  return lower_case((stands_for_folder ? file.parent_path().filename() : file.stem()).native());
}

size_t shared_folders(const fs::path& a, const fs::path& b) {
  const fs::path first = a.parent_path();
  const fs::path second = b.parent_path();
  return static_cast<size_t>(std::distance(
      first.begin(), std::mismatch(first.begin(), first.end(), second.begin(), second.end()).first));
}

class Gatherer {
 public:
  Gatherer(const SentSource& entry, const std::vector<SentSource>& sources) : language_(*entry.language) {
    for (const SentSource& source : sources) {
      const bool is_akin =
          source.language != nullptr ? source.language->source == language_.source : language_.headers;
      if (is_akin && &source != &entry) candidates_.push_back(&source);
    }
    // Of two files with one name, the nearer is meant.
    std::ranges::stable_sort(candidates_, std::greater(), [&](const SentSource* source) {
      return shared_folders(source->file.name, entry.file.name);
    });
    take(entry, entry.file.name);
  }

  ProgramFiles gather() {
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (const SentSource* source : candidates_) {
        if (taken_.contains(source)) continue;
        const std::string& own = source->file.name;
        if (is_imported(*source, own) || is_linked(*source)) {
          take(*source, own);
        } else if (is_imported(*source, source->first_name)) {
          take(*source, source->first_name);
        }
        has_grown = has_grown || taken_.contains(source);
      }
    }
    return std::move(taken_);
  }

 private:
  void take(const SentSource& source, const std::string& name) {
    taken_[&source] = name;
    names_.insert(lower_case(fs::path(name).filename().native()));
    modules_.insert(module_name(name));
    imports_.insert(source.imports.begin(), source.imports.end());
    mentions_.insert(source.mentions.begin(), source.mentions.end());
    if (source.language != nullptr) defines_.insert(source.defines.begin(), source.defines.end());
  }

  bool is_imported(const SentSource& source, const fs::path& name) const {
    if (!language_.headers)
      return imports_.contains(module_name(name)) && !modules_.contains(module_name(name));
    const std::string file = lower_case(name.filename().native());
    if (names_.contains(file)) return false;
    if (imports_.contains(file)) return true;
    // util.cpp goes with util.h.
    const auto is_its_header = [&](const std::string& other) {
      return is_header(other) && module_name(other) == module_name(name);
    };
    return source.language != nullptr && !source.has_main() && std::ranges::any_of(names_, is_its_header);
  }

  bool is_linked(const SentSource& source) const {
    if (source.language == nullptr || !links_by_name(language_)) return false;
    if (source.has_main() && (source.is_matched || language_.headers)) return false;
    const auto is_defined = [&](const std::string& name) { return defines_.contains(name); };
    const auto is_mentioned = [&](const std::string& name) {
      return mentions_.contains(name.substr(0, name.find("::")));
    };
    return std::ranges::none_of(source.defines, is_defined) &&
           std::ranges::any_of(source.defines, is_mentioned);
  }

  const Language& language_;
  std::vector<const SentSource*> candidates_;
  ProgramFiles taken_;
  std::set<std::string> names_;
  std::set<std::string> modules_;
  std::set<std::string> imports_;
  std::set<std::string> mentions_;
  std::set<std::string> defines_;
};

}  // namespace

bool SentSource::has_main() const {
  if (language == nullptr) return false;
  if (!links_by_name(*language)) return true;
  // In Java it is a method, and every file of Go's is in the package `main`.
  return language->entry_class.empty() ? defines.contains("main") : mentions.contains("main");
}

std::string read_sent_text(const fs::path& file) {
  return with_line_feeds(without_bom(decode_text(read_file(file, Sources::kMaxBytes)).text));
}

SentSource read_sent_source(const SentFile& file, const Language* language, Platform platform) {
  static const Pattern sent_again("^([^/]+)-[0-9]+(\\.[^./]+)$");
  static const Pattern sent_often(
      "^([^/]+)-[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}(\\.[^./]+)$");
  SentSource source{.file = file, .language = language, .first_name = file.name};
  for (const Pattern* renamed : {&sent_again, &sent_often}) {
    const std::optional<Strings> match =
        platform == Platform::kCanvas ? renamed->find(file.name) : std::nullopt;
    if (match) source.first_name = (*match)[1] + (*match)[2];
  }

  const std::string text = read_sent_text(file.path).substr(0, kLongestRead);
  if (language == nullptr || language->headers) read_includes(text, source);
  if (language == nullptr || links_by_name(*language)) {
    read_names(text, source);
  } else {
    read_imports(text, source);
  }
  source.is_program = language != nullptr && runs_by_itself(text, source);
  return source;
}

ProgramFiles gather_program(const SentSource& entry, const std::vector<SentSource>& sources) {
  return Gatherer(entry, sources).gather();
}

}  // namespace prejudge
