# Finds the words by a regular expression.
import re
import sys

for line in sys.stdin:
    print(len(re.findall("[A-Za-z]+", line)))
