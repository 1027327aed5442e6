#include "testgen/format/blank_lines.h"

namespace prejudge {
namespace {

/// Looks at all that may come first.
class Opening {
 public:
  explicit Opening(const Format& format) : format_(format) {}

  BlankLines blank_lines() const { return blank_lines_; }

  /// Each returns whether what it looks at is sure to take up a line.
  bool look_at(const Block& block) {
    return std::ranges::any_of(block, [this](const Node& node) {
      return std::visit([this](const auto& kind) { return this->look_at(kind); }, node.kind);
    });
  }

 private:
  static bool look_at(const Either& /*either*/) { return true; }
  static bool look_at(const std::string& word) { return !word.empty(); }

  bool look_at(const Repeat& repeat) {
    const bool rows_take_up_lines = look_at(repeat.body);
    return repeat.count.is_free || (rows_take_up_lines && repeat.count.extent.low > 0);
  }

  bool look_at(const Line& line) {
    return std::ranges::any_of(line.items, [this](const Line::Item& item) {
      return std::visit([this](const auto& kind) { return this->look_at(kind); }, item);
    });
  }

  bool look_at(const Field& field) {
    const Variable& variable = format_.variables[field.variable];
    if (variable.type.is_string())
      blank_lines_ = std::max(blank_lines_, blank_lines_before(variable.type, variable.extent));
    if (!field.length || field.length->extent.low > 0) return true;
    if (field.length->is_free) blank_lines_ = BlankLines::kKept;
    return field.length->is_free;
  }

  const Format& format_;
  BlankLines blank_lines_ = BlankLines::kSkipped;
};

}  // namespace

BlankLines blank_lines_before(const Type& type, Range lengths) {
  if (lengths.low == 0) return BlankLines::kKept;
  return type.kind == Type::Kind::kText ? BlankLines::kSkippedIfEmpty : BlankLines::kSkipped;
}

BlankLines blank_lines_before(const Format& format, const Block& block) {
  Opening opening(format);
  opening.look_at(block);
  return opening.blank_lines();
}

}  // namespace prejudge
