# A bot in another language. To score it:
#   deno task arena --run "python3 examples/bot.py"
import json
import random
import sys

random.seed(1)
for line in sys.stdin:
    turn = json.loads(line)
    size, shots = turn["rules"]["size"], turn["shots"]
    cells = {f"{chr(65 + y)}{x + 1}": (x, y) for y in range(size) for x in range(size)}
    fired = {shot["cell"] for shot in shots}
    sunk = {cell for shot in shots for cell in shot.get("cells", [])}
    hits = [cells[s["cell"]] for s in shots if s["result"] == "hit" and s["cell"] not in sunk]
    left = {name: at for name, at in cells.items() if name not in fired}

    # Fire beside a hit if there is one, and otherwise on a chequerboard.
    near = [n for n, (x, y) in left.items() if any(abs(x - a) + abs(y - b) == 1 for a, b in hits)]
    spread = [n for n, (x, y) in left.items() if (x + y) % 2 == 0]
    print(random.choice(near or spread or list(left)), flush=True)
