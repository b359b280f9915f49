# %% [markdown]
# # The laboratory
#
# A rule book tells you what to do. It never says how much that is worth, or whether it is even true. A computer can play thousands of deals while you wait, so let us find out.
#
# Each experiment goes the same way. **Predict** a number, **simulate**, and read the **chart**. Do write your guess first: being wrong is how the answer sticks.
#
# A simulation is a sample, so every result comes with a margin, such as 12 ± 1. The true value lies within the margin about 19 times out of 20. The players are our *book* bots, who follow the old advice and plain card sense. Better players might get other numbers.

# %%
from mushka_widgets import Bench, begin

begin()

# %% [markdown] tags=["lab-only"]
# ### Our tools
#
# Here in the notebook you see how every chart is made. The button under a question runs the very cells that follow it, so you can change them, save the notebook and press it again. Run these first: all the experiments share them.

# %% tags=["lab-only"]
from math import comb

import pandas as pd

from mushka import Hand, Lenturlu, Mushka
from mushka.coach import Book, book, simulate, simulate_matches
from mushka.teaching.laboratory import chart, shown

seed = 0  # Another number deals other cards.

# %% [markdown] tags=["lab-only"]
# `simulate` gives a tidy table, with a row for each seat in each deal. `value` is the points written off, less any remise. `shown` only prints a table neatly.

# %% tags=["lab-only"]
deals = simulate("mushka", players=4, deals=1, bots="book", seed=seed)
shown(deals[["deal", "seat", "hand", "trumps", "favourite", "stayed", "tricks", "value"]])

# %% [markdown] tags=["lab-only"]
# Every experiment splits such rows into groups and averages each group. The margin is 1.96 standard errors of that average, so to halve it you need four times the deals.


# %% tags=["lab-only"]
def estimate(groups):
    return groups.agg(mean="mean", margin=lambda values: 1.96 * values.sem(), count="count")


# %% [markdown] tags=["lab-only"]
# A bot is a function from what a seat sees to a move. Two experiments need this stubborn one: where the book would pass, it swaps its plain cards and stays in.


# %% tags=["lab-only"]
def never_passing(view, chance):
    move = book(view)
    if str(move) != "pass":
        return move
    plain = [card for card in view.hand if card.suit != view.trump][: view.stock_size]
    return f"buy {Hand(plain)}" if plain else "keep"


# %% [markdown]
# ## What will you be dealt?
#
# Start with something that can be checked by counting.

# %%
Bench("chances", "Three play Mushka. Out of 100 deals, in how many are you dealt the mushka?")

# %% tags=["lab-only"]
deals = pd.concat(simulate("mushka", n, 6000, "random", seed).assign(players=n) for n in (3, 4, 5))
suits = deals.hand.str.replace("[^SHDC]", "", regex=True)
flush = suits.map(set).map(len) == 1
kinds = {
    "The mushka": deals.favourite,
    "Five of a suit": flush,
    "Five spades with the queen": flush & deals.hand.str.contains("QS"),
}

# %% [markdown] tags=["lab-only"]
# Each kind of hand is now a column of True and False, and the mean of such a column is a share. Hands of one deal are not independent, since only one can hold the mushka. So we take the share in each deal first, and average those.

# %% tags=["lab-only"]
shares = 100 * pd.DataFrame(kinds).groupby([deals.players, deals.deal]).mean()
rows = shares.reset_index().melt(["players", "deal"], var_name="kind")
table = estimate(rows.groupby(["kind", "players"], sort=False).value)

# %% [markdown] tags=["lab-only"]
# Beside each estimate goes the exact answer: the hands of that kind, out of all the hands that the pack can give.


# %% tags=["lab-only"]
def exact(kind, players):
    pack = len(Mushka.pack(players))
    hands = {
        "The mushka": comb(pack - 1, 4),
        "Five of a suit": 4 * comb(pack // 4, 5),
        "Five spades with the queen": comb(pack // 4 - 1, 4),
    }
    return 100 * hands[kind] / comb(pack, 5)


table["exact"] = [exact(kind, players) for kind, players in table.index]
chart(table, "Players", "Hands in 100", answer=("The mushka", 3), log=True)

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# The mushka is equally likely to lie in any of the 32 places in the pack, and five of them are yours. So the chance is 5/32, or 15.6 in 100.
#
# For the rarer hands, count. There are C(32, 5) = 201,376 hands. Of these, 4 × C(8, 5) = 224 are all of one suit, and C(7, 4) = 35 are five spades with the queen.
#
# The dots scatter round the exact dashes. The rarer the hand, the wider the scatter: the simulation meets the rarest only a few times, and may miss it altogether. Note that each step up this chart's axis is ten times the last.
#
# </details>
#
# ## When should you pass?
#
# Passing scores exactly 0. So staying in is right just when it is worth more than 0 on average. Here one player stays in whatever the cards, and we sort the deals by that player's trumps.

# %%
Bench(
    "passing",
    "Five are playing, and you stay in with no trump. How many points do you write off on average? A loss has a minus sign.",
)

# %% tags=["lab-only"]
tables = {"3 players": 3, "5 players": 5, "7 players": 7}
deals = pd.concat(
    simulate("mushka", n, 2400 // n, [never_passing] + [book] * (n - 1), seed, rotate=True).assign(table=name)
    for name, n in tables.items()
)

# %% [markdown] tags=["lab-only"]
# With `rotate=True` each deal is played again and again, until the stubborn bot has sat in every seat. We keep its rows only, and drop those where it held the mushka and had no choice. Four or five trumps are rare, so `clip` counts them as three.

# %% tags=["lab-only"]
stubborn = deals.query("bot == 'never_passing' and not favourite")
table = estimate(stubborn.groupby(["table", stubborn.trumps.clip(upper=3)]).value)
chart(table, "Trumps dealt (3 means 3 or more)", "Points written off", answer=("5 players", 0))

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# With no trump, pass, although against two opponents it is close. One trump is just enough against two opponents, and not against four. With two, stay in, although at a table of seven it is close.
#
# The source says nothing on when to pass, yet a wrong choice here costs more than any of its advice gains.
#
# </details>
#
# ## What is a seat worth?
#
# The first player leads, and buys from a full stock. The dealer speaks last, and is sure of one trump.

# %%
Bench("seats", "Five are playing. How many points does the dealer write off in an average deal?")

# %% tags=["lab-only"]
tables = {"3 players": 3, "5 players": 5, "7 players": 7}
deals = pd.concat(simulate("mushka", n, 2000, book, seed).assign(table=name) for name, n in tables.items())
shown(deals.pivot_table("trumps", index="table", columns="seat").round(1))

# %% [markdown] tags=["lab-only"]
# That is the average number of trumps dealt to each seat. The last in each row is the dealer, whose turned card is always a trump. Now see what it is worth in points.

# %% tags=["lab-only"]
table = estimate(deals.groupby(["table", "seat"]).value)
chart(table, "Seat (the dealer is last)", "Points written off", answer=("5 players", 4))

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# The dealer does more than twice as well as most other seats, and leading first is worth little. A single deal is far from fair. That is why the deal must go round the table.
#
# </details>
#
# ## How long is a match?

# %%
Bench("lengths", "How many deals does a match of Mushka last with four players?")

# %% tags=["lab-only"]
kinds = [
    ("Mushka", "mushka", 40, book),
    ("Vertushka", "vertushka", 40, book),
    ("Mushka, never passing", "mushka", 10, never_passing),  # Few of these, as they are long.
]
matches = pd.concat(
    simulate_matches(game, n, count, bot, seed).assign(kind=kind, players=n)
    for kind, game, count, bot in kinds
    for n in range(3, 8)
)
shown(matches[["match", "player", "deals", "ending", "won", "score"]].head(3))

# %% [markdown] tags=["lab-only"]
# `simulate_matches` plays whole matches, and gives a row for each player in each. A match has just one winner, so the rows where `won` is true count every match once.

# %% tags=["lab-only"]
table = estimate(matches.query("won").groupby(["kind", "players"], sort=False).deals)
chart(table, "Players", "Deals in a match", answer=("Mushka", 4))

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# Vertushka is about twice as quick as Mushka, because the queen writes off 4 or 8 in every deal.
#
# Now look at the players who never pass. Five tricks shared among seven leave several remises in every deal, and scores drift upwards. Most of their matches would never end, and stop only at our limit of 100 deals.
#
# </details>
#
# In the first experiment, five spades with the queen were dealt to about one hand in six thousand. But players keep their spades and buy more.

# %%
Bench("five-spades", "Three play Vertushka. Out of 100 matches, how many end with five spades?")

# %% tags=["lab-only"]
matches = pd.concat(simulate_matches("vertushka", n, 250, book, seed).assign(players=n) for n in range(3, 8))
winners = matches.query("won").reset_index()
shown(pd.crosstab(winners.players, winners.ending))

# %% [markdown] tags=["lab-only"]
# `crosstab` counts the matches by how they ended: `rule-9` is the ordinary way. To turn the counts into shares, score 100 for a sudden end and 0 for any other, and average.

# %% tags=["lab-only"]
winners = winners.assign(kind="Five spades with the queen", sudden=100 * (winners.ending == "five-spades"))
table = estimate(winners.groupby(["kind", "players"]).sudden)
chart(table, "Players", "Matches in 100", answer=("Five spades with the queen", 3))

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# A hand that is almost never dealt ends about one match in ten at a small table, and about three in ten at a big one. A small chance, offered again and again, is not small.
#
# </details>
#
# <span id="advice"></span>
#
# ## Are rules 6, 7 and 8 right?
#
# [The source advises](mushka.ipynb#rule-6) keeping spades, leading the trump king and saving the trump ace. To test a rule, we play a deal twice: once with everybody heeding it, and once with one player who has never heard of it. The cards are the same, so luck cancels out.
#
# Perhaps the advice was meant for a stronger mushka than ours. So we try all three readings of rule 5: `minor-aces`, which is ours; `all-aces`, where the ace of hearts is not safe either; and `top`, where the mushka takes any trick.

# %%
Bench("advice", "How many points does keeping your spades gain you over 100 deals? A loss has a minus sign.")


# %% tags=["lab-only"]
def values(first, power):
    bots = [first, book, book, book]
    deals = simulate("mushka", 4, 500, bots, seed, house={"mushka_power": power}, rotate=first is not book)
    return deals[deals.bot == str(first)].set_index(["deal", "seat"]).value


powers = ["minor-aces", "all-aces", "top"]
heeding = {power: values(book, power) for power in powers}

# %% [markdown] tags=["lab-only"]
# `values` gives what one bot makes of every seat in every deal. A seed deals the same cards whoever plays them, and pandas subtracts by deal and seat. So each difference below is what one rule gained with one hand.

# %% tags=["lab-only"]
rules = {"Rule 6": "rule-6", "Rule 7": "rule-7", "Rule 8": "rule-8"}
gains = pd.concat(
    {
        (name, power): heeding[power] - values(Book(ignoring=rule), power)
        for name, rule in rules.items()
        for power in powers
    },
    names=["rule", "power"],
)
shown((gains != 0).groupby("rule").mean().rename("matters"))

# %% [markdown] tags=["lab-only"]
# That is the share of hands in which a rule changes the score at all. Now average the four seats of each deal, and then the deals.

# %% tags=["lab-only"]
per_deal = 100 * gains.groupby(["rule", "power", "deal"], sort=False).mean()
table = estimate(per_deal.groupby(["rule", "power"], sort=False))
chart(table, "The mushka's power", "Points gained in 100 deals", answer=("Rule 6", "minor-aces"))

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# The old advice comes off badly, under every reading.
#
# **Rule 6 loses** a fifth to a quarter of a point in an average deal, give or take the margin. A small spade helps only if you hold the trump ace, somebody else holds the mushka, and that player is short of other spades. A fresh card from the stock helps far more often.
#
# **Rule 7 loses** a little: the king is too often led straight into the ace.
#
# **Rule 8 hardly matters.** You seldom hold both cards, and the ace has to be played in the end.
#
# This measures the advice as a blanket habit, among these bots. Each rule can still win a particular deal, as its lesson shows. It may also be that our rulings have missed what made the advice good.
#
# </details>
#
# ## Why literal Lenturlu is no game
#
# By the letter of the source, the leader may [open with a king](lenturlu.ipynb#opening-king), and the first king wins.

# %%
Bench(
    "opening-king",
    "Three play Lenturlu by the letter of the source. Out of 100 deals, how many does the leader win?",
)

# %% tags=["lab-only"]
readings = {"A king may open": {"opening_king": True}, "Our ruling": {}}
deals = pd.concat(
    simulate("lenturlu", n, 600, book, seed, house=house).assign(reading=reading, players=n)
    for reading, house in readings.items()
    for n in range(3, 8)
)
leader = deals.query("seat == 0").assign(wins=lambda rows: 100 * rows.won)
table = estimate(leader.groupby(["reading", "players"], sort=False).wins)

# %% [markdown] tags=["lab-only"]
# A house rule switches between the two readings, and seat 0 always leads. The literal reading can be counted too: the leader wins at once with any king.

# %% tags=["lab-only"]
for n in range(3, 8):
    cards = Lenturlu.hand_size(n)
    table.loc[("A king may open", n), "exact"] = 100 * (1 - comb(48, cards) / comb(52, cards))
chart(table, "Players", "The leader's wins in 100 deals", answer=("A king may open", 3))

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# The leader wins at once unless all 15 cards come from the 48 that are not kings. That gives 1 − C(48, 15) / C(52, 15), or 76 deals in 100.
#
# Our ruling helps, but does not quite mend it. A fair share at a table of three would be 33 in 100, and the leader still wins over 40. From five players up, the lead is worth about a fair share.
#
# </details>
#
# ## Go further with Python
#
# In JupyterLab this page shows the pandas behind each chart, and goes on with five programming exercises, one of them on your own saved matches. Start it with `mushka lab`.

# %% [markdown] tags=["lab-only"]
# ### Your own experiment
#
# Ask for many deals, and a bar shows how far the run has got.

# %% tags=["lab-only"]
deals = simulate("mushka", players=4, deals=3000, bots="book", seed=seed)

# %% [markdown] tags=["lab-only"]
# What is the mushka worth? Split the rows, and average each part. `sem` is the standard error, about half the margin.

# %% tags=["lab-only"]
shown(deals.groupby("favourite").value.agg(["mean", "sem", "count"]))

# %% [markdown] tags=["lab-only"]
# Its holder writes off several times as much. Now plot how often those who stay in get a remise, by their trumps.

# %% tags=["lab-only"]
risk = deals.query("stayed").groupby("trumps").remise.mean()
axes = risk.plot.bar(rot=0, figsize=(4, 2.5))

# %% [markdown] tags=["lab-only"]
# From two trumps up, the risk falls steeply. Change the game to `"mistigri"`: is its favourite a gift or a burden?
#
# ### Exercise 1: write `legal_cards`
#
# Return the cards of `hand` that may be played to `trick` in Mushka. Both are lists of cards, and `trick` is empty when you lead. A card has a `.suit` and a `.rank`, and `Card("AS")` is the mushka. `trump` is a suit, such as `Suit.CLUBS`.
#
# Begin with following suit. The checker will show you a case that you get wrong, and then another.

# %% tags=["lab-only"]
from mushka import Card, Suit  # noqa: F401
from mushka.teaching.laboratory import check_legal_cards, tournament


def legal_cards(hand, trick, trump): ...


check_legal_cards(legal_cards)


# %% [markdown] tags=["lab-only"]
# ### Exercise 2: write a bot
#
# A bot gets a `view` of the table and returns one of `view.legal_moves`. It can see `view.hand`, `view.trump`, `view.trick` and `view.phase`, which is `"buy"` or `"play"`. It cannot see anybody else's cards.
#
# Start with `return chance.choice(view.legal_moves)`, and then improve on it. Can you beat the book? The experiments above suggest where it is weak. `book(view)`, from `mushka.coach`, gives its move.


# %% tags=["lab-only"]
def my_bot(view, chance): ...


tournament(my_bot)

# %% [markdown] tags=["lab-only"]
# ### Exercise 3: who passes?
#
# Given a table from `simulate`, return the share of deals in which each seat passed: a Series with one number for each `seat`. The column `stayed` is true or false.

# %% tags=["lab-only"]
from mushka.teaching.laboratory import check_my_average, check_pass_rate, check_trump_worth, example_history


def pass_rate(deals): ...


check_pass_rate(pass_rate)

# %% [markdown] tags=["lab-only"]
# <details><summary>One solution</summary>
#
# <pre>def pass_rate(deals):
#     return 1 - deals.groupby("seat").stayed.mean()</pre>
#
# </details>

# %% [markdown] tags=["lab-only"]
# ### Exercise 4: the best trump
#
# Return the average `value` for each `trump` suit, counting only the players who stayed in. Which suit do you expect to come first, and by which rule?


# %% tags=["lab-only"]
def trump_worth(deals): ...


check_trump_worth(trump_worth)

# %% [markdown] tags=["lab-only"]
# <details><summary>One solution</summary>
#
# <pre>def trump_worth(deals):
#     return deals.query("stayed").groupby("trump").value.mean()</pre>
#
# </details>

# %% [markdown] tags=["lab-only"]
# ### Exercise 5: your own matches
#
# Your progress is data too. `MyProgress()` reads what this browser has kept for this address. If you [played](play.ipynb) somewhere else, save your progress as a file on [the start page](start.ipynb), put it beside this notebook and give its name: `MyProgress("mushka-progress.json")`.

# %% tags=["lab-only"]
from mushka_widgets import MyProgress

mine = MyProgress()
mine

# %% [markdown] tags=["lab-only"]
# `mine.matches` has a row for each player in each deal that you finished, and `you` is true in your own rows. Until you have a match of your own, we borrow those of a learner who plays at random. The browser reports your progress only when no cell is running, so after *Run All* run this one again.

# %% tags=["lab-only"]
matches = example_history().matches if mine.matches.empty else mine.matches
shown(matches[["match", "game", "deal", "player", "you", "hand", "stayed", "tricks", "value"]].head(6))

# %% [markdown] tags=["lab-only"]
# Return your own average `value` in each `game`. Which game suits you best?


# %% tags=["lab-only"]
def my_average(matches): ...


check_my_average(my_average, matches)

# %% [markdown] tags=["lab-only"]
# <details><summary>One solution</summary>
#
# <pre>def my_average(matches):
#     return matches.query("you").groupby("game").value.mean()</pre>
#
# </details>

# %% [markdown] tags=["lab-only"]
# `mine.attempts` has a row for each answer that you gave in the lessons, in practice and in tests. This counts your right and wrong answers on each rule, and is empty until you have given some.

# %% tags=["lab-only"]
answered = mine.attempts.query("answer != ''")
shown(answered.groupby(["rule", "standing"]).size().rename("answers"))

# %% [markdown] tags=["lab-only"]
# ### A class's gradebook
#
# A teacher's marks are a tidy table as well, with a row for each pupil and question. Here three bots hand in their work, and they only guess.

# %% tags=["lab-only"]
from mushka.chance import Chance
from mushka.classroom import Assignment, Gradebook, HandIn, Paper, Skill
from mushka.teaching.progress import Attempt

work = Assignment((Skill("mushka", "highest-trump"), Skill("mushka", "rule-5")), 8, seed=7)


def guessed(name):
    choices = [list(work.question(name, place).answers()) for place in range(len(work))]
    attempts = [Attempt(str(place), Chance(name, place).choice(each)) for place, each in enumerate(choices)]
    return Paper.of(HandIn(work, name).plus(attempts))


answers = Gradebook(work, map(guessed, ["Fox", "Owl", "Bear"])).answers
shown(answers.head(4))

# %% [markdown] tags=["lab-only"]
# `first` says whether the first try was right. So one `groupby` tells the teacher which rule to go over tomorrow.

# %% tags=["lab-only"]
shown(answers.groupby("skill")["first"].agg(["mean", "count"]))
