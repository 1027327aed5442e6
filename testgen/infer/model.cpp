#include "testgen/infer/model.h"

namespace prejudge::infer {
namespace {

void mark_size(const Size& size, Model& model) {
  if (size.form != Size::Form::kConstant) model.variables[size.variable].role.is_size = true;
  if (size.form == Size::Form::kSum || size.form == Size::Form::kProduct)
    model.variables[size.second].role.is_size = true;
}

}  // namespace

Model::Model(Layout found, Evidence read)
    : layout(std::move(found)),
      evidence(std::move(read)),
      variables(layout.variables),
      rows(layout.parts.size()),
      most_cases(std::ranges::max(evidence.cases)) {
  std::vector<size_t> outer;
  for (size_t index = 0; index < layout.parts.size(); ++index) {
    const Part& part = layout.parts[index];
    std::vector<size_t> visible = outer;
    for (const LineShape& shape : part.lines) {
      if (part.has_kinds) visible = outer;
      for (size_t id = shape.first; id < shape.end(); ++id) {
        const Role role{
            .is_array = id == shape.array(), .is_in_rows = part.has_rows(), .is_in_branch = part.has_kinds};
        variables[id] = {.id = id, .part = index, .role = role, .visible = visible};
        order.push_back(id);
        if (!role.is_array) visible.push_back(id);
      }
      mark_size(shape.length, *this);
    }
    mark_size(part.count, *this);
    if (!part.has_rows() && !part.has_kinds) outer = visible;
  }
}

Values Model::values_at(size_t earlier, size_t later) const {
  const std::vector<uint32_t>& places = evidence.columns[earlier].places;
  Values values;
  values.reserve(evidence.columns[later].places.size());
  size_t latest = 0;
  for (const uint32_t place : evidence.columns[later].places) {
    while (latest + 1 < places.size() && places[latest + 1] < place) ++latest;
    values.push_back(variables[earlier].values[latest]);
  }
  return values;
}

Values Model::places_in_series(size_t variable) const {
  Values places;
  for (const Column::Series& series : evidence.columns[variable].series()) {
    for (size_t place = 1; place <= series.size(); ++place) places.push_back(place);
  }
  return places;
}

std::vector<size_t> Model::singles_of(size_t part) const {
  std::vector<size_t> singles;
  std::ranges::copy_if(order, std::back_inserter(singles),
                       [&](size_t id) { return variables[id].part == part && !variables[id].role.is_array; });
  return singles;
}

}  // namespace prejudge::infer
