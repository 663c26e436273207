"""Powers of polynomials with whole coefficients, which is what adding up dice comes to."""

from collections.abc import Mapping
from operator import itemgetter, mul, sub


def unpack(packed: int, size: int, count: int) -> list[int]:
    """The first `count` coefficients from an integer that holds one in every `size` bytes."""
    data = packed.to_bytes(max(size * count, packed.bit_length() // 8 + 1), "little")
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, size * count, size)]


def power(terms: Mapping[int, int], exponent: int, count: int) -> list[int]:
    """The first `count` coefficients of a polynomial's power. `terms` starts at degree 0."""
    if count == 0:
        return []
    if count == 1:
        return [terms[0] ** exponent]
    if len(terms) > 100 * exponent:
        return _by_packing(terms, exponent, count)
    return _by_recurrence(terms, exponent, count)


def sums_of_powers(terms: Mapping[int, int], most: int, below: int) -> list[int]:
    """For each power from 0 to `most`, the sum of the coefficients of degrees under `below`.

    The coefficients are packed into one integer, so one multiplication gives the next power.
    """
    terms = {degree: weight for degree, weight in terms.items() if degree < below}
    size = most * sum(terms.values()).bit_length() // 8 + 1
    count = min(below, most * max(terms, default=0) + 1)
    base = sum(weight << (8 * size * degree) for degree, weight in terms.items())
    wanted, packed, sums = (1 << (8 * size * count)) - 1, 1, [1]
    for _ in range(most):
        packed = (packed * base) & wanted
        sums.append(sum(unpack(packed, size, count)))
    return sums


def _by_packing(terms: Mapping[int, int], exponent: int, count: int) -> list[int]:
    """For many terms and a low power: one big multiplication does a whole convolution."""
    size = exponent * sum(terms.values()).bit_length() // 8 + 1
    base = b"".join(terms.get(n, 0).to_bytes(size, "little") for n in range(max(terms) + 1))
    packed = int.from_bytes(base, "little")
    wanted = (1 << (8 * size * count)) - 1  # A mask that keeps the first `count` coefficients.
    result = 1
    for bit in f"{exponent:b}":  # Square and multiply.
        result = (result * result) & wanted
        if bit == "1":
            result = (result * packed) & wanted
    return unpack(result, size, count)


def _by_recurrence(terms: Mapping[int, int], exponent: int, count: int) -> list[int]:
    """J. C. P. Miller's recurrence gives each coefficient from a few before it, for any power.

    If the terms are a, their nth power c has c[k] = Σ ((n + 1)·j − k)·a[j]·c[k − j] ÷ (k·a[0]),
    over each degree j above 0. `factors` holds ((n + 1)·j − k)·a[j] as k rises.
    """
    degrees = [degree for degree in terms if degree]
    weights = [terms[degree] for degree in degrees]
    reach = max(degrees)
    earlier = itemgetter(*[-degree for degree in degrees], 0)  # The 0 keeps it a tuple.
    factors = [(exponent + 1) * degree * terms[degree] for degree in degrees]
    found = [0] * reach + [terms[0] ** exponent]
    for k in range(1, count):
        factors = list(map(sub, factors, weights))
        found.append(sum(map(mul, factors, earlier(found))) // (k * terms[0]))
    return found[reach:]
