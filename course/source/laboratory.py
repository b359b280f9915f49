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

# %% [markdown]
# ## What will you be dealt?
#
# Start with something that can be checked by counting.

# %%
Bench("chances")

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# The mushka is equally likely to lie in any of the 32 places in the pack, and five of them are yours. So the chance is 5/32, or 15.6 in 100.
#
# For the rarer hands, count. There are C(32, 5) = 201,376 hands. Of these, 4 × C(8, 5) = 224 are all of one suit, and C(7, 4) = 35 are five spades with the queen.
#
# The dots scatter round the exact dashes. The rarer the hand, the wider the scatter: the simulation has met it only a dozen times. Note that each step up this chart's axis is ten times the last.
#
# </details>
#
# ## When should you pass?
#
# Passing scores exactly 0. So staying in is right just when it is worth more than 0 on average. Here one player stays in whatever the cards, and we sort the deals by that player's trumps.

# %%
Bench("passing")

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# With no trump, staying in loses at every table. One trump is just enough against two opponents, and not against four. With two, stay in, although at a table of seven it is close.
#
# The source says nothing on when to pass, yet a wrong choice here costs more than any of its advice gains.
#
# </details>
#
# ## What is a seat worth?
#
# The first player leads, and buys from a full stock. The dealer speaks last, and is sure of one trump.

# %%
Bench("seats")

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# The dealer does more than twice as well as most other seats, and leading first is worth little. A single deal is far from fair. That is why the deal must go round the table.
#
# </details>
#
# ## How long is a match?

# %%
Bench("lengths")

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
Bench("five-spades")

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# A hand that is almost never dealt ends about one match in ten at a small table, and nearly one in three at a big one. A small chance, offered again and again, is not small.
#
# </details>
#
# ## Are rules 6, 7 and 8 right?
#
# [The source advises](mushka.ipynb#rule-6) keeping spades, leading the trump king and saving the trump ace. To test a rule, we play a deal twice: once with everybody heeding it, and once with one player who has never heard of it. The cards are the same, so luck cancels out.
#
# Perhaps the advice was meant for a stronger mushka than ours. So we try all three readings of rule 5: `minor-aces`, which is ours; `all-aces`, where the ace of hearts is not safe either; and `top`, where the mushka takes any trick.

# %%
Bench("advice")

# %% [markdown]
# <details><summary>What the numbers show</summary>
#
# The old advice comes off badly, under every reading.
#
# **Rule 6 loses** about a quarter of a point in every deal. A small spade helps only if you hold the trump ace, somebody else holds the mushka, and it is that player's only spade. A fresh card from the stock helps far more often.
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
Bench("opening-king")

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
# In JupyterLab this page goes on, with the pandas behind these charts and two programming exercises. Start it with `mushka lab`.

# %% [markdown] tags=["lab-only"]
# ### Your own experiment
#
# `simulate` gives a tidy table, with a row for each seat in each deal.

# %% tags=["lab-only"]
from mushka.coach import simulate
from mushka.teaching.laboratory import shown
from mushka_widgets import ProgressBar

bar = ProgressBar()
bar

# %% tags=["lab-only"]
deals = simulate("mushka", players=4, deals=2000, bots="book", seed=1, progress=bar)
shown(deals[["deal", "seat", "hand", "trumps", "favourite", "stayed", "tricks", "value"]].head(4))

# %% [markdown] tags=["lab-only"]
# `value` is the points written off, less any remise. What is the mushka worth? Split the rows, and average each part. `sem` is the standard error, about half the margin.

# %% tags=["lab-only"]
shown(deals.groupby("favourite").value.agg(["mean", "sem", "count"]))

# %% [markdown] tags=["lab-only"]
# Its holder writes off several times as much. Now plot how often those who stay in get a remise, by their trumps.

# %% tags=["lab-only"]
risk = deals.query("stayed").groupby("trumps").remise.mean()
axes = risk.plot.bar(rot=0, figsize=(4, 2.5))

# %% [markdown] tags=["lab-only"]
# The risk falls steeply with each trump. Change the game to `"mistigri"`: is its favourite a gift or a burden?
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
