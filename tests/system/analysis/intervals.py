"""The intervals of docs/statistics.md, from SciPy. Values come as a Series by seed."""
import numpy as np
from scipy import stats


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


def partly_paired_interval(x, y, interval):
    products = ((x - x.mean()) * (y - y.mean())).dropna()
    scatter = x.var(ddof=0) * len(x) * y.var(ddof=0) * len(y)
    r = products.sum() / np.sqrt(scatter) * len(products) / (len(products) + 3)
    x_below, x_above = np.abs(np.array(interval(x)) - x.mean())
    y_below, y_above = np.abs(np.array(interval(y)) - y.mean())
    below = np.sqrt(x_below**2 + y_above**2 - 2 * r * x_below * y_above)
    above = np.sqrt(x_above**2 + y_below**2 - 2 * r * x_above * y_below)
    return x.mean() - y.mean() - below, x.mean() - y.mean() + above


def difference_of(x, y, kind):
    """The mean of x less that of y, and the ends of its interval."""
    if not x.index.equals(y.index):
        interval = share_interval if kind == "binary" else mean_interval
        return [x.mean() - y.mean(), *partly_paired_interval(x, y, interval)]
    return [(x - y).mean(), *(bonett_price if kind == "binary" else mean_interval)(x - y)]


def assert_written(figures, expected, kind):
    """Holds figures to the digits that lockstep writes."""
    tolerance = {"rtol": 5.01e-6, "atol": 0} if kind == "real" else {"rtol": 0, "atol": 5.01e-7}
    np.testing.assert_allclose(figures.astype(float), expected, **tolerance)
