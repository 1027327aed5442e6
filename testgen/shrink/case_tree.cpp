#include "testgen/shrink/case_tree.h"

namespace prejudge {
namespace {

class Unpacker {
 public:
  Unpacker(const Format& format, const Case& values) : format_(format), reader_(values) {}

  void unpack(const Block& block, CaseTree& tree) {
    for (const Node& node : block) std::visit([&](const auto& kind) { this->unpack(kind, tree); }, node.kind);
  }

 private:
  void unpack(const Line& line, CaseTree& tree) {
    for (const Line::Item& item : line.items) {
      if (const auto* field = std::get_if<Field>(&item)) unpack(*field, tree);
    }
  }

  void unpack(const Either& either, CaseTree& tree) {
    const auto branch = static_cast<size_t>(reader_.next());
    tree.choices.push_back({&either, branch});
    unpack(either.branches[branch], tree);
  }

  void unpack(const Field& field, CaseTree& tree) {
    const uint64_t count = field.length ? reader_.next_mark() : 1;
    if (!format_.variables[field.variable].type.is_string()) {
      tree.cells.push_back({field.variable, next_values(count)});
      return;
    }
    for (uint64_t i = 0; i < count; ++i)
      tree.cells.push_back({field.variable, next_values(static_cast<size_t>(reader_.next()))});
  }

  void unpack(const Repeat& repeat, CaseTree& tree) {
    CaseTree::Rows rows{&repeat};
    while (reader_.next_mark() != 0) unpack(repeat.body, rows.rows.emplace_back());
    tree.repeats.push_back(std::move(rows));
  }

  Values next_values(size_t count) {
    Values values(count);
    for (Value& value : values) value = reader_.next();
    return values;
  }

  const Format& format_;
  Case::Reader reader_;
};

void add_spots(CaseTree& tree, CaseTree::Rows* parent, size_t variable, std::vector<Spot>& spots) {
  for (CaseTree::Cell& cell : tree.cells) {
    if (cell.variable == variable) spots.push_back({&cell, &tree, parent});
  }
  for (CaseTree::Rows& rows : tree.repeats) {
    for (CaseTree& row : rows.rows) add_spots(row, &rows, variable, spots);
  }
}

}  // namespace

CaseTree CaseTree::of(const Format& format, const Case& values) {
  CaseTree tree;
  Unpacker(format, values).unpack(format.body, tree);
  return tree;
}

const CaseTree::Cell* CaseTree::find(size_t variable) const {
  const auto found = std::ranges::find_if(cells, [&](const Cell& cell) { return cell.variable == variable; });
  return found == cells.end() ? nullptr : &*found;
}

CaseTree::Cell* CaseTree::find(size_t variable) {
  return const_cast<Cell*>(std::as_const(*this).find(variable));
}

std::vector<Spot> spots_of(CaseTree& tree, size_t variable) {
  std::vector<Spot> spots;
  add_spots(tree, nullptr, variable, spots);
  return spots;
}

std::vector<Value*> values_of(CaseTree& tree, size_t variable) {
  std::vector<Value*> values;
  for (const Spot& spot : spots_of(tree, variable)) {
    for (Value& value : spot.cell->values) values.push_back(&value);
  }
  return values;
}

std::vector<CaseTree*> subtrees_of(CaseTree& tree) {
  std::vector<CaseTree*> all{&tree};
  for (size_t next = 0; next < all.size(); ++next) {
    for (CaseTree::Rows& rows : all[next]->repeats) {
      for (CaseTree& row : rows.rows) all.push_back(&row);
    }
  }
  return all;
}

Value first_vertex(const Format& format, const Graph& graph) {
  return std::min(format.variables[graph.from].extent.low, format.variables[graph.to].extent.low);
}

}  // namespace prejudge
