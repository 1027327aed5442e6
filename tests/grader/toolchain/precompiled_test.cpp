#include "grader/toolchain/precompiled_headers.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class Precompiled : public Scratch {
 protected:
  size_t count_headers() const { return list_tree(path("cache/prejudge/headers")).size(); }
};

TEST_F(Precompiled, TheProgramIsByteForByteThatOfAPlainBuild) {
  // It prints a digest of its own file, where the test wants 6.
  const std::string source = R"(#pragma GCC optimize("Ofast,unroll-loops")
#define NDEBUG
#define ll long long
#include <bits/stdc++.h>
int main(int, char** words) {
  assert(false);
  std::ifstream self(words[0]);
  std::vector<char> bytes{std::istreambuf_iterator<char>(self), {}};
  std::sort(bytes.begin(), bytes.begin() + 1);
  unsigned ll digest = bytes.size();
  for (char byte : bytes) digest = 31 * digest + byte;
  std::cout << bytes.size() << ' ' << digest << '\n';
}
)";
  const auto digest_with = [&](const std::string& comment) {
    const Finished judged = grader({"judge", doubling_problem(), write("a.cpp", source + comment)});
    EXPECT_EQ(judged.verdict(), "WA") << judged;
    return judged.example("actual");
  };
  const std::string plain = digest_with("// 1");
  EXPECT_THAT(plain, ::testing::MatchesRegex("[0-9]{4,} [0-9]+\n"));
  EXPECT_EQ(count_headers(), 0);
  EXPECT_EQ(digest_with("// 2"), plain);
  EXPECT_EQ(count_headers(), 1) << "it would have been dropped if the compiler had refused it";
}

TEST_F(Precompiled, AnErrorAndAWarningKeepTheirLines) {
  const std::string start = "#define SHOW(x) printf(\"%s\\n\", x)\n#include <bits/stdc++.h>\n";
  Strings seen;
  for (const char* comment : {"// 1", "// 2"})
    seen.push_back(
        grader({"judge", doubling_problem(), write("a.cpp", start + "int main() { SHOW(6); }" + comment)})
            .diagnostics());
  EXPECT_THAT(seen[0], HasSubstr("format '%s' expects"));
  EXPECT_EQ(seen[1], seen[0]);
  const Finished broken =
      grader({"judge", doubling_problem(), write("a.cpp", start + "int main() { oops; }")});
  EXPECT_EQ(broken.verdict(), "CE");
  EXPECT_EQ(broken.json()["diagnostics"][0]["line"], 3) << broken;
}

TEST_F(Precompiled, OnlyAFewAreMadeAndKept) {
  ASSERT_EQ(setenv("XDG_CACHE_HOME", path("cache").c_str(), 1), 0);
  const Cache cache;
  const auto make = [](const fs::path& product) {
    write_file(product, "");
    return true;
  };
  for (const char* command : {"a", "b"}) {
    PrecompiledHeaders headers(cache);
    for (int i = 0; i < 5; ++i) {
      const std::string key = fmt::format("{}{}", command, i);
      EXPECT_EQ(headers.find(key, PrecompiledHeaders::Making::kNow, make).has_value(), i < 4);
    }
  }
  EXPECT_EQ(count_headers(), 6);
}

}  // namespace
}  // namespace prejudge::testing
