"""Judges lockstep's draws or networks, which come as JSON. Prints how many cases it has checked."""
import json
import random
import sys
from collections import Counter
from itertools import permutations

import networkx as nx
import numpy as np
from scipy import stats

import manual

# The seeds are fixed, so a test that passes goes on passing. A right method fails one in 10,000.
LEAST_P = 1e-4

DISTRIBUTIONS = {
    "chance": stats.bernoulli,
    "between": lambda low, high: stats.randint(low, high + 1),
    "exponential": lambda mean: stats.expon(scale=mean),
    "poisson": stats.poisson,
    "binomial": stats.binom,
    "weighted": lambda items, weights: stats.rv_discrete(values=(items, np.divide(weights, sum(weights)))),
}


def fit(values, distribution):
    """The p of a chi-squared test, in bins that reach 4.5 deviations to each side of the mean."""
    edges = np.unique(np.floor(distribution.mean() + distribution.std() * np.linspace(-4.5, 4.5, 91)))
    below = distribution.cdf(edges)
    isKept = (np.minimum(below, 1 - below) * len(values) >= 5) & (np.diff(below, prepend=-1) > 0)
    counts = np.bincount(np.searchsorted(edges[isKept], values), minlength=isKept.sum() + 1)
    return stats.chisquare(counts, np.diff([0, *below[isKept], 1]) * len(values)).pvalue


def draws(method, args, seed, values):
    stream = manual.Stream(seed)
    expected = [getattr(stream, method)(*args) for _ in range(2000)]
    # Python's logarithm may be out in its last digit.
    np.testing.assert_allclose(values[:2000], expected, rtol=5e-16 if method == "exponential" else 0)
    if method == "sample":
        counts = Counter(map(tuple, values))
        p = stats.chisquare([counts[order] for order in permutations(*args)]).pvalue
    elif method == "exponential":
        p = stats.kstest(values, DISTRIBUTIONS[method](*args).cdf).pvalue
    else:
        p = fit(values, DISTRIBUTIONS[method](*args))
    assert p > LEAST_P, f"{method}{args} has p = {p}"


class Hat(manual.Stream):
    """Gives the constants of a rejection in place of a draw."""

    def reject(self, *constants):
        return constants


def hat(method, args):
    """Rejection is exact if the hat is nowhere below the chances, and the squeeze nowhere above."""
    a, b, centre, squeeze, height, most, log_chance = getattr(Hat(0), method)(*args)
    x = np.linspace(-0.4999, 0.4999, 20_001)
    e = 0.5 - abs(x)
    chances = DISTRIBUTIONS[method](*args).pmf(np.floor((2 * a / e + b) * x + centre))
    scale = np.exp(log_chance(int(centre))) / DISTRIBUTIONS[method](*args).pmf(int(centre))
    kept = chances * scale * (a / e**2 + b) / height
    assert kept.max() <= 1 and kept[e >= 0.07].min() >= squeeze and kept.mean() > 0.7, f"{method}{args}"


class Lent(random.Random):
    """Lends NetworkX a stream of lockstep's, so that it must draw the very same network."""

    def __init__(self, seed, fraction):
        self.stream, self.fraction = manual.Stream(seed), fraction

    def random(self):
        return self.fraction(self.stream)

    def choice(self, items):
        return items[self.stream.draw(len(items))]


def linksOf(graph):
    return sorted(sorted(edge) for edge in graph.edges)


def sameNetwork(kind, shape, seed, links):
    assert links == [list(link) for link in getattr(manual, kind)(manual.Stream(seed), **shape)], kind
    nodes = shape["nodes"]
    if kind == "randomNetwork":
        lent = Lent(seed, lambda stream: 1 - stream.fine())
        graph = nx.fast_gnp_random_graph(nodes, shape["degree"] / (nodes - 1), seed=lent)
    elif kind == "smallWorldNetwork":
        lent = Lent(seed, manual.Stream.float)
        graph = nx.watts_strogatz_graph(nodes, shape["degree"], shape["rewiring"], seed=lent)
    else:
        return  # NetworkX lists its targets in the order of a Python set, so see alikeNetworks.
    assert links == linksOf(graph), f"{kind} {shape}"


def alikeNetworks(kind, shape, networks):
    theirs = {
        "randomNetwork": lambda seed, nodes, degree: nx.gnp_random_graph(nodes, degree / (nodes - 1), seed),
        "smallWorldNetwork": lambda seed, nodes, degree, rewiring: nx.watts_strogatz_graph(nodes, degree, rewiring, seed),
        "preferentialNetwork": lambda seed, nodes, linksPerNode: nx.barabasi_albert_graph(nodes, linksPerNode, seed),
    }[kind]

    def figures(graph):
        degrees = [degree for _, degree in graph.degree]
        return [graph.size(), max(degrees), np.var(degrees), graph.degree[0], nx.average_clustering(graph)]

    ours = [figures(nx.Graph(dict(enumerate(neighbours)))) for neighbours in networks]
    others = [figures(theirs(seed, **shape)) for seed in range(len(networks))]
    p = stats.mannwhitneyu(ours, others).pvalue
    assert not (p < LEAST_P).any(), f"{kind} has p = {p}"


def table(edges, directed, names, neighbours):
    graph = (nx.DiGraph if directed else nx.Graph)([(edge["from"], edge["to"]) for edge in edges])
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    assert names == list(graph)
    numbered = nx.convert_node_labels_to_integers(graph)
    assert neighbours == [sorted(numbered[node]) for node in numbered]


cases = json.load(sys.stdin)
for case in cases:
    globals()[sys.argv[1]](**case)
print(len(cases))
