#include "grader/toolchain/compiler.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class CompilerLog : public Scratch {
 protected:
  CompilerLog() { setenv("XDG_CONFIG_HOME", path("config").c_str(), 1); }

  template <class Find>
  Strings read(Find find, const char* language_name, const std::string& log) const {
    const LanguageTable table;
    const Language& language = table.by_name(language_name);
    Strings found;
    for (const Diagnostic& each : find(log, language, sources_from_text("", language)))
      found.push_back(fmt::format("{} {} {}", each.code.name, each.line.value_or(0), each.message));
    return found;
  }
};

TEST_F(CompilerLog, TheFirstErrorOfEachCompilerHasItsLine) {
  EXPECT_THAT(read(find_errors, "c++",
                   "solution.cpp: In function 'int main()':\nsolution.cpp:2:5: warning: unused [-Wunused]\n"
                   "solution.cpp:3:7: error: 'x' was not declared\nsolution.cpp:4:1: error: second\n"),
              ElementsAre("compile-error 3 'x' was not declared"));
  EXPECT_THAT(read(find_errors, "java", "Main.java:12: error: ';' expected\n"),
              ElementsAre("compile-error 12 ';' expected"));
  EXPECT_THAT(read(find_errors, "pascal", "solution.pas(5,9) Error: Identifier not found\n"),
              ElementsAre("compile-error 5 Identifier not found"));
}

TEST_F(CompilerLog, AnErrorInAHeaderClaimsNoLineOfTheSolution) {
  EXPECT_THAT(read(find_errors, "c", "lib.h:9:1: error: unknown type\n"),
              ElementsAre("compile-error 0 lib.h:9: unknown type"));
}

TEST_F(CompilerLog, AReasonThatTheCompilerHidesIsAdded) {
  EXPECT_THAT(read(find_errors, "c++", "solution.cpp:1:10: fatal error: a.h: No such file or directory\n"),
              ElementsAre(HasSubstr("compile-error 1"), HasSubstr("missing-header")));
  EXPECT_THAT(read(find_errors, "c", "x.o: relocation truncated to fit: R_X86_64_PC32\n"),
              ElementsAre(HasSubstr("static-data-too-large")));
}

TEST_F(CompilerLog, WhatUvasCompilerLacksIsAnErrorThoughOursOnlyWarns) {
  for (const char* log :
       {"solution.cpp:3:8: warning: structured bindings only available with '-std=c++17' or '-std=gnu++17'\n",
        "solution.cpp:3:8: warning: decomposition declarations are a C++17 extension "
        "[-Wc++17-extensions]\n"}) {
    EXPECT_THAT(read(find_errors, "c++11", log), ElementsAre(HasSubstr("compile-error 3")));
    EXPECT_THAT(read(find_errors, "c++17", log), IsEmpty());
  }
}

TEST_F(CompilerLog, OnlyWarningsThatCanChangeAVerdictArePassedOn) {
  EXPECT_THAT(read(find_warnings, "c++",
                   "solution.cpp:1:1: warning: unused variable 'a' [-Wunused-variable]\n"
                   "solution.cpp:2:1: warning: format '%ld' expects argument of type 'long int', but "
                   "argument 2 has type 'long long int'\n"
                   "solution.cpp:3:1: warning: 'b' is used uninitialized [-Wuninitialized]\n"
                   "other.h:4:1: warning: 'c' is used uninitialized [-Wuninitialized]\n"),
              ElementsAre("compiler-warning 3 'b' is used uninitialized"));
}

}  // namespace
}  // namespace prejudge::testing
