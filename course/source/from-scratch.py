# %% [markdown]
# # Mushka from nothing
#
# How much Python does it take to referee a card game, and then to give good advice on it? About sixty lines. This notebook writes them one idea at a time, for three players who all stay in. We trust none of our own code: the course's engine checks each piece on hundreds of random deals.
#
# The code is for Jupyter: run `mushka lab` to open it there. You need [the rules](mushka.ipynb), and Python's lists and functions. By the end, the computer will answer this question. Spades are trumps, and you hold the mushka and little else. You cannot see the other hands. What should you lead?

# %%
from mushka import Mushka
from mushka_widgets import Table, begin

begin()
question = Mushka(["AS KH 9D 8C 7H", "8S AH KD 9C 10C", "10S QH 7D AC 9S"]).play("keep", "keep", "keep")
Table(question, seat=0)

# %% [markdown] tags=["lab-only"]
# ## Cards
#
# The simplest thing that could be a card is its name: `"AS"` is the ace of spades. The last letter is the suit, and the rest is the rank. To compare ranks, we look up their place in a list.

# %% tags=["lab-only"]
import random
from statistics import mean

RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"]
PACK = [rank + suit for suit in "SHCD" for rank in RANKS]
MUSHKA = "AS"


def suit(card):
    return card[-1]


def rank(card):
    return RANKS.index(card[:-1])


len(PACK), suit("10H"), rank("10H") < rank("JH")

# %% [markdown] tags=["lab-only"]
# Now for something to check against. The engine plays 500 deals at random, and we keep every position along the way. Its cards are objects, so `names` turns them into our strings.

# %% tags=["lab-only"]
from mushka.coach import hint, play_out


def names(cards):
    return [str(card) for card in cards]


deals = [play_out(Mushka.deal(3, seed).play("keep", "keep", "keep"), "random") for seed in range(500)]
positions = [position for deal in deals for position in deal.line if position.phase == "play"]
assert sorted(PACK) == sorted(names(Mushka.pack(3)))
len(positions)

# %% [markdown] tags=["lab-only"]
# ## Following suit
#
# Follow suit if you can, and otherwise play any card. An empty list counts as false in Python, so `or` says "otherwise" for us.


# %% tags=["lab-only"]
def following(hand, trick, trump):
    return [card for card in hand if trick and suit(card) == suit(trick[0])] or hand


# %% [markdown] tags=["lab-only"]
# Is that all? Let us list the positions in which the engine allows other cards than we do.


# %% tags=["lab-only"]
def mistakes(rule):
    for position in positions:
        case = names(position.hands[position.to_move]), names(position.trick), str(position.trump)
        if set(rule(*case)) != set(names(position.legal_moves)):
            yield case, names(position.legal_moves)


wrong = list(mistakes(following))
len(wrong), wrong[0]

# %% [markdown] tags=["lab-only"]
# So we are wrong just twice in 7,500. Read the first case: the hand, the trick, the trumps, and then what the engine allows. The trump ace lies in the trick, and the hand holds the mushka. We forgot rule 5! A few examples of our own would hardly have caught that, and this is why we check on many deals.


# %% tags=["lab-only"]
def may_overtake(trick, trump):
    return trump in "DC" and "A" + trump in trick


def legal(hand, trick, trump):
    usual = following(hand, trick, trump)
    return [card for card in hand if card in usual or (card == MUSHKA and may_overtake(trick, trump))]


list(mistakes(legal))

# %% [markdown] tags=["lab-only"]
# No mistakes are left.
#
# ## Who takes the trick
#
# A trump beats the suit led, the suit led beats the rest, and then the rank decides. Python compares tuples in just that way, from the left, so `max` does the work. The mushka comes before all that, if the ace was there first.


# %% tags=["lab-only"]
def taker(trick, trump):
    if MUSHKA in trick and may_overtake(trick[: trick.index(MUSHKA)], trump):
        return MUSHKA
    return max(trick, key=lambda card: (suit(card) == trump, suit(card) == suit(trick[0]), rank(card)))


taker(["AD", "AS", "9D"], "D"), taker(["AS", "AD", "9D"], "D")

# %% [markdown] tags=["lab-only"]
# The same three cards in another order give another winner, as they should. An `assert` says nothing when all is well, so silence here means 2,500 tricks judged rightly.

# %% tags=["lab-only"]
for deal in deals:
    for trick in deal.tricks:
        assert taker(names(trick.cards), str(deal.trump)) == str(trick.winning_card)

# %% [markdown] tags=["lab-only"]
# ## The score
#
# All that the score needs to know of a trick is who took it, and with which card. Rules 1 to 3 then take a line or two each. We count points written off, so more is better, and a remise is −5.


# %% tags=["lab-only"]
def points(seat, tricks, trump, has_mushka):
    taken = sum(winner == seat for winner, card in tricks)
    if taken == 0:
        return 0 if has_mushka else -5  # Rule 2
    if trump != "S":
        return taken  # Rule 1
    return 2 * taken + (8 if tricks[0] == (seat, MUSHKA) else 0)  # Rule 3: 10 in place of 2


for deal in deals:
    tricks = [(trick.winner, str(trick.winning_card)) for trick in deal.tricks]
    for seat in range(3):
        assert points(seat, tricks, str(deal.trump), deal.holder == seat) == -deal.score[seat]

# %% [markdown] tags=["lab-only"]
# ## A whole deal
#
# We now have a referee, so we can play. Seat 0 opens with the card `lead`. After that everybody plays any legal card, and whoever takes a trick leads to the next.


# %% tags=["lab-only"]
def play(hands, trump, lead):
    """Play a deal at random after its first card, and return the points of seat 0."""
    has_mushka = MUSHKA in hands[0]
    hands, leader, tricks = [list(hand) for hand in hands], 0, []
    while hands[0]:
        trick = []
        for seat in leader, (leader + 1) % 3, (leader + 2) % 3:
            card = lead if lead in hands[seat] else random.choice(legal(hands[seat], trick, trump))
            hands[seat].remove(card)
            trick.append(card)
        best = taker(trick, trump)
        leader = (leader + trick.index(best)) % 3
        tricks.append((leader, best))
    return points(0, tricks, trump, has_mushka)


random.seed(1)
hands = [names(hand) for hand in question.hands]
[play(hands, "S", "KH") for game in range(12)]

# %% [markdown] tags=["lab-only"]
# The same cards and the same lead end in different ways. One game tells us next to nothing, so we shall need an average.
#
# ## A hint
#
# That last cell cheated: it knew the other hands. You know only your own cards, and that the dealer holds the turn-up. So *imagine* the rest. Deal the unseen cards at random, try every lead on them, and do that many times. Every lead meets the same imagined deals, so none is luckier than another.


# %% tags=["lab-only"]
def imagine(hand, turn_up):
    unseen = random.sample([card for card in PACK if card not in [*hand, turn_up]], 9)
    return [hand, unseen[:5], [*unseen[5:], turn_up]]


def worth(hand, turn_up, samples=2000):
    worlds = [imagine(hand, turn_up) for sample in range(samples)]
    return {lead: round(mean(play(hands, suit(turn_up), lead) for hands in worlds), 2) for lead in hand}


worth(["AS", "KH", "9D", "8C", "7H"], turn_up="9S")

# %% [markdown] tags=["lab-only"]
# Lead the mushka at once: it is worth about three times as much as any other lead. We gave the computer no advice, only the rules, and it found out by itself that the 10 points of rule 3 are there only in the first trick. Here is the course's coach on the same question.

# %% tags=["lab-only"]
hint(question.view(0), samples=500)

# %% [markdown] tags=["lab-only"]
# The coach thinks in the same way, with two refinements. Its imagined players follow plain card sense and do not play at random, so its numbers differ from ours. And it imagines only hands that fit all that has been seen: a player who did not follow hearts is dealt none.
#
# ## Where to go next
#
# - Try `worth` on a hand with the ace and the king of trumps. Does it agree with rules 7 and 8?
# - A pass is worth exactly 0. Use `worth` to find a hand that should pass.
# - Give the imagined players some sense: take the trick if you can, or else play your lowest card.
# - Change `taker` and `points` into [Mistigri](mistigri.ipynb), and check them against the engine.
# - Then [make your own variant](variant.ipynb), or test the old advice in [the laboratory](laboratory.ipynb).
