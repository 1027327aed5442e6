# shellcheck shell=bash disable=SC2034
# What the scripts share. A need is PACKAGE:TEST, where TEST is a command, <a header> or an absolute path.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

BUILD_NEEDS=(
  g++:g++ cmake:cmake make:make 'libboost-dev:<boost/version.hpp>'
  libboost-program-options-dev:libboost_program_options.so 'libyaml-cpp-dev:<yaml-cpp/parser.h>'
  'libfmt-dev:<fmt/format.h>' 'nlohmann-json3-dev:<nlohmann/json_fwd.hpp>' 'libxxhash-dev:<xxhash.h>'
  'libarchive-dev:<archive.h>' 'libcsv-dev:<csv.h>' 'libpugixml-dev:<pugixml.hpp>' 'libutf8proc-dev:<utf8proc.h>'
  'zlib1g-dev:<zlib.h>' 'libbz2-dev:<bzlib.h>' 'liblzma-dev:<lzma.h>' 'libzstd-dev:<zstd.h>' 'nettle-dev:<nettle/aes.h>'
  'libgumbo-dev:<gumbo.h>' poppler-utils:pdftohtml
)
JAVA_NEED=default-jdk-headless:javac
PYTHON_NEED=python3:python3
PASCAL_NEED=fp-compiler:fpc
PYPY_NEED=pypy3:pypy3
RUST_NEED=rustc:rustc
GO_NEED=golang-go:go
KOTLIN_NEED=kotlin:kotlinc
NODE_NEED=nodejs:node
TEST_NEEDS=(
  "$JAVA_NEED" "$PASCAL_NEED" "$PYPY_NEED" "$RUST_NEED" "$GO_NEED" "$KOTLIN_NEED" "$NODE_NEED"
  python3:/usr/bin/python3 'libgtest-dev:<gtest/gtest.h>' 'libgmock-dev:<gmock/gmock.h>'
  python3-yaml:/usr/lib/python3/dist-packages/yaml python3-jsonschema:/usr/lib/python3/dist-packages/jsonschema
  python3-numpy:/usr/lib/python3/dist-packages/numpy parallel:parallel zsh:zsh fish:fish groff-base:groff
)
# Ubuntu has Chromium only as a snap. There, the browser test runs if one is installed already.
if ! grep -qsi ubuntu /etc/os-release; then
  TEST_NEEDS+=(chromium:chromium chromium-driver:chromedriver python3-selenium:/usr/lib/python3/dist-packages/selenium)
fi

is_there() {
  case $1 in
    /*) [[ -e $1 ]] ;;
    \<*) [[ -e /usr/include/${1:1:-1} ]] || printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | g++ -E -x c++ - &>/dev/null ;;
    *.so) [[ $(g++ -print-file-name="$1" 2>/dev/null) == /* ]] ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
  local need missing=()
  for need in "$@"; do
    is_there "${need#*:}" || missing+=("${need%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null || { ((EUID != 0)) && ! command -v sudo >/dev/null; }; then
    echo "Please install these, or your system's equivalents, and try again: ${missing[*]}"
    return 1
  fi
  echo "Installing with apt-get$( ((EUID == 0)) || echo ', through sudo'): ${missing[*]}"
  # One unreachable third-party source must not stop the installation.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Results that are known by their content, and so serve every checkout.
DEVELOPER_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/prejudge-development

# Makes each build folder that is configured from here on compile through ccache.
use_compiler_cache() {
  install_missing ccache:ccache
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$DEVELOPER_CACHE/ccache CCACHE_BASEDIR=$ROOT
  export CCACHE_NOHASHDIR=1 CCACHE_PCH_EXTSUM=1 CCACHE_MAXSIZE=2G
  export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}

# Runs a command on the build folder, never two at once, and shows its output only if it fails.
quietly() {
  local output
  mkdir -p "$ROOT/build"
  output=$(flock "$ROOT/build" "$@" 2>&1) || { echo "$output" && return 1; }
}

configure() {
  quietly cmake -S "$ROOT" -B "$ROOT/build" -DCMAKE_BUILD_TYPE=Release -DPREJUDGE_TESTS="$1"
}

# Reads what a build prints, and says which part it has come to. Where nothing is compiled, it says nothing.
show_progress() {
  local line compiling='^(\[[ 0-9%/]+\]) Building .*CMakeFiles/(prejudge_)?([a-z0-9_]+)\.dir/' last=
  while IFS= read -r line; do
    [[ $line =~ $compiling && ${BASH_REMATCH[3]} != "$last" ]] || continue
    last=${BASH_REMATCH[3]}
    echo "${BASH_REMATCH[1]} $last"
  done
}

# Never two at once. The whole of its output is shown only if it fails.
build() {
  local log=$ROOT/build/build.$$.log status=0
  [[ -e $ROOT/build/Makefile || -e $ROOT/build/build.ninja ]] || configure AUTO || return
  [[ -x $ROOT/build/bin/grader ]] || echo "Building prejudge, once. It takes two or three minutes on two cores."
  flock "$ROOT/build" cmake --build "$ROOT/build" --parallel "$(nproc)" --target "$@" 2>&1 | tee "$log" | show_progress ||
    { status=1 && cat "$log"; }
  rm "$log"
  return "$status"
}
