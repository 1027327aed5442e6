# The minute hand gains 5.5 degrees a minute on the hour hand.
import sys

for time in sys.stdin.read().split():
    hour, minute = map(int, time.split(":"))
    if hour == 0:
        break
    lead = 5.5 * (60 * hour + minute) % 360
    print("{:.3f}".format(180 - abs(180 - lead)))
