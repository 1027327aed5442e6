#include "testgen/text/input.h"

#include "common/digits.h"
#include "testgen/text/printer.h"

namespace prejudge {
namespace {

/// An input is closed at this size, so that it fits in memory.
constexpr size_t kFullInput = 256 * kMiB;

/// The lines whose last numbers are `tens` and then each digit. It may scribble as write_integer does.
char* write_ten_lines(char* out, const std::string& prefix, int64_t tens) {
  std::array<char, kIntegerRoom> start{};
  const ptrdiff_t length = write_integer(start.data(), tens) - start.data();
  for (char digit = '0'; digit <= '9'; ++digit) {
    if (!prefix.empty()) out = std::copy(prefix.begin(), prefix.end(), out);
    std::memcpy(out, start.data(), start.size());
    out += length;
    *out++ = digit;
    *out++ = '\n';
  }
  return out;
}

/// For a case of signed whole numbers and nothing else: the space or newline after each. Otherwise empty.
std::string find_separators(const Format& format) {
  if (!format.is_flat || format.has_sums() || !format.cases.between.empty()) return {};
  const auto is_integer = [&](const Line::Item& item) {
    const auto* field = std::get_if<Field>(&item);
    if (field == nullptr) return false;
    const Variable& variable = format.variables[field->variable];
    return variable.type.kind == Type::Kind::kInteger && variable.extent.high <= INT64_MAX;
  };
  std::string separators;
  for (const Node& node : format.body) {
    const std::vector<Line::Item>& items = std::get<Line>(node.kind).items;
    if (items.empty() || !std::ranges::all_of(items, is_integer)) return {};
    separators.append(items.size() - 1, ' ');
    separators += '\n';
  }
  return separators;
}

std::string as_text(const Strings& lines) {
  return lines.empty() ? "" : join(lines, "\n") + "\n";
}

}  // namespace

InputBuilder::InputBuilder(const Format& format, uint64_t most_cases)
    : format_(format),
      most_cases_(most_cases),
      before_(as_text(format.cases.before)),
      between_(as_text(format.cases.between)),
      separators_(find_separators(format)),
      digits_(kIntegerRoom * (separators_.size() + 1)),
      sums_(format.variables.size()) {}

void InputBuilder::print_integers(const Case& values) {
  Case::Reader reader(values);
  char* out = digits_.data();
  for (const char separator : separators_) {
    out = write_integer(out, static_cast<int64_t>(reader.next()));
    *out++ = separator;
  }
  body_.append(digits_.data(), static_cast<size_t>(out - digits_.data()));
}

bool InputBuilder::take_sums() {
  // Leave room for the copies that finish() may have to add.
  const uint64_t copies = cases_ < format_.cases.least ? format_.cases.least - cases_ : 1;
  for (size_t i = 0; i < case_sums_.size(); ++i) {
    const std::optional<Value>& bound = format_.variables[i].sum;
    if (bound && sums_[i] + case_sums_[i] * copies > *bound) return false;
  }
  for (size_t i = 0; i < case_sums_.size(); ++i) sums_[i] += case_sums_[i];
  return true;
}

bool InputBuilder::add(const Case& values) {
  if (cases_ == most_cases_ || body_.size() > kFullInput) return false;
  const size_t size_before = body_.size();
  const std::string& opening = cases_ == 0 ? before_ : between_;
  if (!opening.empty()) body_ += opening;
  const size_t start = body_.size();
  if (separators_.empty()) {
    // Room for a large case at once, or the text would be held twice as it grew.
    if (const size_t likely = start + 3 * values.end().offset; likely > 2 * body_.capacity())
      body_.reserve(likely);
    case_sums_.assign(sums_.size(), 0);
    Printer(format_, Case::Reader(values), body_, case_sums_).print(format_.body);
  } else {
    print_integers(values);
  }
  const bool is_passed_over =
      reads_as(format_, std::string_view(body_).substr(start), format_.cases.terminator);
  if (is_passed_over || !take_sums()) {
    body_.resize(size_before);
    return is_passed_over;
  }
  last_start_ = start;
  ++cases_;
  return true;
}

/// Only a case whose first line holds the stepped value can turn into the terminator on the way.
bool InputBuilder::may_meet_terminator(Value first, uint64_t count) const {
  if (format_.cases.terminator.empty()) return false;
  if (format_.has_free_layout) return true;
  const std::optional<Value> ending = parse_scaled(format_.cases.terminator.back(), 0);
  return ending > first && ending < first + count * format_.variables.back().step;
}

uint64_t InputBuilder::add_run(const Values& values, uint64_t count) {
  const uint64_t before = cases_;
  if (count == 0 || !add(Case::of(values))) return 0;
  if (cases_ == before || separators_.empty() || may_meet_terminator(values.back(), count)) return 1;

  const auto start_of_last_value = [&] { return body_.find_last_of(" \n", body_.size() - 2) + 1; };
  const std::string prefix = body_.substr(last_start_, start_of_last_value() - last_start_);
  count = std::min(count - 1, most_cases_ - cases_);
  const size_t line_size = body_.size() - last_start_;
  body_.reserve(body_.size() + std::min<uint64_t>(count * (line_size + 1), kFullInput));
  constexpr uint64_t kBatch = 256;
  std::vector<char> text(kBatch * (prefix.size() + kIntegerRoom));
  const auto step = static_cast<int64_t>(format_.variables.back().step);
  auto value = static_cast<int64_t>(values.back());
  for (uint64_t done = 0; done < count; done += kBatch) {
    char* out = text.data();
    for (uint64_t left = std::min(kBatch, count - done); left > 0; --left) {
      for (; step == 1 && left > 10 && value > 0 && value % 10 == 9; left -= 10, value += 10)
        out = write_ten_lines(out, prefix, value / 10 + 1);
      if (!prefix.empty()) out = std::copy(prefix.begin(), prefix.end(), out);
      value += step;
      out = write_integer(out, value);
      *out++ = '\n';
    }
    body_.append(text.data(), static_cast<size_t>(out - text.data()));
  }
  cases_ += count;
  last_start_ = start_of_last_value() - prefix.size();
  return count + 1;
}

std::string InputBuilder::header(uint64_t cases) const {
  return format_.cases.kind == Framing::Kind::kCounted ? fmt::format("{}\n", cases) : "";
}

std::string InputBuilder::footer() const {
  const Strings& terminator = format_.cases.terminator;
  return (terminator.empty() ? "" : join(terminator, " ") + "\n") + as_text(format_.cases.after);
}

Input InputBuilder::finish() {
  if (cases_ > 0 && cases_ < format_.cases.least) {
    const std::string last = between_ + last_case();
    for (; cases_ < format_.cases.least; ++cases_) body_ += last;
  }
  body_.insert(0, header(cases_));
  body_ += footer();
  std::ranges::fill(sums_, 0);
  last_start_ = 0;
  return {take_body(), std::exchange(cases_, 0)};
}

std::optional<Input> make_input(const Format& format, std::span<const Case> cases) {
  InputBuilder builder(format, format.cases.most);
  for (const Case& values : cases) {
    if (!builder.add(values)) return std::nullopt;
  }
  if (builder.cases() == 0 && format.cases.least > 0) return std::nullopt;
  return builder.finish();
}

std::vector<Input> pack(const Format& format, const CaseSource& source,
                        const std::vector<uint64_t>& indices) {
  std::vector<Input> inputs;
  InputBuilder builder(format);
  Case values;
  Effort effort;
  for (const uint64_t index : indices) {
    const Made made = source.make(index, values);
    effort.add(made.effort);
    if (!made) continue;
    const bool is_full = !builder.add(values) && builder.cases() > 0;
    if (!is_full) continue;
    inputs.push_back(builder.finish());
    builder.add(values);
  }
  if (builder.cases() > 0 || (inputs.empty() && format.cases.least == 0)) inputs.push_back(builder.finish());
  if (!inputs.empty()) inputs[0].effort = effort;
  return inputs;
}

}  // namespace prejudge
