"""Reads calls of Math's functions, and prints those that mpmath does not agree with.

A line is JSON: the name, the arguments, the results, and the quick estimate if there was one.
Each result must be the nearest double, and the estimate must be within the error that it claims.
"""

import json
import math
import sys
from fractions import Fraction

import mpmath
from mpmath import mp, mpf

OWN = {
    "cbrt": lambda x: mpmath.sign(x) * mpmath.cbrt(abs(x)),
    "hypot": lambda *sides: mpmath.sqrt(sum(side * side for side in sides)),
    "log2": lambda x: mpmath.log(x, 2),
    "pow": mpmath.power,
}


def true_value(name, arguments):
    # Far beyond the range of doubles mpmath takes too long, and only the sign matters.
    if name in ("exp", "expm1", "sinh", "cosh", "tanh"):
        arguments = [max(-2000, min(x, 2000)) for x in arguments]
    if name == "pow" and arguments[0] != 0:
        x, y = arguments
        size = y * math.log2(abs(x))
        if abs(size) > 2000 and (x > 0 or y % 1 == 0):
            return mpf(2) ** math.copysign(2000, size) * (-1 if x < 0 and y % 2 == 1 else 1)
    return (OWN.get(name) or getattr(mpmath, name))(*map(mpf, arguments))


def nearest_double(value):
    if not isinstance(value, mpf):
        return math.nan
    if not mpmath.isfinite(value):
        return float(value)
    try:
        # Unlike mpmath, Python rounds a subnormal fraction only once.
        return float(Fraction(*mpmath.libmp.to_rational(value._mpf_)))
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def share_of_error(value, high, low, error):
    """An estimate lacks the result's sign, and may lack a power of two."""
    size = abs(mpf(high) + mpf(low))
    scaled = abs(value) / mpf(2) ** mpmath.nint(mpmath.log(abs(value) / size, 2))
    return 0 if scaled == size else abs(scaled - size) / error


checked = 0
for line in sys.stdin:
    name, arguments, results, estimate = json.loads(line, parse_int=float)
    # A tiny angle can be within 2^-3226 of halfway between two doubles.
    mp.prec = 3400 if name == "atan2" and abs(arguments[0]) < 1e-290 else 300
    try:
        value = true_value(name, arguments)
    except ZeroDivisionError:
        value = mpmath.inf
    expected = nearest_double(value)
    for result in map(float, results):
        if result != expected and not (math.isnan(result) and math.isnan(expected)):
            print(f"{name}{arguments} is {expected!r}, not {result!r}")
    if estimate and 1e-300 < abs(expected) < math.inf and share_of_error(value, *estimate) > 1:
        print(f"{name}{arguments} has an estimate that is further off than it claims")
    checked += 1
print(f"{checked} checked")
