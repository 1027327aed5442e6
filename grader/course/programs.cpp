#include "grader/course/programs.h"

#include "common/archive.h"
#include "common/escape.h"
#include "grader/course/companions.h"
#include "grader/spec/test_files.h"
#include "grader/toolchain/sources.h"

namespace prejudge {
namespace {

using Candidates = std::vector<const SentSource*>;

/// Past this, no student has written them for a few exercises.
constexpr size_t kMostSources = 300;

Strings names_of(const Candidates& sources) {
  return mapped(sources, [](const SentSource* source) { return source->file.name; });
}

std::multiset<std::string> texts_of(const ProgramFiles& program) {
  std::multiset<std::string> texts;
  for (const auto& [source, name] : program) texts.insert(read_source_file(source->file.path));
  return texts;
}

fs::path common_folder(const ProgramFiles& program) {
  fs::path folder = fs::path(program.begin()->second).parent_path();
  for (const auto& [source, name] : program) {
    while (!folder.empty() && !name.starts_with(folder.native() + "/")) folder = folder.parent_path();
  }
  return folder;
}

/// For a file that is named after a problem. So may be a program in another language, or a compiled one.
bool may_be_meant_as_program(const SentFile& file) {
  return !is_folder(file.path) && !is_test_data(file.name) && may_be_program(file.path);
}

/// As sum_test.py and TestSum.java are.
bool is_named_as_test(const SentSource& source) {
  const std::string stem = lower_case(fs::path(source.first_name).stem().native());
  return stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests");
}

/// Notepad saves sum.py as sum.py.txt.
const Language* language_before_ending(const std::string& file, const LanguageTable& languages) {
  return languages.by_extension(fs::path(file).stem());
}

class Picker {
 public:
  explicit Picker(const PickRequest& request)
      : request_(request),
        exercises_(request.exercises),
        matched_(exercises_.size()),
        is_in_doubt_(exercises_.size()) {}

  Picks pick_from(const SentFiles& sent) {
    for (const SkippedFile& file : sent.unread) note_unread(file);
    for (const SentFile& file : sent.files) read(file);
    for (SentSource& source : sources_) match(source);
    for (size_t exercise = 0; exercise < exercises_.size(); ++exercise)
      picks_.handed.push_back(pick(exercise));
    note_the_rest();
    return std::move(picks_);
  }

 private:
  /// Neither a source nor a header.
  struct OtherFile {
    std::string name;
    /// If it is named after a problem, and whatever it is named.
    bool may_be_program = false;
    bool may_be_work = false;
    bool is_noted = false;
  };

  bool is_chosen_for(size_t exercise, const std::string& file) const {
    const auto chosen = request_.chosen.find(exercise);
    return chosen != request_.chosen.end() && chosen->second == printable_line(file);
  }

  void read(const SentFile& file) {
    const LanguageTable& languages = request_.languages;
    const Language* language = languages.by_extension(file.name);
    const Language* meant = language != nullptr ? language : language_before_ending(file.name, languages);
    if (meant != nullptr) picks_.sources.push_back(file.name);
    const auto names_it = [&](const auto& choice) { return is_chosen_for(choice.first, file.name); };
    if (std::ranges::any_of(request_.chosen, names_it)) language = meant;
    if (language == nullptr && !is_header(file.name)) {
      const bool may_be_work = may_hold_work(file, languages);
      others_.push_back({file.name, may_be_work || may_be_meant_as_program(file), may_be_work});
      return;
    }
    try {
      if (sources_.size() == kMostSources)
        throw UsageError("a student may send {} sources at most", kMostSources);
      sources_.push_back(read_sent_source(file, language, request_.sender.platform));
    } catch (const UsageError& error) {
      std::erase(picks_.sources, file.name);
      note_unread({file.name, replace_all(error.what(), file.path.native(), "it")});
    }
  }

  Handed pick(size_t exercise) {
    const bool is_by_folder = matched_[exercise].empty();
    const Candidates programs = programs_among(is_by_folder ? match_by_folder(exercise) : matched_[exercise]);
    if (std::optional<Handed> chosen = take_chosen(exercise)) return *chosen;
    const std::string& problem = exercises_[exercise].name;
    if (programs.empty()) {
      note_unknown_languages(exercise);
      return {is_in_doubt_[exercise] ? Handed::State::kUndecided : Handed::State::kNothing};
    }
    if (programs.size() > 1)
      return leave_choice(exercise, names_of(programs),
                          fmt::format("each is a program for {}, and none is graded", problem));
    if (const std::optional<std::string> rival = find_rival(*programs[0])) {
      return leave_choice(
          exercise, {programs[0]->file.name, *rival},
          fmt::format("the first is named for {} and the second may be its program, so none is graded",
                      problem));
    }
    if (is_by_folder)
      note({remark::kMatchedByFolder,
            {programs[0]->file.name},
            fmt::format("it is graded as {}, by the name of its folder", problem)});
    return copy_program(*programs[0], exercise);
  }

  std::optional<Handed> take_chosen(size_t exercise) {
    for (const SentSource& source : sources_) {
      if (source.language == nullptr || !is_chosen_for(exercise, source.file.name)) continue;
      for (const auto& [part, name] : gather_program(source, sources_)) accounted_for_.insert(part);
      Handed handed = copy_program(source, exercise);
      handed.is_chosen = true;
      return handed;
    }
    return std::nullopt;
  }

  Handed leave_choice(size_t exercise, const Strings& files, const std::string& message) {
    note({remark::kTwoPrograms, files, message, mapped(files, [&](const std::string& file) {
            return Proposal{exercise, file};
          })});
    return {Handed::State::kUndecided};
  }

  void note(Finding finding) { picks_.findings.push_back(std::move(finding)); }

  void note_the_rest() {
    for (const SentSource& source : sources_) {
      if (accounted_for_.contains(&source)) continue;
      const std::string& name = source.file.name;
      Finding finding{
          remark::kUnmatchedSource,
          {name},
          source.is_matched ? "no program needs it" : "it matches no problem, and no program needs it"};
      for (size_t i = 0; i < exercises_.size() && source.is_program; ++i)
        finding.proposals.push_back({i, name});
      note(std::move(finding));
      if (source.language != nullptr) picks_.stray_work.push_back(name);
    }
    for (const OtherFile& file : others_) {
      if (file.is_noted) continue;
      note({remark::kOtherFile, {file.name}, "it is no source in a known language"});
      if (file.may_be_work) picks_.stray_work.push_back(file.name);
    }
  }

  void note_unread(const SkippedFile& file) {
    Finding finding{remark::kUnreadFile, {file.name}, file.reason};
    const bool may_hold_any = may_be_archive(file.name) || !fs::path(file.name).has_extension();
    for (size_t i = 0; i < exercises_.size(); ++i) {
      if (!may_hold_any && !exercises_[i].matches(file.name)) continue;
      is_in_doubt_[i] = true;
      finding.proposals.push_back({i});
    }
    note(std::move(finding));
  }

  /// That the judge lacks a language must not cost a student the points.
  void note_unknown_languages(size_t exercise) {
    for (OtherFile& file : others_) {
      if (!file.may_be_program) continue;
      if (!exercises_[exercise].matches(file.name) && !is_in_folder_of(exercise, file.name)) continue;
      is_in_doubt_[exercise] = true;
      file.is_noted = true;
      note({remark::kUnknownLanguage,
            {file.name},
            fmt::format("it may be the program for {}, but its ending is of no known language",
                        exercises_[exercise].name),
            {{exercise, is_among(file.name, picks_.sources) ? file.name : ""}}});
    }
  }

  std::vector<size_t> exercises_for(const std::function<bool(const Exercise&)>& fits) const {
    std::vector<size_t> found;
    for (size_t i = 0; i < exercises_.size(); ++i) {
      if (fits(exercises_[i])) found.push_back(i);
    }
    return found;
  }

  /// Canvas's task2-1.py was sent as task2.py. But lab-1.py beside lab-2.py was numbered by the student.
  std::vector<size_t> exercises_of(const SentSource& source) {
    const auto matching = [&](const std::string& name) {
      return exercises_for([&](const Exercise& each) { return each.matches(name); });
    };
    std::vector<size_t> as_it_is = matching(source.file.name);
    if (source.first_name == source.file.name) return as_it_is;
    std::vector<size_t> as_sent = matching(source.first_name);
    if (as_it_is.empty()) return as_sent;
    if (as_sent.empty() || std::ranges::count(sources_, source.first_name, &SentSource::first_name) > 1)
      return as_it_is;
    if (as_sent != as_it_is)
      note({remark::kRenamedByCanvas,
            {source.file.name},
            fmt::format("it is graded as {}, since Canvas numbers a file that is sent again",
                        source.first_name)});
    return as_sent;
  }

  /// A source that matches no problem and may be the real program, where `chosen` is only a part or a test.
  std::optional<std::string> find_rival(const SentSource& chosen) const {
    if (chosen.is_program && !is_named_as_test(chosen)) return std::nullopt;
    for (const SentSource& source : sources_) {
      if (&source == &chosen || source.is_matched || !source.is_program || is_named_as_test(source)) continue;
      const bool is_related = chosen.is_program ? gather_program(chosen, sources_).contains(&source)
                                                : gather_program(source, sources_).contains(&chosen);
      if (is_related) return source.file.name;
    }
    return std::nullopt;
  }

  void match(SentSource& source) {
    const std::vector<size_t> found = exercises_of(source);
    source.is_matched = !found.empty();
    if (source.language == nullptr || found.empty()) return;
    if (found.size() == 1) return matched_[found[0]].push_back(&source);
    Strings names;
    for (const size_t exercise : found) {
      is_in_doubt_[exercise] = true;
      names.push_back(exercises_[exercise].name);
    }
    accounted_for_.insert(&source);
    note({remark::kTwoProblems,
          {source.file.name},
          fmt::format("it matches {}, so its name does not say which it is for", join(names, " and ")),
          mapped(found, [&](size_t exercise) {
            return Proposal{exercise, source.file.name};
          })});
  }

  /// As ant/Main.java is. An archive that is named after its sender says nothing of a problem.
  bool is_in_folder_of(size_t exercise, const fs::path& file) const {
    const fs::path folders = file.parent_path();
    const auto names_a_folder = [&](const Exercise& each) {
      return std::ranges::any_of(folders, [&](const fs::path& folder) {
        return archive_stem(folder) != request_.sender.name && each.matches(archive_stem(folder));
      });
    };
    return exercises_for(names_a_folder) == std::vector{exercise};
  }

  Candidates match_by_folder(size_t exercise) const {
    Candidates found;
    for (const SentSource& source : sources_) {
      if (source.is_matched || source.language == nullptr) continue;
      if (is_in_folder_of(exercise, source.file.name)) found.push_back(&source);
    }
    return found;
  }

  /// Without those that are part of another or test another, and without a second copy of one.
  Candidates programs_among(Candidates candidates) {
    if (std::ranges::any_of(candidates, &SentSource::has_main))
      std::erase_if(candidates, std::not_fn(&SentSource::has_main));
    std::map<const SentSource*, ProgramFiles> whole;
    for (const SentSource* source : candidates) whole[source] = gather_program(*source, sources_);
    const auto holds = [&](const SentSource* outer, const SentSource* inner) {
      return whole[outer].contains(inner) && !whole[inner].contains(outer);
    };
    const auto is_unit_test = [&](const SentSource* source) {
      return is_named_as_test(*source) && std::ranges::any_of(candidates, [&](const SentSource* other) {
               return other->is_program && holds(source, other);
             });
    };
    Candidates programs;
    std::set<std::multiset<std::string>> seen;
    for (const SentSource* source : candidates) {
      for (const auto& [part, name] : whole[source]) accounted_for_.insert(part);
      // One that is a program itself is no mere part of whatever imports it.
      const bool is_part =
          !source->is_program &&
          std::ranges::any_of(candidates, [&](const SentSource* other) { return holds(other, source); });
      if (is_part || is_unit_test(source)) continue;
      if (candidates.size() == 1 || seen.insert(texts_of(whole[source])).second) programs.push_back(source);
    }
    return programs;
  }

  Handed copy_program(const SentSource& entry, size_t exercise) const {
    const fs::path shelf = request_.shelf / std::to_string(exercise);
    ProgramFiles program = gather_program(entry, sources_);
    fs::path own = entry.file.name;
    if (request_.languages.by_extension(own) == nullptr) program[&entry] = own.replace_extension();
    const fs::path top = common_folder(program);
    const auto inner = [&](const fs::path& name) {
      return top.empty() ? name : name.lexically_relative(top);
    };
    for (const auto& [source, name] : program)
      write_file(shelf / inner(name), read_sent_text(source->file.path));
    if (program.size() == 1) return {Handed::State::kProgram, entry.file.name, shelf / inner(own)};
    return {Handed::State::kProgram, entry.file.name, shelf, inner(own)};
  }

  const PickRequest& request_;
  const std::vector<Exercise>& exercises_;
  Picks picks_;
  std::vector<SentSource> sources_;
  std::vector<OtherFile> others_;
  /// By exercise.
  std::vector<Candidates> matched_;
  std::vector<bool> is_in_doubt_;
  std::set<const SentSource*> accounted_for_;
};

}  // namespace

bool Handed::is_same_program(const Handed& other) const {
  const auto texts = [](const fs::path& program) {
    std::multiset<std::string> all;
    for (const fs::path& file : is_folder(program) ? list_tree(program) : std::vector{program})
      all.insert(read_source_file(file));
    return all;
  };
  return state == State::kProgram && other.state == State::kProgram && texts(copy) == texts(other.copy);
}

Picks pick_programs(const SentFiles& sent, const PickRequest& request) {
  return Picker(request).pick_from(sent);
}

}  // namespace prejudge
