"""Checks the built game against outside recordings and an outside reader, ms-toollib.

usage: interop.py GAME SAMPLES [OWN_GAME.msgame ...]

SAMPLES is a folder of recordings with an expected.tsv. Each must give those figures, and
ms-toollib must read the EVF that the game writes, of them and of its own games, with the same ones.
"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import ms_toollib

COUNTS = ["width", "height", "mines", "3bv", "3bv_solved", "left", "right", "double"]


def comparable(report):
    figures = {name: str(report[name]) for name in COUNTS}
    status = "won" if report["status"] == "won" else "unwon"
    return figures | {"status": status, "time": f"{report['time']:.3f}"}


def ours(game, path):
    output = subprocess.check_output([game, "inspect", path, "--json"])
    return comparable(json.loads(output))


def theirs(path):
    video = ms_toollib.EvfVideo(str(path))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    report = {
        "width": video.column,
        "height": video.row,
        "mines": video.mine_num,
        "3bv": video.bbbv,
        "3bv_solved": video.bbbv_solved,
        "left": video.left,
        "right": video.right,
        "double": video.double,
        "status": "won" if video.is_completed else "unwon",
        "time": video.rtime,
    }
    return comparable(report)


def agrees(what, found, expected):
    wrong = {k: (found[k], v) for k, v in expected.items() if k in found and v and found[k] != v}
    print("FAIL" if wrong else "ok  ", what, wrong or "")
    return not wrong


def export_agrees(game, path, expected):
    with tempfile.TemporaryDirectory() as folder:
        export = Path(folder, "export.evf")
        subprocess.run([game, "convert", path, export], check=True)
        read_back = agrees(f"{path.name} as EVF", ours(game, export), expected)
        return agrees(f"{path.name} as EVF, by ms-toollib", theirs(export), expected) and read_back


def main(game, samples, *own_games):
    with Path(samples, "expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    results = []
    for row in rows:
        path = Path(samples, row["file"])
        results.append(agrees(path.name, ours(game, path), row))
        results.append(export_agrees(game, path, row))
    for own in own_games:
        expected = ours(game, own)
        if expected["status"] == "won" and expected["3bv_solved"] != expected["3bv"]:
            # Its last flag won it, so the export adds the left clicks that open the rest.
            expected |= {"3bv_solved": expected["3bv"], "left": ""}
        results.append(export_agrees(game, Path(own), expected))
    return 0 if rows and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
