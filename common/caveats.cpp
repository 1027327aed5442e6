#include "common/caveats.h"

namespace prejudge {

void Caveats::add(CaveatCode code, std::string message) {
  Caveat added{code, std::move(message)};
  if (!has_item(all_, added)) all_.push_back(std::move(added));
}

void Caveats::add_all(const Caveats& more) {
  for (const Caveat& each : more.all_) add(each.code, each.message);
}

void Caveats::drop(CaveatCode code) {
  std::erase_if(all_, [&](const Caveat& each) { return each.code == code; });
}

bool Caveats::has(CaveatCode code) const {
  return has_item(all_, code, &Caveat::code);
}

bool Caveats::leave_gaps() const {
  return std::ranges::any_of(all_, &Caveat::leaves_gap);
}

}  // namespace prejudge
