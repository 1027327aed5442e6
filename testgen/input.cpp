#include "testgen/input.h"

#include "common/digits.h"

namespace prejudge {
namespace {

/// An input is closed at this size, so that it fits in memory.
constexpr size_t kFullInput = 256 * kMiB;

struct Printer : Visitor {
  const Format& format;
  Environment& values;
  std::string& text;
  const int64_t* next;
  bool row_is_empty = true;

  void separate() {
    if (!std::exchange(row_is_empty, false)) text += ' ';
  }

  bool field(size_t index, uint64_t /*row*/) {
    const Variable& variable = format.variables[index];
    if (variable.is_string()) {
      values[index] = *next++;
      if (values[index] > 0) separate();
      for (int64_t left = values[index]; left > 0; --left)
        text += variable.chars[static_cast<size_t>(*next++)];
      return true;
    }
    for (uint64_t left = variable.count(values); left > 0; --left) {
      separate();
      values[index] = *next++;
      if (variable.decimals > 0) {
        text += format_scaled(values[index], variable.decimals);
      } else {
        std::array<char, 2 * kIntegerRoom> digits;
        text.append(digits.data(),
                    static_cast<size_t>(write_integer(digits.data(), values[index]) - digits.data()));
      }
    }
    return true;
  }

  void end_row() {
    text += '\n';
    row_is_empty = true;
  }
};

}  // namespace

InputBuilder::InputBuilder(const Format& format)
    : format_(format), values_(format.variables.size()), digits_(kIntegerRoom * (values_.size() + 1)) {
  for (size_t i = 0; i < format.variables.size(); ++i) {
    if (format.variables[i].sum) summed_.push_back(i);
  }
  sums_.resize(summed_.size());
}

void InputBuilder::print(const Case& values) {
  if (format_.is_plain) {
    char* out = digits_.data();
    for (const Line& line : format_.lines) {
      for (size_t i = line.first; i < line.end; ++i) {
        out = write_integer(out, values[i]);
        *out++ = ' ';
      }
      out[-1] = '\n';
    }
    body_.append(digits_.data(), static_cast<size_t>(out - digits_.data()));
    return;
  }
  Printer printer{{}, format_, values_, body_, values.data()};
  walk(format_, values_, printer);
}

bool InputBuilder::reads_as_terminator(size_t start) const {
  const std::string& terminator = format_.terminator;
  const size_t end = start + terminator.size();
  return !terminator.empty() && end < body_.size() && body_[end] == '\n' &&
         body_.compare(start, terminator.size(), terminator) == 0;
}

bool InputBuilder::add(const Case& values) {
  if (cases_ == format_.max_cases || body_.size() > kFullInput) return false;
  const size_t start = body_.size();
  print(values);
  const bool passed_over = reads_as_terminator(start);
  bool fits = true;
  // Leave room for the copies that finish() may have to add.
  const uint64_t copies = cases_ < format_.min_cases ? format_.min_cases - cases_ : 1;
  for (size_t i = 0; i < summed_.size(); ++i) {
    fits = fits && sums_[i] + Wide{values_[summed_[i]]} * copies <= format_.variables[summed_[i]].sum;
  }
  if (passed_over || !fits) {
    body_.resize(start);
    return passed_over;
  }
  for (size_t i = 0; i < summed_.size(); ++i) sums_[i] += values_[summed_[i]];
  last_start_ = start;
  ++cases_;
  return true;
}

uint64_t InputBuilder::add_run(Case values, uint64_t count) {
  const Variable& last = format_.variables.back();
  const uint64_t before = cases_;
  if (count == 0 || !add(values)) return 0;
  // Only a case whose first line holds the stepped value can turn into the terminator on the way.
  const std::string prefix =
      body_.substr(last_start_, body_.find_last_of(" \n", body_.size() - 2) + 1 - last_start_);
  const std::string_view ending = format_.terminator;
  const std::optional<Wide> ending_value = parse_scaled(ending.substr(ending.rfind(' ') + 1), 0);
  const bool may_meet_terminator =
      ending_value > values.back() && ending_value < values.back() + Wide{count} * last.step;
  if (cases_ == before || !summed_.empty() || last.decimals > 0 || may_meet_terminator) return 1;

  count = std::min(count - 1, format_.max_cases - cases_);
  constexpr uint64_t kBatch = 256;
  std::vector<char> text(kBatch * (prefix.size() + kIntegerRoom));
  const int64_t step = last.step;
  int64_t value = values.back();
  for (uint64_t done = 0; done < count; done += kBatch) {
    char* out = text.data();
    for (uint64_t left = std::min(kBatch, count - done); left > 0; --left) {
      if (!prefix.empty()) out = std::copy(prefix.begin(), prefix.end(), out);
      out = write_integer(out, value += step);
      *out++ = '\n';
    }
    body_.append(text.data(), static_cast<size_t>(out - text.data()));
  }
  cases_ += count;
  last_start_ = body_.find_last_of(" \n", body_.size() - 2) + 1 - prefix.size();
  return count + 1;
}

std::string InputBuilder::header(uint64_t cases) const {
  return format_.cases == Format::Cases::kCounted ? fmt::format("{}\n", cases) : "";
}

std::string InputBuilder::footer() const {
  return format_.terminator.empty() ? "" : format_.terminator + "\n";
}

Input InputBuilder::finish() {
  if (cases_ > 0 && cases_ < format_.min_cases) {
    for (const std::string last = body_.substr(last_start_); cases_ < format_.min_cases; ++cases_)
      body_ += last;
  }
  body_.insert(0, header(cases_));
  body_ += footer();
  std::fill(sums_.begin(), sums_.end(), 0);
  last_start_ = 0;
  return {take_body(), std::exchange(cases_, 0)};
}

std::optional<Input> make_input(const Format& format, std::span<const Case> cases) {
  InputBuilder builder(format);
  for (const Case& values : cases) {
    if (!builder.add(values)) return std::nullopt;
  }
  if (builder.cases() == 0 && format.min_cases > 0) return std::nullopt;
  return builder.finish();
}

std::vector<Input> pack(const Format& format, const CaseSource& source,
                        const std::vector<uint64_t>& indices) {
  std::vector<Input> inputs;
  InputBuilder builder(format);
  Case values;
  for (const uint64_t index : indices) {
    if (!source.make(index, values) || builder.add(values) || builder.cases() == 0) continue;
    inputs.push_back(builder.finish());
    builder.add(values);
  }
  if (builder.cases() > 0 || (inputs.empty() && format.min_cases == 0)) inputs.push_back(builder.finish());
  return inputs;
}

}  // namespace prejudge
