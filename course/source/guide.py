# %% [markdown]
# # The teacher's guide
#
# Three lessons of 45 minutes, for pupils of about twelve and up. Each stands alone, except that the second and third assume the first. Nothing is played for money. The rules let the winner of a match collect chips, which these plans leave out.
#
# ## Before the lesson
#
# 1. Open the lesson's link below, and press the button under the form. You get one link and a QR code.
# 2. Try the link yourself, on a phone. It takes five minutes.
# 3. [Print a few worksheets](worksheets.ipynb) and their key, for flat batteries and dead networks.
#
# Every rule box says what is **the source's** word and what is **our ruling**. If a pupil's family plays otherwise, they are not wrong: that is a house rule.
#
# ## Plan 1: the game
#
# **Aims.** Pupils can follow suit, say who takes a trick and why, and score a deal. They can tell a rule from advice.
#
# **You need** the [projector](projector.ipynb?game=mushka&deal=play), [this work](teacher.ipynb?games=mushka&rules=follow-suit,highest-trump,rule-1,rule-2,rule-4,rule-5&count=10), and for every four pupils a pack of 36 and a [summary](summary.ipynb?game=mushka).
#
# | Minutes | What happens |
# |---|---|
# | 0–5 | Show [a whole deal](projector.ipynb?game=mushka&deal=play). Before the last card of each trick, ask: who will take it? |
# | 5–12 | Show [the remise](projector.ipynb?game=mushka&deal=rule-2). Ask: why did two players with no trick score differently? |
# | 12–17 | Show [rule 5](projector.ipynb?game=mushka&deal=rule-5), and stop after the ace. Ask: which cards may you play? |
# | 17–30 | Pupils do the ten questions. Walk round, or watch the room on your page. |
# | 30–42 | Fours play with real cards, starting from 10 points. Disputes go to the [referee](referee.ipynb). |
# | 42–45 | Go over the most missed rule on the projector. Collect the hand-ins. |
#
# **Key.** The five tricks go to You, Owl, Owl, Fox and Fox. In the second deal Bear held the mushka, which spares the remise. In the third, you may play the 8 of diamonds or the mushka. Each pupil's own questions are marked for you, with the solution beside any answer that you replay.
#
# **Common mistakes.**
#
# - Giving the trick to the highest card, whatever its suit. Ask: what was led?
# - Trumping while still able to follow suit.
# - Adding tricks to the score. It is a debt: tricks pay it off.
# - Thinking that the mushka beats everything. It overtakes only two aces, and only after them.
#
# ## Plan 2: probability
#
# **Aims.** Pupils work out a probability by counting, compare it with a frequency, and see that a larger sample has a smaller margin. They use an average to make a decision.
#
# **You need** [the laboratory](laboratory.ipynb) on the projector, and a pack of 32 for each group. One computer is enough.
#
# | Minutes | What happens |
# |---|---|
# | 0–5 | Ask: how often are you dealt the mushka? Everybody writes down a guess. |
# | 5–15 | Each group deals five cards 20 times and counts the mushkas. Put the counts on the board, and then pool them. |
# | 15–22 | Work out the exact chance. Run *What will you be dealt?* twice, and compare the margins with the groups' spread. |
# | 22–30 | Work out the chance of five of a suit: draw one card, and ask what the next four must be. |
# | 30–38 | Ask: a hand takes one trick with chance p, and otherwise none. For which p is it worth staying in? Then run *When should you pass?* |
# | 38–45 | Vote on whether rule 6 is good advice, and run that experiment. What would it take to change your mind? |
#
# **Key.** The mushka: 5/32, so about 3 times in 20, and anything from 0 to 6 is ordinary. Five of a suit: 7/31 × 6/30 × 5/29 × 4/28, or 1 in 899. Staying in is worth 1 × p − 5 × (1 − p), which is above 0 only when p is above 5/6. Rule 6 loses points.
#
# **Common mistakes.**
#
# - Answering 1/32, as if a hand were one card.
# - Thinking that a group with no mushka so far is "due" one.
# - Keeping 8/32 for every card of the flush, although the pack shrinks.
# - Reading a difference that is smaller than the margins as real.
#
# ## Plan 3: Python and pandas
#
# **Aims.** Pupils turn a rule into a function and mend it from counter-examples. They answer a question with `groupby`.
#
# **You need** JupyterLab for each pair, from `mushka lab`, Binder or the school's JupyterHub, with [the laboratory](laboratory.ipynb) open. Pupils should know lists, `if` and `def`.
#
# | Minutes | What happens |
# |---|---|
# | 0–5 | Run all the cells. Have a pupil state the rule of following suit so exactly that a machine could obey it. |
# | 5–20 | Exercise 1, `legal_cards`. After ten minutes, read one counter-example aloud together. |
# | 20–32 | *Your own experiment.* Then ask: which seat passes most often? Which trump suit writes off the most? |
# | 32–42 | Exercise 2. First beat the random bot; then try for the book. |
# | 42–45 | Compare the bots' gains. Which differences are bigger than their margins? |
#
# **Key.** Any function that gives the right cards passes. Here is one, and a bot that beats the book by forgetting rule 6.

# %% [markdown]
# ~~~python
# from mushka import Card, Suit
# from mushka.coach import Book
#
#
# def legal_cards(hand, trick, trump):
#     following = [card for card in hand if trick and card.suit == trick[0].suit]
#     legal = following or hand
#     ace = {Suit.DIAMONDS: Card("AD"), Suit.CLUBS: Card("AC")}.get(trump)
#     if ace in trick and Card("AS") in hand:
#         return [*legal, Card("AS")]
#     return legal
#
#
# my_bot = Book(ignoring="rule-6")
# ~~~
#
# `1 - deals.groupby("seat").stayed.mean()` shows that the first seat passes most, and the dealer hardly ever. `deals.groupby("trump").value.mean()` shows spades far ahead, because of rule 3.
#
# **Common mistakes.**
#
# - `trick[0]` on an empty trick, when the player leads.
# - Returning an empty list when the player cannot follow suit.
# - Letting the mushka in on any ace, or on the ace of hearts.
# - Judging a bot by ten deals, or changing the seed until it wins.
