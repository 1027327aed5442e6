#include "testgen/format/blank_lines.h"
#include "testgen/format/case_sizes.h"
#include "testgen/text/place_set.h"
#include "testgen/text/printer.h"
#include "testgen/text/walker.h"

namespace prejudge {

/// A repeat that is being walked.
struct Walker::Rows {
  const Repeat& repeat;
  Range counts;
  uint64_t done = 0;
  /// For a graph.
  Range vertices;
  EdgeList edges;
  /// For distinct rows: where each lies in the case.
  std::vector<std::pair<uint32_t, uint32_t>> spans;
  PlaceSet seen{0};
  /// The size of each member's series before the present row.
  std::vector<size_t> series_sizes;
};

bool Walker::walk(const Repeat& repeat) {
  Rows rows{.repeat = repeat, .counts = repeat.count.range(values_)};
  for (const size_t member : repeat.members) series_[member].cut_off_at(0);
  if (repeat.graph) {
    rows.vertices = vertices_of(format_, *repeat.graph, values_);
    rows.edges.reserve(static_cast<size_t>(rows.counts.low));
  }
  const bool are_legal = begin_rows(repeat, rows.counts) && walk_rows(rows) && check_rows(rows);
  end_rows(are_legal);
  return are_legal;
}

bool Walker::walk_rows(Rows& rows) {
  for (; has_row(rows.repeat, rows.done, rows.counts); ++rows.done) {
    if (rows.done >= rows.counts.high)
      return refuse({fmt::format("there are more than {} before the terminator", counted(rows.done, "row"))});
    if (!walk_row(rows)) return false;
  }
  result_->add_mark(0);
  if (rows.done >= rows.counts.low) return true;
  return refuse({fmt::format("the terminator comes after {}, and the least is {}", counted(rows.done, "row"),
                             rows.counts.low)});
}

bool Walker::walk_row(Rows& rows) {
  const Repeat& repeat = rows.repeat;
  result_->add_mark(1);
  const Case::Place start = result_->end();
  const Values sums_before = has_sums_ ? sums_ : Values();
  rows.series_sizes.clear();
  for (const size_t member : repeat.members) rows.series_sizes.push_back(series_[member].size());
  while (true) {
    if (repeat.index) values_[*repeat.index] = rows.done + 1;
    begin_row(rows.done);
    const bool is_legal = walk(repeat.body) && check_row(rows, start.offset);
    end_row();
    if (is_legal) return true;
    if (!retries_row()) return false;
    breach_ = {};
    result_->cut_off_at(start);
    if (has_sums_) sums_ = sums_before;
    for (size_t i = 0; i < repeat.members.size(); ++i) {
      if (format_.variables[repeat.members[i]].role.is_column())
        series_[repeat.members[i]].cut_off_at(rows.series_sizes[i]);
    }
  }
}

bool Walker::check_row(Rows& rows, size_t start) {
  const Repeat& repeat = rows.repeat;
  if (repeat.count.is_free) {
    std::string text;
    Values unused(sums_.size());
    Printer(format_, Case::Reader(*result_, start), text, unused).print(repeat.body);
    const std::string_view first_line = std::string_view(text).substr(0, text.find('\n'));
    if (repeat.terminator.empty() && trim(first_line).empty())
      return refuse({"this row is blank, and a blank line ends the rows"});
    if (reads_as(format_, text, repeat.terminator)) return refuse({"this row reads as the terminator"});
    if (trim(text).empty() && blank_lines_before(format_, repeat.body) == BlankLines::kSkipped)
      return refuse({fmt::format("the terminator '{}' must come here, as a row would be empty",
                                 join(repeat.terminator, " "))});
  }
  if (repeat.has_distinct_rows) {
    const size_t end = result_->end().offset;
    const std::string_view row = result_->bytes(start, end);
    const auto is_same = [&](size_t other) {
      return result_->bytes(rows.spans[other].first, rows.spans[other].second) == row;
    };
    if (!rows.seen.add(rows.spans.size(), hash64(row, 0), is_same))
      return refuse({"the rows must be distinct, but this one appears twice"});
    rows.spans.emplace_back(start, end);
  }
  if (repeat.graph) {
    const Value first = rows.vertices.low;
    rows.edges.add({values_[repeat.graph->from] - first, values_[repeat.graph->to] - first});
  }
  return true;
}

bool Walker::check_rows(const Rows& rows) {
  const Repeat& repeat = rows.repeat;
  for (const size_t member : repeat.members) {
    if (format_.variables[member].role.is_column() && !end_series(member, rows.done)) return false;
  }
  if (repeat.graph) {
    if (std::optional<Breach> breach = check_graph(*repeat.graph, rows.vertices, rows.edges))
      return refuse(std::move(*breach));
  }
  return require(repeat.on_totals);
}

}  // namespace prejudge
