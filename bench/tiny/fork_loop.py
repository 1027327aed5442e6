"""fork_loop.py SCRIPT RUNS: the least that so many runs in a warm interpreter can cost.

It prints the seconds that they took. Standard input must be a file.
"""

import os
import sys
import time

with open(sys.argv[1]) as source:
    code = compile(source.read(), sys.argv[1], "exec")
output = os.memfd_create("output")
started = time.perf_counter()
for _ in range(int(sys.argv[2])):
    os.lseek(0, 0, os.SEEK_SET)
    os.lseek(output, 0, os.SEEK_SET)
    if os.fork() == 0:
        os.dup2(output, 1)
        exec(code, {"__name__": "__main__"})
        sys.stdout.flush()
        os._exit(0)
    if os.wait()[1] != 0:
        sys.exit(1)
print(time.perf_counter() - started)
