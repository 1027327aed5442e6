#pragma once

#include "tests/support/scratch.h"

namespace prejudge::testing {

/// The assignment a.yaml, with the problems `twice` for 40 points and `square` for 60. The download is in/.
class Course : public Scratch {
 protected:
  Course() {
    add_test("twice/1", "1\n", "2\n");
    add_test("twice/2", "2\n", "4\n");
    add_test("square/1", "2\n", "4\n");
    add_test("square/2", "3\n", "9\n");
    write("a.yaml",
          "version: 1\nproblems:\n  - {name: twice, problem: twice, files: ['twice*'], points: 40}\n"
          "  - {name: square, problem: square, files: ['square*'], points: 60}\n");
  }

  void enrol(const std::string& roster) const {
    if (!contains(read("a.yaml"), "roster:")) write("a.yaml", read("a.yaml") + "roster: roster.csv\n");
    write("roster.csv", roster);
  }

  Finished grade(const Strings& more = {"--out", "out"}) const {
    Strings words{"class", "a.yaml", "in"};
    words.insert(words.end(), more.begin(), more.end());
    return grader(words);
  }
  /// Without the header.
  Strings grades(const std::string& folder = "out") const {
    Strings rows = split(replace_all(replace_all(read(folder + "/grades.csv"), "\r", ""), "\"", ""), '\n');
    rows.erase(rows.begin());
    return rows;
  }
  static Strings remarks(const Finished& graded) {
    Strings found;
    const nlohmann::json report = graded.json();
    for (const auto& each : report["remarks"])
      found.push_back(
          fmt::format("{} {} {}", each.value("code", ""), each.value("student", ""), each.value("file", "")));
    return found;
  }
};

}  // namespace prejudge::testing
