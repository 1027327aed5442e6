#include "testgen/text/breach.h"

namespace prejudge {

std::string describe_out_of_bounds(std::string_view subject, const Variable& variable, Value value,
                                   const Environment& values) {
  const auto shown = [&](const Expression& bound) {
    const std::string number = format_scaled(bound.evaluate(values), variable.type.decimals);
    return bound.is_constant() ? number : bound.text() + " = " + number;
  };
  if (value < variable.min.evaluate(values))
    return fmt::format("{} is below its minimum {}", subject, shown(variable.min));
  if (value > variable.max.evaluate(values))
    return fmt::format("{} is above its maximum {}", subject, shown(variable.max));
  return fmt::format("{} is off its step of {} from {}", subject,
                     format_scaled(variable.step, variable.type.decimals), shown(variable.min));
}

std::string name_of(const Variable& variable, uint64_t element) {
  return variable.role.is_array ? fmt::format("{}[{}]", variable.name, element + 1) : variable.name;
}

std::string describe_unmet(const Format& format, size_t condition, const Environment& values) {
  const Expression& expression = format.conditions[condition];
  const Strings known = mapped(expression.slots(), [&](const size_t slot) {
    return fmt::format("{} = {}", format.slot_names[slot], values[slot]);
  });
  return fmt::format("{} does not hold{}{}", expression.text(), known.empty() ? "" : ": ", join(known, ", "));
}

}  // namespace prejudge
