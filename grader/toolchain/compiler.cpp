#include "grader/toolchain/compiler.h"

#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "grader/exec/inherited_limits.h"
#include "grader/syntax/preamble.h"
#include "grader/toolchain/java.h"
#include "grader/toolchain/warm_way.h"

namespace prejudge {
namespace {

/// A checker that includes testlib.h takes ten times as long to build as a solution.
constexpr Duration kHelperCompileTime = 60s;
constexpr uint64_t kLongestMutantLog = 32 * kMiB;
constexpr uint64_t kLargestProduct = 256 * kMiB;

using Making = PrecompiledHeaders::Making;

bool names_a_tool(const Strings& command) {
  return !command.empty() && !command[0].starts_with('{');
}

bool links_server(const Language& language, Flavor flavor) {
  return flavor == Flavor::kHelper && language.warm == Language::Warm::kFork &&
         is_among("-static", language.helper_flags) && is_present(server_object());
}

const Strings& flags_for(const Language& language, Flavor flavor) {
  if (is_draft(flavor)) return language.draft_flags;
  return flavor == Flavor::kSanitized ? language.sanitize_flags : language.warning_flags;
}

std::string describe_limit(const RunResult& result, const RunLimits& limits) {
  using Stop = RunResult::Stop;
  if (result.stop == Stop::kCpu || result.stop == Stop::kWall)
    return "the compiler ran for more than " + format_duration(limits.cpu);
  if (result.stop == Stop::kMemory)
    return "the compiler needed more than " + format_size(limits.memory) + " of memory";
  if (result.stop == Stop::kRestricted) return "the compiler tried " + result.restricted_call;
  const bool too_large =
      result.stop != Stop::kNone || contains(result.stderr_text, "File size limit exceeded");
  if (!too_large) return "";
  if (const auto shortfall = InheritedLimits::of_this_process().short_of_file_size(limits))
    throw JudgeError("the compiler could not write its files: " + *shortfall);
  return "the compiler wrote more than " + format_size(limits.output);
}

/// Throws JudgeError if the log of a failed compilation blames the machine.
void rule_out_machine(const Compiled& failed, const Sources& sources) {
  // A compiler quotes the source, which could hold any of these words.
  const auto says = [&](const std::string& words) -> std::optional<std::string> {
    const std::optional<Strings> match = Pattern("^[^|]*(" + words + ").*").find(failed.log);
    if (!match || contains(sources.files.at(sources.main), (*match)[1])) return std::nullopt;
    return (*match)[0];
  };
  std::optional<std::string> fault = says(
      "No space left on device|Disk quota exceeded|Killed signal terminated program|Input/output "
      "error|Resource temporarily unavailable|Too many open files|File too large");
  if (fault) throw JudgeError("the compiler could not work: " + *fault);
  const std::optional<std::string> shortfall = InheritedLimits::of_this_process().short_of_memory();
  if (!shortfall) return;
  fault = says(
      "[Mm]emory exhausted|[Oo]ut ?[Oo]f ?[Mm]emory|Cannot allocate memory|insufficient "
      "memory|MemoryError|failed to map segment|internal compiler error");
  if (fault) throw JudgeError("the compiler could not work: {}; {}", *fault, *shortfall);
}

/// A header that is included first goes into every unit, and a file of the program's own may hide a standard
/// one.
bool is_single_source(const Sources& sources) {
  return std::ranges::all_of(sources.files, [&](const auto& file) {
    const fs::path name = file.first;
    if (name == sources.main || name.extension() == ".o") return true;
    return !is_among(file.first, sources.units) &&
           !contains(sources.files.at(sources.main), "<" + name.filename().string() + ">") &&
           name.filename() != "stdc++.h";
  });
}

/// A pragma that asks for -O3 would undo what the flags of a draft save.
Sources as_draft(Sources sources, const Language& language) {
  std::string& text = sources.files.at(sources.main);
  if (language.grammar == syntax::Grammar::kC) text = syntax::without_optimize_pragmas(text);
  return sources;
}

}  // namespace

void lay_out(const std::map<std::string, std::string>& files, const fs::path& folder) {
  for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
}

Compiler::Compiler(Workspace& workspace, const Cache& cache, const Language& language, CompileLimits limits)
    : workspace_(workspace), cache_(cache), language_(language), limits_(limits) {
  if (names_a_tool(language.build)) builder_ = find_tool(workspace, language.build[0], language, nullptr);
  if (names_a_tool(language.run)) {
    const bool same = builder_ && language.run[0] == language.build[0];
    runtime_ =
        same ? *builder_ : find_tool(workspace, language.run[0], language, builder_ ? &*builder_ : nullptr);
  }
  if (!builder_ && !runtime_)
    throw UsageError("language {} names neither a compiler nor an interpreter", language.name);
  if (language.python_modules) python_modules_.emplace(workspace, cache, runtime_ ? *runtime_ : *builder_);
}

Strings Compiler::flags(const Sources& sources, Flavor flavor) const {
  Strings words = language_.fixed_flags;
  extend(words, language_.flags);
  for (const std::string& folder : sources.include_folders) {
    if (!language_.include_flag.empty()) words.push_back(language_.include_flag + folder);
  }
  for (const std::string& macro : sources.defines) words.push_back(language_.define_flag + macro);
  extend(words, flags_for(language_, flavor));
  if (flavor == Flavor::kHelper) extend(words, language_.helper_flags);
  if (flavor == Flavor::kCovered) extend(words, language_.coverage_flags);
  if (flavor == Flavor::kZeroFilled) words.push_back(language_.fill_flag + "zero");
  if (flavor == Flavor::kPatternFilled || flavor == Flavor::kFilledMutant)
    words.push_back(language_.fill_flag + "pattern");
  if (links_server(language_, flavor)) words.push_back(server_object());
  return words;
}

Strings Compiler::command(const Sources& sources, Flavor flavor) const {
  Strings words;
  for (const std::string& word : language_.build) {
    if (word == "{flags}") {
      extend(words, flags(sources, flavor));
    } else if (word == "{sources}") {
      for (const std::string& unit : sources.units)
        words.push_back(contains("-@", unit.substr(0, 1)) ? "./" + unit : unit);
    } else {
      words.push_back(
          replace_all(replace_all(word, "{data}", data_folder().native()), "{entry}", sources.main));
    }
  }
  return words;
}

std::string Compiler::key(const Sources& sources, Flavor flavor) const {
  Hash hash;
  if (links_server(language_, flavor)) hash.add(Content::of_file(server_object()));
  return hash.add(PREJUDGE_VERSION)
      .add(main_tool().identity)
      .add_all(command(sources, flavor))
      .add_all(language_.libraries)
      .add_all(language_.environment)
      .add_all(language_.run)
      .add(language_.entry_class)
      .add(language_.rejects)
      .add(sources.fingerprint())
      .hex();
}

RunLimits Compiler::run_limits(Flavor flavor) const {
  CompileLimits allowed = limits_;
  allowed.time = std::max(allowed.time, language_.compile_time);
  if (flavor != Flavor::kPlain) {
    allowed.time = std::max(allowed.time, kHelperCompileTime);
    allowed.memory = std::max(allowed.memory, CompileLimits().memory);
  }
  RunLimits limits = RunLimits::of(allowed.time, allowed.memory, kLargestProduct);
  limits.stack = 64 * kMiB;
  return limits;
}

RunResult Compiler::run(Strings command, const fs::path& folder, const std::vector<fs::path>& readable,
                        Flavor flavor) {
  const Tool& tool = main_tool();
  SandboxPolicy policy{.readable = tool.readable, .work_folder = folder};
  extend(policy.readable, readable);
  for (const std::string& word : command) {
    if (word.starts_with(data_folder().native()) || word == server_object())
      policy.readable.emplace_back(word);
  }
  std::string folders = tool.path.parent_path();
  // A compiler may itself run on its language's runtime, as Kotlin's does.
  if (runtime_ && runtime_->path.parent_path() != tool.path.parent_path()) {
    folders += ":" + runtime_->path.parent_path().string();
    extend(policy.readable, runtime_->readable);
  }
  for (const std::string& setting : language_.environment)
    policy.environment.push_back(
        replace_all(setting, "{prefix}", tool.path.parent_path().parent_path().native()));
  policy.environment.push_back(fmt::format("PATH={}:/usr/local/bin:/usr/bin:/bin", folders));
  // The C locale, because the table's patterns expect English and plain quotes.
  if (!language_.utf8) policy.environment.emplace_back("LC_ALL=C");
  command[0] = tool.path;
  const RunRequest request{.command = std::move(command),
                           .limits = run_limits(flavor),
                           .merges_stderr = is_draft(flavor),
                           .invoked_as = tool.invoked_as};
  return Sandbox(workspace_, policy).run(request, {});
}

RunResult Compiler::ask_version() {
  Strings words = language_.version;
  words.insert(words.begin(), "");
  return run(words, *workspace_.make_folder(), {});
}

std::string Compiler::version() {
  const std::lock_guard lock(version_mutex_);
  const std::string key = Hash().add(main_tool().identity).hex();
  if (version_.empty()) version_ = cache_.get("versions", key).value_or("");
  if (!version_.empty()) return version_;
  const RunResult result = ask_version();
  const std::string text(trim(result.output.text(kKiB) + result.stderr_text));
  version_ = result.succeeded() ? text.substr(0, text.find('\n')) : "";
  if (version_.empty() || is_digit(version_[0]))
    version_ = trim(main_tool().path.filename().string() + " " + version_);
  if (result.succeeded()) cache_.put("versions", key, version_);
  return version_;
}

bool Compiler::precompile(const std::string& header, const Strings& header_flags,
                          const fs::path& product) try {
  const TemporaryFolder work = workspace_.make_folder();
  write_file(*work / "all.h", header);
  Strings words{"", "-x", "c++-header", "all.h", "-o", "all.gch"};
  extend(words, header_flags);
  if (!run(words, *work, {}, Flavor::kHelper).succeeded()) return false;
  Content::of_file(*work / "all.gch").save(product);
  return true;
} catch (const std::runtime_error&) {
  return false;
}

std::optional<Compiler::Precompiled> Compiler::find_precompiled(const Sources& sources, Flavor flavor,
                                                                Making making) {
  if (language_.precompile.empty() || !is_single_source(sources)) return std::nullopt;
  std::optional<syntax::Preamble> preamble =
      syntax::split_preamble(sources.files.at(sources.main), sources.main, language_.precompile);
  if (!preamble) return std::nullopt;
  // What the other flavors add has no effect on a header.
  const Strings header_flags =
      flags({.defines = sources.defines}, flavor == Flavor::kSanitized ? flavor : Flavor::kPlain);
  const std::string name =
      Hash().add(key({}, Flavor::kPlain)).add_all(header_flags).add(preamble->header).hex();
  const auto make = [&](const fs::path& product) {
    return precompile(preamble->header, header_flags, product);
  };
  const std::optional<fs::path> header = headers_.find(name, making, make);
  if (!header) return std::nullopt;
  return Precompiled{*header, std::move(preamble->rest)};
}

void Compiler::prepare_drafts(const Sources& sources) {
  find_precompiled(as_draft(sources, language_), Flavor::kMutant, Making::kNow);
}

/// Made on first use, and again before the cache's sweep would thin it out.
std::optional<fs::path> Compiler::primed_cache() {
  constexpr auto kLifetime = 28 * 24h;
  if (language_.primer.empty() || cache_.folder().empty()) return std::nullopt;
  const Sources primer = sources_from_text(language_.primer + "\n", language_);
  const auto period = std::chrono::system_clock::now().time_since_epoch() / kLifetime;
  const fs::path kept =
      cache_.folder() / "primed" / fmt::format("{}-{}", key(primer, Flavor::kPlain), period);
  const std::lock_guard lock(priming_mutex_);
  if (!is_present(kept) && !std::exchange(tried_priming_, true)) {
    const TemporaryFolder work = workspace_.make_folder();
    lay_out(primer.files, *work);
    if (run(command(primer, Flavor::kPlain), *work, {}).succeeded()) keep_primed_cache(*work, kept);
  }
  return is_present(kept) ? std::optional(kept) : std::nullopt;
}

Compiled Compiler::compile_once(const Sources& sources, Flavor flavor,
                                const std::optional<Precompiled>& precompiled, const Strings& libraries) {
  Compiled compiled{.succeeded = true, .entry = sources.main, .folder = workspace_.make_folder()};
  const fs::path& folder = *compiled.folder;
  lay_out(sources.files, folder);
  if (!builder_) return compiled;
  if (const std::optional<fs::path> primed = primed_cache()) copy_primed_cache(*primed, folder);
  Strings words = command(sources, flavor);
  extend(words, libraries);
  std::vector<fs::path> readable;
  if (precompiled) {
    write_file(folder / sources.main, precompiled->rest);
    words.insert(words.begin() + 1, {"-include", precompiled->header});
    readable.push_back(precompiled->header.parent_path());
  }
  const RunResult result = run(words, folder, readable, flavor);
  const uint64_t longest_log = is_draft(flavor) ? kLongestMutantLog : 2 * protocol::kKeptBytes;
  compiled.log = result.output.text(longest_log) + result.stderr_text;
  compiled.limit_hit = describe_limit(result, run_limits(flavor));
  compiled.succeeded =
      result.succeeded() && (language_.rejects.empty() || !Pattern(language_.rejects).find(compiled.log));
  if (compiled.succeeded && !language_.entry_class.empty())
    compiled.entry = find_entry_class(folder, fs::path(sources.main).stem()).value_or("");
  if (compiled.succeeded && !language_.entry_jar.empty()) {
    // Kotlin puts the functions of solution.kt into the class SolutionKt.
    const std::string preferred = fs::path(sources.main).stem().string() + "Kt";
    compiled.entry =
        find_entry_class_in_jar(folder / language_.entry_jar, *workspace_.make_folder(), preferred)
            .value_or("");
  }
  return compiled;
}

Compiled Compiler::compile_draft(const Sources& sources, Flavor flavor) {
  const Sources draft = as_draft(sources, language_);
  const std::optional<Precompiled> precompiled = find_precompiled(draft, flavor, Making::kNever);
  Compiled compiled = compile_once(draft, flavor, precompiled);
  // Many drafts do not compile, and the log then names them.
  if (compiled.succeeded || !precompiled || contains(compiled.log, draft.main)) return compiled;
  return compile_once(draft, flavor, std::nullopt);
}

Compiled Compiler::compile(const Sources& sources, Flavor flavor) {
  if (is_draft(flavor)) return compile_draft(sources, flavor);
  const std::optional<Precompiled> precompiled = find_precompiled(sources, flavor, Making::kIfWantedBefore);
  Compiled compiled = compile_once(sources, flavor, precompiled);
  if (!compiled.succeeded && precompiled && compiled.limit_hit.empty()) {
    // Only a plain compilation may condemn a source.
    compiled = compile_once(sources, flavor, std::nullopt);
    // The other flavors borrow a header, which their flags may not fit.
    const bool is_own = flavor == Flavor::kPlain || flavor == Flavor::kSanitized;
    if (compiled.succeeded && is_own) PrecompiledHeaders::discard(precompiled->header);
  }
  // Not every system has static libraries.
  if (!compiled.succeeded && flavor == Flavor::kHelper && !language_.helper_flags.empty())
    return compile(sources, Flavor::kPlain);
  if (compiled.succeeded || !compiled.limit_hit.empty()) return compiled;
  // Few sources need these libraries, and not every system has them.
  if (!language_.libraries.empty() && contains(compiled.log, "undefined reference")) {
    Compiled linked = compile_once(sources, flavor, std::nullopt, language_.libraries);
    if (linked.succeeded) return linked;
  }
  rule_out_machine(compiled, sources);
  return compiled;
}

bool Compiler::accepts(const Sources& sources) {
  return compile_once(sources, Flavor::kPlain, std::nullopt).succeeded;
}

void Compiler::rule_out_compiler(const Compiled& failed, const Sources& sources) {
  if (healthy_) return;
  const std::string tool = main_tool().path;
  if (!language_.hello.empty()) {
    const Compiled empty =
        compile_once(sources_from_text(language_.hello + "\n", language_), Flavor::kPlain, std::nullopt);
    if (!empty.succeeded) {
      throw JudgeError("{} cannot build even an empty program: {}\n{}", tool, trim(empty.log).substr(0, 1000),
                       kCureForTool);
    }
  } else if (!ask_version().succeeded()) {
    // Some compilers tell no version. One that has read the source at least names it.
    if (contains(failed.log, sources.main)) return;
    throw JudgeError("{} cannot start in the sandbox: {}\n{}", tool, trim(failed.log).substr(0, 1000),
                     kCureForTool);
  }
  healthy_ = true;
}

}  // namespace prejudge
