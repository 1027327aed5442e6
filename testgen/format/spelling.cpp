#include "testgen/format/spelling.h"

#include "common/digits.h"

namespace prejudge {
namespace {

bool is_plain_number(std::string_view word, int decimals) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  const bool is_padded = digits.size() > 1 && digits[0] == '0' && digits[1] != '.';
  const auto belongs = [&](char c) { return is_digit(c) || (c == '.' && decimals > 0); };
  return !digits.empty() && !is_padded && word != "-0" && std::ranges::all_of(digits, belongs);
}

}  // namespace

void append_number(const Type& type, Value value, std::string& text) {
  if (type.kind != Type::Kind::kInteger || value > INT64_MAX) {
    text += spell(type, value);
    return;
  }
  std::array<char, 2 * kIntegerRoom> digits;
  const char* end = write_integer(digits.data(), static_cast<int64_t>(value));
  text.append(digits.data(), static_cast<size_t>(end - digits.data()));
}

void append_letters(const Type& type, const Letters& letters, std::string& text) {
  if (!letters.empty() && letters[0] < 0) text += '-';
  for (const int8_t letter : letters) text += type.chars[static_cast<size_t>(std::abs(letter))];
}

std::string spell(const Type& type, Value value) {
  if (type.kind == Type::Kind::kChoice) return type.words[static_cast<size_t>(value)];
  return format_scaled(value, type.decimals);
}

std::string spell(const Type& type, const Letters& letters) {
  std::string text;
  append_letters(type, letters, text);
  return text;
}

std::optional<Value> parse_number(const Type& type, std::string_view word) {
  if (type.kind == Type::Kind::kChoice) {
    const auto found = std::ranges::find(type.words, word);
    if (found == type.words.end()) return std::nullopt;
    return found - type.words.begin();
  }
  return is_plain_number(word, type.decimals) ? parse_scaled(word, type.decimals) : std::nullopt;
}

bool parse_letters(const Type& type, std::string_view word, Letters& letters) {
  if (type.kind == Type::Kind::kBigInteger && !is_plain_number(word, 0)) return false;
  const bool is_negative = type.is_signed && word.starts_with('-');
  letters.clear();
  for (const char c : word.substr(is_negative ? 1 : 0)) {
    const size_t index = type.chars.find(c);
    if (index == std::string::npos) return false;
    letters.push_back(static_cast<int8_t>(index));
  }
  if (is_negative) letters[0] = static_cast<int8_t>(-letters[0]);
  return true;
}

std::string describe_misspelling(const Type& type, std::string_view word) {
  const std::string found = excerpt_of(word);
  switch (type.kind) {
    case Type::Kind::kInteger:
      return fmt::format("must be a plain whole number, not '{}'", found);
    case Type::Kind::kBigInteger:
      return fmt::format("must be a plain whole number{}, not '{}'", type.is_signed ? "" : " without a sign",
                         found);
    case Type::Kind::kDecimal:
      return fmt::format("must be a plain number with at most {}, not '{}'",
                         counted(static_cast<uint64_t>(type.decimals), "decimal"), found);
    case Type::Kind::kChoice:
      return fmt::format("must be one of {}, not '{}'", listed(type.words), found);
    default:
      return fmt::format("holds '{}', which is not among its chars",
                         word[word.find_first_not_of(type.chars)]);
  }
}

bool may_hold(const Variable& variable, std::string_view word) {
  if (variable.type.is_string()) {
    Letters letters;
    return parse_letters(variable.type, word, letters) && variable.extent.contains(letters.size());
  }
  const std::optional<Value> value = parse_number(variable.type, word);
  return value && variable.extent.contains(*value);
}

std::string excerpt_of(std::string_view word) {
  constexpr size_t kLongest = 40;
  return fmt::format("{}{}", word.substr(0, kLongest), word.size() > kLongest ? "..." : "");
}

}  // namespace prejudge
