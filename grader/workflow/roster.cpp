#include "grader/workflow/roster.h"

#include "common/files.h"
#include "common/hash.h"
#include "common/text.h"
#include "grader/results/fingerprint.h"

namespace prejudge {
namespace {

class RosterTaker {
 public:
  RosterTaker(Session& session, const fs::path& left_out)
      : session_(session),
        left_out_(fs::weakly_canonical(fs::absolute(left_out))),
        problem_(fingerprint(session)),
        problem_tools_(identify_problem_tools(session)) {}

  void add(const fs::path& path, bool was_named) {
    std::error_code error;
    // It could lead to another student's work, to an answer or to the teacher's own files.
    if (!was_named && fs::is_symlink(path, error)) return skip(path, "a symbolic link");
    if (!is_folder(path)) return add_file(path);
    if (!was_named && fs::equivalent(path, left_out_, error)) return;
    for (const auto& entry : fs::directory_iterator(path, error)) {
      const std::string name = entry.path().filename();
      if (name.starts_with('.') || name == "__MACOSX") {
        skip(entry.path(), "hidden");
      } else {
        add(entry.path(), false);
      }
    }
    if (error) skip(path, "a folder that cannot be read: " + error.message());
  }

  Roster finish(Shard shard) {
    const auto in_order = [](auto& items) {
      std::sort(items.begin(), items.end(),
                [](const auto& a, const auto& b) { return natural_less(a.name, b.name); });
      items.erase(std::unique(items.begin(), items.end(),
                              [](const auto& a, const auto& b) { return a.name == b.name; }),
                  items.end());
    };
    in_order(all_);
    in_order(skipped_);
    if (all_.empty())
      throw UsageError(fmt::format("there is no submission among these files ({} skipped)", skipped_.size()));
    Roster roster{.skipped = std::move(skipped_)};
    Hash hash;
    for (size_t i = 0; i < all_.size(); ++i) {
      Found& found = all_[i];
      // The fingerprint leaves the compilers out: shards may run on different machines.
      hash.add(found.name).add(found.content_key);
      if (!shard.holds(i)) continue;
      std::string key = found.fault.empty() ? add_tools(found) : "";
      roster.submissions.push_back({std::move(found.name), std::move(key), std::move(found.fault)});
    }
    roster.fingerprint = hash.hex();
    return roster;
  }

 private:
  struct Found {
    std::string name;
    const Language* language = nullptr;
    std::string content_key;
    std::string fault;
  };

  std::string add_tools(const Found& found) {
    const auto [tools, is_new] = tools_.try_emplace(found.language);
    if (is_new) tools->second = session_.toolchain.identify_tools(found.language);
    return Hash().add(found.content_key).add(problem_tools_).add(tools->second).hex();
  }

  bool may_use_other_files() const {
    const Settings& settings = session_.settings;
    return settings.allows_neighbours || settings.allows_own_libraries || !settings.include_folders.empty();
  }

  void skip(const fs::path& path, std::string reason) {
    skipped_.push_back({path.lexically_normal(), std::move(reason)});
  }

  void add_file(const fs::path& path) {
    const bool named_as_source = session_.toolchain.languages().by_extension(path, false) != nullptr;
    Found submission{path.lexically_normal()};
    try {
      // --lang chooses among the versions of a language; it does not make notes.txt a submission.
      const Language* language = named_as_source || is_executable(path)
                                     ? session_.toolchain.language_of(session_.build_request(path))
                                     : nullptr;
      if (language == nullptr) return skip(path, "not a source in a known language");
      const Content bytes = Content::of_file(path);
      if (named_as_source && bytes.size() > Sources::kMaxBytes)
        throw UsageError("the source is larger than 16 MiB");
      submission.language = language;
      Hash hash;
      hash.add(problem_).add(language->name).add_all(language->flags).add(bytes);
      if (named_as_source && may_use_other_files())
        hash.add(session_.toolchain.read(session_.build_request(path), *language).fingerprint());
      submission.content_key = hash.hex();
    } catch (const std::runtime_error& error) {
      if (!named_as_source) return skip(path, error.what());
      submission.fault = error.what();
    }
    all_.push_back(std::move(submission));
  }

  Session& session_;
  fs::path left_out_;
  std::string problem_;
  std::string problem_tools_;
  std::map<const Language*, std::string> tools_;
  std::vector<Found> all_;
  std::vector<SkippedFile> skipped_;
};

}  // namespace

Roster take_roster(Session& session, const std::vector<fs::path>& paths, const fs::path& left_out,
                   Shard shard) {
  RosterTaker taker(session, left_out);
  for (const fs::path& path : paths) {
    std::error_code error;
    if (!fs::exists(fs::symlink_status(path, error)))
      throw UsageError("there is no file or folder " + path.string());
    taker.add(path, true);
  }
  return taker.finish(shard);
}

}  // namespace prejudge
