# The language table. docs/languages.md describes each key, and how to extend the table.

c++20:
  title: C++20
  package: g++
  source: solution.cpp
  headers: true
  include_flag: -I
  build: [g++, "{flags}", "{sources}", -o, solution, -lm]
  flags: [-std=gnu++20, -O2, -pipe, -DONLINE_JUDGE, -pthread]
  # char is unsigned on AArch64, and signed on every judge.
  fixed_flags: &gcc-fixed [-DONLINE_JUDGE, -fsigned-char]
  warning_flags: &gcc-warnings [-Wformat, -Wuninitialized, -Wreturn-type, -fmax-errors=20]
  sanitize_flags: &gcc-sanitizers [-O0, -g, -w, "-fsanitize=address,undefined,float-cast-overflow",
                                   -fno-sanitize-recover=all, -D_GLIBCXX_DEBUG]
  helper_flags: [-static]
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
c++17: {like: c++20, title: C++17, flags: [-std=gnu++17, -O2, -pipe, -DONLINE_JUDGE, -pthread], newer: c++20}
c++14: {like: c++17, title: C++14, flags: [-std=gnu++14, -O2, -pipe, -DONLINE_JUDGE, -pthread]}
c++11:
  like: c++17
  title: C++11
  libraries: [-lcrypt]
  flags: [-std=c++11, -O2, -pipe, -DONLINE_JUDGE]
  # Today's GCC lets these through with a warning. UVa's 5.3 does not know them.
  rejects: "warning: .* (only available with '?-std=c\\+\\+(17|1z|20|2a)|(is|are) a C\\+\\+(17|20) extension)"
c++98: {like: c++11, title: C++98, flags: [-std=gnu++98, -O2, -pipe, -DONLINE_JUDGE]}
c++: {like: c++20, extensions: [.cpp, .cc, .cxx, .c++, .C], aliases: [cpp], uva: c++11}

c17:
  title: C17
  package: gcc
  source: solution.c
  headers: true
  include_flag: -I
  build: [gcc, "{flags}", "{sources}", -o, solution, -lm]
  flags: [-std=gnu17, -O2, -pipe, -DONLINE_JUDGE, -pthread]
  fixed_flags: *gcc-fixed
  warning_flags: *gcc-warnings
  sanitize_flags: *gcc-sanitizers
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
c: {like: c17, extensions: [.c], uva: ansi-c}

java-current:
  title: Java
  package: default-jdk-headless
  source: Main.java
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
java: {like: java-current, extensions: [.java], uva: java8}

python-current:
  title: Python 3
  package: python3
  source: solution.py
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
python: {like: python-current, extensions: [.py, .py3], aliases: [python3, py], uva: python-uva}

pascal:
  title: Pascal
  package: fp-compiler
  extensions: [.pas, .pp, .dpr]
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
