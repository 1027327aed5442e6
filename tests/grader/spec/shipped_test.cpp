#include "grader/spec/shipped.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

std::string number_of(const std::string& solution) {
  return uva_number_of("/home/" + solution).value_or("none");
}

TEST(UvaNumber, StandsAloneOrAfterUvaOrP) {
  for (const char* name :
       {"10189.cpp", "UVa10189.java", "p10189_mines.py", "10189 - Minesweeper.cpp", "10189/main.cpp",
        "uva-10189.c", "UVA_010189.py3", "mines_10189.cpp", "10189(1).cpp", "10189踩地雷.cpp",
        "10189 Minesweeper/solution.c", "2024_10189.cpp", "week 3 uva 10189.cpp", "cs101 100 uva10189.cpp"})
    EXPECT_EQ(number_of(name), "10189") << name;
  EXPECT_EQ(number_of("00100.c"), "100");
}

TEST(UvaNumber, IsNoPartOfAnotherWord) {
  for (const char* name : {"118A.cpp", "abc272/a.cpp", "a100.cpp", "dp100.cpp", "100x/main.cpp", "99.cpp",
                           "411410189.cpp", "100/118A.cpp", "100/more/main.cpp", "99999999999999999999100.c"})
    EXPECT_EQ(number_of(name), "none") << name;
}

TEST(UvaNumber, TheFileComesBeforeItsFolderAndTheFirstBeforeTheTitle) {
  EXPECT_EQ(number_of("100/10035.cpp"), "10035");
  EXPECT_EQ(number_of("623 500!.cpp"), "623");
  EXPECT_EQ(number_of("12345 - 100 things.cpp"), "12345");
  EXPECT_EQ(number_of("10189/try_2024.cpp"), "10189");
}

TEST(UvaNumber, AVolumeIsNoProblem) {
  for (const char* folder : {"Volume 100", "vol_102", "100-199", "Set 1 (100-199)"})
    EXPECT_EQ(number_of(std::string(folder) + "/main.cpp"), "none") << folder;
}

}  // namespace
}  // namespace prejudge::testing
