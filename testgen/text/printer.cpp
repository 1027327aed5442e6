#include "testgen/text/printer.h"

#include "testgen/format/spelling.h"

namespace prejudge {

void Printer::print(const Block& block) {
  for (const Node& node : block) std::visit([this](const auto& kind) { print(kind); }, node.kind);
}

void Printer::print(const Line& line) {
  line_has_begun_ = false;
  for (const Line::Item& item : line.items) {
    if (const auto* field = std::get_if<Field>(&item)) {
      for (uint64_t left = field->length ? values_.next_mark() : 1; left > 0; --left)
        print_value(field->variable);
    } else {
      separate();
      text_ += std::get<std::string>(item);
    }
  }
  text_ += '\n';
}

void Printer::print(const Either& either) {
  print(either.branches[static_cast<size_t>(values_.next())]);
}

void Printer::print(const Repeat& repeat) {
  while (values_.next_mark() != 0) print(repeat.body);
  if (repeat.count.is_free && !repeat.ends_between_cases) text_ += join(repeat.terminator, " ") + "\n";
}

void Printer::print_value(size_t index) {
  const Variable& variable = format_.variables[index];
  Value amount = 0;
  if (variable.type.is_string()) {
    values_.next_letters(letters_);
    amount = letters_.size();
    if (amount > 0) separate();
    append_letters(variable.type, letters_, text_);
  } else {
    amount = values_.next();
    separate();
    append_number(variable.type, amount, text_);
  }
  if (variable.sum) sums_[index] += amount;
}

void Printer::separate() {
  if (line_has_begun_) text_ += ' ';
  line_has_begun_ = true;
}

bool reads_as(const Format& format, std::string_view text, const Strings& words) {
  if (words.empty()) return false;
  while (!text.empty() && is_space(text[0])) text.remove_prefix(1);
  if (text.empty() || text[0] != words[0][0]) return false;
  if (!format.has_free_layout) text = text.substr(0, text.find('\n'));
  for (const std::string& word : words) {
    text = trim(text);
    // In a free layout, whatever comes next may complete them.
    if (text.empty()) return format.has_free_layout;
    if (!text.starts_with(word)) return false;
    text.remove_prefix(word.size());
    if (!text.empty() && !is_space(text[0])) return false;
  }
  return format.has_free_layout || trim(text).empty();
}

}  // namespace prejudge
