#include "testgen/infer/stages.h"

namespace prejudge::infer {
namespace {

/// Whether the next variable is on the same row, and never below this one.
bool starts_interval(const Model& model, const Guessed& variable) {
  if (variable.id + 1 == model.variables.size() || !variable.role.is_column()) return false;
  return std::ranges::any_of(model.variables[variable.id + 1].at_least, [&](const Bound& bound) {
    return bound.form == Size::Form::kPlain && bound.variable == variable.id;
  });
}

std::string_view usual_letters(const Model& model, const Guessed& variable, std::string_view previous) {
  if (variable.role.is_size) return "nmqk";
  if (variable.is_vertex) return "uv";
  if (variable.is_permutation) return "pq";
  if (!variable.is_integer() && variable.kind != Guessed::Kind::kDecimal) return "stw";
  if (variable.role.is_array) return "abcd";
  if (previous == "v" && variable.role.is_column()) return "w";
  if (previous == "l") return "r";
  if (starts_interval(model, variable)) return "l";
  return variable.role.is_column() || model.layout.parts.size() == 1 ? "xyz" : "kxyz";
}

}  // namespace

Strings choose_names(const Model& model) {
  std::set<std::string> taken{"i", "j"};
  for (const Part& part : model.layout.parts) {
    for (const LineShape& shape : part.lines) taken.insert(shape.keyword);
  }
  Strings names(model.variables.size());
  std::string previous;
  for (const size_t id : model.order) {
    const std::string_view usual = usual_letters(model, model.variables[id], previous);
    const std::string letters = std::string(usual) + (usual == "xyz" ? "abcdefgh" : "");
    for (size_t attempt = 0; names[id].empty(); ++attempt) {
      std::string name(1, letters[attempt % letters.size()]);
      if (attempt >= letters.size()) name += std::to_string(attempt / letters.size() + 1);
      if (taken.insert(name).second) names[id] = name;
    }
    previous = names[id];
  }
  return names;
}

}  // namespace prejudge::infer
