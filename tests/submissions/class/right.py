"""A right solution of the blackjack assignment. The tests change it to make wrong ones."""
import sys


def total(hand):
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def strength(hand):
    return total(hand) if total(hand) <= 21 else 0


def play(cards, start):
    """Returns the best result of one game, and where that game ends."""
    def card(i):
        return cards[(start + i) % len(cards)]

    you, best = [card(0), card(2)], None
    while True:
        house = [card(1), card(3)]
        while total(house) < 17:
            house.append(card(len(you) + len(house)))
        result = (strength(you) > strength(house)) - (strength(you) < strength(house))
        if best is None or result > best[0]:
            best = result, start + len(you) + len(house)
        if total(you) > 21:
            return best
        you.append(card(len(you) + 2))


numbers = map(int, sys.stdin.read().split())
for case, size in enumerate(iter(numbers.__next__, 0), 1):
    deck = [next(numbers) for _ in range(size)]
    position, results = 0, []
    while position < size:
        outcome, position = play(deck, position)
        results.append(outcome)
    print(f"Case {case}: wins={results.count(1)}, losses={results.count(-1)}, ties={results.count(0)}")
