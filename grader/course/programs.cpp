#include "grader/course/programs.h"

#include "common/archive.h"
#include "common/content.h"
#include "common/error.h"
#include "common/text.h"
#include "grader/course/companions.h"
#include "grader/spec/test_files.h"
#include "grader/toolchain/sources.h"

namespace prejudge {
namespace {

using Candidates = std::vector<const SentSource*>;

/// Of one kind, for one student.
constexpr size_t kMostListed = 50;
/// Past this, no student has written them for a few exercises.
constexpr size_t kMostSources = 300;

Strings names_of(const Candidates& sources) {
  Strings names;
  names.reserve(sources.size());
  for (const SentSource* source : sources) names.push_back(source->file.name);
  return names;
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

/// As one in another language may be, or a source that an editor has saved as ant.cpp.txt.
bool may_be_meant_as_program(const SentFile& file, const LanguageTable& languages) {
  if (languages.by_extension(fs::path(file.name).stem()) != nullptr) return true;
  return !is_folder(file.path) && !is_test_data(file.name) && may_be_program(file.path);
}

class Picker {
 public:
  Picker(const Student& student, const std::vector<Exercise>& exercises, std::vector<Remark>& remarks)
      : student_(student),
        exercises_(exercises),
        remarks_(remarks),
        matched_(exercises.size()),
        is_in_doubt_(exercises.size()) {}

  void read(const SentFiles& sent, const LanguageTable& languages) {
    for (const SkippedFile& file : sent.unread) note_unread(file);
    for (const SentFile& file : sent.files) {
      const Language* language = languages.by_extension(file.name);
      if (language == nullptr && !is_header(file.name)) {
        others_.push_back({file.name, may_be_meant_as_program(file, languages)});
        continue;
      }
      try {
        if (sources_.size() == kMostSources)
          throw UsageError(fmt::format("a student may send {} sources at most", kMostSources));
        sources_.push_back(read_sent_source(file, language, student_.sender->origin));
      } catch (const UsageError& error) {
        note_unread({file.name, replace_all(error.what(), file.path.native(), "it")});
      }
    }
    for (SentSource& source : sources_) match(source);
  }

  Handed pick(size_t exercise, const fs::path& shelf) {
    const bool is_by_folder = matched_[exercise].empty();
    const Candidates programs = programs_among(is_by_folder ? match_by_folder(exercise) : matched_[exercise]);
    const std::string& problem = exercises_[exercise].name;
    if (programs.empty()) {
      note_unknown_languages(exercise);
      return {is_in_doubt_[exercise] ? Handed::State::kUndecided : Handed::State::kNothing};
    }
    if (programs.size() > 1) {
      note(remark::kTwoPrograms, join(names_of(programs), ", "),
           fmt::format("each is a program for {}, and none is graded", problem));
      return {Handed::State::kUndecided};
    }
    if (is_by_folder)
      note(remark::kMatchedByFolder, programs[0]->file.name,
           fmt::format("it is graded as {}, by the name of its folder", problem));
    return copy_program(*programs[0], shelf);
  }

  void note_the_rest() {
    for (const SentSource& source : sources_) {
      if (accounted_for_.contains(&source)) continue;
      note(remark::kUnmatchedSource, source.file.name,
           source.is_matched ? "no program needs it" : "it matches no problem, and no program needs it");
    }
    for (const OtherFile& file : others_) {
      if (!file.is_noted) note(remark::kOtherFile, file.name, "it is no source in a known language");
    }
    for (const Code code : remark::kAll) {
      if (const size_t count = counts_[code.name]; count > kMostListed)
        remarks_.push_back({code, student_.name, "",
                            fmt::format("the same goes for {} more", with_commas(count - kMostListed))});
    }
  }

 private:
  /// Neither a source nor a header.
  struct OtherFile {
    std::string name;
    bool may_be_program = false;
    bool is_noted = false;
  };

  void note(Code code, const std::string& file, const std::string& message) {
    if (++counts_[code.name] <= kMostListed) remarks_.push_back({code, student_.name, file, message});
  }

  void note_unread(const SkippedFile& file) {
    note(remark::kUnreadFile, file.name, file.reason);
    const bool may_hold_any = may_be_archive(file.name) || !fs::path(file.name).has_extension();
    for (size_t i = 0; i < exercises_.size(); ++i) {
      if (may_hold_any || exercises_[i].matches(file.name)) is_in_doubt_[i] = true;
    }
  }

  /// That the judge lacks a language must not cost a student the points.
  void note_unknown_languages(size_t exercise) {
    for (OtherFile& file : others_) {
      if (!file.may_be_program) continue;
      if (!exercises_[exercise].matches(file.name) && !is_in_folder_of(exercise, file.name)) continue;
      is_in_doubt_[exercise] = true;
      file.is_noted = true;
      note(remark::kUnknownLanguage, file.name,
           fmt::format("it may be the program for {}, but its ending is of no known language",
                       exercises_[exercise].name));
    }
  }

  std::vector<size_t> exercises_for(const std::function<bool(const Exercise&)>& fits) const {
    std::vector<size_t> found;
    for (size_t i = 0; i < exercises_.size(); ++i) {
      if (fits(exercises_[i])) found.push_back(i);
    }
    return found;
  }

  void match(SentSource& source) {
    std::vector<size_t> found =
        exercises_for([&](const Exercise& each) { return each.matches(source.file.name); });
    if (found.empty())
      found = exercises_for([&](const Exercise& each) { return each.matches(source.first_name); });
    source.is_matched = !found.empty();
    if (source.language == nullptr || found.empty()) return;
    if (found.size() == 1) return matched_[found[0]].push_back(&source);
    Strings names;
    for (const size_t exercise : found) {
      is_in_doubt_[exercise] = true;
      names.push_back(exercises_[exercise].name);
    }
    accounted_for_.insert(&source);
    note(remark::kTwoProblems, source.file.name,
         fmt::format("it matches {}, and is graded for none", join(names, " and ")));
  }

  /// As ant/Main.java is. An archive that is named after its sender says nothing of a problem.
  bool is_in_folder_of(size_t exercise, const fs::path& file) const {
    const fs::path folders = file.parent_path();
    const auto names_a_folder = [&](const Exercise& each) {
      return std::any_of(folders.begin(), folders.end(), [&](const fs::path& folder) {
        return archive_stem(folder) != student_.sender->name && each.matches(archive_stem(folder));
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

  /// Without those that are part of another, and without a second copy of one.
  Candidates programs_among(Candidates candidates) {
    if (std::ranges::any_of(candidates, &SentSource::has_main))
      std::erase_if(candidates, std::not_fn(&SentSource::has_main));
    std::map<const SentSource*, ProgramFiles> whole;
    for (const SentSource* source : candidates) whole[source] = gather_program(*source, sources_);
    Candidates programs;
    std::set<std::multiset<std::string>> seen;
    for (const SentSource* source : candidates) {
      const auto holds_it = [&](const SentSource* other) {
        return whole[other].contains(source) && !whole[source].contains(other);
      };
      for (const auto& [part, name] : whole[source]) accounted_for_.insert(part);
      if (std::ranges::any_of(candidates, holds_it)) continue;
      if (candidates.size() == 1 || seen.insert(texts_of(whole[source])).second) programs.push_back(source);
    }
    return programs;
  }

  Handed copy_program(const SentSource& entry, const fs::path& shelf) const {
    const ProgramFiles program = gather_program(entry, sources_);
    const fs::path top = common_folder(program);
    const auto inner = [&](const fs::path& name) {
      return top.empty() ? name : name.lexically_relative(top);
    };
    for (const auto& [source, name] : program) Content::of_file(source->file.path).save(shelf / inner(name));
    if (program.size() == 1)
      return {Handed::State::kProgram, entry.file.name, shelf / inner(entry.file.name)};
    return {Handed::State::kProgram, entry.file.name, shelf, inner(entry.file.name)};
  }

  const Student& student_;
  const std::vector<Exercise>& exercises_;
  std::vector<Remark>& remarks_;
  std::vector<SentSource> sources_;
  std::vector<OtherFile> others_;
  /// By exercise.
  std::vector<Candidates> matched_;
  std::vector<bool> is_in_doubt_;
  std::set<const SentSource*> accounted_for_;
  std::map<std::string_view, size_t> counts_;
};

}  // namespace

std::vector<Handed> pick_programs(const Student& student, const Download& download,
                                  const std::vector<Exercise>& exercises, const LanguageTable& languages,
                                  const fs::path& shelf, std::vector<Remark>& remarks) {
  std::vector<Handed> handed(exercises.size(),
                             {student.may_have_sent ? Handed::State::kUndecided : Handed::State::kNothing});
  if (student.sender == nullptr) return handed;
  const SentFiles sent = open_parcels(*student.sender, download);
  Picker picker(student, exercises, remarks);
  picker.read(sent, languages);
  for (size_t i = 0; i < exercises.size(); ++i) handed[i] = picker.pick(i, shelf / std::to_string(i));
  picker.note_the_rest();
  return handed;
}

}  // namespace prejudge
