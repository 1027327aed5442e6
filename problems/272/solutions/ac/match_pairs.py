# Matches each whole quotation, across lines too.
import re
import sys

sys.stdout.write(re.sub('"([^"]*)"', r"``\1''", sys.stdin.read()))
