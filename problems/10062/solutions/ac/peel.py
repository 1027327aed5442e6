# Takes one of each character from the line in every round. Those that run out in round k came k times.
import sys

blocks = []
for line in sys.stdin.read().splitlines():
    rest = line
    block = ""
    rounds = 0
    while rest:
        rounds += 1
        for character in sorted(set(rest), reverse=True):
            rest = rest.replace(character, "", 1)
            if character not in rest:
                block += "{} {}\n".format(ord(character), rounds)
    blocks.append(block)
sys.stdout.write("\n".join(blocks))
