"""The completion scripts, in their real shells, and the man pages."""

import os
import pty
import select
import unittest

from support import BUILD, Scratch

SHARE = BUILD / "share"
COMPLETIONS = {
    "grader ju": "judge",
    "prejudge stress 10920 a.c --aga": "--against",
    "testgen 10920 --kind e": "edge",
    "grader judge 1093": "10931",
}


class Shells(Scratch):
    def test_bash(self):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _prejudge; echo "${COMPREPLY[*]}"'
        for typed, completed in COMPLETIONS.items():
            self.assertEqual(
                self.call("bash", "-c", script, SHARE / "bash-completion/completions/grader", *typed.split()).stdout,
                completed + "\n",
            )

    def test_fish(self):
        self.environment["HOME"] = str(self.folder)
        for typed, completed in COMPLETIONS.items():
            found = self.call(
                "fish",
                "-c",
                "source $argv[1]; complete -C $argv[2]",
                SHARE / "fish/vendor_completions.d/grader.fish",
                typed,
            )
            self.assertEqual(found.stdout.split()[0], completed)

    def test_zsh(self):
        # Ctrl-B prints the line as completed so far, and clears it.
        self.write(
            ".zshrc",
            f"fpath+='{SHARE}/zsh/vendor-completions'; autoload compinit; compinit -u -D\n"
            'show() { print "<<$BUFFER>>"; BUFFER= }; zle -N show; bindkey -e; bindkey "^B" show; PS1="ready>>"\n',
        )
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(self.folder)
            os.execvpe("zsh", ["zsh", "-d", "-i"], {**self.environment, "ZDOTDIR": str(self.folder), "TERM": "xterm"})
        self.addCleanup(os.waitpid, child, 0)
        self.addCleanup(os.close, terminal)

        def read_until(ending):
            text = ""
            while ending not in text:
                self.assertTrue(select.select([terminal], [], [], 60)[0], text)
                text += os.read(terminal, 4096).decode(errors="replace")
            return text

        read_until("ready>>")
        for typed, completed in COMPLETIONS.items():
            os.write(terminal, f"{typed}\t\x02".encode())
            self.assertIn(f"<<{typed.rsplit(' ', 1)[0]} {completed}", read_until(">>\r\n"))

    def test_man_pages_render_cleanly_and_hold_every_option(self):
        for program, option in (
            ("prejudge", "--validate"),
            ("grader", "--shard"),
            ("testgen", "--kind"),
            ("reference", "--help"),
        ):
            page = self.call("groff", "-man", "-ww", "-Tascii", "-P-cbou", SHARE / f"man/man1/{program}.1")
            self.assertEqual(page.stderr, "")
            self.assertIn(option, page.stdout)


if __name__ == "__main__":
    unittest.main()
