"""Uses a batch's report.html in Chromium, by keyboard."""

import json
import unittest

from browser import Browser, Keys

OVERFLOW = "Overflow: a number is too large for its type"
LONG = "downloads/algorithms-and-data-structures/winter-term/homework-3/submissions"


class Page(Browser):
    def grade_faults(self):
        """Many tests, below a long path. Three overflows fail on two inputs, and a crash on one of those."""
        reading = '#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n'
        overflow = (
            reading + '  volatile int twice = n * K;\n  printf("%d\\n", n + n + (twice / (long long)K != n));\n}\n'
        )
        sources = {
            "cafe\u0301.c": overflow.replace("K", "3"),
            "b.c": overflow.replace("K", "5"),
            "c.c": overflow.replace("K", "n"),
            "loud.py": "import sys\nn = int(input())\nif n > 9999: print('noise ' * 2000, file=sys.stderr); n / 0\nprint(2 * n)",
            "silent.py": "",
            "broken.c": "int main( {",
            "right.py": "print(2 * int(input()))",
        }
        for index, n in enumerate([*range(1, 41), 65536, 1000000000]):
            self.write(f"t/a-long-name-of-a-test-{index}.in", str(n))
            self.write(f"t/a-long-name-of-a-test-{index}.ans", str(2 * n))
        for name, text in sources.items():
            self.write(f"{LONG}/{name}", text)
        self.call("grader", "batch", "t", LONG, "--out", "out")

    def background(self, scheme):
        self.browser.execute_cdp_cmd(
            "Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        )
        self.picture(scheme)
        return self.browser.execute_script("return getComputedStyle(document.body).backgroundColor")

    def test_a_class_can_be_explored_by_keyboard(self):
        self.grade_class()
        self.open()
        self.assertEqual(len(self.texts("#plot circle")), 5)
        self.assertEqual(self.texts("#grid tbody tr:nth-child(3) td")[:5], ["✓", "✓", "✓", "WA", ""])
        self.tab_to("46341 2147302922")
        self.press(Keys.ENTER)
        self.assertEqual(self.texts("#table tbody button"), ["class/overflow.cpp", "class/overflow2.cpp"])
        self.press(Keys.ENTER)
        self.tab_to("Verdict")
        self.press(Keys.ENTER)
        self.assertEqual(self.texts("#table .verdict"), ["AC", "CE", "WA", "WA", "WA", "WA"])
        self.tab_to("=1+1")
        self.press(Keys.SPACE)
        self.tab_to("overflow.cpp")
        self.press(Keys.ENTER)
        details = "".join(self.texts(".detail"))
        self.assertIn("</script>=1+1<img", details)
        self.assertIn("const int last = (side + 1) * (side + 1);", details)
        self.assertEqual((self.texts("img, #skipped b"), self.browser.title), ([], "10920 · Spiral Tap"))
        self.assertNotEqual(self.background("light"), self.background("dark"))
        self.press("/", "SWAPPED")
        self.assertEqual(self.texts("#shown"), ["1 of 6 shown"])
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.browser.execute_script("return performance.getEntriesByType('resource')"), [])

    def test_an_acceptance_shows_what_went_unchecked(self):
        for name, text in {"t/1.in": "3", "t/1.ans": "6", "t/<b>2.ans": "8", "class/a.py": "print(6)"}.items():
            self.write(name, text)
        self.call("grader", "batch", "t", "class", "--out", "out")
        self.open()
        self.assertIn("AC Accepted (partly checked)", self.texts("#table tbody td"))
        self.tab_to("a.py")
        self.press(Keys.ENTER)
        self.assertEqual("".join(self.texts(".detail")).count("<b>2.ans"), 1)

    def test_a_fix_is_shown_as_text(self):
        source = "print(int(input()) * 3)  # <img src=x>"
        for name, text in {"t/1.in": "3", "t/1.ans": "6", "t/2.in": "5", "t/2.ans": "10", "class/a.py": source}.items():
            self.write(name, text)
        self.call("grader", "batch", "t", "class", "--out", "out", "--fix")
        self.open()
        self.tab_to("a.py")
        self.press(Keys.ENTER)
        self.assertIn("+print(int(input()) * 2)  # <img src=x>", "".join(self.texts(".detail")))
        self.assertEqual(self.texts("img"), [])

    def test_groups_search_and_details(self):
        self.grade_faults()
        self.open()
        causes = self.texts("#causes button")
        self.assertEqual(causes[0], f"3{OVERFLOW}3 × WA")
        self.assertEqual(len([cause for cause in causes if cause.startswith("1Does not compile: expected")]), 1)
        self.assertIn(
            f"2655361 × {OVERFLOW}; 1 × Uncaught exception: ZeroDivisionError",
            [text.strip() for text in self.texts("#groups button")],
        )
        self.assertIn("WA Wrong answer", self.texts("#legend > span"))
        for query in ("cafe", "CAF\u00c9", " cafe\u0301 ", "overflow  caf"):
            self.assertEqual(self.search(query), ["cafe\u0301.c"], query)
        self.assertEqual(self.search("wrong answer"), ["b.c", "c.c", "cafe\u0301.c", "silent.py"])
        self.assertEqual(len(self.search("")), 7)
        for name in ("loud.py", "silent.py", "b.c"):
            self.click("#table tbody button", name)
        details = self.texts(".detail")
        self.assertIn("ZeroDivisionError", "".join(self.texts(".detail .wide")))
        self.assertIn("(no output)", details[2])
        self.assertEqual(self.texts(".detail mark")[0], "  volatile int twice = n * 5;\n")
        self.script("find('#plot circle[tabindex=\"0\"]').focus()")
        first = self.texts("#dot")
        self.press(Keys.ARROW_RIGHT)
        self.assertNotEqual(self.texts("#dot"), first)
        self.assertRegex(self.texts("#dot button")[0], r"^\S+\.(c|py): [A-Z]+, ")
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_the_address_holds_the_view(self):
        self.grade_faults()
        self.open()
        self.click("#causes button", OVERFLOW)
        self.search("caf")
        self.click("#table tbody button")
        link = self.browser.find_element("css selector", ".address a").get_attribute("href")
        self.browser.refresh()
        self.assertEqual((self.texts("#shown"), len(self.texts(".detail"))), (["1 of 7 shown"], 1))
        self.assertEqual(self.texts("#active button"), [f"✕ cause: {OVERFLOW}"])
        self.search("")
        self.click("#active button")
        self.assertEqual(self.texts("#shown"), ["7 of 7 shown"])
        self.browser.get("about:blank")
        self.browser.get(link)
        self.assertEqual(self.script("return document.activeElement.textContent"), "cafe\u0301.c")
        self.assertEqual(len(self.texts(".detail")), 1)

    def test_nothing_is_cut_off_on_a_phone_or_on_paper(self):
        self.grade_faults()
        self.open(f"out/report.html#open={LONG}/loud.py")
        self.resize(390)
        self.picture("phone")
        self.assertEqual(self.cut_off("#table .verdict, #table td button, .detail h4, .detail p, #search"), [])
        self.assertEqual(
            self.script("return document.documentElement.scrollWidth - document.documentElement.clientWidth"), 0
        )
        self.resize(700)
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        self.picture("paper")
        self.assertEqual(self.cut_off("#table td, #grid td:not(:empty), .groups button, .detail pre"), [])

    def test_a_class_links_to_its_students_and_their_submissions(self):
        for name, text in {
            "t/1.in": "3", "t/1.ans": "6", "t/2.in": "4", "t/2.ans": "8",
            "in/Zo\u00eb #1/a.py": "print(6)", "in/other/a.py": "print(2 * int(input()))",
            "a.yaml": "version: 1\nproblems: [{name: two times, problem: t, points: 10}]",
        }.items():  # fmt: skip
            self.write(name, text)
        self.call("grader", "class", "a.yaml", "in", "--out", "out")
        self.open("out/report.html#search=zoe")
        self.resize(390)
        self.assertEqual(self.texts("#shown"), ["1 of 2 shown"])
        self.assertEqual(self.texts("#spread li"), ["51", "101"])
        self.assertEqual(self.cut_off("#grades tbody tr:not([hidden]) > *"), [])
        self.click("#grades td a", "WA")
        self.assertIn("print(6)", self.texts(".detail")[0])
        self.browser.back()
        self.click("#grades th a", "Zo")
        self.assertEqual(self.texts("h1, h2"), ["Zo\u00eb #1", "two times: 5 of 10 points"])
        self.assertEqual(self.cut_off("p, pre:not(.log)"), [])

    def test_a_long_list_of_inputs_says_how_many_it_hides(self):
        for n in range(1, 10):
            self.write(f"t/{n}.in", str(n))
            self.write(f"t/{n}.ans", str(n))
            self.write(f"class/{n}.py", f"print(input().replace('{n}', '0'))")
        self.call("grader", "batch", "t", "class", "--out", "out", "--no-shrink")
        self.open()
        self.assertEqual(len(self.texts("#groups li:not([hidden])")), 6)
        self.click(".more", "Show 3 more inputs")
        self.assertEqual(len(self.texts("#groups li:not([hidden])")), 9)

    def test_a_thousand_rows(self):
        for index in range(1000):
            self.write(f"class/{index}.py", f"print({index % 2})")
        self.call("grader", "batch", "10161", "class", "--out", "out", "--no-shrink")
        self.assertEqual(json.loads((self.folder / "out/run.json").read_text())["records"], 1000)
        self.open()
        self.assertEqual(len(self.texts("#grid tbody tr")), 1000)
        self.tab_to("Submission")
        self.press(Keys.ENTER)
        self.assertEqual(self.texts("#table tbody button")[:2], ["class/999.py", "class/998.py"])


if __name__ == "__main__":
    unittest.main()
