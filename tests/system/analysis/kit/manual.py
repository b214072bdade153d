"""The draws and networks of docs/games.md, random.md and networks.md, as those pages state them."""
from math import exp, factorial, floor, inf, log, log1p, pi, sqrt

M32 = 2**32 - 1
M64 = 2**64 - 1


def rotate(x, by):
    return (x << by | x >> 64 - by) & M64


def L(k, m):
    if k < 10:
        return k * log(m) - m - log(factorial(k))
    series = (1 / 12 - (1 / 360 - 1 / (1260 * k * k)) / (k * k)) / k
    return (k - m) - k * log1p((k - m) / m) - log(2 * pi * k) / 2 - series


class Stream:
    def __init__(self, seed, game=3, index=0):
        w = [seed & M32, seed >> 32, game, index]
        h = 0
        for i in range(8):
            h = (h + w[i % 4] + 0x9E3779B9) & M32
            h = (h ^ h >> 16) * 0x85EBCA6B & M32
            h = (h ^ h >> 13) * 0xC2B2AE35 & M32
            w[i % 4] = h = h ^ h >> 16
        self.s0, self.s1 = w[0] << 32 | w[1], w[2] << 32 | w[3]

    def draw(self, n):
        u = (self.s0 + self.s1) & M32
        x = self.s0 ^ self.s1
        self.s0, self.s1 = rotate(self.s0, 24) ^ x ^ (x << 16 & M64), rotate(x, 37)
        return u * n >> 32

    def float(self):
        return self.draw(2**32) / 2**32

    def fine(self):
        return self.float() + (self.draw(2**20) + 0.5) / 2**52

    def chance(self, p):
        s = (p - self.float()) * 2**32
        return True if s >= 1 else False if s <= 0 else self.chance(s)

    def between(self, low, high):
        n = high - low + 1
        if n <= 2**21:
            return low + self.draw(n)
        while True:
            w = int(self.float() * 2**53) + self.draw(2**21)
            if w < 2**53 - 2**53 % n:
                return low + w % n

    def exponential(self, mean):
        return mean * -log(self.fine())

    def weighted(self, items, weights):
        f = self.fine()
        return next(item for i, item in enumerate(items) if f < sum(weights[: i + 1]) / sum(weights))

    def sample(self, items, k):
        items = list(items)
        for i in range(k):
            other = self.between(i, len(items) - 1)
            items[i], items[other] = items[other], items[i]
        return items[:k]

    def poisson(self, mean):
        if mean < 10:
            return self.invert(exp(-mean), lambda k: mean / k)
        b = 0.931 + 2.53 * sqrt(mean)
        squeeze, height = 0.91 - 3.6224 / (b - 2), 1.01 * (1.1239 + 1.1328 / (b - 3.4))
        return self.reject(-0.059 + 0.02483 * b, b, mean + 0.43, squeeze, height, inf, lambda k: L(k, mean))

    def binomial(self, n, p):
        if p > 0.5:
            return n - self.binomial(n, 1 - p)
        q, mean = 1 - p, n * p
        if mean < 10:
            return self.invert(exp(n * log1p(-p)), lambda k: (n - k + 1) / k * p / q)
        d = sqrt(mean * q)
        b = 1.15 + 2.53 * d
        W = lambda k: L(k, mean) + L(n - k, n * q)
        a, height = -0.0873 + 0.0248 * b + 0.01 * p, (2.83 + 5.1 / b) * d
        return self.reject(a, b, mean + 0.5, 0.92 - 4.2 / b, height, n, lambda k: W(k) - W(floor((n + 1) * p)))

    def invert(self, first, ratio):
        k, term, left = 0, first, self.fine() - first
        while left > 0:
            term *= ratio(k + 1)
            if term == 0:
                break
            left, k = left - term, k + 1
        return k

    def reject(self, a, b, centre, squeeze, height, most, log_chance):
        while True:
            x, v = self.fine() - 0.5, self.fine()
            e = 0.5 - abs(x)
            k = floor((2 * a / e + b) * x + centre)
            if k < 0 or k > most:
                continue
            if e >= 0.07 and v <= squeeze or log(v * height / (a / (e * e) + b)) <= log_chance(k):
                return k


def randomNetwork(stream, nodes, degree):
    pairs = [(low, high) for high in range(nodes) for low in range(high)]
    links, at = set(), 0
    while degree > 0:
        rate = inf if degree == nodes - 1 else -log1p(-degree / (nodes - 1))
        at += floor(stream.exponential(1) / rate)
        if at >= len(pairs):
            break
        links.add(pairs[at])
        at += 1
    return sorted(links)


def smallWorldNetwork(stream, nodes, degree, rewiring):
    pair = lambda a, b: (min(a, b), max(a, b))
    ring = [(node, (node + step) % nodes) for step in range(1, degree // 2 + 1) for node in range(nodes)]
    links = {pair(*link) for link in ring}
    for node, far in ring:
        if stream.chance(rewiring) and sum(node in link for link in links) < nodes - 1:
            other = node
            while other == node or pair(node, other) in links:
                other = stream.draw(nodes)
            links.add(pair(node, other))
            links.remove(pair(node, far))
    return sorted(links)


def preferentialNetwork(stream, nodes, linksPerNode):
    ends = [end for node in range(1, linksPerNode + 1) for end in (0, node)]
    for node in range(linksPerNode + 1, nodes):
        targets = set()
        while len(targets) < linksPerNode:
            targets.add(ends[stream.between(0, len(ends) - 1)])
        ends += [end for target in sorted(targets) for end in (target, node)]
    return sorted(zip(ends[::2], ends[1::2]))
