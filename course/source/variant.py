# %% [markdown]
# # Make your own variant
#
# The old source is one game and five times "except that…". Every family adds one more. This one is played on Sundays:
#
# - The favourite is the jack of hearts. He takes any trick that has a king in it.
# - The 10 stands just below the ace.
# - If you can beat the cards on the table, you must.
# - The last trick writes off 2 more.
#
# In Jupyter this notebook teaches the computer those rules one at a time, and then asks you to write your own. Run `mushka lab` to open it there. The finished game can be played on this page.

# %%
from mushka import Card, Rank
from mushka.variants import Number, Rule, ScoreLine, TrickGame
from mushka_widgets import Play, begin

begin()

# %% tags=["lab-only"]
from mushka import Mistigri, Mushka, Record, story
from mushka.coach import hint, play_out, simulate, simulate_matches
from mushka.coach.goals import TakeTrick
from mushka.teaching.exercises import Decide
from mushka.teaching.laboratory import chart, check_duty_to_trump, check_queen_of_hearts, same_game, shown
from mushka.teaching.prepared import prepared
from mushka.teaching.tabletop.comparison import differences
from mushka.variants import Show  # noqa: F401
from mushka_widgets import Quiz, Replay, SideBySide, Summary, Table

# %% [markdown] tags=["lab-only"]
# ## A favourite
#
# A game is a class, and a variant is a subclass that says only what is different. `TrickGame` is the plain game that our four trick games share: buy, follow suit, a point for a trick, a remise of 5. All it lacks is a favourite, whose holder may not pass.


# %% tags=["lab-only"]
class Jack(TrickGame):
    favourite = Card("JH")


# %% [markdown] tags=["lab-only"]
# That is a whole game already. We shall try every step on the same three hands. The dealer's last card makes diamonds trumps. The first player holds the jack of hearts: try to pass.

# %% tags=["lab-only"]
hands = "KC 8S JH 7H AD / 10C 7C KS 9H 8D / QC 9C AS KH 9D"
Table(prepared(Jack, hands))

# %% [markdown] tags=["lab-only"]
# ## An order of ranks
#
# Each step builds on the one before. `ranks` names the highest ranks from the top, and the rest follow as usual. The king of clubs has been led, so see what the 10 does to him.


# %% tags=["lab-only"]
class Tens(Jack):
    ranks = "A 10"


Table(prepared(Tens, hands, "keep, keep, keep, KC"))

# %% [markdown] tags=["lab-only"]
# ## A duty
#
# A new rule has two parts. Its words go into `new_rules`, and `says` is what the referee tells a player who breaks it. Its effect goes into a *hook*: a method that the engine calls at the right moment.
#
# The hook `duties` gets the `cards` that following suit leaves to a player. It yields the id of a rule and the cards that meet it. If none does, the duty lapses, so nobody is ever left without a move. Try the 7 of clubs now.


# %% tags=["lab-only"]
class Beating(Tens):
    new_rules = (
        Rule(
            "must-beat",
            "Beat it if you can",
            "If you can beat the cards on the table, you must.",
            says="You can beat the trick so far with {cards}, so you must.",
        ),
    )

    @classmethod
    def duties(cls, cards, trick, trump, house):
        yield "must-beat", [card for card in cards if cls.taker((*trick, card), trump, house) is card]


Table(prepared(Beating, hands, "keep, keep, keep, KC"))

# %% [markdown] tags=["lab-only"]
# ## A card with a power
#
# `overtaking` is asked about every trick. It returns a rule and the card that takes the trick by it, or nothing if the usual law holds.


# %% tags=["lab-only"]
class Catching(Beating):
    new_rules = (
        Rule("catch", "The jack catches kings", "The jack of hearts takes any trick that has a king in it."),
    )

    @classmethod
    def overtaking(cls, trick, trump, house):
        if cls.favourite in trick and any(card.rank is Rank.KING for card in trick):
            return "catch", cls.favourite


# %% [markdown] tags=["lab-only"]
# This time play it as an exercise: a king has been led, so take the trick. Nobody has written an answer key: the engine works it out from your rules.

# %% tags=["lab-only"]
position = prepared(Catching, "KS / JH 7H 8C 9C 8D / QH QC 10C AD 9D", "keep, keep, keep, KS")
Quiz(Decide(position, TakeTrick()))

# %% [markdown] tags=["lab-only"]
# ## A score, and a house rule
#
# `scoring` yields the lines on the score sheet for one seat. `super()` gives the usual ones, and we add ours; a negative number is written off. Grandmother says the last trick is worth 2 more and Uncle says 3, so let that be a house rule.


# %% tags=["lab-only"]
class LastTrick(Catching):
    new_rules = (Rule("last", "The last trick", "Whoever takes the last trick writes off more."),)
    new_options = (Number("extra", "More for the last trick", 2),)

    @classmethod
    def scoring(cls, deal, seat):
        yield from super().scoring(deal, seat)
        if deal.who_took_trick(5) == seat:
            yield ScoreLine(seat, -deal.house.extra, "last")


end = play_out(prepared(LastTrick, hands, "keep, keep, keep", extra=3))
Replay(end)

# %% [markdown] tags=["lab-only"]
# The bots played that deal without being told anything. Here is how it ended.

# %% tags=["lab-only"]
print(*story(end).splitlines()[-5:], sep="\n")

# %% [markdown]
# ## The whole game
#
# All four rules together take about thirty lines, and that is enough for the referee, the bots and the coach.


# %%
class Sunday(TrickGame):
    title = "Sunday Mushka"
    favourite = Card("JH")
    ranks = "A 10"
    new_options = (Number("extra", "More for the last trick", 2),)
    new_rules = (
        Rule(
            "must-beat",
            "Beat it if you can",
            "If you can beat the cards on the table, you must.",
            says="You can beat the trick so far with {cards}, so you must.",
        ),
        Rule("catch", "The jack catches kings", "The jack of hearts takes any trick that has a king in it."),
        Rule("last", "The last trick", "Whoever takes the last trick writes off more."),
    )

    @classmethod
    def duties(cls, cards, trick, trump, house):
        yield "must-beat", [card for card in cards if cls.taker((*trick, card), trump, house) is card]

    @classmethod
    def overtaking(cls, trick, trump, house):
        if cls.favourite in trick and any(card.rank is Rank.KING for card in trick):
            return "catch", cls.favourite

    @classmethod
    def scoring(cls, deal, seat):
        yield from super().scoring(deal, seat)
        if deal.who_took_trick(5) == seat:
            yield ScoreLine(seat, -deal.house.extra, "last")


# %%
Play(Sunday)

# %% [markdown] tags=["lab-only"]
# The coach knows none of the game's tactics, but it can still try every move on many possible deals.

# %% tags=["lab-only"]
hint(prepared(Sunday, hands, "keep, keep, keep").view(0))

# %% [markdown] tags=["lab-only"]
# A saved deal names its game. It holds no code, so it opens again wherever the cell with `Sunday` has been run.

# %% tags=["lab-only"]
saved = Record.of(prepared(Sunday, hands, "keep, keep, keep, KC", extra=3)).dumps()
print(saved)
Record.loads(saved).replay().legal_moves

# %% [markdown] tags=["lab-only"]
# Lay it beside Mushka to show a guest what changes. Here three clubs make the first trick, and the two games give it to different cards.

# %% tags=["lab-only"]
shown(differences(hands.split("/"), "KC 10C QC", games=[Mushka, Sunday]))

# %% [markdown] tags=["lab-only"]
# Try a trick of your own, and print the game's page for the table.

# %% tags=["lab-only"]
SideBySide(hands.split("/"), games=[Mushka, Sunday])

# %% tags=["lab-only"]
Summary(Sunday)

# %% [markdown] tags=["lab-only"]
# ## Your turn
#
# Each checker plays random deals of your game, and shows the first one that goes wrong.
#
# ### A duty to trump
#
# A player who cannot follow suit must trump if they can. The leader may play anything.


# %% tags=["lab-only"]
class Trumping(TrickGame):
    favourite = Card("AS")


check_duty_to_trump(Trumping)

# %% [markdown] tags=["lab-only"]
# <details><summary>One solution</summary>
#
# <pre>class Trumping(TrickGame):
#     favourite = Card("AS")
#     new_rules = (Rule("must-trump", "Trump if you can", "If you cannot follow suit, you must trump."),)
#     @classmethod
#     def duties(cls, cards, trick, trump, house):
#         if trick:
#             yield "must-trump", [card for card in cards if card.suit is trump]</pre>
#
# </details>
#
# ### Another favourite
#
# Make the queen of hearts the favourite. She has to follow suit like any heart, but she takes every trick that she is played to.


# %% tags=["lab-only"]
class Queen(TrickGame):
    favourite = Card("AS")


check_queen_of_hearts(Queen)

# %% [markdown] tags=["lab-only"]
# <details><summary>One solution</summary>
#
# <pre>class Queen(TrickGame):
#     favourite = Card("QH")
#     new_rules = (Rule("queen", "The queen takes all", "The queen of hearts takes every trick."),)
#     @classmethod
#     def overtaking(cls, trick, trump, house):
#         if cls.favourite in trick:
#             return "queen", cls.favourite</pre>
#
# </details>
#
# ### Mistigri, from its description
#
# Build it on the plain game, without looking at ours:
#
# - The favourite is the king of clubs. He is the highest club, above the ace, but a trump of another suit beats him.
# - His holder writes off 5 more for taking any trick, and has a remise of 10, not 5, for taking none.
# - Five cards of one suit, dealt or bought, end the deal with no score, and every other player pays 1 chip.
#
# You need a few more tools. `cls.highest(trick, trump, house)` is the card that would take a trick by the usual law. `deal.holder` is the seat that held the favourite, and `deal.taken(seat)` counts a seat's tricks. The hook `shows(cls, house)` yields `Show(rule, test, chips)`, where `test` is a function of a hand.


# %% tags=["lab-only"]
class Rebuilt(TrickGame):
    favourite = Card("KC")


same_game(Rebuilt, Mistigri)

# %% [markdown] tags=["lab-only"]
# <details><summary>One solution</summary>
#
# <pre>class Rebuilt(TrickGame):
#     favourite = Card("KC")
#     new_rules = (Rule("king", "The king of clubs"), Rule("one-suit", "Five of a suit"))
#     @classmethod
#     def overtaking(cls, trick, trump, house):
#         if cls.favourite in trick and cls.highest(trick, trump, house) is Card("AC"):
#             return "king", cls.favourite
#     @classmethod
#     def scoring(cls, deal, seat):
#         yield from super().scoring(deal, seat)
#         if deal.holder == seat:
#             yield ScoreLine(seat, -5 if deal.taken(seat) else 5, "king")
#     @classmethod
#     def shows(cls, house):
#         yield Show("one-suit", lambda hand: len({card.suit for card in hand}) == 1, chips=1)</pre>
#
# </details>
#
# ## Is it fair?
#
# Before you bring a game to the table, let the bots sit down to it. A fair deal is worth the same in every seat. `value` is the points written off less any remise, and the dealer is seat 3. Which seat would you choose?

# %% tags=["lab-only"]
import pandas as pd


def estimate(groups):
    return groups.agg(mean="mean", margin=lambda values: 1.96 * values.sem(), count="count")


games = (Mushka, Sunday)
deals = pd.concat(simulate(game, 4, 2000).assign(game=game.id) for game in games)
chart(estimate(deals.groupby(["game", "seat"]).value), "Seat", "Points written off in a deal")

# %% [markdown] tags=["lab-only"]
# The dealer's, by about a point and a half. He always holds a trump, the card that he turned up, and he is the last to choose whether to stay in. Our rules did not bring that about: Mushka is the same. It evens out because the deal goes round, so a short match should give everybody the same number of deals.
#
# ## How long does it last?
#
# A match ends when somebody gets from 25 down to 0. If remises outweigh tricks nobody ever gets there, and it runs into the limit of 100 deals.

# %% tags=["lab-only"]
matches = pd.concat(
    simulate_matches(game, players, 60).assign(game=game.id, players=players)
    for game in games
    for players in (3, 4, 5, 6)
).query("player == 0")
chart(estimate(matches.groupby(["game", "players"]).deals), "Players", "Deals in a match")

# %% tags=["lab-only"]
shown(matches.groupby(["game", "ending"]).size().rename("matches"))

# %% [markdown] tags=["lab-only"]
# At a table of three the two games are equally long. At a table of six Sunday Mushka lasts about four deals more, in spite of its last trick. It has lost rule 3's double scores, for one thing. Every match was won by rule 9, and none ran into the limit. For a shorter evening, pass `house={"start": 15}` and look again.
#
# Now write down the game as your own family plays it, and ask it the same two questions. Lenturlu takes variants too; `docs/variants.md` lists every hook.
