#include "grader/spec/shipped.h"

#include "common/files.h"
#include "common/pattern.h"
#include "common/yaml.h"

namespace prejudge {
namespace {

constexpr std::array kShelves{"problems", "problems/examples"};

bool holds_shipped_problem(const fs::path& folder) {
  return is_present(folder / "problem.yaml") && folder.filename() != "template";
}

Listing read_listing(const ShippedProblem& problem) {
  const fs::path file = problem.folder / "problem.yaml";
  const std::string whole = read_file(file, Yaml::kMaxBytes);
  // Its title comes before its kind. Parsing the rest too would take most of the command's time.
  const size_t kind_line = whole.find("\nkind:");
  const size_t end = kind_line == std::string::npos ? whole.size() : whole.find('\n', kind_line + 1);
  const Yaml spec = Yaml::parse(whole.substr(0, end), file);
  Listing listing{problem, problem.id};
  if (const Yaml* title = spec.find("title")) listing.title = title->text();
  if (const Yaml* kind = spec.find("kind")) listing.kind = kind->text();
  return listing;
}

/// UVa has two runs of volumes, and each has room left. A year or a student's number is in neither.
bool is_in_uva_volume(uint64_t number) {
  return (number >= 100 && number < 2000) || (number >= 10'000 && number < 14'000);
}

/// The runs of letters and digits, in lower case.
Strings words_of_name(std::string_view name) {
  std::string text = lower_case(name);
  const auto is_separator = [](char c) { return !is_letter(c) && !is_digit(c); };
  std::ranges::replace_if(text, is_separator, ' ');
  return split_words(text);
}

/// As "Volume 100" and "10000-10099" do.
bool names_volume(std::string_view folder) {
  static const Pattern volume("^vol(ume)?[^a-z]|[0-9]00 ?[-_~] ?[0-9]+99");
  return volume.find(lower_case(folder)).has_value();
}

}  // namespace

std::vector<ShippedProblem> shipped_problems() {
  std::vector<ShippedProblem> problems;
  for (const char* shelf : kShelves) {
    if (!is_folder(data_folder() / shelf)) continue;
    for (const fs::path& folder : list_folder(data_folder() / shelf)) {
      if (holds_shipped_problem(folder)) problems.push_back({folder.filename(), folder});
    }
  }
  return problems;
}

std::optional<ShippedProblem> find_shipped_problem(std::string_view id) {
  // A path is no id, and must not lead off the shelf.
  if (id.empty() || id.starts_with('.') || contains(id, "/")) return std::nullopt;
  for (const char* shelf : kShelves) {
    const fs::path folder = data_folder() / shelf / id;
    if (holds_shipped_problem(folder)) return ShippedProblem{std::string(id), folder};
  }
  return std::nullopt;
}

bool is_shipped(const fs::path& folder) {
  return is_same_file(folder.parent_path(), data_folder() / "problems");
}

std::vector<Listing> list_shipped_problems(const Strings& words) {
  std::vector<Listing> listings;
  for (const ShippedProblem& problem : shipped_problems()) {
    Listing listing = read_listing(problem);
    const std::string text = lower_case(join({problem.id, listing.title, listing.kind}, "\n"));
    const auto is_held = [&](const std::string& word) {
      return contains(text, as_uva_number(word).value_or(lower_case(word)));
    };
    if (std::ranges::all_of(words, is_held)) listings.push_back(std::move(listing));
  }
  return listings;
}

std::optional<std::string> as_uva_number(std::string_view word) {
  static const Pattern whole("^(uva|p)?([0-9]+)$");
  const std::optional<Strings> match = whole.find(lower_case(word));
  if (!match || (*match)[0].size() != word.size()) return std::nullopt;
  const uint64_t number = parse_unsigned((*match)[2]).value_or(0);
  return is_in_uva_volume(number) ? std::optional(std::to_string(number)) : std::nullopt;
}

std::optional<std::string> uva_number_in(std::string_view name) {
  std::optional<std::string> first;
  bool follows_uva = false;
  for (const std::string& word : words_of_name(name)) {
    std::optional<std::string> number = as_uva_number(word);
    if (number && (follows_uva || word.starts_with("uva"))) return number;
    // A later one may be part of the title, as in "623 500!".
    if (!first) first = std::move(number);
    follows_uva = word == "uva";
  }
  return first;
}

std::optional<std::string> uva_number_of(const fs::path& solution) {
  const fs::path path = fs::absolute(solution).lexically_normal();
  if (std::optional<std::string> number = uva_number_in(path.filename().native())) return number;
  // 118A.cpp is a problem of another site, whatever its folder is called.
  static const Pattern lettered("^[0-9]{3,}[a-z][0-9]?$");
  if (lettered.find(lower_case(path.stem().native()))) return std::nullopt;
  const std::string folder = path.parent_path().filename();
  return names_volume(folder) ? std::nullopt : uva_number_in(folder);
}

std::string advise_on_unshipped(const std::string& number) {
  return fmt::format(
      "UVa {} does not ship with prejudge. Save its statement, and pass --statement FILE --judge uva",
      number);
}

}  // namespace prejudge
