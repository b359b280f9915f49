# %% [markdown]
# # Play well
#
# Six rules of thumb that win more than the old advice does.

# %%
from mushka_widgets.lesson import *

begin()

# %% [markdown]
# You know what is allowed in [Mushka](mushka.ipynb). Now for what wins.
#
# These six rules are **ours, not the source's**. We found them by letting bots play the same cards in different ways, many thousands of times.
#
# Together they gain about 0.4 points a deal on a player who follows the old advice. Luck is far bigger than that in any one deal, so judge your choice, and not how it turned out.

# %% [markdown]
# <span id="stay"></span>
#
# ## 1. Count your trumps
#
# Count 5 for the trump ace or king, 3 for the queen or jack, 2 for any other trump, and 2 more if spades are trumps. Stay if the count reaches the number of rivals who have not passed.

# %%
Show({"AH KH": "Each counts 5", "QH JH": "Each counts 3", "10H 7H": "Each counts 2"})

# %% [markdown]
# ### The table matters
#
# There are only five tricks, however many play. So one low trump is enough against two rivals, but against six you need about three.
#
# Rivals who have yet to speak count too. With the mushka there is nothing to count, because you must stay.
#
# *At a table of four, never passing costs 0.27 points a deal.*

# %%
StayOrPass(
    prepared(Mushka, "KC QC KD QD JS / 7S / 9H"),
    losses={"pass": 0, "keep": 7},
    id="play-well/stay/pictures",
    rule="buying",
    prompt="Five picture cards, and two rivals. Do you stay in?",
    hints=("Hearts are trumps. How many of them do you hold?",),
    moral="Pictures count nothing.",
)

# %%
StayOrPass(
    prepared(Mushka, "KH 2C 4D 5S 8C / 7S / 7C / 7D / 3S / 9H"),
    losses={"keep": 0, "pass": 4},
    id="play-well/stay/one-king",
    rule="buying",
    prompt="One good card, and five rivals. Do you stay in?",
    hints=("The small cards can be swapped. What does the king count?",),
    moral="One high trump will do.",
)

# %%
StayOrPass(
    prepared(Mushka, "4H 8H KC QD 9S / 7S / 7C / 7D / 3S / 3C / 9H"),
    losses={"pass": 0, "keep": 5},
    id="play-well/stay/six-rivals",
    rule="buying",
    prompt="Two trumps, and you speak first of seven. Do you stay in?",
    hints=("Both trumps are low, and nobody has passed yet.",),
    moral="The table is too big.",
)

# %%
StayOrPass(
    prepared(
        Mushka,
        "7S / 7C 8C 2D 5S / 7D / 3S / 3C / 2C 9D 10S 6D / 4H KC QD 9S 8H",
        "pass, buy 7C 8C 2D 5S, pass, pass, pass, pass",
    ),
    losses={"keep": 0, "pass": 27},
    id="play-well/stay/one-rival",
    rule="buying",
    prompt="The same cards, but now you speak last. Do you stay in?",
    hints=("Count only the rivals who have not passed.",),
    moral="Each pass helps you.",
)

# %% [markdown]
# ✓ You can tell when a hand is worth playing, at a table of any size.

# %% [markdown]
# <span id="swap"></span>
#
# ## 2. Keep trumps and aces
#
# Keep your trumps and aces, and swap all the rest.

# %%
Show({"7H AC": "Keep, if hearts are trumps", "KS KD QD": "Swap these"})

# %% [markdown]
# ### Even a king goes
#
# Everybody buys for trumps, so a king of another suit seldom takes a trick. Each new card has about one chance in four of being a trump.
#
# The source's rule 6 says to keep your spades. That guards one ace against one card, and gives up those chances.
#
# *Keeping kings and spades costs 0.19 points a deal.*

# %%
Judge(
    prepared(Mushka, "QH AC KS JS 10S / 7S / 9H"),
    losses={"buy KS JS 10S": 0, "buy KS JS 10S AC": 1, "buy JS 10S": 3, "buy 10S": 7, "keep": 9},
    id="play-well/swap/spades",
    rule="buying",
    offer=["keep", "buy"],
    hints=("Find your trump and your ace. What is left over?",),
    moral="Three new cards are three chances of a trump.",
)

# %% [markdown]
# ✓ You know what to swap, and why even a king may go.

# %% [markdown]
# <span id="lead"></span>
#
# ## 3. Lead a top card
#
# Lead a card that is now the top of its suit, a trump first. With none, lead your highest, but trumps last.

# %%
Show({"AC": "A top card", "AD KD": "Both are top cards", "KH": "Top once the ace has gone"})

# %% [markdown]
# A king is the top once its ace has been played, or is in your own hand. Keep your other trumps for the suits that you lack.
#
# *Always leading your highest trump costs 0.25 points a deal.*

# %%
Judge(
    prepared(
        Mushka,
        "7D JH 8C 10H QS / 10C AC KC 7H JD / 7C 9C 7S AS JS",
        "buy 10H JH 8C 7D, buy 7H 10C KC JD, buy 7C 9C",
        stock="JC AD QC 8H 10S KD KS QD AH 9S",
    ),
    losses={"AD": 0, "8H": 3, "JC": 4, "QC": 4, "QS": 7},
    id="play-well/lead/first",
    rule="highest-card",
    hints=("Which of your cards has nothing above it in its own suit?",),
    moral="Play an ace early, while the others may still have to follow suit.",
)

# %% [markdown]
# ✓ You can choose a lead, and keep your low trumps for later.

# %% [markdown]
# <span id="follow"></span>
#
# ## 4. Take it cheaply
#
# Play the lowest card that beats the trick so far, even if it is a trump. With none, play your lowest, but trumps last.

# %%
Show({"9C JC": "In the trick", "QC": "This is enough", "AC": "Keep this one"})

# %% [markdown]
# Nobody has to trump, but a deal is short, and a better moment may never come. Your first trick also saves you from the remise.
#
# *Saving your trumps for later costs 0.51 points a deal.*

# %%
Judge(
    prepared(
        Mushka,
        "8C 9S JH AH QC / KD 8D 10H 8H AS / KH 7S AD 10S JS",
        "buy JH 8C QC, buy 8H 10H 8D KD, buy KH, AH, AS",
        stock="9C 10D KS 7C 8S AC QD KC",
    ),
    losses={"KC": 0, "AD": 9, "7S": 14, "10S": 17, "JS": 17},
    id="play-well/follow/two-aces",
    rule="highest-trump",
    hints=("The mushka is a trump here. Can any card of yours beat it?",),
    moral="Even a low trump is worth more than a king of another suit.",
)

# %%
Judge(
    prepared(
        Mushka,
        "7H 7S AH JD QH / 9C JC 7D KC QS / 8H 8C JH AC QD",
        "buy 7S 7H QH, buy QS 9C JC KC, buy 8H JH 8C, AH",
        stock="8S AD 9S KS 9D JS 10S 10D 7C 10C",
    ),
    losses={"7D": 0, "9D": 1, "10S": 15, "JS": 15, "KS": 15},
    id="play-well/follow/no-hearts",
    rule="highest-trump",
    hints=("You have no hearts, so you may play any card.",),
    moral="A low trump will hardly get a better chance than this.",
)

# %% [markdown]
# ✓ You know when to trump, and what to give up when you cannot win.

# %% [markdown]
# <span id="ten"></span>
#
# ## 5. Cash the mushka
#
# When spades are trumps, play the mushka in the first trick.

# %%
Show({"7S": "The turn-up is a spade", "AS": "Play it at once"})

# %% [markdown]
# It is worth 10 there, and only 2 later. So play it whenever you may, even if a smaller trump would do.
#
# *The chance comes seldom, but letting it go still costs 0.27 points a deal.*

# %%
Judge(
    prepared(
        Mushka,
        "7S AD 9D 10D KD / 10C AC 10H AH 8H / KH KS 8C QC QS",
        "buy 9D 10D KD, buy 8H 10H 10C, buy KH 8C QC, AD",
        stock="KC QH QD AS 9S 10S 9H JC 7H",
    ),
    losses={"AS": 0, "9S": 61, "10S": 61, "AH": 76, "AC": 76},
    id="play-well/ten/no-diamonds",
    rule="rule-3",
    hints=("You have no diamonds. Which trick of the deal is this?",),
    moral="In this trick, taking it cheaply is wrong.",
)

# %% [markdown]
# ✓ You will not miss the biggest prize in the game.

# %% [markdown]
# <span id="wait"></span>
#
# ## 6. Let the other ace come first
#
# While the mushka may still overtake the trump ace, lead neither of them.

# %%
Show({"AC": "Waits until it is safe", "AS": "Waits to catch it"})

# %% [markdown]
# That is when clubs or diamonds are trumps, and you hold one of the two but have not seen the other. The mushka waits to catch the ace, and the ace waits until it is safe.
#
# *This is the smallest of the six: not waiting costs 0.06 points a deal.*

# %%
Judge(
    prepared(
        Mushka,
        "10H 7S 10D 8C QS / 8S JS 7C 9D KS / KD 7D 10C 9H QC",
        "buy 7S QS 10H 10D, buy 8S JS KS 9D, buy 9H 7D KD",
        stock="9S 9C QH AC 10S 7H AS QD JH JD 8D",
    ),
    losses={"QH": 0, "9S": 0, "8C": 2, "9C": 2, "AC": 14},
    id="play-well/wait/clubs",
    rule="rule-5",
    hints=("Clubs are trumps, and you have not seen the mushka.",),
    moral="Here the source is right: the trump ace is worth guarding.",
)

# %% [markdown]
# ✓ You know when to spend the mushka, and when to wait.

# %% [markdown]
# <span id="other-games"></span>
#
# ## In the other games
#
# The first four rules hold in all the games with tricks, but spades as trumps add nothing to the count.
#
# - **Mistigri.** With four cards of one suit, swap the fifth for a [flush](#glossary-flush), unless it is a trump or the king of clubs.
# - **Pamphile.** Announce him, and lead him when you can, because he draws the others' trumps.
# - **Vertushka.** Kings are high, so keep kings in place of aces, and count only 3 for the trump ace. Add 2 to every count, because the queen may come to anybody who stays.
#
# ### The two Lenturlus
#
# In **Lenturlu** there is little to decide after [the opening lead](lenturlu.ipynb#opening-lead), since most moves are forced. Buy whenever you may, and enjoy the luck.
#
# In **the second kind** the lead matters a great deal, but we have found no short rule for it. Ask for hints as you play: the coach does far better there than our simple bots.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## What you know now
#
# 1. Count your trumps against your rivals.
# 2. Keep trumps and aces.
# 3. Lead a top card.
# 4. Take the trick cheaply.
# 5. With spades as trumps, cash the mushka.
# 6. With clubs or diamonds, let the other ace come first.
#
# Now play a whole deal by these rules.

# %%
Guided(
    prepared(
        Mushka,
        "JD 8D 7D QS JH / QD 9H 7S 8C 10C / QH KC 9C 10H 9D",
        "buy QS JH, buy 7S 9H 8C 10C, buy 10H QH 9C KC, AH, QD, 8H, AD, 9D, 7D, AS, 8S, 8D, KD, JS, 10S, JD, QC, KS",
        stock="KD AH AD AS QC JS 10S 8H KS 8S",
    ),
    id="play-well/whole-deal/play",
    notes={
        "buy QS JH": "You count 7 against two rivals, so stay. Keep the trumps, and swap the rest.",
        "AH": "Your only top card is the ace of hearts. Lead it.",
        "7D": "Bad luck, but it was the right lead. You cannot beat this ace, so play low.",
        "8D": "The mushka is only a spade here. Take it with your lowest trump.",
        "KD": "The trump ace has gone, so your king is the top. Lead it.",
        "JD": "The queen has gone too, so nothing can beat your jack.",
    },
)

# %% [markdown]
# ✓ You have six rules to carry to any table.
#
# **[Play a match](play.ipynb)** against the bots “By rules of thumb”, or [practise your judgement](practice.ipynb?game=mushka&rule=judge-stay&edition=3).

# %% [markdown] tags=["lab-only"]
# ## The rules as a bot
#
# A bot is a function that is given what one player can see, and returns a move. Here are all six rules for Mushka, which choose just as our bot `seasoned` does. Change a number or a line, and run the cells again.

# %% tags=["lab-only"]
MUSHKA = Card("AS")
COUNT = {Rank.ACE: 5, Rank.KING: 5, Rank.QUEEN: 3, Rank.JACK: 3}


def lowest_first(cards, view):
    order = Mushka.order(view.house)
    return sorted(cards, key=lambda card: (card.suit is view.trump, order[card.rank]))


def stays(view):
    count = sum(COUNT.get(card.rank, 2) for card in view.hand if card.suit is view.trump)
    if view.trump is Suit.SPADES:
        count += 2
    rivals = view.players - 1 - len(view.passed)
    return count >= rivals or MUSHKA in view.hand


def swap(view, kept=()):
    plain = [card for card in view.hand if card.suit is not view.trump and card not in kept]
    spare = lowest_first([card for card in plain if card.rank is not Rank.ACE], view)[: view.stock_size]
    return "buy " + " ".join(map(str, spare)) if spare else "keep"


def lead(view, waits=True):
    order = Mushka.order(view.house)
    seen = {*view.hand, *(card for trick in view.tricks for card in trick.cards)}
    cards = lowest_first(reversed(view.hand), view)[::-1]
    aces = {MUSHKA, Card.of(Rank.ACE, view.trump)}
    if waits and view.trump in (Suit.CLUBS, Suit.DIAMONDS) and not aces <= seen:
        cards = [card for card in cards if card not in aces] or cards
    for card in cards:
        if all(Card.of(rank, card.suit) in seen for rank in Rank if order[rank] > order[card.rank]):
            return card
    return next((card for card in cards if card.suit is not view.trump), cards[0])


def follow(view):
    cards = lowest_first(view.legal_moves, view)
    beating = [card for card in cards if Mushka.taker((*view.trick, card), view.trump, view.house) is card]
    return (beating or cards)[0]


def my_bot(view, chance):
    if view.phase == "buy":
        return swap(view) if stays(view) else "pass"
    if view.trump is Suit.SPADES and not view.tricks and MUSHKA in view.legal_moves:
        return MUSHKA
    return follow(view) if view.trick else lead(view)


# %% [markdown] tags=["lab-only"]
# `compare` plays every deal with the second bot in all seats, and then again with yours in each seat in turn. Both get the same cards, so most of the luck cancels out. What is left is the figure after ±: a smaller gain than that proves nothing.

# %% tags=["lab-only"]
from mushka.coach import compare


def measure(bot, against, players=4, deals=100):
    result = compare(bot, against, players=players, deals=deals, seed=1)
    return f"{result.gain:+.2f} ± {2 * result.error:.2f}"


measure(my_bot, "book")

# %% [markdown] tags=["lab-only"]
# ### What each rule is worth
#
# Each of these bots breaks one rule, in the way that tempts people, and otherwise plays like yours. The lesson's figures come from this cell with `deals=2000`, which takes a few minutes.


# %% tags=["lab-only"]
def never_passes(view, chance):
    return swap(view) if view.phase == "buy" else my_bot(view, chance)


def keeps_kings_and_spades(view, chance):
    if view.phase == "buy" and stays(view):
        kept = [card for card in view.hand if card.rank is Rank.KING or card.suit is Suit.SPADES]
        return swap(view, kept)
    return my_bot(view, chance)


def leads_trumps(view, chance):
    return lowest_first(view.hand, view)[-1] if view.is_lead else my_bot(view, chance)


def saves_trumps(view, chance):
    move = my_bot(view, chance)
    if view.trick and move.suit is view.trump and move is not MUSHKA:
        return lowest_first(view.legal_moves, view)[0]
    return move


def saves_the_mushka(view, chance):
    move = my_bot(view, chance)
    if move is MUSHKA and view.trump is Suit.SPADES and not view.tricks:
        return lowest_first(view.legal_moves, view)[0]
    return move


def never_waits(view, chance):
    if view.is_lead and view.trump is not Suit.SPADES:
        return lead(view, waits=False)
    return my_bot(view, chance)


for bot in never_passes, keeps_kings_and_spades, leads_trumps, saves_trumps, saves_the_mushka, never_waits:
    print(f"{bot.__name__:24}", measure(bot, "seasoned", deals=50))

# %% [markdown] tags=["lab-only"]
# ### Your turn
#
# Can you find a seventh rule? Change `my_bot`, and measure it against `"seasoned"`. Unchanged, it gains exactly nothing. When an idea seems to gain, try it again with another `seed`, because one of many ideas will always look good by luck.

# %% tags=["lab-only"]
measure(my_bot, "seasoned")
