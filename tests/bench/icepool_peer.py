"""Times one icepool expression, in a process of its own since icepool keeps caches.

Prints the seconds taken, and then each total with its weight. An empty line ends each die.
"""

import functools
import sys
import time

import icepool

# A pair of totals is printed as one number, in this base.
PAIR_BASE = 1_000


@icepool.multiset_function
def highest_three_and_ones(pool):
    return pool.highest(3).sum(), pool.keep_outcomes([1]).size()


@icepool.multiset_function
def ones_and_twos(hand):
    return hand.keep_outcomes([1]).size(), hand.keep_outcomes([2]).size()


@icepool.multiset_function
def sum_and_match(pool):
    return pool.sum(), pool.largest_count()


def attack(bonus: int) -> icepool.Die:
    critical, hit = 4 @ icepool.d6 + 5, 2 @ icepool.d6 + 5
    return icepool.d20.map(lambda r: critical if r == 20 else hit if r > 1 and r + bonus >= 18 else 0)


def risk(attackers: int, defenders: int) -> icepool.Die:
    @functools.cache
    def wins(ours: int, theirs: int) -> icepool.Die:
        left, right = (icepool.d6.pool(dice).highest(min(ours, theirs)) for dice in (ours, theirs))
        return left.sort_pair(">", right).size()

    # Remembering each position is far quicker here than icepool's own repeated map.
    @functools.cache
    def conquers(a: int, b: int) -> icepool.Die:
        if a == 0 or b == 0:
            return icepool.Die([b == 0])
        return wins(min(a, 3), min(b, 2)).map(lambda w: conquers(a - min(a, b, 2) + w, b - w))

    return conquers(attackers, defenders)


def death_saves() -> icepool.Die:
    def save(s: int, f: int):
        if s >= 3 or f >= 3:
            return s, f
        return icepool.d20.map(lambda r: (s + (r >= 10) + 2 * (r == 20), f + (r < 10) + (r == 1)))

    return icepool.Die([(0, 0)]).map(save, star=True, repeat="inf").marginals[0] >= 3


def rolls_to_reach(die: icepool.Die, goal: int) -> icepool.Die:
    def add(total: int):
        return total if total >= goal else total + die

    return icepool.Die([0]).map_and_time(add, repeat=goal).marginals[1]


def ruin(stake: int, goal: int) -> icepool.Die:
    bet = icepool.Die({1: 2, -1: 3})
    return icepool.Die([stake]).map(lambda g: g + bet if 0 < g < goal else g, repeat="inf") == goal


def successes(most_dice: int, most_needed: int) -> list[icepool.Die]:
    """A chain of that depth has met every target, so each chance is exact."""
    die = icepool.Die([0] * 7 + [1, 1, 1 + icepool.Again], again_depth=most_needed)
    pools = [n @ die for n in range(1, most_dice + 1)]
    return [pool >= needed for pool in pools for needed in range(1, most_needed + 1)]


def main(expression: str) -> None:
    names = {**vars(icepool), **globals()}
    # icepool adds one die in each nested call.
    sys.setrecursionlimit(10_000)
    code = compile(expression, "roll", "eval")
    start = time.perf_counter()
    result = eval(code, names)
    print(time.perf_counter() - start)
    for die in result if isinstance(result, list) else [result]:
        for total, weight in die.items():
            print(total[0] * PAIR_BASE + total[1] if isinstance(total, tuple) else int(total), weight)
        print()


if __name__ == "__main__":
    main(sys.argv[1])
