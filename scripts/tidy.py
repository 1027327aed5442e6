"""tidy.py LLVM BUILD CACHE FILE...: runs clang-tidy on each file that it has not passed as it is now.

A pass is remembered under a hash of the tool, its settings, the command and every file that the source includes.
The hash names no checkout, so all of them share the cache.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path.cwd()
KEPT_UNUSED_SECONDS = 30 * 24 * 3600
# For the shipped solutions and the fixtures, which are no part of the build.
STANDARDS = {".cpp": "-std=c++20", ".c": "-std=gnu17"}


@functools.cache
def digest(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


def read_flags(build: Path) -> dict[Path, list[str]]:
    """Each source's flags, without the compiler, the source and the object."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags[Path(entry["file"]).resolve()] = words[1 : words.index("-o")]
    return flags


def without_precompiled_header(flags: list[str]) -> list[str]:
    if "-include-pch" not in flags:
        return flags
    option = flags.index("-include-pch")
    # The option and its value each follow an -Xclang.
    return flags[: option - 1] + flags[option + 3 :]


class Tidy:
    def __init__(self, llvm: str, build: Path, cache: Path) -> None:
        self.compiler = f"clang-{llvm}"
        self.tool = f"clang-tidy-{llvm}"
        self.flags = read_flags(build)
        self.cache = cache
        self.settings = subprocess.check_output([self.tool, "--version"], text=True) + digest(".clang-tidy")

    def key(self, file: Path, flags: list[str]) -> str:
        command = [self.compiler, *without_precompiled_header(flags), "-M", str(file)]
        rule = subprocess.check_output(command, text=True).replace("\\\n", " ")
        included = [word.replace("\\ ", " ") for word in re.split(r"(?<!\\)\s+", rule.strip())[1:]]
        # CMake's wrapper around a precompiled header holds nothing but that header's path.
        contents = [f"{name} {digest(name)}" for name in included if not name.endswith("cmake_pch.hxx")]
        text = "\n".join([self.settings, *flags, *contents]).replace(str(ROOT), "")
        return hashlib.sha256(text.encode()).hexdigest()

    def check(self, file: Path) -> str:
        flags = self.flags.get(file.resolve(), [STANDARDS[file.suffix]])
        stamp = self.cache / self.key(file, flags)
        if stamp.exists():
            stamp.touch()
            return "unchanged"
        done = subprocess.run([self.tool, "--quiet", file, "--", *flags], capture_output=True, text=True)
        if done.returncode != 0:
            print(done.stdout + done.stderr, end="", flush=True)
            return "failed"
        stamp.touch()
        return "clean"


def drop_unused(cache: Path) -> None:
    for stamp in cache.iterdir():
        if time.time() - stamp.stat().st_mtime > KEPT_UNUSED_SECONDS:
            stamp.unlink()


def main(llvm: str, build: str, cache: str, *files: str) -> int:
    Path(cache).mkdir(parents=True, exist_ok=True)
    tidy = Tidy(llvm, Path(build), Path(cache))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(tidy.check, (Path(file).absolute() for file in files)))
    drop_unused(Path(cache))
    print("clang-tidy:", ", ".join(f"{results.count(result)} {result}" for result in sorted(set(results))))
    return int("failed" in results)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
