// The problems that come with prejudge, and the names by which users ask for them.
#pragma once

#include "common/base.h"

namespace prejudge {

struct ShippedProblem {
  /// For a problem of UVa, its number.
  std::string id;
  fs::path folder;
};

std::vector<ShippedProblem> shipped_problems();
std::optional<ShippedProblem> find_shipped_problem(std::string_view id);
bool is_shipped(const fs::path& folder);

/// A line of `prejudge list`.
struct Listing {
  ShippedProblem problem;
  std::string title;
  std::string kind;
};

/// Those whose id, title and kind hold all of the words between them, in any letter case.
std::vector<Listing> list_shipped_problems(const Strings& words);

/// The UVa number in a name such as "UVa10189", "00100" or "10189 - Minesweeper", without leading zeros.
std::optional<std::string> uva_number_in(std::string_view name);
/// That in the name of the solution, or else of its folder.
std::optional<std::string> uva_number_of(const fs::path& solution);
/// For a word that is nothing but such a number, as in `prejudge uva100 a.cpp`.
std::optional<std::string> as_uva_number(std::string_view word);

/// Says that it does not ship, and what to do.
std::string advise_on_unshipped(const std::string& number);

}  // namespace prejudge
