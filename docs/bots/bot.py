"""A bot for the war game: its largest unit steps towards the middle of the board."""
import sys

for line in sys.stdin:
    word, *rest = line.split()
    if word == "bergerie":
        print("ready", flush=True)
    elif word == "go":
        milliseconds, turn, player, count, *numbers = map(int, rest)
        units = [numbers[i:i + 4] for i in range(0, len(numbers), 4)]
        mine = [unit for unit in units if (unit[0] - 1) // 8 + 1 == player]
        unit, soldiers, y, x = max(mine, key=lambda unit: unit[1])
        print("move", unit, y, x + 1 if x <= 7 else x - 1, flush=True)
    elif word == "quit":
        break
