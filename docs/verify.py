"""Checks the refutations of a Connect Four verdict, given as JSON on standard input."""
import json, sys

verdict, k = json.load(sys.stdin), 4
rows = verdict["board"].split("/")[::-1]
columns = ["".join(column).rstrip(".") for column in zip(*rows)]
start, board = (0,) * len(columns), tuple(map(len, columns))

def has_win(heights):
    down = {(x, y): columns[x][y] for x, height in enumerate(heights) for y in range(height)}
    return any(all(down.get((x + i * dx, y + i * dy)) == stone for i in range(k))
               for (x, y), stone in down.items() for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)))

for refutation in verdict["violations"][0]["refutations"]:
    listed = set(map(tuple, refutation["positions"]))
    step, source, goal = (1, start, board) if refutation["direction"] == "forwards" else (-1, board, start)
    assert source in listed and goal not in listed
    players = "XO" if refutation["first"] == "X" else "OX"
    for heights in listed:
        for x in range(len(columns)):
            after = heights[:x] + (heights[x] + step,) + heights[x + 1:]
            lower = min(heights, after)
            if heights[x] != goal[x] and columns[x][lower[x]] == players[sum(lower) % 2]:
                assert after in listed or (after != board and has_win(after))
    print("holds:", refutation["direction"], len(listed))
