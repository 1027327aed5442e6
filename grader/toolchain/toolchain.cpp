#include "grader/toolchain/toolchain.h"

#include <sys/stat.h>

#include "common/files.h"
#include "common/hash.h"
#include "common/pattern.h"
#include "grader/syntax/lexer.h"
#include "grader/toolchain/java.h"
#include "grader/toolchain/sources.h"

namespace prejudge {
namespace {

/// Whether the language insists on the entry class's name.
bool fixes_entry(const Language& language) {
  return !language.entry_class.empty() && language.entry_class != "any";
}

bool is_in_dialect(const Language::Dialect& dialect, const Sources& sources) {
  if (sources.units.empty()) return false;
  const std::string code =
      syntax::without_comments_and_strings(sources.files.at(sources.main), syntax::Grammar::kC);
  return Pattern(dialect.match).find(code) && (dialect.unless.empty() || !Pattern(dialect.unless).find(code));
}

/// How a program's command names its folder. A class path cannot hold a colon, so then the name is relative
/// to the scratch folder, which is always a sibling.
std::string name_in_command(const fs::path& folder) {
  return contains(folder.native(), ":") ? ".." / folder.filename() : folder;
}

void set_for_python(const std::string& variable, Program::Parts& parts) {
  parts.policy.environment.push_back(variable);
  std::erase(parts.command, "-E");  // With it, Python ignores its variables.
}

void show_packages(const std::vector<fs::path>& folders, Program::Parts& parts) {
  extend(parts.policy.readable, folders);
  set_for_python("PYTHONPATH=" + join({folders.begin(), folders.end()}, ":"), parts);
}

}  // namespace

const Language* Toolchain::language_of(const BuildRequest& request) const {
  if (request.language) return &languages_.by_name(*request.language, request.site);
  if (is_folder(request.path)) {
    if (const Language* language = languages_.by_extension(request.entry, request.site)) return language;
    for (const fs::path& file : list_tree(request.path)) {
      if (const Language* language = languages_.by_extension(file, request.site)) return language;
    }
    return nullptr;
  }
  if (const Language* language = languages_.by_extension(request.path, request.site)) return language;
  return is_executable(request.path) ? &languages_.for_executables() : nullptr;
}

Compiler& Toolchain::compiler(const Language& language) {
  const std::lock_guard lock(mutex_);
  return compilers_.try_emplace(language.name, workspace_, cache_, language, limits_).first->second;
}

std::string Toolchain::identify_tools(const Language* language) {
  if (language == nullptr || language == &languages_.for_executables()) return {};
  try {
    const Compiler& found = compiler(*language);
    return found.key({}, Flavor::kPlain) + (found.runtime() != nullptr ? found.runtime()->identity : "");
  } catch (const std::runtime_error&) {
    return {};  // Building will say what is wrong.
  }
}

std::shared_ptr<Program> Toolchain::make_program(const BuildRequest& request, const Language& language,
                                                 const Compiled& compiled, std::string key,
                                                 const Sources& sources) {
  const fs::path& folder = *compiled.folder;
  Program::Parts parts{language,
                       request.path.filename(),
                       std::move(key),
                       compiled.folder,
                       {},
                       {.may_fork = request.site != Site::kUva || request.flavor == Flavor::kSanitized}};
  for (const std::string& word : language.run) {
    parts.command.push_back(
        replace_all(replace_all(word, "{entry}", compiled.entry), "{dir}", name_in_command(folder)));
  }
  const Tool* runtime = &language == &languages_.for_executables() ? nullptr : compiler(language).runtime();
  if (runtime != nullptr) {
    parts.command[0] = runtime->path;
    parts.policy.readable = runtime->readable;
  } else {
    parts.command[0] = (folder / parts.command[0]).lexically_normal();
    if (chmod(parts.command[0].c_str(), 0755) != 0) throw_system_error("prepare " + parts.command[0]);
  }
  const bool is_given_built = &language == &languages_.for_executables();
  const bool has_sanitizers =
      request.flavor == Flavor::kSanitized ||
      (is_given_built && contains(Content::of_file(parts.command[0]).text(kMiB), "__asan_init"));
  parts.is_draft = is_draft(request.flavor);
  // An edit may read past an array, where a part of an address often lies.
  parts.has_fixed_addresses = has_sanitizers || parts.is_draft;
  // The second compiler of the JVM pays only in a long life.
  if (parts.is_draft && language.warm == Language::Warm::kJvm)
    parts.command.insert(parts.command.begin() + 1, "-XX:TieredStopAtLevel=1");
  parts.policy.readable.push_back(folder);
  // Also for an executable that the user built with sanitizers: the leak checker needs ptrace.
  parts.policy.environment = {request.flavor == Flavor::kSanitized
                                  ? "ASAN_OPTIONS=detect_leaks=0:handle_abort=1"
                                  : "ASAN_OPTIONS=detect_leaks=0"};
  std::ranges::copy(language.environment, std::back_inserter(parts.policy.environment));
  if (!sources.package_folders.empty()) show_packages(sources.package_folders, parts);
  // The order of a set of strings must not steer a search that is to be replayed.
  if (request.flavor == Flavor::kCovered && language.python_modules)
    set_for_python("PYTHONHASHSEED=0", parts);
  // A sanitizer must be the first library of its program.
  if (language.warm != Language::Warm::kNone && !has_sanitizers)
    parts.prepare_warm = [this](const Program::Parts& own) { return prepare_warm(own); };
  return std::make_shared<Program>(workspace_, std::move(parts));
}

WarmCommand Toolchain::prepare_warm(const Program::Parts& parts) {
  try {
    const std::optional<Sources> sources = server_sources(parts.language);
    const Compiled server = sources ? compile(parts.language, *sources, Flavor::kPlain)
                                    : Compiled{.succeeded = true, .folder = workspace_.make_folder()};
    if (!server.succeeded) throw JudgeError("the warm server does not compile: " + server.log);
    return make_warm_command(parts.language, parts.policy, *parts.folder, server.folder);
  } catch (const UsageError& missing) {
    throw JudgeError("the installation is incomplete: {}", missing.what());
  }
}

Build Toolchain::adopt_executable(const BuildRequest& request) {
  const Language& language = languages_.for_executables();
  const Compiled copy{.folder = workspace_.make_folder()};
  const Content bytes = Content::of_file(request.path);
  bytes.save(*copy.folder / language.source);
  Build build{make_program(request, language, copy, digest_of(bytes)), &language};
  build.sources.origins = {request.path};
  build.request = request;
  return build;
}

Compiled Toolchain::compile(const Language& language, const Sources& sources, Flavor flavor) {
  const std::string key = compiler(language).key(sources, flavor);
  if (const std::optional<std::string> archive = cache_.get("builds", key))
    return unpack_build(*archive, sources, workspace_);
  Compiled compiled = is_draft(flavor) ? compile_quickly(language, sources, flavor)
                                       : compiler(language).compile(sources, flavor);
  if (!compiled.succeeded) return compiled;
  if (const std::optional<std::string> archive = pack_build(compiled, sources))
    cache_.put("builds", key, *archive);
  return compiled;
}

WarmJavac& Toolchain::warm_javac(const Language& language) {
  const auto build_it = [this, &language]() -> std::shared_ptr<Program> {
    const Sources sources = WarmJavac::own_sources();
    const Compiled compiled = compile(language, sources, Flavor::kPlain);
    if (!compiled.succeeded) return nullptr;
    return make_program({.path = sources.main, .flavor = Flavor::kMutant}, language, compiled, {});
  };
  const std::lock_guard lock(mutex_);
  return warm_javacs_.try_emplace(language.name, workspace_, build_it).first->second;
}

Compiled Toolchain::compile_quickly(const Language& language, const Sources& sources, Flavor flavor) {
  if (WarmJavac::serves(language)) {
    const Strings command = compiler(language).command(sources, flavor);
    if (std::optional<Compiled> compiled = warm_javac(language).compile(command, sources)) return *compiled;
  }
  return compiler(language).compile(sources, flavor);
}

void Toolchain::explain_rejection(const Compiled& compiled, Build& build) {
  const Language& language = *build.language;
  build.log = compiled.log;
  if (!compiled.limit_hit.empty()) {
    build.diagnostics.push_back(Diagnostic::cause(code::kCompileLimit, compiled.limit_hit));
    return;
  }
  compiler(language).rule_out_compiler(compiled, build.sources);
  build.diagnostics = find_errors(compiled.log, language, build.sources);
  if (language.newer.empty()) return;
  const Language& newer = languages_.by_name(language.newer);
  if (!compiler(newer).accepts(build.sources)) return;
  build.lenient_language = newer.name;
  const bool is_of_site = build.request.site != Site::kNone && !build.request.language;
  const std::string whose = is_of_site ? fmt::format("{}'s ", title_of(build.request.site)) : "";
  build.diagnostics.push_back(
      Diagnostic::note(code::kNewerStandard,
                       fmt::format("this builds only under a newer standard than {}{}; --lang {} takes it",
                                   whose, language.title, newer.name)));
}

Build Toolchain::build(const BuildRequest& request) {
  const Language* language = language_of(request);
  if (language == nullptr) {
    throw UsageError("{} is neither an executable nor a source in a known language; --lang can name one",
                     request.path);
  }
  if (language == &languages_.for_executables()) return adopt_executable(request);

  Build build = build_in_any_dialect(*language, request);
  if (build.program || request.language) return build;
  // To GCC a .C file is C++, but it may be a .c file whose name went through Windows.
  const Language* other = languages_.by_extension(lower_case(request.path.native()), request.site);
  if (other != nullptr && other != language && !is_folder(request.path)) {
    if (Build second = build_as(*other, request); second.program) return second;
  }
  const bool hit_limit = has_item(build.diagnostics, code::kCompileLimit, &Diagnostic::code);
  if (language->also.empty() || hit_limit) return build;
  // One plain try first, as nearly every source that fails here fails there too.
  const Language& next = languages_.by_name(language->also);
  if (!compiler(next).accepts(build.sources)) return build;
  Build second = build_as(next, request);
  if (request.site != Site::kNone)
    second.diagnostics.push_back(Diagnostic::note(
        code::kDialect, fmt::format("it does not build as {}. It was run as {}: submit it as that",
                                    language->title, next.title)));
  return second;
}

Build Toolchain::build_in_any_dialect(const Language& language, const BuildRequest& request) {
  const std::optional<Language::Dialect>& dialect = language.dialect;
  if (!dialect || !is_in_dialect(*dialect, read(request, language))) return build_as(language, request);
  const Language& other = languages_.by_name(dialect->entry);
  const bool is_available =
      !request.language && (request.site == Site::kNone || request.site == dialect->site);
  Build build = build_as(is_available ? other : language, request);
  if (is_available) {
    build.diagnostics.push_back(Diagnostic::note(
        code::kDialect, fmt::format("{}. It was run as {}: submit it as that", dialect->note, other.title)));
  } else {
    build.diagnostics.push_back(Diagnostic::warning(
        code::kDialect, fmt::format("{}; --lang {} runs it so", dialect->note, other.name)));
  }
  return build;
}

std::shared_ptr<Program> Toolchain::build_filled(const Build& plain, Fill fill) {
  if (plain.language->fill_flag.empty()) return nullptr;
  std::shared_ptr<Program> program = plain.program;
  // Only the compiler can fill a variable that lives in a register. That takes a build, so it needs a reason.
  if (plain.unset_read) {
    BuildRequest request = plain.request;
    request.flavor = fill == Fill::kZeros ? Flavor::kZeroFilled : Flavor::kPatternFilled;
    const Compiled compiled = compile(*plain.language, plain.sources, request.flavor);
    if (compiled.succeeded) program = make_program(request, *plain.language, compiled, program->key());
  }
  return program->with_memory_filled(fill);
}

Sources Toolchain::read(const BuildRequest& request, const Language& language) {
  const bool is_whole_folder = is_folder(request.path);
  Surroundings around{request.neighbours, include_folders_};
  if (request.uses_own_libraries)
    std::ranges::copy(include_folders_from_environment(language), std::back_inserter(around.include_folders));
  Sources sources = is_whole_folder ? read_source_folder(request.path, request.entry, language, languages_,
                                                         around.include_folders)
                                    : read_sources(request.path, language, around);
  if (!language.define_flag.empty()) {
    // It is defined under every standard, and so is in no entry of the table.
    if (request.site == Site::kAtcoder) sources.defines.emplace_back("ATCODER");
    extend(sources.defines, request.defines);
  }
  PythonModules::Places places{.uses_own_libraries = request.uses_own_libraries};
  if (request.neighbours != Neighbours::kNone && !is_whole_folder)
    places.beside = fs::canonical(request.path).parent_path();
  if (language.python_modules && !sources.units.empty() && (places.beside || places.uses_own_libraries))
    compiler(language).python_modules().add_imported(places, sources);
  return sources;
}

Build Toolchain::build_as(const Language& language, const BuildRequest& request) {
  Build build{.language = &language, .request = request};
  build.sources = read(request, language);
  if (build.sources.units.empty()) throw UsageError("{} holds no {} source", request.path, language.title);
  build.compiler = compiler(language).version();
  const std::string& main_text = build.sources.files.at(build.sources.main);
  const auto without_entry = [&](Diagnostic fault) {
    build.diagnostics = {std::move(fault)};
    return build;
  };
  const auto with_other_entry = [&](Diagnostic fault) {
    const bool builds_otherwise =
        !language.newer.empty() && build_as(languages_.by_name(language.newer), request).program;
    if (builds_otherwise) build.lenient_language = language.newer;
    return without_entry(std::move(fault));
  };
  if (fixes_entry(language)) {
    if (const auto fault = check_java_layout(main_text, language.entry_class, request.site))
      return with_other_entry(*fault);
  }
  const Compiled compiled = compile(language, build.sources, request.flavor);
  if (is_module(main_text, language) && !is_present(*compiled.folder / "solution"))
    return without_entry(Diagnostic::cause(code::kEntryPoint, "this is a unit, and no program"));
  if (!compiled.succeeded) {
    explain_rejection(compiled, build);
    return build;
  }
  if (fixes_entry(language) && compiled.entry != language.entry_class) {
    return with_other_entry(
        Diagnostic::cause(code::kEntryPoint, fmt::format("{} wants the main method in a class named {}",
                                                         title_of(request.site), language.entry_class)));
  }
  if (compiled.entry.empty())
    return without_entry(Diagnostic::cause(code::kEntryPoint, "no class has a method main(String[])"));

  build.entry = compiled.entry;
  build.diagnostics = find_warnings(compiled.log, language, build.sources);
  for (const Diagnostic& warning : build.diagnostics) {
    if (build.unset_read || language.unset_warning.empty()) break;
    if (Pattern(language.unset_warning).find(warning.message)) build.unset_read = warning;
  }
  build.program = make_program(request, language, compiled,
                               compiler(language).key(build.sources, request.flavor), build.sources);
  return build;
}

Build Toolchain::rebuild(const BuildRequest& request, const Language& language, Sources sources,
                         Reuse reuse) {
  const Compiled compiled = reuse == Reuse::kLikely ? compile(language, sources, request.flavor)
                                                    : compile_quickly(language, sources, request.flavor);
  Build build{.language = &language,
              .sources = std::move(sources),
              .log = compiled.log,
              .entry = compiled.entry,
              .request = request};
  if (!compiled.succeeded || compiled.entry.empty()) return build;
  build.program = make_program(request, language, compiled,
                               compiler(language).key(build.sources, request.flavor), build.sources);
  return build;
}

std::shared_ptr<Program> Toolchain::build_helper(const fs::path& path, std::string_view role) {
  if (has_scripts(path))
    return build_with_scripts(path, role, languages_.for_executables(), workspace_, cache_);
  const Build made =
      build({.path = path, .neighbours = Neighbours::kNamedOrBracketed, .flavor = Flavor::kHelper});
  if (made.program) return made.program;
  const std::string cause = made.diagnostics.empty() ? made.log.substr(0, 1000) : made.diagnostics[0].message;
  const bool located = !made.diagnostics.empty() && made.diagnostics[0].line;
  throw JudgeError("{} {} does not compile: {}{}", role, path.filename(),
                   located ? fmt::format("line {}: ", made.diagnostics[0].line.value_or(0)) : "", cause);
}

}  // namespace prejudge
