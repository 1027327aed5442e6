"""For the tests that need another language's parser, a shell or a browser."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The first names another build than the one that runs the tests, such as a sanitized one.
BUILD = Path(os.environ.get("PREJUDGE_BUILD") or os.environ.get("PREJUDGE_OWN_BUILD") or ROOT / "build")
HOSTILE = "=1+1<img src=x onerror=document.title='run'>\"&]]>\x1b[2J"


class Scratch(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="prejudge test.")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        path = f"{BUILD}/bin:{os.environ['PATH']}"
        self.environment = {**os.environ, "XDG_CACHE_HOME": f"{folder.name}/cache", "PATH": path}

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def call(self, *command, statuses=(0,)):
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        self.assertIn(done.returncode, statuses, done.stdout + done.stderr)
        return done

    def grade_class(self):
        """Returns the terminal's summary. The reports are in out/."""
        for name in ("ac/spiral.cpp", "wa/overflow.cpp", "wa/swapped.cpp"):
            self.write("class/" + Path(name).name, (ROOT / "problems/10920/solutions" / name).read_text())
        self.write("class/overflow2.cpp", (self.folder / "class/overflow.cpp").read_text())
        self.write(f"{HOSTILE}.py", f"import os\nos.write(1, {('</script>' + HOSTILE).encode()!r} + b'\\0\\xff')")
        self.write("class/broken.c", "int main() { </script> }")
        self.write("class/<b>notes.txt", "")
        return self.call("grader", "batch", "10920", "class", f"{HOSTILE}.py", "--out", "out").stdout
