"""`python -m tests.benchmarks [start] [edits] [odds] [commands]` prints each table, or all."""

import sys

from tests.benchmarks import commands, edits, odds, start

PARTS = {"start": start, "edits": edits, "odds": odds, "commands": commands}

for name in sys.argv[1:] or PARTS:
    for number, row in enumerate(PARTS[name].measure()):
        print(f"| {' | '.join(row)} |" + f"\n|{'---|' * len(row)}" * (number == 0), flush=True)
    print()
