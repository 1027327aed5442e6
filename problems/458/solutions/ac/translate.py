# Translates the whole text by a table, which leaves the line ends alone.
import sys

table = bytes.maketrans(bytes(range(39, 127)), bytes(range(32, 120)))
sys.stdout.buffer.write(sys.stdin.buffer.read().translate(table))
