"""Each folder of the source includes and links only those above it in the architecture's table."""

import re
import unittest

from support import ROOT

TABLE = re.findall(r"^\| `([\w/]+)/` \|", (ROOT / "CONTRIBUTING.md").read_text(), re.MULTILINE)
SOURCES = [
    path.relative_to(ROOT)
    for top in ("common", "reference", "testgen", "grader")
    for path in (ROOT / top).rglob("*")
    if path.suffix in (".h", ".cpp")
]


def layer_of(path):
    return next((place for place, folder in enumerate(TABLE) if str(path).startswith(folder + "/")), None)


class Layers(unittest.TestCase):
    def test_the_table_names_every_folder_and_no_other(self):
        self.assertEqual({layer_of(path) for path in SOURCES}, set(range(len(TABLE))))

    def test_includes_point_upward(self):
        checked = 0
        for path in SOURCES:
            for header in re.findall(r'^#include "(.*/.*)"', (ROOT / path).read_text(), re.MULTILINE):
                self.assertLessEqual(layer_of(header), layer_of(path), f"{path} includes {header}")
                checked += 1
        self.assertGreater(checked, len(SOURCES))

    def test_each_folder_is_a_target_that_links_upward(self):
        names = [folder.split("/")[-1] for folder in TABLE]
        lists = "".join(
            path.read_text()
            for top in {path.parts[0] for path in SOURCES}
            for path in (ROOT / top).rglob("CMakeLists.txt")
        )
        targets = dict(re.findall(r"prejudge_library\((?:\w+/)*(\w+)([^)]*)\)", lists))
        self.assertCountEqual(targets, names)
        for name, arguments in targets.items():
            for used in set(re.findall(r"prejudge_(\w+)", arguments)) & set(names):
                self.assertLess(names.index(used), names.index(name), f"{name} links {used}")


if __name__ == "__main__":
    unittest.main()
