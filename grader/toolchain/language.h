#pragma once

#include "common/base.h"
#include "common/site.h"
#include "grader/syntax/tokens.h"

namespace prejudge {

/// One entry of languages.yaml. docs/languages.md describes the fields.
struct Language {
  struct Warning {
    std::string match;
    std::string unless;
    std::string note;
  };
  enum class Warm { kNone, kFork, kPython, kJvm };
  struct Locator {
    Strings arguments;
    std::string match;
    std::string path = "{}";
  };
  /// Another entry, for the sources that `match` and not `unless`. Of the sites, only `site` has it.
  struct Dialect {
    std::string entry;
    Site site = Site::kNone;
    std::string match;
    std::string unless;
    std::string note;
  };

  std::string name;
  std::string title;
  Strings aliases;
  Strings extensions;
  /// The entries that stand for it at the sites.
  std::map<Site, std::string> at_site;
  std::optional<Dialect> dialect;
  std::string also;
  std::string newer;
  std::string package;
  bool yields = false;

  std::string source;
  syntax::Grammar grammar = syntax::Grammar::kNone;
  bool headers = false;
  std::string include_flag;
  Strings include_variables;
  std::string define_flag;
  bool python_modules = false;
  std::string imports;
  std::string module;
  bool utf8 = false;
  std::string declares_encoding;
  std::string entry_class;
  std::string entry_jar;

  std::optional<Locator> locate;
  Strings version{"--version"};
  Strings reads;
  Strings environment;
  Duration compile_time{};
  Strings build;
  Strings flags;
  Strings fixed_flags;
  Strings libraries;
  Strings warning_flags;
  Strings sanitize_flags;
  Strings helper_flags;
  Strings draft_flags;
  Strings coverage_flags;
  std::string fill_flag;
  std::string unset_warning;
  std::string precompile;
  std::string primer;
  std::string hello;
  std::string rejects;
  std::string compile_error;
  std::vector<Warning> warnings;

  Strings run;
  Warm warm = Warm::kNone;
  Strings probe;
  Strings recursion_probe;
  uint64_t memory_allowance = 0;
  std::string out_of_memory;
  std::string stack_overflow;
  std::string thread_death;
  std::string exception;
  std::string frame;
  bool innermost_frame_last = false;
};

/// The shipped table, extended by the user's $XDG_CONFIG_HOME/prejudge/languages.yaml.
class LanguageTable {
 public:
  LanguageTable();

  const std::vector<Language>& all() const { return languages_; }
  /// At a site, a general name such as c++ stands for that site's version. Throws UsageError.
  const Language& by_name(std::string_view name, Site site = Site::kNone) const;
  /// Null for an unknown extension. Its letter case counts only where the table tells two apart, as .c and
  /// .C.
  const Language* by_extension(const fs::path& file, Site site = Site::kNone) const;
  /// What is assumed of a program whose source we do not have.
  const Language& for_executables() const { return executable_; }

 private:
  void read(const fs::path& file);
  const Language* find(std::string_view name) const;

  std::vector<Language> languages_;
  Language executable_;
};

}  // namespace prejudge
