"""`knight batch` on files that the real NumPy, pandas and csv write, and back again."""

import csv
import io
import subprocess

import numpy as np
import pandas as pd
import pytest

TRIPS = np.array([[0, 0, 2, 2], [-3, 4, 7, 1]])
NAMES = ["x1", "y1", "x2", "y2"]
FRAME = pd.DataFrame(TRIPS, columns=NAMES).assign(id=["#1", "#2"], note=['a "b",\nc', None])


def with_csv(file, dialect, quoting):
    with file.open("w", newline="") as out:
        rows = [FRAME.columns, *FRAME.fillna("").to_numpy()]
        csv.writer(out, dialect, quoting=quoting).writerows(rows)


WRITERS = [
    lambda file: np.savetxt(file, TRIPS),
    lambda file: np.savetxt(file, TRIPS[:, [0, 2, 1, 3]], "%d", ",", header="x1,x2,y1,y2"),
    lambda file: np.savetxt(file, TRIPS[:, ::-1], header="y2 x2 y1 x1", footer="the end"),
    lambda file: pd.DataFrame(TRIPS).to_csv(file),
    lambda file: FRAME.to_csv(file),
    lambda file: FRAME[["id", "note", *NAMES]].to_csv(file, sep=";", index=False),
    lambda file: FRAME.astype({"x1": float}).to_csv(file, sep="\t", encoding="utf-16"),
    lambda file: with_csv(file, "excel", csv.QUOTE_NONNUMERIC),
    lambda file: with_csv(file, "unix", csv.QUOTE_ALL),
]


def batch(*arguments):
    run = subprocess.run(["knight", "batch", *arguments], capture_output=True, check=True)
    assert run.stderr == b""
    return run.stdout


@pytest.mark.parametrize("write", WRITERS)
def test_a_written_file_is_read(write, tmp_path):
    write(tmp_path / "trips")
    assert batch(tmp_path / "trips").split() == [b"4", b"5"]


def test_pandas_reads_the_appended_table(tmp_path):
    FRAME.to_csv(tmp_path / "trips", index=False)
    appended = pd.read_csv(io.BytesIO(batch("--append", tmp_path / "trips")))
    assert appended.equals(pd.read_csv(tmp_path / "trips").assign(moves=[4, 5]))
