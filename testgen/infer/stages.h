// The stages of a guess, which guess.cpp takes in turn.
#pragma once

#include <deque>

#include "testgen/infer/guess.h"
#include "testgen/infer/model.h"
#include "testgen/infer/reading.h"

namespace prejudge::infer {

/// The different examples, the shortest first. None if one of them is empty.
class Documents {
 public:
  explicit Documents(const std::vector<Example>& examples);
  Documents(const Documents&) = delete;
  Documents& operator=(const Documents&) = delete;

  const std::vector<Document>& all() const { return documents_; }

 private:
  /// The documents point into them.
  std::deque<std::string> texts_;
  std::vector<Document> documents_;
};

/// A part that may come next in a case. The less it costs, the more usual it is.
struct Proposal {
  Part part;
  int cost = 0;
  /// The layout's number of variables, with it.
  size_t variables = 0;
};

/// The parts that could follow `layout` at `cursor`, going by the first line or two there.
std::vector<Proposal> propose_parts(const Layout& layout, const Cursor& cursor);

/// Whether problems end their inputs so: with zeros, with -1, or with one word.
bool looks_like_terminator(const TextLine& line);

inline constexpr size_t kMostLayouts = 20'000;

/// The most usual layout that fits all the documents, and that they give reason for. It looks at a bounded
/// number of layouts. The shortest documents should come first.
std::optional<Layout> find_layout(const std::vector<Document>& documents, size_t most_tried = kMostLayouts);

/// What to add to the cost of a layout that fits, for the chance that it fits by accident. Nothing if the
/// documents give no reason for it at all, as for an array that never has two elements.
std::optional<int> weigh_doubts(const Layout& layout, const Evidence& evidence,
                                const std::vector<Document>& documents);

/// All that holds of the values that a layout has read.
Model find_rules(Layout layout, Evidence evidence);

/// The layout with its rules. It points into the documents. Nothing if no spec can state them.
std::optional<Model> find_model(const std::vector<Document>& documents);

/// By variable, the letter that a statement would give it. None is a keyword, i or j.
Strings choose_names(const Model& model);

/// A spec's whole `input` entry, with comments.
std::string write_spec(const Model& model);

}  // namespace prejudge::infer
