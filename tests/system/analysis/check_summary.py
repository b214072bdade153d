"""Works a batch's summary out again from its runs, and prints how many rows agree."""
import json
import sys

import numpy as np
import pandas as pd
from scipy import stats

folder = sys.argv[1]
with open(f"{folder}/batch.json") as file:
    batch = json.load(file)
runs = pd.read_csv(f"{folder}/runs.csv")
summary = pd.read_csv(f"{folder}/summary.csv")
rules = [column for column in runs if column.startswith("rule_")]
baseline = {f"rule_{batch['baseline']['rule']}": batch["baseline"]["value"]}


def values(key, measure):
    return runs[(runs[rules] == pd.Series(key)).all(axis=1)][measure].dropna().to_numpy()


def t_interval(x):
    margin = stats.t.ppf(0.975, len(x) - 1) * stats.sem(x)
    return x.mean() - margin, x.mean() + margin


def bonett_price(x, y):
    n = len(x) + 2
    p, q = ((x > y).sum() + 1) / n, ((x < y).sum() + 1) / n
    return np.clip(stats.norm.interval(0.95, p - q, np.sqrt((p + q - (p - q) ** 2) / n)), -1, 1)


for _, row in summary.iterrows():
    key = row[rules].to_dict()
    x, partner = values(key, row["measure"]), values(key | baseline, row["measure"])
    if batch["measures"][row["measure"]] == "binary":
        interval = stats.binomtest(int(x.sum()), len(x)).proportion_ci(method="wilson")
    else:
        interval = t_interval(x)
    if key == key | baseline or len(partner) == 0:
        difference = [np.nan] * 3
    elif batch["measures"][row["measure"]] == "binary":
        difference = [(x - partner).mean(), *bonett_price(x, partner)]
    else:
        difference = [(x - partner).mean(), *t_interval(x - partner)]
    expected = [len(x), x.mean(), x.std(ddof=1), *interval, x.min(), x.max(), *difference]
    np.testing.assert_allclose(row["runs":].astype(float), expected, rtol=0, atol=5.01e-7)

print(len(summary))
