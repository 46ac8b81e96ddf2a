"""Times the game beside its peers, in CPU time: peers.py GAME POSITIONS."""

import resource
import subprocess
import sys
import time
from pathlib import Path

import ms_toollib

BOARDS = [(30, 16, 99, 300), (30, 20, 130, 300), (30, 16, 170, 60), (100, 100, 2000, 30)]
COVERED = 10


def cpu_ms(command: list[str]) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (used() - before)


def compare_no_guess(game: str) -> None:
    for width, height, mines, count in BOARDS:
        size = f"{width}x{height}"
        theirs = (
            cpu_ms(["/usr/games/sgt-mines", "--generate", str(count), f"{size}n{mines}"]) / count
        )
        options = f"--no-guess --size {size} --mines {mines} --count {10 * count} --seed 1 --json"
        ours = cpu_ms([game, "generate", *options.split()]) / (10 * count)
        ratio = theirs / ours
        print(
            f"no-guess {size}/{mines}: {ours:.2f} ms, sgt-mines {theirs:.1f} ms, {ratio:.0f} times"
        )


def time_ms_toollib(positions: Path) -> None:
    texts = positions.read_text().split("30x16x99\n")[1:]
    boards = [
        [[int(c) if c.isdigit() else COVERED for c in row] for row in t.split()] for t in texts
    ]
    before = time.process_time()
    for board in boards:
        ms_toollib.cal_probability_onboard(board, 99)
    mean = 1000 * (time.process_time() - before) / len(boards)
    print(f"probabilities, mid-game Expert: ms-toollib {mean:.2f} ms")


if __name__ == "__main__":
    compare_no_guess(sys.argv[1])
    time_ms_toollib(Path(sys.argv[2]))
