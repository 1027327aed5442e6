#include "grader/edits/source_edit.h"

namespace prejudge::syntax {
namespace {

std::string without_carriage_return(std::string line) {
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace

std::string spliced(std::string_view source, std::span<const Splice> splices, size_t begin, size_t end) {
  end = std::min(end, source.size());
  std::string text;
  for (const Splice& splice : splices) {
    if (splice.begin < begin || splice.end > end) continue;
    text += source.substr(begin, splice.begin - begin);
    text += splice.text;
    begin = splice.end;
  }
  text += source.substr(begin, end - begin);
  return text;
}

std::optional<SourceEdit> combined(const SourceEdit& first, const SourceEdit& second) {
  SourceEdit both = second;
  for (const Splice& own : first.splices) {
    const auto touches = [&](const Splice& other) {
      return own.begin <= other.end && other.begin <= own.end;
    };
    if (std::ranges::any_of(second.splices, touches)) return std::nullopt;
    both.splices.push_back(own);
  }
  std::ranges::stable_sort(both.splices, {}, &Splice::begin);
  both.cost += first.cost;
  if (both.widened.empty()) both.widened = first.widened;
  return both;
}

std::vector<LineChange> changed_lines(std::string_view source, const SourceEdit& edit) {
  const Strings before = split(source, '\n');
  Strings after = split(spliced(source, edit.splices), '\n');
  after.resize(before.size());
  std::vector<LineChange> changes;
  for (size_t i = 0; i < before.size(); ++i) {
    if (before[i] == after[i]) continue;
    const bool is_emptied = trim(after[i]).empty();
    changes.push_back(
        {i + 1, without_carriage_return(before[i]), is_emptied ? "" : without_carriage_return(after[i])});
  }
  return changes;
}

}  // namespace prejudge::syntax
