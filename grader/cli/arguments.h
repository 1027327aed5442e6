#pragma once

#include "grader/cli/definitions.h"

namespace prejudge::cli {

/// A command line, checked against its command. Everything here throws UsageError.
class Arguments {
 public:
  Arguments(const Command& command, const Strings& words);

  const Strings& operands() const { return operands_; }
  bool has(const std::string& option) const { return values_.contains(option); }
  Strings all(const std::string& option) const { return has(option) ? values_.at(option) : Strings(); }
  std::optional<std::string> text(const std::string& option) const;
  const std::string& required(const std::string& option) const;
  std::optional<uint64_t> number(const std::string& option, uint64_t least, uint64_t most) const;
  std::optional<Duration> duration(const std::string& option) const;
  std::optional<uint64_t> size(const std::string& option) const;
  void forbid_together(const std::string& first, const std::string& second) const;

 private:
  void check_operands() const;

  const Command& command_;
  Strings operands_;
  std::map<std::string, Strings> values_;
};

}  // namespace prejudge::cli
