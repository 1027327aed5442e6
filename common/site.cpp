#include "common/site.h"

#include "common/pattern.h"

namespace prejudge {

const std::vector<std::pair<std::string, Site>>& site_names() {
  static const std::vector<std::pair<std::string, Site>> names{{"uva", Site::kUva},
                                                               {"kattis", Site::kKattis},
                                                               {"codeforces", Site::kCodeforces},
                                                               {"atcoder", Site::kAtcoder}};
  return names;
}

std::string_view title_of(Site site) {
  constexpr std::array kTitles{"the judge", "UVa", "Kattis", "Codeforces", "AtCoder"};
  return kTitles.at(static_cast<size_t>(site));
}

Site site_addressed_in(std::string_view text) {
  static const Pattern address("https?://([a-z0-9.-]+)");
  static const std::map<std::string, Site> domains{{".onlinejudge.org", Site::kUva},
                                                   {".kattis.com", Site::kKattis},
                                                   {".codeforces.com", Site::kCodeforces},
                                                   {".codeforces.ru", Site::kCodeforces},
                                                   {".atcoder.jp", Site::kAtcoder}};
  const std::optional<Strings> match = address.find(lower_case(text));
  if (!match) return Site::kNone;
  const std::string host = "." + (*match)[1];
  for (const auto& [domain, site] : domains) {
    if (host.ends_with(domain)) return site;
  }
  return Site::kNone;
}

}  // namespace prejudge
