// Gradescope's list holds every earlier result too, and is often far larger than a Yaml may be. So it is read
// as a stream of events, of which only the submitters are kept.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

#include "common/cancel.h"
#include "grader/course/labels.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestList = 256 * kMiB;

/// By key, without Ruby's colon.
using Submitter = std::map<std::string, std::string>;

struct ListedSubmission {
  std::string created_at;
  std::vector<Submitter> submitters;
};

class SubmitterCollector : public YAML::EventHandler {
 public:
  std::map<std::string, ListedSubmission> submissions;

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { take(""); }
  void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { take(""); }
  void OnScalar(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    take(value);
  }
  void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({.is_map = false});
  }
  void OnMapStart(const YAML::Mark& /*mark*/, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    throw_if_cancelled();
    open_.push_back({.is_map = true});
    if (is_in_submitter()) current().submitters.emplace_back();
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    bool is_map = false;
    /// Whose value comes next.
    std::optional<std::string> key;
  };

  /// FOLDER: {submitters: [{KEY: VALUE}]}
  bool is_in_submitter() const {
    return open_.size() == 4 && open_[1].key == "submitters" && open_[3].is_map;
  }
  ListedSubmission& current() { return submissions[open_[0].key.value_or("")]; }

  void take(const std::string& scalar) {
    if (open_.empty() || !open_.back().is_map) return;
    std::optional<std::string>& key = open_.back().key;
    if (!key) {
      key = scalar.starts_with(':') ? scalar.substr(1) : scalar;
      return;
    }
    if (is_in_submitter()) current().submitters.back()[*key] = trim(scalar);
    if (open_.size() == 2 && key == "created_at") current().created_at = scalar;
    key.reset();
  }

  void close() {
    open_.pop_back();
    if (!open_.empty()) open_.back().key.reset();
  }

  std::vector<Collection> open_;
};

std::vector<Label> labels_of(const std::string& folder, ListedSubmission submission) {
  std::vector<Label> labels;
  Strings names;
  for (Submitter& submitter : submission.submitters) {
    Sender sender{.platform = Platform::kGradescope,
                  .name = submitter["name"].empty() ? submitter["email"] : submitter["name"],
                  .logins = {submitter["email"], submitter["sid"]}};
    if (sender.name.empty()) continue;
    names.push_back(sender.name);
    // Nothing else shows that two of one name are one student.
    const bool is_identified = !submitter["email"].empty() || !submitter["sid"].empty();
    labels.push_back({.sender = sender,
                      .identity = {sender.name, join(sender.logins, " "), is_identified ? "" : folder},
                      .attempt = folder,
                      .order = submission.created_at + " " + folder});
  }
  for (Label& label : labels) label.sender.team = names.size() > 1 ? join(names, " & ") : "";
  return labels;
}

}  // namespace

std::map<std::string, std::vector<Label>> read_gradescope_list(const fs::path& file) {
  std::istringstream text(read_file(file, kLargestList));
  SubmitterCollector collector;
  try {
    YAML::Parser(text).HandleNextDocument(collector);
  } catch (const YAML::Exception& error) {
    throw UsageError("Gradescope's {} is damaged at line {}: {}", file.filename(), error.mark.line + 1,
                     error.msg);
  }
  std::map<std::string, std::vector<Label>> labels;
  for (auto& [folder, submission] : collector.submissions) {
    std::vector<Label> own = labels_of(folder, std::move(submission));
    if (!own.empty()) labels[folder] = std::move(own);
  }
  return labels;
}

}  // namespace prejudge
