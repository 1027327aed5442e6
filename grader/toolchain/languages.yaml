# The language table. docs/languages.md describes each key, and how to extend the table.

c++20:
  title: C++20
  package: g++
  source: solution.cpp
  grammar: c
  headers: true
  include_flag: -I
  include_variables: [CPATH, CPLUS_INCLUDE_PATH]
  define_flag: -D
  build: [g++, "{flags}", "{sources}", -o, solution, -lm]
  flags: [-std=gnu++20, -O2, -pipe, -DONLINE_JUDGE, -pthread]
  # char is unsigned on AArch64, and signed on every judge.
  fixed_flags: &gcc-fixed [-DONLINE_JUDGE, -fsigned-char]
  warning_flags: &gcc-warnings [-Wformat, -Wuninitialized, -Wreturn-type, -fmax-errors=20]
  sanitize_flags: &gcc-sanitizers [-O0, -g1, -w, "-fsanitize=address,undefined,float-cast-overflow",
                                   -fno-sanitize-recover=all, -fno-sanitize-undefined-trap-on-error, -D_GLIBCXX_DEBUG]
  helper_flags: [-static]
  # The precompiled header does not fit -O0.
  draft_flags: &gcc-draft [-Og, -w]
  coverage_flags: &gcc-coverage ["-fsanitize-coverage=trace-pc,trace-cmp"]
  fill_flag: &gcc-fill -ftrivial-auto-var-init=
  unset_warning: &gcc-unset "used uninitialized|expects argument of type '[^']*\\*'"
  precompile: bits/stdc++.h
  run: ["{dir}/solution"]
  warm: fork
  hello: "int main() { return 0; }"
  out_of_memory: "^terminate called after throwing an instance of 'std::bad_alloc'"
  exception: "^terminate called after throwing an instance of (.*(\n  what.*)?)"
  warnings: &gcc-warning-rules
    - match: "format '%[a-zA-Z]+' expects"
      # Types of one size, which cannot change an answer.
      unless: "'(long )+(unsigned )?int ?\\*?', but .* '(long )+(unsigned )?int ?\\*?'"
    - match: "used uninitialized"
    - match: "no return statement in function|control reaches end of non-void"
      note: current compilers may crash or loop here, where older ones such as UVa's returned garbage
    - match: "invokes undefined behavior|integer overflow in expression|overflow in conversion"
c++23: {like: c++20, title: C++23, flags: [-std=gnu++23, -O2, -pipe, -DONLINE_JUDGE, -pthread]}
c++17: {like: c++20, title: C++17, flags: [-std=gnu++17, -O2, -pipe, -DONLINE_JUDGE, -pthread], newer: c++20}
c++14: {like: c++17, title: C++14, flags: [-std=gnu++14, -O2, -pipe, -DONLINE_JUDGE, -pthread]}
c++11:
  like: c++17
  title: C++11
  libraries: [-lcrypt]
  flags: [-std=c++11, -O2, -pipe, -DONLINE_JUDGE]
  # With the last two, a function that lacks its `return` comes back, as under UVa's 5.3. From version 8, GCC
  # would run on into whatever follows it.
  fixed_flags: [-DONLINE_JUDGE, -fsigned-char, -fsanitize=unreachable, -fsanitize-undefined-trap-on-error]
  # UVa offers both, and only the older has GNU's extensions, such as typeof.
  also: c++98
  # Today's GCC lets these through with a warning. UVa's 5.3 does not know them.
  rejects: "warning: .* (only available with '?-std=c\\+\\+(17|1z|20|2a)|(is|are) a C\\+\\+(17|20) extension)"
c++98: {like: c++11, title: C++98, flags: [-std=gnu++98, -O2, -pipe, -DONLINE_JUDGE]}
# The entries for Kattis follow problemtools, which defines ONLINE_JUDGE in no language.
c++-kattis: {like: c++23, flags: [-std=gnu++23, -O2, -pipe, -pthread], fixed_flags: [-fsigned-char]}
# Codeforces offers both standards, without GNU's extensions.
c++23-codeforces: {like: c++23, flags: [-std=c++23, -O2, -pipe, -DONLINE_JUDGE, -pthread]}
c++-codeforces: {like: c++20, flags: [-std=c++20, -O2, -pipe, -DONLINE_JUDGE, -pthread], also: c++23-codeforces}
c++:
  like: c++20
  extensions: [.cpp, .cc, .cxx, .c++, .C]
  aliases: [cpp]
  # C++23 comes second, as its new names in std break programs that have them too.
  also: c++23
  uva: c++11
  kattis: c++-kattis
  codeforces: c++-codeforces
  atcoder: c++23

c17:
  title: C17
  package: gcc
  source: solution.c
  grammar: c
  headers: true
  include_flag: -I
  include_variables: [CPATH, C_INCLUDE_PATH]
  define_flag: -D
  build: [gcc, "{flags}", "{sources}", -o, solution, -lm]
  flags: [-std=gnu17, -O2, -pipe, -DONLINE_JUDGE, -pthread]
  fixed_flags: *gcc-fixed
  warning_flags: *gcc-warnings
  sanitize_flags: *gcc-sanitizers
  draft_flags: *gcc-draft
  coverage_flags: *gcc-coverage
  fill_flag: *gcc-fill
  unset_warning: *gcc-unset
  helper_flags: [-static]
  run: ["{dir}/solution"]
  warm: fork
  hello: "int main(void) { return 0; }"
  warnings: *gcc-warning-rules
ansi-c:
  like: c17
  title: ANSI C
  aliases: [c89]
  libraries: [-lcrypt]
  flags: [-ansi, -O2, -pipe, -DONLINE_JUDGE]
  newer: c17
c-kattis: {like: c17, flags: [-std=gnu17, -O2, -pipe, -pthread], fixed_flags: [-fsigned-char]}
# Under -std=c11, glibc would hide strdup() and others, and a call to one would crash.
c-codeforces: {like: c17, title: C11, flags: [-std=gnu11, -O2, -pipe, -DONLINE_JUDGE, -fno-strict-aliasing, -pthread]}
c: {like: c17, extensions: [.c], uva: ansi-c, kattis: c-kattis, codeforces: c-codeforces}

java-current:
  title: Java
  package: default-jdk-headless
  source: Main.java
  grammar: java
  draft_flags: [-Xmaxerrs, "100000", -XDshould-stop.ifError=FLOW]
  utf8: true
  entry_class: any
  locate: {arguments: [-J-XshowSettings:properties, -version], match: "java.home = (.*)", path: "{}/bin/javac"}
  version: [-version]
  reads: [/etc/java*, /etc/crypto-policies, /usr/share/crypto-policies, /usr/share/javazi*]
  build: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xmx1g, -J-Xss16m,
          -encoding, UTF-8, -proc:none, -nowarn, "{flags}", -d, ., "{sources}"]
  # The heap is what the limit bounds: its old generation gets all of it.
  run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisplayVMOutputToStderr, -Xlog:disable, "-Xmx{heap_mib}m",
        -Xmn16m, "-Xss{stack_mib}m", -DONLINE_JUDGE=true, -Dfile.encoding=UTF-8, -cp, "{dir}", "{entry}"]
  warm: jvm
  probe: [-version]
  memory_allowance: 256MiB
  hello: "class Main { public static void main(String[] arguments) {} }"
  out_of_memory: "^(Exception in thread .*|Caused by: |Exception: )java.lang.OutOfMemoryError"
  stack_overflow: "^(Exception in thread .*|Caused by: )java.lang.StackOverflowError"
  thread_death: "^Exception in thread \""
  exception: "^Exception in thread \"[^\"]*\" (.*)"
  frame: "\\({source}:([0-9]+)\\)"
java8: {like: java-current, title: Java 8, flags: [--release, "8", -Xlint:-options], entry_class: Main, newer: java-current}
java-kattis:
  like: java-current
  run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisplayVMOutputToStderr, -Xlog:disable, "-Xmx{heap_mib}m",
        -Xmn16m, -Xss64m, -Dfile.encoding=UTF-8, -cp, "{dir}", "{entry}"]
java-codeforces:
  like: java-current
  run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisplayVMOutputToStderr, -Xlog:disable, "-Xmx{heap_mib}m",
        -Xmn16m, -Xss64m, -DONLINE_JUDGE=true, -Dfile.encoding=UTF-8, -cp, "{dir}", "{entry}"]
java-atcoder: {like: java-current, entry_class: Main}
java: {like: java-current, extensions: [.java], uva: java8, kattis: java-kattis, codeforces: java-codeforces, atcoder: java-atcoder}

python-current:
  title: Python 3
  package: python3
  source: solution.py
  grammar: python
  python_modules: true
  utf8: true
  declares_encoding: "^[ \t\f]*#.*coding[:=]"
  locate: {arguments: [-c, "import os, sys; print('at', os.path.realpath(sys.executable))"], match: "^at (.*)"}
  build: [python3, -I, -B, "{data}/check_python.py", "{flags}", "{sources}"]
  run: [python3, -E, -s, -B, "{dir}/{entry}"]
  warm: python
  probe: [-V]
  # Python keeps its frames on the heap. This caps their number at about what the memory limit holds.
  recursion_probe:
    - -c
    - |
      import runpy, sys
      allow = sys.setrecursionlimit
      sys.setrecursionlimit = lambda depth: allow(min(depth, {memory_mib} * 5000))
      runpy.run_path(sys.argv[1], run_name="__main__")
  hello: "pass"
  out_of_memory: "^MemoryError"
  stack_overflow: "^RecursionError"
  thread_death: "^Exception in thread "
  exception: "^([A-Za-z_.]*(Error|Exception|Iteration)(:.*)?)$"
  frame: "{source}\", line ([0-9]+)"
  innermost_frame_last: true
  warnings: [{match: "Python 3\\.5"}]
python-uva:
  like: python-current
  flags: [--uva]
  # Python 3.5 converts integers of any length to text and back.
  run: [python3, -E, -s, -B, -X, int_max_str_digits=0, "{dir}/{entry}"]
python: {like: python-current, extensions: [.py, .py3], aliases: [python3, py], uva: python-uva, kattis: pypy}

pascal:
  title: Pascal
  package: fp-compiler
  extensions: [.pas, .pp, .dpr]
  kattis: pascal-kattis
  source: solution.pas
  imports: "\\b[Uu][Ss][Ee][Ss][[:space:]](([^;]|\n)*);"
  module: "^[[:space:]]*[Uu][Nn][Ii][Tt][[:space:]]+[A-Za-z_][A-Za-z0-9_.]*[[:space:]]*;"
  version: [-iW]
  reads: [/etc/fpc*]
  build: [fpc, -O2, -Sg, -XS, -l-, -v0e, -dONLINE_JUDGE, -osolution, "{entry}"]
  run: ["{dir}/solution"]
  hello: "begin end."
  out_of_memory: "^(Runtime error 203 |EOutOfMemory)"
  stack_overflow: "^Runtime error 202 "
  exception: "^(Runtime error [0-9]+)"

pascal-kattis: {like: pascal, build: [fpc, -O2, -XS, -l-, -v0e, -osolution, "{entry}"]}
# With `yields`, a user's own entry of the same name owes nothing to the one here.

pypy:
  like: python-current
  yields: true
  title: PyPy 3
  aliases: [pypy3]
  package: pypy3
  build: [pypy3, -I, -B, "{data}/check_python.py", "{flags}", "{sources}"]
  run: [pypy3, -E, -s, -B, "{dir}/{entry}"]
  # By default the nursery is half of the processor's cache, so the memory used would depend on the machine.
  environment: [PYPY_GC_NURSERY=4MB]
  warm: none
  recursion_probe: []
  memory_allowance: 64MiB

rust:
  yields: true
  title: Rust
  aliases: [rs]
  package: rustc
  extensions: [.rs]
  kattis: rust-kattis
  utf8: true
  locate: {arguments: [--print, sysroot], match: "^(/.*)", path: "{}/bin/rustc"}
  build: [rustc, "{flags}", --error-format=short, -Awarnings, -o, solution, "{entry}"]
  flags: [--edition=2021, -O, --cfg, ONLINE_JUDGE, -Clink-arg=-s]
  sanitize_flags: [-Coverflow-checks=on]
  run: ["{dir}/solution"]
  warm: fork
  hello: "fn main() {}"
  compile_error: "^{source}:([0-9]+):[0-9]+: error[^:]*: (.*)"
  out_of_memory: "^memory allocation of [0-9]+ bytes failed"
  stack_overflow: "^thread .* has overflowed its stack"
  thread_death: "^thread .* panicked at"
  exception: "^thread .* (panicked at (.*:\n)?.*)"
  frame: "{source}:([0-9]+):[0-9]+"

rust-kattis: {like: rust, flags: [--edition=2021, -Copt-level=3, -Clink-arg=-s]}
go:
  yields: true
  title: Go
  aliases: [golang]
  package: golang-go
  extensions: [.go]
  kattis: go-kattis
  utf8: true
  locate: {arguments: [env, GOROOT], match: "^(/.*)", path: "{}/bin/go"}
  version: [version]
  reads: [/usr/share/go*, "{prefix}/{src,pkg,go.env,VERSION}"]
  environment: [CGO_ENABLED=0, GO111MODULE=off, GOTOOLCHAIN=local, GOMAXPROCS=2, GOTELEMETRY=off]
  # From version 1.20, a build compiles the standard packages that it uses, which takes several seconds.
  primer: |
    package main
    import (_ "bufio"; _ "container/heap"; _ "fmt"; _ "math"; _ "math/bits"; _ "sort"; _ "strconv"; _ "strings")
    func main() {}
  compile_time: 60s
  build: [go, build, "{flags}", -o, solution, "{sources}"]
  flags: [-tags, ONLINE_JUDGE, "-ldflags=-s -w"]
  run: ["{dir}/solution"]
  hello: "package main\nfunc main() {}"
  compile_error: "{source}:([0-9]+):[0-9]+: (.*)"
  out_of_memory: "^fatal error: (runtime: )?out of memory"
  stack_overflow: "^fatal error: stack overflow"
  exception: "^((panic|fatal error): .*)"
  frame: "/{source}:([0-9]+)"

go-kattis: {like: go, flags: ["-ldflags=-s -w"]}
kotlin:
  like: java-current
  yields: true
  title: Kotlin
  aliases: [kt]
  package: kotlin
  extensions: [.kt]
  source: solution.kt
  entry_class: ""
  entry_jar: solution.jar
  kattis: kotlin-kattis
  codeforces: kotlin-codeforces
  locate: ~
  reads: [/etc/java*, /etc/crypto-policies, /usr/share/crypto-policies, /usr/share/java*, "{prefix}/build.txt"]
  environment:
    - JAVA_OPTS=-Xmx1g -Xss16m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:-PrintWarnings
      -Djava.io.tmpdir=.
    - CONDA_PREFIX={prefix}  # conda-forge's kotlinc finds itself by it.
  compile_time: 60s
  build: [kotlinc, -nowarn, "{flags}", "{sources}", -include-runtime, -d, solution.jar]
  run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisplayVMOutputToStderr, -Xlog:disable, "-Xmx{heap_mib}m",
        -Xmn16m, "-Xss{stack_mib}m", -DONLINE_JUDGE=true, -Dfile.encoding=UTF-8, -cp, "{dir}/solution.jar", "{entry}"]
  warm: none
  hello: "fun main(arguments: Array<String>) {}"

kotlin-kattis:
  like: kotlin
  run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisplayVMOutputToStderr, -Xlog:disable, "-Xmx{heap_mib}m",
        -Xmn16m, -Xss64m, -Dfile.encoding=UTF-8, -cp, "{dir}/solution.jar", "{entry}"]
kotlin-codeforces:
  like: kotlin
  run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:+DisplayVMOutputToStderr, -Xlog:disable, "-Xmx{heap_mib}m",
        -Xmn16m, -Xss64m, -DONLINE_JUDGE=true, -Dfile.encoding=UTF-8, -cp, "{dir}/solution.jar", "{entry}"]
javascript:
  yields: true
  title: JavaScript
  aliases: [js, node]
  package: nodejs
  extensions: [.js, .cjs]
  kattis: javascript-kattis
  dialect: &v8-shell
    entry: javascript-v8
    site: codeforces
    match: "(^|[^.[:alnum:]_$])readline *\\( *\\)"
    # Without one of these, a program for Node.js cannot read its input.
    unless: "\\brequire *\\(|\\bprocess\\.|\\bimport\\b"
    note: this calls readline(), which the V8 shell of Codeforces has, and Node.js does not
  utf8: true
  locate: {arguments: [-p, process.execPath], match: "^(/.*)"}
  reads: [/usr/share/nodejs, /etc/ssl/openssl.cnf]
  build: [node, --check, "{entry}"]
  run: [node, "--max-old-space-size={memory_mib}", "--stack-size={frames_kib}", "{dir}/{entry}"]
  probe: [-e, "0"]
  memory_allowance: 64MiB
  hello: "0"
  compile_error: "{source}:([0-9]+)\n(.*\n)*(SyntaxError.*)"
  out_of_memory: "JavaScript heap out of memory|^RangeError: Array buffer allocation failed"
  stack_overflow: "^RangeError: Maximum call stack size exceeded"
  exception: "^([A-Za-z]*Error\\b.*)"
  frame: "{source}:([0-9]+)"
javascript-kattis: {like: javascript, dialect: *v8-shell, run: [node, "--max-old-space-size={memory_mib}", "{dir}/{entry}"]}
javascript-v8:
  like: javascript
  title: JavaScript V8
  run:
    - node
    - "--max-old-space-size={memory_mib}"
    - "--stack-size={frames_kib}"
    - -e
    # The shell's functions. Output is flushed before each wait for input, so that a dialogue works too.
    - |
      {
        const fs = require("fs");
        const decoder = new (require("string_decoder").StringDecoder)();
        const block = Buffer.alloc(65536);
        let unread = "", at = 0, unwritten = "";
        const flush = () => {
          const bytes = Buffer.from(unwritten);
          unwritten = "";
          for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
        };
        globalThis.readline = () => {
          let line = "";
          for (;;) {
            const end = unread.indexOf("\n", at);
            line += unread.slice(at, end < 0 ? unread.length : end);
            at = end + 1;
            if (end >= 0) return line;
            flush();
            const size = fs.readSync(0, block);
            unread = decoder.write(block.subarray(0, size));
            if (size === 0) return line === "" ? undefined : line;
          }
        };
        const put = (values, end) => {
          unwritten += values.map(String).join(" ") + end;
          if (unwritten.length >= block.length) flush();
        };
        globalThis.write = (...values) => put(values, "");
        globalThis.print = console.log = (...values) => put(values, "\n");
        globalThis.quit = (status) => process.exit(status);
        process.on("exit", flush);
        require("vm").runInThisContext(fs.readFileSync(process.argv[1], "utf8"), process.argv[1]);
      }
    - "{dir}/{entry}"
javascript-module: {like: javascript, yields: true, extensions: [.mjs], source: solution.mjs}
