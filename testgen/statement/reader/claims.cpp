#include "testgen/statement/reader/claims.h"

#include "testgen/statement/reader/format_block.h"
#include "testgen/statement/reader/sentence_reader.h"

namespace prejudge::statement {
namespace {

constexpr size_t kMostVariables = 60;
/// Of the input's description, and of the rest.
constexpr size_t kMostTokens = 2500;

std::set<std::string> find_bounded_names(const Document& document, const TokenisedSentences& sentences) {
  std::set<std::string> names;
  for (size_t i = 0; i < sentences.size(); ++i) {
    const Section section = document.sentences[i].section;
    for (const Token& token : sentences[i].value_or(std::vector<Token>())) {
      const bool is_bound =
          section == Section::kConstraints || (section == Section::kInput && token.is(Term::Kind::kChain));
      if (!is_bound || !token.term) continue;
      for (const Term& name : find_all(*token.term, Term::Kind::kName)) names.insert(name.text);
    }
  }
  return names;
}

class ClaimFinder {
 public:
  ClaimFinder(const Document& document, const TokenisedSentences& sentences)
      : document_(document),
        sentences_(sentences),
        declarer_(builder_, find_bounded_names(document, sentences)) {}

  Claims find() {
    // Names are known only once the input has been described.
    read_sections({Section::kInput, Section::kConstraints});
    read_sections({Section::kLegend, Section::kOutput, Section::kNotes});
    if (builder_.outline().variables.size() > kMostVariables)
      throw UsageError("its input has more than {} variables", kMostVariables);
    claims_.outline = builder_.outline();
    return std::move(claims_);
  }

 private:
  void read_sections(std::initializer_list<Section> sections) {
    size_t tokens = 0;
    for (const Section section : sections) {
      for (size_t i = 0; i < sentences_.size(); ++i) {
        if (document_.sentences[i].section != section) continue;
        tokens += sentences_[i] ? sentences_[i]->size() : 0;
        if (tokens > kMostTokens && section == Section::kNotes) return;
        if (tokens > 2 * kMostTokens)
          throw UsageError("it has more than {} words", with_commas(2 * kMostTokens));
        i = is_pictured(i) ? read_block(i) : read_sentence(i);
      }
    }
  }

  bool is_pictured(size_t i) const {
    return i < sentences_.size() && document_.sentences[i].section == Section::kInput && sentences_[i] &&
           is_format_line(*sentences_[i]);
  }

  // These return the last sentence that they have read.

  size_t read_block(size_t first) {
    std::vector<Tokens> lines;
    while (is_pictured(first + lines.size()) && lines.size() < kMostVariables)
      lines.emplace_back(*sentences_[first + lines.size()]);
    const bool is_read = read_format_block(lines, first, builder_);
    for (size_t i = 0; i < lines.size() && !is_read; ++i) claims_.unread.insert(first + i);
    return first + lines.size() - 1;
  }

  size_t read_sentence(size_t i) {
    const Section section = document_.sentences[i].section;
    if (sentences_[i]) {
      SentenceReader(i, section, declarer_, claims_).read(*sentences_[i]);
    } else if (section == Section::kInput || section == Section::kConstraints) {
      claims_.unread.insert(i);
    }
    return i;
  }

  const Document& document_;
  const TokenisedSentences& sentences_;
  OutlineBuilder builder_;
  Declarer declarer_;
  Claims claims_;
};

}  // namespace

Claims find_claims(const Document& document, const TokenisedSentences& sentences) {
  return ClaimFinder(document, sentences).find();
}

}  // namespace prejudge::statement
