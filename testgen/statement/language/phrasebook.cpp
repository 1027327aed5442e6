#include "testgen/statement/language/phrasebook.h"

#include "common/yaml.h"
#include "phrase_tables.h"

namespace prejudge::statement {
namespace {

Pattern read_pattern(const Yaml& node, const Pattern::Named& named) {
  try {
    return Pattern::parse(node.text(), named);
  } catch (const UsageError& error) {
    node.fail(error.what());
  }
}

std::vector<Term> read_meaning(const Yaml* node) {
  std::vector<Term> terms;
  for (const std::string& text : node == nullptr ? Strings() : split(node->text(), ';')) {
    const std::vector<Token> tokens =
        tokenise("$" + replace_all(replace_all(text, "<=", "≤"), ">=", "≥")).value();
    if (tokens.size() != 1 || !tokens[0].term) node->fail(fmt::format("'{}' is not one formula", text));
    terms.push_back(*tokens[0].term);
  }
  return terms;
}

std::vector<Phrase> read_tables() {
  Pattern::Named named;
  std::vector<Phrase> phrases;
  for (const auto& [name, text] : kPhraseTables) {
    const Yaml table = Yaml::parse(text, fmt::format("{}.yaml", name));
    if (table.is_map()) {
      for (const Yaml& entry : table.entries())
        named[entry.key()] = std::make_shared<const Pattern>(read_pattern(entry, named));
      continue;
    }
    for (const Yaml& entry : table.items()) {
      entry.allow_keys({"says", "means", "example", "gives"});
      phrases.push_back({name, read_pattern(entry.at("says"), named), read_meaning(entry.find("means")),
                         entry.at("example").text(),
                         entry.find("gives") == nullptr ? "" : entry.at("gives").text()});
    }
  }
  return phrases;
}

}  // namespace

const std::vector<Phrase>& phrasebook() {
  static const std::vector<Phrase> phrases = read_tables();
  return phrases;
}

std::vector<FoundPhrase> phrases_at(Tokens tokens, size_t first, Topic topic) {
  std::vector<FoundPhrase> found;
  for (const Phrase& phrase : phrasebook()) {
    if ((phrase.table == "judging") != (topic == Topic::kJudging)) continue;
    std::optional<Match> match = phrase.says.match(tokens, first);
    if (match && match->end > first) found.push_back({&phrase, std::move(*match)});
  }
  std::ranges::stable_sort(found, std::greater(), [](const FoundPhrase& each) { return each.match.end; });
  return found;
}

}  // namespace prejudge::statement
