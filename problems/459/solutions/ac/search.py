# Counts the searches that it takes to see every node. A word of one letter starts a graph.
import sys
from string import ascii_uppercase
from typing import Dict, List


def components(neighbours: Dict[str, List[str]]) -> int:
    count = 0
    while neighbours:
        count += 1
        _, pending = neighbours.popitem()
        while pending:
            pending += neighbours.pop(pending.pop(), [])
    return count


graphs = []
for word in sys.stdin.read().split()[1:]:
    if len(word) == 1:
        graphs.append({node: [] for node in ascii_uppercase if node <= word})
    else:
        graphs[-1][word[0]].append(word[1])
        graphs[-1][word[1]].append(word[0])
print("\n\n".join(str(components(graph)) for graph in graphs))
