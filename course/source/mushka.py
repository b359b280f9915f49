# %% [markdown]
# # Mushka
#
# Five cards each, five [tricks](#glossary-trick), and a race from 25 points down to nothing. One card bends the rules: the ace of spades, called the [mushka](#glossary-mushka), the little fly.
#
# First comes the course of a deal, in three short steps. Then come the nine rules, one at a time. Stop whenever you like: your answers are kept. If *suit* and *trump* are new words to you, take the [first steps](basics.ipynb) first.

# %%
from mushka_widgets import Chapter, begin

begin()
lesson = Chapter("mushka")

# %% [markdown]
# ## The deal
#
# The more players there are, the more cards you need. Once the [pack](#glossary-pack) is ready, luck picks the first [dealer](#glossary-dealer), and the dealer's last card picks the [trumps](#glossary-trump).

# %%
lesson.rule("deal")

# %% [markdown]
# Why wait before looking at your hand? So that nobody, having seen poor cards, can find fault with the dealing. Here you are the dealer.

# %%
lesson.worked("deal")

# %%
lesson.exercises("deal")

# %% [markdown]
# ## Buying
#
# You do not have to play the cards that you were dealt. You can [pass](#glossary-pass) and sit this deal out. Or you can stay in, and first trade your worst cards for new ones from the [stock](#glossary-stock). That is called [buying](#glossary-buy), although it is free.

# %%
lesson.rule("buying")

# %% [markdown]
# What is worth keeping? Trumps, and the aces and kings of other suits. If you have none of those, think of passing: you will see in rule 2 that staying in and taking nothing is dear.

# %%
lesson.worked("buying")

# %% [markdown]
# From here on you will meet two kinds of "no". A move that **the rules forbid** comes back to your hand. A move that is **legal but unwise** is played out, so that you can see what it costs.

# %%
lesson.exercises("buying")

# %% [markdown]
# ## The play
#
# Those who stayed in now play five tricks. There is only one duty: [follow suit](#glossary-follow) if you can.

# %%
lesson.rule("play")

# %% [markdown]
# Many games also make you trump, or beat the card on the table. Mushka does not, so you can save a good card for a better moment. Here is a whole deal.

# %%
lesson.worked("play")

# %%
lesson.exercises("play")

# %% [markdown]
# ## Rule 1: a trick counts one
#
# Now for the nine rules. The first three are about the score, and the score in Mushka runs backwards. Think of your 25 points as a debt, which tricks pay off.

# %%
lesson.rule("rule-1")

# %% [markdown]
# Counting down has a use: a glance at the sheet tells you how far each player is from winning.

# %%
lesson.worked("rule-1")

# %%
lesson.exercises("rule-1")

# %% [markdown]
# ## Rule 2: the remise
#
# If tricks only ever helped, nobody would pass. So staying in is a promise to take at least one, and the [remise](#glossary-remise) is the fine for breaking it.

# %%
lesson.rule("rule-2")

# %% [markdown]
# Your first trick is therefore worth six points: one written off, and five not added. Make sure of it before you think of a second.

# %%
lesson.worked("rule-2")

# %%
lesson.exercises("rule-2")

# %% [markdown]
# ## Rule 3: the mushka as a trump
#
# About one deal in four has spades as trumps. Then the mushka is at home, as the highest trump, and the whole deal is played for more.

# %%
lesson.rule("rule-3")

# %% [markdown]
# This is how a player who is far behind catches up. It also tempts the holder to spend the best card at once, and that gives the others a better chance at the remaining four tricks.

# %%
lesson.worked("rule-3")

# %%
lesson.exercises("rule-3")

# %% [markdown]
# ## Rule 4: the holder may not pass
#
# Rule 2 gave the mushka's holder a privilege. This rule is the duty that goes with it.

# %%
lesson.rule("rule-4")

# %% [markdown]
# It keeps the mushka in the game. It also tells you something: a player who passes does not have it.

# %%
lesson.worked("rule-4")

# %%
lesson.exercises("rule-4")

# %% [markdown]
# ## Rule 5: the mushka overtakes the trump ace
#
# This is the rule that gives the game its flavour. In other games the ace of trumps cannot lose. Here it can.

# %%
lesson.rule("rule-5")

# %% [markdown]
# Ask three questions. Are diamonds or clubs trumps? Is the ace of trumps in this trick? Was it there *before* the mushka? It takes three yeses. Otherwise the mushka is just the highest spade.
#
# The source gives this rule one short sentence, which can be read in several ways. We chose the only reading under which the next three rules make sense. If your family plays it otherwise, the [play page](play.ipynb) has a house rule for that.

# %%
lesson.worked("rule-5")

# %%
lesson.exercises("rule-5")

# %% [markdown]
# ## Rule 6: keep your spades
#
# Rules 6, 7 and 8 are of another kind. They are advice on how to live with rule 5, and breaking them is never a foul.
#
# The mushka has one weakness: it is a spade, and must follow suit.

# %%
lesson.rule("rule-6")

# %% [markdown]
# So even a tiny spade can be a weapon, if the trump ace is yours.

# %%
lesson.worked("rule-6")

# %%
lesson.exercises("rule-6")

# %% [markdown]
# ## Rule 7: lead the trump king
#
# The trump king puts a hard question to whoever holds the ace. Take the king, and the mushka may pounce. Let him go, and he wins the trick.

# %%
lesson.rule("rule-7")

# %% [markdown]
# Even when the king is lost, he draws a round of trumps and brings the ace into the open.

# %%
lesson.worked("rule-7")

# %%
lesson.exercises("rule-7")

# %% [markdown]
# ## Rule 8: save the trump ace
#
# When you hold both the ace and the king of trumps, the king is the safer of the two. The mushka can overtake only the ace.

# %%
lesson.rule("rule-8")

# %% [markdown]
# Every trick that the ace waits is another chance for the mushka to be forced out. And once its holder has played to a trick, your ace is safe in that trick.

# %%
lesson.worked("rule-8")

# %%
lesson.exercises("rule-8")

# %% [markdown]
# ## Rule 9: winning the match
#
# Deal follows deal until somebody has paid off the whole debt. That is a [match](#glossary-match), and it is played for [chips](#glossary-chips): buttons or beans will do.

# %%
lesson.rule("rule-9")

# %% [markdown]
# There is no prize for second place, so near the end everybody plays against the leader. For a short evening, agree to start from 10.

# %%
lesson.worked("rule-9")

# %%
lesson.exercises("rule-9")

# %% [markdown]
# ## What you know now
#
# - Five cards each, and the dealer's last card names trumps. Pass, keep or buy; then follow suit.
# - A trick takes 1 off your 25. No trick adds 5. The first to 0 wins.
# - With spades as trumps, tricks count 2, and the mushka counts 10 in the first trick.
# - The mushka's holder cannot pass, pays no remise, and may overtake the trump ace of diamonds or clubs.
# - The old advice: keep spades, lead the trump king, save the trump ace.
#
# **[Play a match](play.ipynb?game=mushka)**, [practise and take the test](practice.ipynb?game=mushka), or [print a summary](summary.ipynb?game=mushka) for the table. Is the old advice any good? [The laboratory](laboratory.ipynb) measures it. The first variant is [Mistigri](mistigri.ipynb).

# %% [markdown] tags=["lab-only"]
# ## Tinker
#
# Everything above asked one small engine. Give it three hands and some moves, and it draws the position.

# %% tags=["lab-only"]
from mushka import Mushka

deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
deal = deal.play("keep", "keep", "keep", "AD")
deal

# %% [markdown] tags=["lab-only"]
# Seat 1 is to move. Ask the referee about a card, and then try `"AS"` in its place.

# %% tags=["lab-only"]
print(deal.judge("JH"))

# %% [markdown] tags=["lab-only"]
# Any position can become an exercise. You name the goal, and the engine works out which cards reach it.

# %% tags=["lab-only"]
from mushka.coach.goals import TakeTrick
from mushka.teaching.exercises import Decide
from mushka_widgets import Quiz

Quiz(Decide(deal, TakeTrick()))
