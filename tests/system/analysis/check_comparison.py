"""Works a comparison out again from the runs of both batches, and prints how many rows agree."""
import json
import sys

import pandas as pd
from intervals import assert_written, difference_of

folders = sys.argv[1:]
with open(f"{folders[0]}/batch.json") as file:
    kinds = json.load(file)["measures"]
batches = [
    pd.read_csv(f"{folder}/runs.csv", index_col="seed", float_precision="round_trip")
    for folder in folders
]
comparison = pd.read_csv(sys.stdin)
rules = [column for column in comparison if column.startswith("rule_")]

for _, row in comparison.iterrows():
    measure = row["measure"]
    a, b = (runs[(runs[rules] == row[rules]).all(axis=1)][measure].dropna() for runs in batches)
    expected = [min(len(a), len(b)), a.mean(), b.mean(), *difference_of(b, a, kinds[measure])]
    assert_written(row["runs":], expected, kinds[measure])

print(len(comparison))
