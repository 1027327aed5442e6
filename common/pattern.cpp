#include "common/pattern.h"

#include <fnmatch.h>

namespace prejudge {

Pattern::Pattern(const std::string& expression) {
  auto compiled = std::make_unique<regex_t>();
  if (regcomp(compiled.get(), expression.c_str(), REG_EXTENDED | REG_NEWLINE) != 0)
    throw UsageError("'{}' is not a regular expression", expression);
  compiled_.reset(compiled.release(), [](regex_t* regex) {
    regfree(regex);
    delete regex;
  });
}

std::string Pattern::escaped(std::string_view text) {
  std::string expression;
  for (const char c : text) {
    if (std::string_view(".[]()*+?{}|^$\\").find(c) != std::string_view::npos) expression += '\\';
    expression += c;
  }
  return expression;
}

std::optional<Strings> Pattern::find(std::string_view text) const {
  std::vector<Strings> matches = find_all(text, 1);
  if (matches.empty()) return std::nullopt;
  return std::move(matches[0]);
}

std::vector<Strings> Pattern::find_all(std::string_view text, size_t limit) const {
  std::vector<Strings> matches;
  if (!compiled_) return matches;
  std::string subject(text);
  std::ranges::replace(subject, '\0', ' ');
  std::vector<regmatch_t> groups(compiled_->re_nsub + 1);
  for (size_t at = 0; at < subject.size() && matches.size() < limit;) {
    const char* rest = subject.c_str() + at;
    const int flags = at > 0 && subject[at - 1] != '\n' ? REG_NOTBOL : 0;
    if (regexec(compiled_.get(), rest, groups.size(), groups.data(), flags) != 0) break;
    Strings& match = matches.emplace_back();
    for (const regmatch_t& group : groups)
      match.push_back(group.rm_so < 0 ? std::string() : std::string(rest + group.rm_so, rest + group.rm_eo));
    at += static_cast<size_t>(std::max(groups[0].rm_eo, 1));
  }
  return matches;
}

bool matches_glob(std::string_view glob, const std::string& path) {
  std::string extended;
  int depth = 0;
  for (const char c : glob) {
    if (c == '{') {
      ++depth;
      extended += "@(";
    } else if (c == '}' && depth > 0) {
      --depth;
      extended += ')';
    } else if (c == ',' && depth > 0) {
      extended += '|';
    } else {
      if (c == '(' || c == ')' || c == '|') extended += '\\';
      extended += c;
    }
  }
  if (extended.ends_with('/')) extended.pop_back();
  return fnmatch(extended.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

}  // namespace prejudge
