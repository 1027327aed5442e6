# A finger presses once for each run of notes that need it.
import re

NOTES_OF_FINGER = ["DEFGAB", "cdefgabDEFGAB", "cdefgaCDEFGA", "cdefgDEFG", "", "", "cdefDEF", "cdeDE", "cdD", "c"]

for _ in range(int(input())):
    song = input()
    print(*(len(re.findall("[" + notes + "]+", song)) if notes else 0 for notes in NOTES_OF_FINGER))
