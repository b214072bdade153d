"""Works a batch's summary out again from its runs, and prints how many rows agree."""
import json
import sys

import numpy as np
import pandas as pd
from scipy import stats

folder = sys.argv[1]
with open(f"{folder}/batch.json") as file:
    batch = json.load(file)
runs = pd.read_csv(f"{folder}/runs.csv", index_col="seed", float_precision="round_trip")
summary = pd.read_csv(f"{folder}/summary.csv")
rules = [column for column in runs if column.startswith("rule_")]
baseline = {f"rule_{batch['baseline']['rule']}": batch["baseline"]["value"]}


def values(key, measure):
    return runs[(runs[rules] == pd.Series(key)).all(axis=1)][measure].dropna()


def mean_interval(x):
    n, up, down = len(x), x.max() - x.mean(), x.mean() - x.min()
    if x.min() == x.max():
        return np.nan, np.nan
    least = max(stats.t.ppf(0.975, n - 1) * stats.sem(x), 500 * (up + down) / n**3)
    return x.mean() - max(least, 12 * (down - up) / n), x.mean() + max(least, 12 * (up - down) / n)


def share_interval(x):
    n, hits = len(x), int(x.sum())
    low, high = stats.binomtest(hits, n).proportion_ci(method="wilson")
    if 1 <= hits <= 3:
        low = min(low, stats.gamma.ppf(0.05, hits) / n)
    if 1 <= n - hits <= 3:
        high = max(high, 1 - stats.gamma.ppf(0.05, n - hits) / n)
    return low, high


def bonett_price(x):
    n = len(x) + 2
    p, q = ((x > 0).sum() + 1) / n, ((x < 0).sum() + 1) / n
    return np.clip(stats.norm.interval(0.95, p - q, np.sqrt((p + q - (p - q) ** 2) / n)), -1, 1)


def partly_paired_interval(x, y):
    products = ((x - x.mean()) * (y - y.mean())).dropna()
    scatter = x.var(ddof=0) * len(x) * y.var(ddof=0) * len(y)
    r = products.sum() / np.sqrt(scatter) * len(products) / (len(products) + 3)
    x_below, x_above = np.abs(np.array(mean_interval(x)) - x.mean())
    y_below, y_above = np.abs(np.array(mean_interval(y)) - y.mean())
    below = np.sqrt(x_below**2 + y_above**2 - 2 * r * x_below * y_above)
    above = np.sqrt(x_above**2 + y_below**2 - 2 * r * x_above * y_below)
    return x.mean() - y.mean() - below, x.mean() - y.mean() + above


for _, row in summary.iterrows():
    key = row[rules].to_dict()
    x, partner = values(key, row["measure"]), values(key | baseline, row["measure"])
    kind, paired = batch["measures"][row["measure"]], (x - partner).dropna()
    interval = share_interval(x) if kind == "binary" else mean_interval(x)
    if key == key | baseline or len(paired) == 0:
        difference = [np.nan] * 3
    elif not x.index.equals(partner.index):
        difference = [x.mean() - partner.mean(), *partly_paired_interval(x, partner)]
    elif kind == "binary":
        difference = [paired.mean(), *bonett_price(paired)]
    else:
        difference = [paired.mean(), *mean_interval(paired)]
    expected = [len(x), x.mean(), x.std(ddof=1), *interval, x.min(), x.max(), *difference]
    tolerance = {"rtol": 5.01e-6, "atol": 0} if kind == "real" else {"rtol": 0, "atol": 5.01e-7}
    np.testing.assert_allclose(row["runs":].astype(float), expected, **tolerance)

print(len(summary))
