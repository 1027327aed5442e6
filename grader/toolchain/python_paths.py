"""Says where this Python, started as the user starts it, finds modules. Each line is a word and its subject:

standard NAME    a module of the standard library
packages FOLDER  installed packages that are the user's own: a venv's, or the user's site-packages
folder FOLDER    any other folder on the path, such as one of PYTHONPATH
"""

import os
import site
import sys

INSTALLED = ("site-packages", "dist-packages")


def is_below(path: str, folder: str) -> bool:
    return (os.path.realpath(path) + os.sep).startswith(os.path.join(os.path.realpath(folder), ""))


def main() -> None:
    standard = os.path.dirname(os.__file__)
    given = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]
    names = set(sys.builtin_module_names)
    for folder in filter(os.path.isdir, sys.path[1:]):
        is_installed = os.path.basename(folder) in INSTALLED
        in_venv = sys.prefix != sys.base_prefix and is_below(folder, sys.prefix)
        if is_below(folder, standard) and not is_installed:
            names.update(name.split(".")[0] for name in os.listdir(folder))
        elif not is_installed:
            print("folder", folder)
        elif in_venv or folder == site.USER_SITE or folder in given:
            print("packages", folder)
    for name in sorted(names):
        print("standard", name)


if __name__ == "__main__":
    main()
