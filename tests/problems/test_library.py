"""Every shipped UVa problem is whole, and its reference answers its samples. scripts/verify-problems does the rest."""

import json
import os
import re
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

import yaml
from support import ROOT, Scratch

FOLDERS = sorted((ROOT / "problems").glob("[0-9]*"), key=lambda folder: int(folder.name))


def spec_of(folder):
    return yaml.safe_load((folder / "problem.yaml").read_text())


class Library(Scratch):
    def test_each_problem_has_all_its_parts(self):
        self.assertEqual(len(FOLDERS), 102)
        for folder in FOLDERS:
            with self.subTest(folder.name):
                spec = spec_of(folder)
                self.assertEqual(spec["judge"], "uva")
                self.assertLessEqual({"title", "kind", "limits", "reference", "input", "tests"}, set(spec))
                self.assertEqual("testlib" in spec.get("checker", {}), (folder / "check.cpp").exists())
                self.assertRegex((folder / "statement.md").read_text(), rf"^# .* \(UVa {folder.name}\)\n")
                self.assertTrue(list(folder.glob("samples/*.in")))
                verdicts = {file.parent.name for file in folder.glob("solutions/*/*")}
                self.assertGreater(verdicts, {"ac"})

    def test_each_sample_is_legal_and_has_the_answer_of_the_reference(self):
        def answer(sample):
            command = ["reference", sample.parent.parent.name]
            with sample.open() as given:
                return subprocess.run(command, stdin=given, cwd=self.folder, env=self.environment, capture_output=True)

        samples = [sample for folder in FOLDERS for sample in folder.glob("samples/*.in")]
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            for sample, done in zip(samples, pool.map(answer, samples)):
                with self.subTest(sample):
                    self.assertEqual(done.returncode, 0, done.stderr)
                    self.assertEqual(done.stdout, sample.with_suffix(".ans").read_bytes())

    def test_the_guide_lists_each_with_its_title_and_kind(self):
        listed = json.loads(self.call("prejudge", "list", "--format", "json").stdout)["problems"]
        shipped = [(each["id"], each["title"], each["kind"]) for each in listed if each["id"].isdigit()]
        row = r"^\| (\d+) \| \[(.*)\]\(\.\./problems/\1/statement\.md\) \| ([^|]*) \|"
        self.assertEqual(re.findall(row, (ROOT / "docs/uva.md").read_text(), re.MULTILINE), shipped)
        self.assertEqual(len(shipped), len(FOLDERS))


if __name__ == "__main__":
    unittest.main()
