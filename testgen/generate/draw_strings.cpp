#include "testgen/generate/drawer.h"

namespace prejudge {

bool Drawer::next_letters(const Field& field, Range lengths, uint64_t element, Letters& letters) {
  constexpr int kDrawsOfDistinct = 30;
  const size_t index = field.variable;
  const Variable& variable = variable_of(field);
  const Position position = position_of(field, element);
  const auto is_repeat = [&] { return variable.order.distinct && series_of(index).has(letters); };
  chose_freely_ = true;
  if (variable.source) {
    const std::vector<Letters>& strings = series_of(*variable.source).strings();
    if (strings.empty()) return false;
    const Shape shape = variable.role.has_series() ? present_shape(index) : Shape();
    letters = strings[static_cast<size_t>(
        shape.value({0, Value{strings.size()} - 1}, position.index, position.total, *random_))];
    for (int draw = 0; draw < kDrawsOfDistinct && is_repeat(); ++draw)
      letters = strings[random_->below(strings.size())];
    return has_room(letters.size());
  }

  if (!variable.role.has_series()) plan_marks(index, 1);
  const auto marks_here = std::ranges::count(plans_[index].marks, position.index);
  lengths = lengths.within(marks_here, lengths.high);
  const std::optional<Value> twin_length =
      variable.role.has_series() ? std::nullopt : related_values_.length_of_twin(index);
  if (twin_length && lengths.contains(*twin_length) && fixed_value(index) == nullptr)
    lengths = {*twin_length, *twin_length};
  const std::optional<Value> length = choose(index, lengths, position, field.on_value);
  if (!length || !has_room(static_cast<uint64_t>(*length))) return false;
  letters.resize(static_cast<size_t>(*length));
  work_ += letters.size();
  fill_letters(index, variable.role.has_series() ? present_shape(index) : choose_shape(index, letters.size()),
               retries() > 0 ? Choice::kAll : Choice::kOfStyle, letters);
  for (int draw = 0; draw < kDrawsOfDistinct && is_repeat(); ++draw)
    fill_letters(index, Shape(), Choice::kAll, letters);
  return place_marks(index, position, letters);
}

void Drawer::fill_letters(size_t index, const Shape& shape, Choice choice, Letters& letters) {
  const bool may_use_all = choice == Choice::kAll;
  const Type& type = format().variables[index].type;
  const bool is_number = type.kind == Type::Kind::kBigInteger;
  const Range alphabet =
      type.common_letters().within(0, may_use_all || is_number ? kUnbounded : style_->magnitude_cap);
  for (size_t i = 0; i < letters.size(); ++i) {
    std::optional<Value> letter = may_use_all ? std::nullopt : related_values_.next(index, *random_);
    if (!letter || !alphabet.contains(*letter)) letter = shape.value(alphabet, i, letters.size(), *random_);
    letters[i] = static_cast<int8_t>(*letter);
    related_values_.note(index, *letter);
  }
  type.fill_loose_spaces(letters);
  if (!is_number) return;
  // The least signed number has the greatest digits.
  const bool is_least = type.is_signed && shape.kind() == Shape::kAllMin;
  if (is_least) std::ranges::fill(letters, static_cast<int8_t>(alphabet.high));
  if (type.has_leading_zero(letters)) letters[0] = 1;
  const bool is_negative =
      is_least || (type.is_signed && shape.kind() != Shape::kAllMax && random_->one_in(2));
  if (is_negative) letters[0] = static_cast<int8_t>(-letters[0]);
}

/// In an extreme case the marks go to the two ends in turn, which in a grid are its far corners.
void Drawer::plan_marks(size_t index, uint64_t strings) {
  std::vector<uint64_t>& marks = plans_[index].marks;
  marks.resize(strings == 0 ? 0 : format().variables[index].type.marks);
  for (size_t mark = 0; mark < marks.size(); ++mark) {
    const bool is_at_an_end = style_->kind != CaseKind::kRandom && mark < 2;
    marks[mark] = is_at_an_end ? mark * (strings - 1) : random_->below(strings);
  }
}

bool Drawer::place_marks(size_t index, Position position, Letters& letters) {
  const std::vector<uint64_t>& marks = plans_[index].marks;
  const Value last_common = format().variables[index].type.common_letters().high;
  if (std::ranges::count(marks, position.index) > std::ssize(letters)) return false;
  for (size_t mark = 0; mark < marks.size(); ++mark) {
    if (marks[mark] != position.index) continue;
    const bool is_at_an_end = style_->kind != CaseKind::kRandom && mark < 2;
    size_t place = is_at_an_end ? mark * (letters.size() - 1) : random_->below(letters.size());
    while (letters[place] > last_common) place = (place + 1) % letters.size();
    letters[place] = static_cast<int8_t>(last_common + 1 + mark);
  }
  return true;
}

}  // namespace prejudge
