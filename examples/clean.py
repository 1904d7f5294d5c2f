#!/usr/bin/env python3
"""Cleans a data set of puzzles by driving minclue through JSON Lines.

Usage: clean.py TRAIN.jsonl TEST.jsonl > CLEAN.jsonl

Each row has a "puzzle", its "solution" and any other fields. The training rows come out
repaired and graded, less those that are faulty, are repeats, or also stand in the test set.
"""

import json
import os
import subprocess
import sys
from typing import Any

Row = dict[str, Any]


def minclue(rows: list[Row], *arguments: str) -> list[Row]:
    """Pipes the rows through one command. Status 1 only means that the answer is no."""
    if not rows:
        return []
    done = subprocess.run(
        [os.environ.get("MINCLUE", "minclue"), *arguments],
        input="".join(json.dumps(row) + "\n" for row in rows),
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    if done.returncode not in (0, 1):
        sys.exit(f"minclue {arguments[0]} ended with status {done.returncode}")
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def clean(rows: list[Row], test_path: str) -> list[Row]:
    rows = minclue(rows, "hints", "--keep-solution", "--records")
    checks = minclue(rows, "check", "--minimal", "--json")
    rows = [
        row | {"minimal": check["minimal"]}
        for row, check in zip(rows, checks)
        if check["verdict"] == "unique" and not check.get("wrong_solution")
    ]
    rows = minclue(rows, "duplicates", "--records")
    rows = minclue(rows, "duplicates", "--records", "--against", test_path)
    rows = minclue(rows, "canon", "--records")
    return minclue(rows, "rate", "--records")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with open(sys.argv[1], encoding="utf-8-sig") as lines:
        rows = [json.loads(line) for line in lines if line.strip()]
    for row in clean(rows, sys.argv[2]):
        print(json.dumps(row))


if __name__ == "__main__":
    main()
