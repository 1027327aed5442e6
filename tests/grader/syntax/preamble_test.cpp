#include "grader/syntax/preamble.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

std::optional<syntax::Preamble> preamble_of(const std::string& source) {
  return syntax::split_preamble(source, "a.cpp", "bits/stdc++.h");
}

TEST(Preamble, PragmasStayAndLinesKeepTheirNumbers) {
  const std::string pragma = "#pragma GCC optimize(\"O3\")\n";
  const syntax::Preamble preamble =
      preamble_of("// By me.\n" + pragma +
                  "#define A \\\n 1\n#include <bits/stdc++.h>\n#define int long\nint a;\n")
          .value();
  EXPECT_EQ(preamble.header, pragma + "#line 3 \"a.cpp\"\n#define A \\\n 1\n#include <bits/stdc++.h>\n");
  const Strings lines =
      mapped(split(preamble.rest, '\n'), [](const std::string& line) { return std::string(trim(line)); });
  EXPECT_THAT(lines,
              ElementsAre("// By me.", std::string(trim(pragma)), "", "", "", "#define int long", "int a;"));
}

TEST(Preamble, CommentsSpacesAndFurtherPlainHeadersMakeNoOtherOne) {
  EXPECT_EQ(preamble_of("/* a */\n\n#  include<bits/stdc++.h> // b\n#include <vector>\n")->header,
            preamble_of("#include <bits/stdc++.h>\nint a;")->header);
}

TEST(Preamble, ItTakesTheCompilersOwnHeadersAndNoOthers) {
  const std::string standard = "#include <bits/stdc++.h>\n#include <ext/rope>\n";
  EXPECT_EQ(preamble_of(standard + "#include <atcoder/all>\n")->header, standard);
  EXPECT_TRUE(preamble_of("#ifndef LOCAL\n#pragma GCC optimize(3)\n#endif\n" + standard));
}

TEST(Preamble, ThereIsNoneWhereASecondReadingCouldDiffer) {
  for (const std::string before :
       {"int a;\n", "#include \"mine.h\"\n", "#pragma pack(push, 1)\n", "#pragma GCC push_options\n",
        "#ifdef LOCAL\n", "#ifndef __AVX2__\n#pragma GCC target(\"avx2\")\n#endif\n",
        "#ifndef DEBUG\n#define DEBUG\n#pragma GCC optimize(3)\n#endif\n"})
    EXPECT_FALSE(preamble_of(before + "#include <bits/stdc++.h>\nint b;\n#endif\n")) << before;
  EXPECT_FALSE(preamble_of("#include <vector>\n"));
}

}  // namespace
}  // namespace prejudge::testing
