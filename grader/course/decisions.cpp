#include "grader/course/decisions.h"

#include "common/pattern.h"
#include "common/unicode.h"
#include "grader/course/roster_index.h"

namespace prejudge {
namespace {

Decision read_decision(const Yaml& node, const Strings& problems) {
  node.allow_keys({"student", "problem", "file", "points", "comment"});
  Decision decision{node, node.at("student").text()};
  if (problems.size() > 1 || node.find("problem") != nullptr) {
    const Yaml& problem = node.at("problem");
    const auto named = std::ranges::find(problems, folded(problem.text()),
                                         [](const std::string& name) { return folded(name); });
    if (named == problems.end())
      problem.fail(
          fmt::format("there is no problem '{}'; the assignment has {}", problem.text(), listed(problems)));
    decision.exercise = static_cast<size_t>(named - problems.begin());
  }
  if (const Yaml* file = node.find("file")) decision.file = file->text();
  if (const Yaml* points = node.find("points")) decision.points = points->points();
  if (const Yaml* comment = node.find_filled("comment")) decision.comment = comment->text();
  if (decision.file.empty() != decision.points.has_value())
    node.fail("a decision needs either 'file' or 'points'");
  return decision;
}

std::string as_yaml(const std::string& text) {
  static const Pattern plain("^[A-Za-z0-9]([A-Za-z0-9 ._/()-]*[A-Za-z0-9)])?$");
  return plain.find(text) && !contains(text, "\n") && lower_case(text) != "null" ? text : Yaml::quoted(text);
}

/// The students and the groups, by the names that the grades give them.
class Addressees {
 public:
  struct Addressee {
    std::string name;
    const Author* author;
  };

  explicit Addressees(const Enrolment& enrolment) : all_(list(enrolment)), index_(as_roster(all_)) {}

  const Addressee& find(const Decision& decision) {
    const std::string& name = decision.student;
    if (const auto same = std::ranges::find(all_, name, &Addressee::name); same != all_.end()) return *same;
    const Places& alike = index_.find(name);
    if (alike.size() == 1) return all_[alike[0]];
    const Yaml& node = decision.node.at("student");
    if (alike.empty())
      node.fail(fmt::format("there is no student or group '{}'", name),
                suggestion(name, mapped(all_, &Addressee::name)));
    node.fail(fmt::format("'{}' could be any of {}", name,
                          listed(mapped(alike, [&](size_t place) { return "'" + all_[place].name + "'"; }))));
  }

 private:
  static std::vector<Addressee> list(const Enrolment& enrolment) {
    std::vector<Addressee> all;
    for (const Author& author : enrolment.authors) {
      if (author.is_group) all.push_back({author.name, &author});
      for (const size_t member : author.members) all.push_back({enrolment.students[member].name, &author});
    }
    return all;
  }

  static Roster as_roster(const std::vector<Addressee>& all) {
    return mapped(all, [](const Addressee& each) { return RosterEntry{each.name}; });
  }

  std::vector<Addressee> all_;
  RosterIndex index_;
};

}  // namespace

std::vector<Decision> read_decisions(const Yaml& list, const Strings& problems) {
  return mapped(list.items(), [&](const Yaml& node) { return read_decision(node, problems); });
}

std::string write_decision(const std::string& student, const std::string& problem, const std::string& file) {
  return fmt::format("{{student: {}, problem: {}, {}}}", as_yaml(student), as_yaml(problem),
                     file.empty() ? "points: 0" : "file: " + as_yaml(file));
}

Decisions::Decisions(const std::vector<Decision>& all, const Enrolment& enrolment) : enrolment_(enrolment) {
  if (all.empty()) return;
  Addressees addressees(enrolment);
  ByMatter either;
  for (const Decision& decision : all) {
    const auto& [name, author] = addressees.find(decision);
    add(either, name, decision);
    if (decision.points) {
      add(points_, name, decision);
    } else {
      add(files_, author->name, decision);
    }
  }
}

void Decisions::add(ByMatter& known, const std::string& name, const Decision& decision) {
  const auto [earlier, is_new] = known.try_emplace({name, decision.exercise}, &decision);
  if (is_new) return;
  decision.node.fail(fmt::format("this problem is decided for {} already, at {}: keep one of the two", name,
                                 earlier->second->node.place()));
}

const Decision* Decisions::find(const ByMatter& known, const std::string& name, size_t exercise) {
  const auto found = known.find({name, exercise});
  return found != known.end() ? found->second : nullptr;
}

const Decision* Decisions::file_of(const Author& author, size_t exercise) const {
  return find(files_, author.name, exercise);
}

const Decision* Decisions::points_of(size_t student, const Author& author, size_t exercise) const {
  const Decision* own = find(points_, enrolment_.students[student].name, exercise);
  return own != nullptr ? own : find(points_, author.name, exercise);
}

bool Decisions::settle(const Author& author, size_t exercise) const {
  const auto has_points = [&](size_t member) { return points_of(member, author, exercise) != nullptr; };
  return file_of(author, exercise) != nullptr || std::ranges::all_of(author.members, has_points);
}

}  // namespace prejudge
