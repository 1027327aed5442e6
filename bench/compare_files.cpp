// compare_files exact|tokens ANSWER OUTPUT: the grader's comparison alone, as it reads a user's answer file.
#include "grader/check/compare.h"

int main(int count, char** arguments) {
  using namespace prejudge;
  if (count != 4) return 2;
  const Content answer = Content::of_user_file(arguments[2]);
  const Content output = Content::of_file(arguments[3]);
  const Comparison comparison = std::string_view(arguments[1]) == "exact"
                                    ? compare_exact(answer, output)
                                    : compare_tokens({}, answer, output);
  return comparison.result == Comparison::Result::kAccepted ? 0 : 1;
}
