"""tidy.py LLVM BUILD CACHE FILE...: runs clang-tidy on each file that it has not passed as it is now.

A pass is remembered under a hash of the tool, its settings, the command and every file that the source includes.
The hash names no checkout, so all of them share the cache.

Most of a file's time goes to its headers, so neighbours are first checked as one text. If that has a finding,
each is checked alone.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path.cwd()
KEPT_UNUSED_SECONDS = 30 * 24 * 3600
# For the shipped solutions and the fixtures, which are no part of the build.
STANDARDS = {".cpp": "-std=c++20", ".c": "-std=gnu17"}
# As in the tests' unity build, so that the names in a batch do not clash.
BATCH_SIZE = 14


class Command(NamedTuple):
    flags: list[str]
    batch: str


@functools.cache
def digest(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()


def read_commands(build: Path) -> dict[Path, Command]:
    """Each source's flags, without the compiler, the source and the object."""
    commands = {}
    sources_seen: Counter[str] = Counter()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words.index("-o")
        target = words[output + 1].partition(".dir/")[0]
        flags = words[1:output]
        batch = f"{target} {sources_seen[target] // BATCH_SIZE} {flags}"
        sources_seen[target] += 1
        commands[Path(entry["file"]).resolve()] = Command(flags, batch)
    return commands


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
        self.build = build
        self.commands = read_commands(build)
        self.cache = cache
        self.settings = subprocess.check_output([self.tool, "--version"], text=True) + digest(".clang-tidy")

    def command(self, file: Path) -> Command:
        return self.commands.get(file.resolve(), Command([STANDARDS[file.suffix]], str(file)))

    def stamp(self, file: Path) -> Path:
        flags = self.command(file).flags
        command = [self.compiler, *without_precompiled_header(flags), "-M", str(file)]
        rule = subprocess.check_output(command, text=True).replace("\\\n", " ")
        included = [word.replace("\\ ", " ") for word in re.split(r"(?<!\\)\s+", rule.strip())[1:]]
        # CMake's wrapper around a precompiled header holds nothing but that header's path.
        contents = [f"{name} {digest(name)}" for name in included if not name.endswith("cmake_pch.hxx")]
        text = "\n".join([self.settings, *flags, *contents]).replace(str(ROOT), "")
        return self.cache / hashlib.sha256(text.encode()).hexdigest()

    def run(self, file: Path, flags: list[str]) -> subprocess.CompletedProcess[str]:
        command = [self.tool, "--quiet", "--config-file=.clang-tidy", str(file), "--", *flags]
        return subprocess.run(command, capture_output=True, text=True)

    def pass_together(self, files: list[Path]) -> bool:
        # Some checks look at the main file alone, so the sources are copied into it and not included.
        with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=self.build) as joined:
            joined.writelines(file.read_text() for file in files)
            joined.flush()
            return self.run(Path(joined.name), self.command(files[0]).flags).returncode == 0

    def pass_alone(self, file: Path) -> bool:
        done = self.run(file, self.command(file).flags)
        if done.returncode != 0:
            print(done.stdout + done.stderr, end="", flush=True)
        return done.returncode == 0

    def find_clean(self, batch: list[Path]) -> list[Path]:
        if len(batch) > 1 and self.pass_together(batch):
            return batch
        return [file for file in batch if self.pass_alone(file)]


def drop_unused(cache: Path) -> None:
    for stamp in cache.iterdir():
        if time.time() - stamp.stat().st_mtime > KEPT_UNUSED_SECONDS:
            stamp.unlink()


def main(llvm: str, build: str, cache: str, *files: str) -> int:
    Path(cache).mkdir(parents=True, exist_ok=True)
    tidy = Tidy(llvm, Path(build), Path(cache))
    paths = [Path(file).absolute() for file in files]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        stamps = dict(zip(paths, pool.map(tidy.stamp, paths), strict=True))
        unchanged = [file for file in paths if stamps[file].exists()]
        batches = defaultdict(list)
        for file in paths:
            if file not in unchanged:
                batches[tidy.command(file).batch].append(file)
        clean = [file for found in pool.map(tidy.find_clean, batches.values()) for file in found]
    for file in unchanged + clean:
        stamps[file].touch()
    drop_unused(Path(cache))
    failed = len(paths) - len(unchanged) - len(clean)
    print(f"clang-tidy: {len(clean)} clean, {len(unchanged)} unchanged, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
