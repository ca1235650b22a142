"""Random numbers that are the same on every runtime. Deal codes depend on every step of this."""


class Rng:
    """L'Ecuyer's three small congruential generators, combined: nothing outgrows a small int."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._a = seed % 32362 + 1
        self._b = (seed // 32362 + 977 * stream) % 31726 + 1
        self._c = (seed % 1021 * (seed % 31) + stream) % 31656 + 1
        for _ in range(4):  # neighbouring seeds start alike
            self._next()

    def _next(self) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % 32362

    def below(self, limit: int) -> int:
        return (self._next() * 32362 + self._next()) % limit

    def choice(self, items: "list[int]") -> int:
        return items[self.below(len(items))]

    def shuffled(self, items: "range | list[int]") -> "list[int]":
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
