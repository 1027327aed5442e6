#include "grader/toolchain/language.h"

#include "common/files.h"
#include "common/yaml.h"
#include "grader/toolchain/tool.h"

namespace prejudge {
namespace {

using L = Language;
const std::map<std::string, std::string L::*> kTexts{{"title", &L::title},
                                                     {"also", &L::also},
                                                     {"entry_jar", &L::entry_jar},
                                                     {"fill_flag", &L::fill_flag},
                                                     {"unset_warning", &L::unset_warning},
                                                     {"newer", &L::newer},
                                                     {"package", &L::package},
                                                     {"source", &L::source},
                                                     {"include_flag", &L::include_flag},
                                                     {"define_flag", &L::define_flag},
                                                     {"imports", &L::imports},
                                                     {"module", &L::module},
                                                     {"declares_encoding", &L::declares_encoding},
                                                     {"entry_class", &L::entry_class},
                                                     {"precompile", &L::precompile},
                                                     {"primer", &L::primer},
                                                     {"hello", &L::hello},
                                                     {"rejects", &L::rejects},
                                                     {"compile_error", &L::compile_error},
                                                     {"out_of_memory", &L::out_of_memory},
                                                     {"stack_overflow", &L::stack_overflow},
                                                     {"thread_death", &L::thread_death},
                                                     {"exception", &L::exception},
                                                     {"frame", &L::frame}};
const std::map<std::string, Strings L::*> kLists{{"aliases", &L::aliases},
                                                 {"extensions", &L::extensions},
                                                 {"version", &L::version},
                                                 {"reads", &L::reads},
                                                 {"environment", &L::environment},
                                                 {"include_variables", &L::include_variables},
                                                 {"build", &L::build},
                                                 {"flags", &L::flags},
                                                 {"fixed_flags", &L::fixed_flags},
                                                 {"libraries", &L::libraries},
                                                 {"warning_flags", &L::warning_flags},
                                                 {"sanitize_flags", &L::sanitize_flags},
                                                 {"helper_flags", &L::helper_flags},
                                                 {"draft_flags", &L::draft_flags},
                                                 {"coverage_flags", &L::coverage_flags},
                                                 {"run", &L::run},
                                                 {"probe", &L::probe},
                                                 {"recursion_probe", &L::recursion_probe}};
const std::map<std::string, bool L::*> kFlags{{"headers", &L::headers},
                                              {"python_modules", &L::python_modules},
                                              {"yields", &L::yields},
                                              {"utf8", &L::utf8},
                                              {"innermost_frame_last", &L::innermost_frame_last}};

std::string text_or(const Yaml& node, const char* key, const char* fallback) {
  const Yaml* entry = node.find(key);
  return entry != nullptr ? entry->text() : fallback;
}

L::Warm read_warm(const Yaml& node) {
  const std::map<std::string, L::Warm> ways{{"none", L::Warm::kNone},
                                            {"fork", L::Warm::kFork},
                                            {"python", L::Warm::kPython},
                                            {"jvm", L::Warm::kJvm}};
  const auto found = ways.find(lower_case(node.text()));
  if (found == ways.end()) node.fail("'warm' is one of fork, python, jvm and none");
  return found->second;
}

syntax::Grammar read_grammar(const Yaml& node) {
  using enum syntax::Grammar;
  const std::map<std::string, syntax::Grammar> grammars{
      {"none", kNone}, {"c", kC}, {"java", kJava}, {"python", kPython}};
  const auto found = grammars.find(lower_case(node.text()));
  if (found == grammars.end()) node.fail("'grammar' is one of c, java, python and none");
  return found->second;
}

std::optional<L::Dialect> read_dialect(const Yaml& node) {
  if (node.is_null()) return std::nullopt;
  node.allow_keys({"entry", "site", "match", "unless", "note"});
  const Yaml* site = node.find("site");
  return L::Dialect{node.at("entry").text(), site != nullptr ? site->choice(site_names()) : Site::kNone,
                    node.at("match").text(), text_or(node, "unless", ""), node.at("note").text()};
}

void read_fields(const Yaml& node, Language& language) {
  Strings keys{"like", "locate",       "warnings", "memory_allowance",
               "warm", "compile_time", "grammar",  "dialect"};
  const auto read_all = [&](const auto& fields, auto read) {
    for (const auto& [key, member] : fields) {
      keys.push_back(key);
      if (const Yaml* entry = node.find(key)) language.*member = (entry->*read)();
    }
  };
  read_all(kTexts, &Yaml::text);
  read_all(kLists, &Yaml::texts);
  read_all(kFlags, &Yaml::flag);
  for (const auto& [key, site] : site_names()) {
    keys.push_back(key);
    if (const Yaml* entry = node.find(key)) language.at_site[site] = entry->text();
  }
  std::erase_if(language.at_site, [](const auto& entry) { return entry.second.empty(); });
  node.allow_keys(keys);
  if (const Yaml* dialect = node.find("dialect")) language.dialect = read_dialect(*dialect);
  if (const Yaml* allowance = node.find("memory_allowance")) language.memory_allowance = allowance->size();
  if (const Yaml* warm = node.find("warm")) language.warm = read_warm(*warm);
  if (const Yaml* grammar = node.find("grammar")) language.grammar = read_grammar(*grammar);
  if (const Yaml* time = node.find("compile_time")) language.compile_time = time->duration();
  const Yaml* locate = node.find("locate");
  if (locate != nullptr && locate->is_null()) {
    language.locate.reset();
  } else if (locate != nullptr) {
    locate->allow_keys({"arguments", "match", "path"});
    language.locate = {locate->at("arguments").texts(), locate->at("match").text(),
                       text_or(*locate, "path", "{}")};
  }
  if (const Yaml* warnings = node.find("warnings")) {
    language.warnings.clear();
    for (const Yaml& rule : warnings->items()) {
      rule.allow_keys({"match", "unless", "note"});
      language.warnings.push_back(
          {rule.at("match").text(), text_or(rule, "unless", ""), text_or(rule, "note", "")});
    }
  }
  if (language.run.empty()) node.fail("a language needs a 'run' command");
  if (language.title.empty()) language.title = language.name;
  if (language.source.empty())
    language.source = "solution" + (language.extensions.empty() ? "" : language.extensions[0]);
}

}  // namespace

LanguageTable::LanguageTable() {
  const fs::path shipped = data_folder() / "languages.yaml";
  if (!is_present(shipped))
    throw JudgeError("the installation is incomplete: there is no " + shipped.string());
  read(shipped);
  executable_ = {.name = "executable",
                 .title = "executable",
                 .source = "solution",
                 .run = {"{dir}/solution"},
                 .warm = Language::Warm::kFork,
                 .out_of_memory = by_name("c++").out_of_memory,
                 .exception = by_name("c++").exception};
  const fs::path own = user_folder("XDG_CONFIG_HOME", ".config");
  if (!own.empty() && is_present(own / "languages.yaml")) read(own / "languages.yaml");
}

void LanguageTable::read(const fs::path& file) {
  const Yaml table = Yaml::load(file);
  for (const Yaml& node : table.entries()) {
    const std::string name = lower_case(node.key());
    const Language* replaced = find(name);
    // An entry with a command of its own may be older than the shipped one, and must work as it did then.
    if (replaced != nullptr && replaced->yields && node.find("run") != nullptr) replaced = nullptr;
    Language language = replaced != nullptr ? *replaced : Language();
    if (const Yaml* like = node.find("like")) {
      const Language* model = find(like->text());
      if (model == nullptr) like->fail(fmt::format("no language '{}' comes before this one", like->text()));
      language = *model;
      language.aliases = language.extensions = {};
      language.at_site.clear();
      language.dialect.reset();
      language.also = "";
      language.yields = false;
    }
    language.name = name;
    read_fields(node, language);
    std::erase_if(languages_, [&](const Language& other) { return other.name == name; });
    languages_.push_back(std::move(language));
  }
}

const Language* LanguageTable::find(std::string_view name) const {
  const std::string wanted = lower_case(name);
  const auto found = std::find_if(languages_.rbegin(), languages_.rend(), [&](const Language& language) {
    return language.name == wanted || is_among(wanted, language.aliases);
  });
  return found == languages_.rend() ? nullptr : &*found;
}

const Language& LanguageTable::by_name(std::string_view name, Site site) const {
  if (const Language* language = find(name)) {
    if (!language->at_site.contains(site)) return *language;
    const Language& theirs = by_name(language->at_site.at(site));
    if (site != Site::kKattis) return theirs;
    // Kattis's version may be another program altogether, as PyPy is.
    return theirs.package == language->package || is_on_path(theirs.run[0]) ? theirs : *language;
  }
  const Strings names = mapped(languages_, &Language::name);
  const std::string nearest = suggestion(name, names);
  throw UsageError("there is no language '{}'; {}", name,
                   nearest.empty() ? "there are: " + join(names, ", ") : nearest);
}

const Language* LanguageTable::by_extension(const fs::path& file, Site site) const {
  const std::string written = file.extension();
  for (const std::string& extension : {written, lower_case(written)}) {
    for (auto language = languages_.rbegin(); language != languages_.rend(); ++language) {
      if (is_among(extension, language->extensions)) return &by_name(language->name, site);
    }
  }
  return nullptr;
}

}  // namespace prejudge
