#include "testgen/text/series.h"

#include <numeric>

namespace prejudge {

void Series::add(const Letters& letters) {
  numbers_.push_back(letters.size());
  strings_.push_back(letters);
}

void Series::cut_off_at(size_t size) {
  numbers_.resize(size);
  members_.clear();
  for (; strings_.size() > size; strings_.pop_back()) {
    if (sorted_strings_.size() == strings_.size())
      sorted_strings_.erase(sorted_strings_.find(strings_.back()));
  }
}

const Values& Series::members() {
  if (members_.empty()) {
    members_ = numbers_;
    sort_unique(members_);
  }
  return members_;
}

bool Series::has(Value number) {
  const Values& sorted = members();
  return std::ranges::binary_search(sorted, number);
}

void Series::index_strings() {
  while (sorted_strings_.size() < strings_.size()) sorted_strings_.insert(strings_[sorted_strings_.size()]);
}

bool Series::has(const Letters& letters) {
  index_strings();
  return sorted_strings_.contains(letters);
}

const Letters& Series::nearest(const Letters& letters) {
  index_strings();
  const auto above = sorted_strings_.upper_bound(letters);
  return above == sorted_strings_.begin() ? *above : *std::prev(above);
}

void set_totals(const SeriesSlots& slots, const Values& numbers, Environment& values) {
  values[slots.sum] = std::accumulate(numbers.begin(), numbers.end(), Value{0});
  const auto [least, greatest] = std::minmax_element(numbers.begin(), numbers.end());
  values[slots.least] = numbers.empty() ? 0 : *least;
  values[slots.greatest] = numbers.empty() ? 0 : *greatest;
}

}  // namespace prejudge
