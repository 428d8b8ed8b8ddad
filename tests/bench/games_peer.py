"""Times the best play of one game in icepool or in Storm, exactly, in a process of its own.

Prints the seconds taken, and then what the game is worth as a fraction. Importing the engine is not timed.
"""

import functools
import itertools
import sys
import tempfile
import time
from collections.abc import Callable
from fractions import Fraction

import icepool
import stormpy


def yahtzee() -> Fraction:
    """Holds have far fewer outcomes than hands have rerolls, so each hold's worth is remembered."""

    @functools.cache
    def throws(count: int) -> icepool.Die:
        return icepool.d6.pool(count).expand()

    @functools.cache
    def held(hold: tuple[int, ...], rerolls: int) -> int:
        # In whole numbers, out of 6 to the power of five for each throw.
        ways = sum(ways * best(tuple(sorted(hold + more)), rerolls) for more, ways in throws(5 - len(hold)).items())
        return ways * 6 ** len(hold)

    @functools.cache
    def best(hand: tuple[int, ...], rerolls: int) -> int:
        if rerolls == 0:
            return int(hand[0] == hand[4])
        holds = {hold for size in range(6) for hold in itertools.combinations(hand, size)}
        return max(held(hold, rerolls - 1) for hold in holds)

    return Fraction(held((), 2), 6**15)


def pig() -> Fraction:
    @functools.cache
    def rolled(total: int) -> Fraction:
        return sum(ways * best(total + face) for face, ways in icepool.d6.items() if face > 1) / Fraction(6)

    @functools.cache
    def best(total: int) -> Fraction:
        return max(Fraction(total), rolled(total)) if total < 100 else Fraction(total)

    return rolled(0)


def threes() -> Fraction:
    """What is kept only adds to the total, so a state is the number of dice alone."""

    @functools.cache
    def left(count: int) -> Fraction:
        if count == 0:
            return Fraction(0)
        hands = icepool.Die([0, 1, 2, 4, 5, 6]).pool(count).expand()
        best = (ways * min(sum(hand[:k]) + left(count - k) for k in range(1, count + 1)) for hand, ways in hands.items())
        return sum(best) / hands.denominator()

    return left(5)


def counts(names: str, most: int) -> str:
    return "".join(f"{name}: [0..{most}] init 0;" for name in names)


def throw(names: str) -> str:
    return " + ".join(f"1/6: ({name}'={name}+1)" for name in names)


def yahtzee_model() -> tuple[str, str]:
    """A hand is a count for each face. Dice are thrown, and given up, one at a time."""
    faces = "abcdeg"
    size, alike = "+".join(faces), "|".join(f"{face}=5" for face in faces)
    discards = "".join(f"[] !rolling & r>0 & {face}>0 -> ({face}'={face}-1);" for face in faces)
    model = f"""mdp module turn {counts(faces, 5)} r: [0..2] init 2; rolling: bool init true;
        [] rolling & {size}<5 -> {throw(faces)};
        [] rolling & {size}=5 -> (rolling'=false);
        {discards}
        [] !rolling & r>0 -> (r'=r-1) & (rolling'=true);
        [] !rolling & r=0 -> true;
        endmodule"""
    return model, f"Pmax=? [F !rolling & r=0 & ({alike})]"


def pig_model() -> tuple[str, str]:
    faces = " + ".join(f"1/6: (t'=t+{face})" for face in range(2, 7))
    model = f"""mdp module turn t: [0..105] init 0; over: bool init false;
        [] !over & t<100 -> 1/6: (t'=0) & (over'=true) + {faces};
        [stop] !over & t>0 -> (over'=true);
        [] over -> true;
        endmodule rewards [stop] true: t; endrewards"""
    return model, "Rmax=? [F over]"


def threes_model() -> tuple[str, str]:
    """The dice that are kept are a reward, so a state has no total."""
    faces, values = "abcdeg", [0, 1, 2, 4, 5, 6]
    size, cleared = "+".join(faces), " & ".join(f"({face}'=0)" for face in faces)

    def lowest(k: int) -> str:
        below = ["+".join(["0", *faces[:index]]) for index in range(6)]
        return "+".join(f"{value}*min({face}, max(0, {k}-({low})))" for face, value, low in zip(faces, values, below, strict=True))

    keeps = "".join(f"[keep{k}] n>={k} & {size}=n -> (n'=n-{k}) & {cleared};" for k in range(1, 6))
    rewards = "".join(f"[keep{k}] true: {lowest(k)};" for k in range(1, 6))
    model = f"""mdp module turn {counts(faces, 5)} n: [0..5] init 5;
        [] {size}<n -> {throw(faces)}; {keeps} [] n=0 -> true;
        endmodule rewards {rewards} endrewards"""
    return model, "Rmin=? [F n=0]"


def betting_model() -> tuple[str, str]:
    bets = "".join(f"[] m>={b} & m+{b}<=10 -> 2/5: (m'=m+{b}) + 3/5: (m'=m-{b});" for b in range(1, 6))
    return f"mdp module bets m: [0..10] init 3; {bets} [] m=0 | m=10 -> true; endmodule", "Pmax=? [F m=10]"


def in_storm(model: str, question: str) -> Callable[[], Fraction]:
    def solve() -> Fraction:
        with tempfile.NamedTemporaryFile("w", suffix=".nm") as file:
            file.write(model)
            file.flush()
            program = stormpy.parse_prism_program(file.name)
        properties = stormpy.parse_properties(question, program)
        built = stormpy.build_model[stormpy.Rational](program, properties)
        result = stormpy.model_checking(built, properties[0], only_initial_states=True)
        # The worth is printed before its bounds, which in exact arithmetic are the same.
        return Fraction(str(result[built.initial_states[0]]).split()[0])

    return solve


def main(engine: str, game: str) -> None:
    sys.setrecursionlimit(10_000)
    solve = globals()[game] if engine == "icepool" else in_storm(*globals()[f"{game}_model"]())
    # Storm keeps nothing between runs, so it is given a first one to load its code.
    if engine == "storm":
        solve()
    start = time.perf_counter()
    worth = solve()
    print(time.perf_counter() - start)
    print(worth)


if __name__ == "__main__":
    main(*sys.argv[1:])
