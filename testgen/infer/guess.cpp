#include "testgen/infer/guess.h"

#include "testgen/infer/input_text.h"
#include "testgen/infer/stages.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

using namespace infer;

uint64_t count_lines(const Content& answer) {
  uint64_t lines = 0;
  bool has_word = false;
  answer.for_each_block([&](std::string_view block) {
    for (const char c : block) {
      if (c > ' ' && !std::exchange(has_word, true)) ++lines;
      if (c == '\n') has_word = false;
    }
  });
  return lines;
}

/// In rows such as "add 3" and "del 3", each word may have rules of its own.
bool starts_with_keywords(const Part& part, const Evidence& evidence) {
  constexpr size_t kMostKeywords = 4;
  if (!part.has_rows() || part.has_kinds || part.lines.size() > 1) return false;
  const LineShape& shape = part.lines[0];
  if (shape.singles < 2 || shape.tail != LineShape::Tail::kNone) return false;
  const std::vector<std::string_view>& words = evidence.columns[shape.first].words;
  const std::set distinct(words.begin(), words.end());
  return std::ranges::none_of(distinct, starts_like_number) && distinct.size() >= 2 &&
         distinct.size() <= kMostKeywords && words.size() >= 2 * distinct.size();
}

Model make_model(Layout layout, const std::vector<Document>& documents) {
  Evidence evidence = read_documents(layout, documents).value();
  Layout split = layout;
  for (Part& part : split.parts) {
    if (!starts_with_keywords(part, evidence)) continue;
    part.has_kinds = true;
    part.lines.clear();
  }
  if (std::ranges::any_of(split.parts, &Part::has_kinds)) {
    if (std::optional<Evidence> with_kinds = read_documents(split, documents)) {
      layout = std::move(split);
      evidence = std::move(*with_kinds);
    }
    spell_out_kinds(evidence, layout);
    evidence = read_documents(layout, documents).value();
  }
  return find_rules(std::move(layout), std::move(evidence));
}

/// The guess goes the way of any spec, so what is printed is what is used.
std::optional<Guess> read_back(std::string yaml, const std::vector<Example>& examples) {
  try {
    Format format = read_input(yaml);
    const auto is_accepted = [&](const Example& example) {
      return !validate(format, example.input).violation;
    };
    if (!std::ranges::all_of(examples, is_accepted)) return std::nullopt;
    return Guess{std::move(yaml), std::move(format)};
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

}  // namespace

infer::Documents::Documents(const std::vector<Example>& examples) {
  std::set<std::string_view> seen;
  for (const Example& example : examples) {
    if (!seen.insert(texts_.emplace_back(example.input.text())).second) continue;
    documents_.push_back(Document::of(texts_.back()));
    if (example.answer) documents_.back().answer_lines = count_lines(*example.answer);
  }
  std::ranges::stable_sort(documents_, {}, [](const Document& document) { return document.lines.size(); });
  if (!documents_.empty() && documents_[0].lines.empty()) documents_.clear();
}

Model infer::find_rules(Layout layout, Evidence evidence) {
  Model model(std::move(layout), std::move(evidence));
  settle_types(model);
  find_graphs(model);
  find_orders(model);
  find_bounds(model);
  tidy_bounds(model);
  find_conditions(model);
  model.names = choose_names(model);
  return model;
}

std::optional<Model> infer::find_model(const std::vector<Document>& documents) {
  std::optional<Layout> layout = documents.empty() ? std::nullopt : find_layout(documents);
  if (!layout) return std::nullopt;
  Model model = make_model(std::move(*layout), documents);
  if (model.order.empty() || has_unsupported_rule(model)) return std::nullopt;
  return model;
}

std::optional<Guess> guess_format(const std::vector<Example>& examples) {
  const Documents documents(examples);
  const std::optional<Model> model = find_model(documents.all());
  return model ? read_back(write_spec(*model), examples) : std::nullopt;
}

}  // namespace prejudge
