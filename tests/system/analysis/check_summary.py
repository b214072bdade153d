"""Works a batch's summary out again from its runs, and prints how many rows agree."""
import json
import sys

import numpy as np
import pandas as pd
from intervals import assert_written, difference_of, mean_interval, share_interval

folder = sys.argv[1]
with open(f"{folder}/batch.json") as file:
    batch = json.load(file)
runs = pd.read_csv(f"{folder}/runs.csv", index_col="seed", float_precision="round_trip")
summary = pd.read_csv(f"{folder}/summary.csv")
rules = [column for column in runs if column.startswith("rule_")]
baseline = {f"rule_{batch['baseline']['rule']}": batch["baseline"]["value"]}


def values(key, measure):
    return runs[(runs[rules] == pd.Series(key)).all(axis=1)][measure].dropna()


for _, row in summary.iterrows():
    key = row[rules].to_dict()
    x, partner = values(key, row["measure"]), values(key | baseline, row["measure"])
    kind, paired = batch["measures"][row["measure"]], (x - partner).dropna()
    interval = share_interval(x) if kind == "binary" else mean_interval(x)
    if key == key | baseline or len(paired) == 0:
        difference = [np.nan] * 3
    else:
        difference = difference_of(x, partner, kind)
    expected = [len(x), x.mean(), x.std(ddof=1), *interval, x.min(), x.max(), *difference]
    assert_written(row["runs":], expected, kind)

print(len(summary))
