"""Checks the built game against outside recordings and an outside reader, ms-toollib.

usage: interop.py GAME SAMPLES [OWN_GAME.msgame ...]

SAMPLES is a folder of files with an expected.tsv, and so is each folder in it. Each file must give
those figures, also as the EVF and the RAWVF that the game writes of it. ms-toollib must read that
EVF, and those of the game's own games, with the same ones. Each board of a zini.tsv must give its own.
"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import ms_toollib

COUNTS = ["width", "height", "mines", "3bv", "3bv_solved", "left", "right", "double"]
BOARD_FIGURES = {"3bv": "3bv", "human": "zini_human", "eight_way": "zini"}


def comparable(report):
    figures = {name: str(value) for name, value in report.items()}
    status = "won" if report["status"] == "won" else "unwon"
    time = f"{report['time']:.3f}" if "time" in report else ""
    return dict.fromkeys(COUNTS, "") | figures | {"status": status, "time": time}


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
        "openings": video.op,
        "left_wasted": video.left - video.lce,
        "right_wasted": video.right - video.rce,
        "double_wasted": video.double - video.dce,
        "status": "won" if video.is_completed else "unwon",
        "time": video.rtime,
    }
    return comparable(report)


def agrees(what, found, expected):
    wrong = {k: (found[k], v) for k, v in expected.items() if k in found and v and found[k] != v}
    print("FAIL" if wrong else "ok  ", what, wrong or "")
    return not wrong


def export_agrees(game, path, expected):
    results = []
    with tempfile.TemporaryDirectory() as folder:
        evf, rawvf = Path(folder, "export.evf"), Path(folder, "export.rawvf")
        for export in [evf, rawvf] if expected["left"] else [evf]:
            subprocess.run([game, "convert", path, export], check=True)
            results.append(agrees(f"{path.name} as {export.suffix}", ours(game, export), expected))
        by_them = theirs(evf)
        results.append(agrees(f"{path.name} as .evf, by ms-toollib", by_them, ours(game, evf)))
    return all(results)


def rows_of(table):
    with table.open() as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def sample_agrees(game, path, row):
    found = ours(game, path)
    is_right = agrees(path.name, found, row)
    if not row["3bv"]:
        return is_right
    kept = {name: found[name] for name in ["started", "openings", "zini"]}
    return export_agrees(game, path, row | kept) and is_right


def board_agrees(game, row):
    link = f"https://example.org/#?b={row['b']}&m={row['m']}"
    expected = {name: row[column] for column, name in BOARD_FIGURES.items()}
    return agrees(f"ZiNi of {row['m'][:20]}", ours(game, link), expected)


def main(game, samples, *own_games):
    results = []
    for table in sorted(Path(samples).rglob("expected.tsv")):
        results += [
            sample_agrees(game, table.with_name(row["file"]), row) for row in rows_of(table)
        ]
    for table in Path(samples).rglob("zini.tsv"):
        results += [board_agrees(game, row) for row in rows_of(table)]
    has_samples = bool(results)
    for own in own_games:
        found = ours(game, own)
        expected = {name: found[name] for name in [*COUNTS, "status", "time"]}
        if expected["status"] == "won" and expected["3bv_solved"] != expected["3bv"]:
            # Its last flag won it, so the export adds the left clicks that open the rest.
            expected |= {"3bv_solved": expected["3bv"], "left": ""}
        results.append(export_agrees(game, Path(own), expected))
    return 0 if has_samples and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
