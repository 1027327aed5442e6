#include "testgen/shrink/table.h"

#include "testgen/validate.h"

namespace prejudge {
namespace {

struct Splitter : Visitor {
  const Format& format;
  Environment& values;
  std::vector<Table::Column>& columns;
  const int64_t* next;

  bool field(size_t index, uint64_t /*row*/) {
    const Variable& variable = format.variables[index];
    const uint64_t count = variable.is_string() ? static_cast<uint64_t>(*next++) : variable.count(values);
    columns[index].emplace_back(next, next + count);
    if (count > 0) values[index] = *next;
    next += count;
    return true;
  }
};

struct Repairer : Visitor {
  const Format& format;
  Environment& values;
  const std::vector<Table::Column>& columns;
  Case& result;

  bool field(size_t index, uint64_t row) {
    static const Table::Cell none;
    const Variable& variable = format.variables[index];
    const Table::Cell& cell = row < columns[index].size() ? columns[index][row] : none;
    Range range = variable.range(values);
    uint64_t count = variable.count(values);
    if (range.empty() && count > 0) return false;
    if (variable.is_string()) {
      result.push_back(range.clamp(cell.size()));
      count = static_cast<uint64_t>(result.back());
      range = {0, static_cast<int64_t>(variable.chars.size()) - 1};
    }
    if (result.size() + count > kMaxValuesInCase) return false;
    for (uint64_t i = 0; i < count; ++i)
      result.push_back(values[index] = i < cell.size() ? range.clamp(cell[i]) : range.simplest());
    return true;
  }
};

}  // namespace

Table::Table(const Format& format, const Case& values)
    : format_(&format), columns_(format.variables.size()), scalars_(format.variables.size()) {
  Splitter splitter{{}, format, scalars_, columns_, values.data()};
  walk(format, scalars_, splitter);
}

std::vector<int64_t*> values_of(Table::Column& column) {
  std::vector<int64_t*> values;
  for (Table::Cell& cell : column) {
    for (int64_t& value : cell) values.push_back(&value);
  }
  return values;
}

bool Table::repair_into(Case& result) const {
  result.clear();
  Environment values(columns_.size());
  Repairer repairer{{}, *format_, values, columns_, result};
  return walk(*format_, values, repairer) && is_legal(*format_, result);
}

}  // namespace prejudge
