#include "grader/setup/submissions.h"

#include "common/archive.h"
#include "common/hash.h"
#include "common/own_command.h"
#include "grader/exec/sandbox.h"
#include "grader/setup/fingerprint.h"

namespace prejudge {
namespace {

class Finder {
 public:
  Finder(const Session& session, const fs::path& left_out)
      : session_(session), left_out_(fs::weakly_canonical(fs::absolute(left_out))) {}

  void add_named(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(fs::symlink_status(path, error)))
      throw UsageError("there is no file or folder " + path.string());
    if (is_folder(path) || !is_archive_name(path)) return add(path, path);
    if (!unpacked) unpacked = session_.workspace.make_folder();
    const fs::path folder = *unpacked / std::to_string(++archives_);
    for (const SkippedFile& entry : unpack_named(path, folder))
      skipped.push_back({path.string() + "/" + entry.name, entry.reason});
    add(folder, path);
  }

  std::vector<NamedProgram> programs;
  std::vector<SkippedFile> skipped;
  TemporaryFolder unpacked;

 private:
  void add(const fs::path& path, const fs::path& name) {
    if (!is_folder(path)) return add_file(path, name);
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(path, error)) {
      const std::string own = entry.path().filename();
      std::error_code means_no;
      if (own.starts_with('.') || own == "__MACOSX") {
        skip(name / own, "hidden");
      } else if (entry.is_symlink(means_no)) {
        // It could lead to another student's work, to an answer or to the teacher's own files.
        skip(name / own, "a symbolic link");
      } else if (!is_same_file(entry.path(), left_out_)) {
        add(entry.path(), name / own);
      }
    }
    if (error) skip(name, "a folder that cannot be read: " + error.message());
  }

  void add_file(const fs::path& path, const fs::path& name) {
    try {
      // --lang chooses among the versions of a language; it does not make notes.txt a submission.
      if (session_.toolchain.languages().by_extension(path) == nullptr && !is_executable(path))
        return skip(name, "not a source in a known language");
      programs.push_back({name.lexically_normal(), path.lexically_normal()});
    } catch (const std::runtime_error& error) {
      skip(name, error.what());
    }
  }

  void skip(const fs::path& name, std::string reason) {
    skipped.push_back({name.lexically_normal(), std::move(reason)});
  }

  const Session& session_;
  fs::path left_out_;
  uint64_t archives_ = 0;
};

template <class Item>
void put_in_order(std::vector<Item>& items) {
  std::ranges::sort(items, natural_less, &Item::name);
  const auto is_same = [](const Item& a, const Item& b) { return a.name == b.name; };
  items.erase(std::unique(items.begin(), items.end(), is_same), items.end());
}

std::string digest_of_program(const Sources& sources) {
  Strings texts;
  texts.reserve(sources.files.size());
  for (const auto& [name, text] : sources.files) texts.emplace_back(trim(replace_all(text, "\r\n", "\n")));
  std::ranges::sort(texts);
  return Hash().add_all(texts).hex();
}

class Lister {
 public:
  explicit Lister(const Session& session)
      : session_(session), problem_(fingerprint(session)), conditions_(identify_conditions(session)) {}

  void add(const NamedProgram& program) {
    Submission submission{program.name, session_.request_for(program.path, program.entry)};
    // The fingerprint leaves the compilers out: shards may run on different machines.
    std::string content;
    try {
      const Language& language = *session_.toolchain.language_of(submission.request);
      content = identify(language, submission);
      if (program.is_in_shard)
        submission.key = Hash().add(content).add(conditions_).add(tools_of(language)).hex();
    } catch (const std::runtime_error& error) {
      submission.fault = error.what();
    }
    all_.add(program.name).add(content);
    if (program.is_in_shard) own_.push_back(std::move(submission));
  }

  Submissions finish() { return {.own = std::move(own_), .fingerprint = all_.hex()}; }

 private:
  /// Also gives the submission its digest.
  std::string identify(const Language& language, Submission& submission) {
    const fs::path& path = submission.request.path;
    const Options& options = session_.options;
    const bool is_source = is_folder(path) || session_.toolchain.languages().by_extension(path) != nullptr;
    Hash hash;
    hash.add(problem_).add(language.name).add_all(language.flags);
    if (!is_folder(path)) {
      const Content bytes = Content::of_file(path);
      if (is_source && bytes.size() > Sources::kMaxBytes)
        throw UsageError("the source is larger than 16 MiB");
      hash.add(bytes);
      submission.digest = is_source ? digest_of_program(sources_from_text(read_source_file(path), language))
                                    : digest_of(bytes);
    }
    const bool may_use_other_files =
        options.with_neighbours || options.with_libraries || !options.include_folders.empty();
    if (is_folder(path) || (is_source && may_use_other_files)) {
      const Sources sources = session_.toolchain.read(submission.request, language);
      hash.add(sources.fingerprint());
      submission.digest = digest_of_program(sources);
    }
    return hash.hex();
  }

  const std::string& tools_of(const Language& language) {
    const auto [tools, is_new] = tools_.try_emplace(&language);
    if (is_new) tools->second = session_.toolchain.identify_tools(&language);
    return tools->second;
  }

  const Session& session_;
  std::string problem_;
  std::string conditions_;
  std::map<const Language*, std::string> tools_;
  Hash all_;
  std::vector<Submission> own_;
};

}  // namespace

Submissions list_submissions(const Session& session, const std::vector<NamedProgram>& programs) {
  Lister lister(session);
  for (const NamedProgram& program : programs) lister.add(program);
  return lister.finish();
}

Submissions find_submissions(const Session& session, const std::vector<fs::path>& paths,
                             const fs::path& left_out, Shard shard) {
  // An unknown --lang is refused once, and not for each submission.
  if (session.options.language) session.toolchain.languages().by_name(*session.options.language);
  Finder finder(session, left_out);
  for (const fs::path& path : paths) finder.add_named(path);
  put_in_order(finder.programs);
  put_in_order(finder.skipped);
  if (finder.programs.empty())
    throw UsageError("there is no submission among these files ({} skipped)", finder.skipped.size());
  for (size_t i = 0; i < finder.programs.size(); ++i) finder.programs[i].is_in_shard = shard.holds(i);
  Submissions submissions = list_submissions(session, finder.programs);
  submissions.skipped = std::move(finder.skipped);
  submissions.unpacked = finder.unpacked;
  return submissions;
}

void require_protected_files(Workspace& workspace) {
  if (workspace.containment() == Containment::kOff) return;
  probe_protections(workspace);
  const Strings present = workspace.protections();
  if (is_among("namespaces", present) || is_among("landlock", present)) return;
  throw JudgeError(
      "this machine withholds both namespaces and Landlock, so a submission could read the answers and "
      "change your files. If you trust every submission, pass --no-sandbox. To see how to get either:\n  {} "
      "doctor",
      own_command());
}

}  // namespace prejudge
