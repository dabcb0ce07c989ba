"""A wrong solution of the blackjack assignment: it never tries a bust."""


def points(cards):
    return max(p for p in (sum(cards), sum(cards) + 10 * (1 in cards)) if p <= 21 or p == sum(cards))


numbers = [int(word) for word in input("Decks: ").split()]
case = 0
while size := numbers.pop(0):
    shoe, numbers = numbers[:size] * 12, numbers[size:]
    counts, start, case = [0, 0, 0], 0, case + 1
    while start < size:
        options = []
        for end in range(start + 4, start + 24):
            mine = points([shoe[start], shoe[start + 2]] + shoe[start + 4:end])
            house = [shoe[start + 1], shoe[start + 3]]
            while points(house) < 17:
                house.append(shoe[end + len(house) - 2])
            theirs = points(house) if points(house) <= 21 else 0
            if mine <= 21:
                options.append((1 + (mine > theirs) - (mine < theirs), end + len(house) - 2))
        result, start = max(options, key=lambda option: option[0])
        counts[result] += 1
    print(f"Case {case}: {counts[2]} wins, {counts[1]} ties, {counts[0]} losses")
