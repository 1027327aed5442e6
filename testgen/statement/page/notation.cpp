#include "testgen/statement/page/notation.h"

#include <utf8proc.h>

namespace prejudge::statement {
namespace {

constexpr int kDeepestArgument = 16;

/// Each row is a spelling of ours, and then those that it stands for.
using Spellings = std::vector<std::pair<std::string, Strings>>;

const Spellings& symbols() {
  static const Spellings table{{"≤", {"<=", "⩽", "≦"}},
                               {"≥", {">=", "⩾", "≧"}},
                               {"≠", {"!=", "\u0338=", "\u0338 =", "/="}},
                               {"·", {"⋅", "×", "∗", "∙"}},
                               {"…", {". . .", "....", "...", "⋯", "· · ·", "···"}},
                               {"—", {"---", " -- ", " – "}},
                               {"-", {"−", "–", "‐"}},
                               {"|", {"∣"}},
                               {"Σ", {"∑"}},
                               {"$", {"$$$", "$$", "\\(", "\\)", "\\[", "\\]"}},
                               {"", {"\u200b", "\u2061", "\u2062", "\u00ad", "{,}"}}};
  return table;
}

const Spellings& commands() {
  static const Spellings table{
      {"≤", split_words("le leq leqslant leqq")},
      {"≥", split_words("ge geq geqslant geqq")},
      {"≠", split_words("ne neq")},
      {"<", {"lt"}},
      {">", {"gt"}},
      {"∈", {"in"}},
      {"·", split_words("cdot times ast")},
      {"…", split_words("dots ldots cdots dotsc dotsb ddots")},
      {"⋮", {"vdots"}},
      {"Σ", {"sum"}},
      {"|", split_words("lvert rvert vert mid")},
      {"{", {"lbrace", "{"}},
      {"}", {"rbrace", "}"}},
      {"floor(", {"lfloor"}},
      {"ceil(", {"lceil"}},
      {")", {"rfloor", "rceil"}},
      {" mod ", {"bmod", "mod"}},
      {"l", {"ell"}},
      {" ", {",", ";", ":", " ", "\\", "quad", "qquad", "enspace", "space", "newline", "noindent"}},
      {"", split_words("! left right big Big bigl bigr displaystyle textstyle limits rm it bf tt em small")}};
  return table;
}

std::string convert_commands(std::string_view text, bool is_math, int depth);

/// For a command whose arguments `rest` begins with. Nothing if it takes none.
std::optional<std::string> convert_with_arguments(const std::string& name, std::string_view& rest,
                                                  bool is_math, int depth) {
  static const Strings styles = split_words(
      "text textrm textit textbf textsf textsc textnormal emph underline mbox mathrm mathit mathbf mathsf "
      "operatorname boldsymbol bm url");
  const auto argument = [&] { return convert_commands(take_argument(rest), is_math, depth + 1); };
  if (name.ends_with("frac")) {
    const std::string numerator = argument();
    return fmt::format("{{({})/({})}}", numerator, argument());
  }
  if (name == "sqrt") return "sqrt(" + argument() + ")";
  if (is_among(name, {"texttt", "mathtt", "t"})) return "`" + argument() + "`";
  if (is_among(name, {"hspace", "vspace", "phantom", "label", "color"})) {
    take_argument(rest);
    return " ";
  }
  if (!is_among(name, styles)) return std::nullopt;
  const std::string text = argument();
  return is_math && contains(text, " ") ? "$ " + text + " $" : text;
}

std::string convert_command(std::string_view& rest, bool is_math, int depth) {
  const size_t letters = static_cast<size_t>(std::ranges::find_if_not(rest, is_letter) - rest.begin());
  const std::string name(rest.substr(0, std::max<size_t>(letters, 1)));
  rest.remove_prefix(name.size());
  if (name == "not" && trim(rest).starts_with('=')) {
    rest.remove_prefix(rest.find('=') + 1);
    return "≠";
  }
  for (const auto& [ours, names] : commands()) {
    if (is_among(name, names)) return ours;
  }
  if (depth >= kDeepestArgument) return name;
  return convert_with_arguments(name, rest, is_math, depth).value_or(letters > 0 ? " " + name : name);
}

/// As in {\rm query}.
bool is_styled_group(std::string_view text) {
  return text.starts_with("{\\") && is_among(text.substr(2, 3), {"rm ", "it ", "bf ", "tt ", "em "});
}

std::string convert_commands(std::string_view text, bool is_math, int depth) {
  std::string plain;
  while (!text.empty()) {
    if (is_styled_group(text) && depth < kDeepestArgument) {
      const std::string_view mark = text.starts_with("{\\tt") ? "`" : "";
      plain +=
          fmt::format("{0}{1}{0}", mark, trim(convert_commands(take_argument(text), is_math, depth + 1)));
      continue;
    }
    const char c = text.front();
    text.remove_prefix(1);
    const bool is_literal_tilde = plain.ends_with('`');
    if (c == '$') is_math = !is_math;
    if (c == '\\' && !text.starts_with('`')) {
      plain += convert_command(text, is_math, depth);
    } else {
      plain += c == '~' && !is_literal_tilde ? ' ' : c;
    }
  }
  return plain;
}

/// Signs within backticks stand for themselves.
std::string convert_symbols(const std::string& text) {
  std::string plain;
  bool is_literal = false;
  for (std::string piece : split(text + "`", '`')) {
    for (const auto& [ours, others] : symbols()) {
      for (const std::string& other : others) {
        if (!is_literal && contains(piece, other))
          piece = replace_all(std::move(piece), other, ours == "—" ? " — " : ours);
      }
    }
    plain += piece + "`";
    is_literal = !is_literal;
  }
  plain.pop_back();
  return plain;
}

}  // namespace

std::string with_plain_letters(std::string_view text) {
  std::string plain;
  std::string open_script;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                     static_cast<utf8proc_ssize_t>(text.size()), &character);
    const std::string bytes(text.substr(0, length > 0 ? static_cast<size_t>(length) : 1));
    text.remove_prefix(bytes.size());
    const int type = length > 1 ? utf8proc_get_property(character)->decomp_type : 0;
    std::string script;
    if (type == UTF8PROC_DECOMP_TYPE_SUPER) script = "^{";
    if (type == UTF8PROC_DECOMP_TYPE_SUB) script = "_{";
    if (script != open_script) plain += (open_script.empty() ? "" : "}") + script;
    open_script = script;
    if (type == 0) {
      plain += bytes;
      continue;
    }
    const std::unique_ptr<utf8proc_uint8_t, decltype(&free)> normal(
        utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(bytes.c_str())), free);
    plain += reinterpret_cast<const char*>(normal.get());
  }
  return open_script.empty() ? plain : plain + "}";
}

std::string in_plain_notation(std::string_view text) {
  const std::string plain = convert_commands(convert_symbols(with_plain_letters(text)), false, 0);
  // The digit groups of one number may each be a formula.
  return replace_all(join(split_words(plain), " "), "$ $000", " 000");
}

std::string_view take_argument(std::string_view& text) {
  while (text.starts_with(' ') || text.starts_with('*')) text.remove_prefix(1);
  const bool has_braces = text.starts_with('{');
  size_t end = 0;
  for (int depth = 0; end < text.size();) {
    const char c = text[end++];
    if (c == '\\' && end < text.size()) ++end;
    if (c == '{') ++depth;
    if (c == '}') --depth;
    if (depth <= 0) break;
  }
  const std::string_view argument = text.substr(0, end);
  text.remove_prefix(end);
  return has_braces && argument.ends_with('}') ? argument.substr(1, argument.size() - 2) : argument;
}

}  // namespace prejudge::statement
