# %% [markdown]
# # The teacher's guide
#
# A unit of four weeks, with one lesson of 45 minutes and ten minutes of homework in each, for pupils of about twelve and up. It takes in all six games. Two more lessons, on probability and on Python, can follow any week. Nothing is played for money: chips are only counters.
#
# ## Before the lesson
#
# 1. Open the week's link to the class work. If you teach several classes, choose this one at the top. Press the button under the form. You get one link and a QR code for the pupils. Homework is made in the same way.
# 2. Press *Try it as a pupil*. It takes five minutes, and you are not counted.
# 3. Press *Print worksheets* for a few sheets and their key, in case a battery or the network fails.
#
# Pupils cannot reach your laptop from home. If it serves the room, make homework with *Only make a link, for homework*, and give the address of the static site, the hub or Binder under the link.
#
# Every rule box says what is **the source's** word and what is **our ruling**. If a pupil's family plays otherwise, they are not wrong: that is a house rule.
#
# ## Week 1: a whole deal
#
# **Aims.** Pupils can deal, find trumps, and pass, keep or buy. They follow suit, say who takes a trick and why, and score a deal.
#
# **You need** the projector, [the class work](teacher.ipynb?games=mushka&rules=turn-up,buying,rule-4,follow-suit,highest-trump,rule-1,rule-2&count=7&title=Week+1+in+class), [the homework](teacher.ipynb?games=mushka&rules=follow-suit,highest-card,highest-trump,rule-4,rule-1,rule-2&count=12&title=Week+1+at+home), and a pack of 36 for every four pupils.
#
# | Minutes | What happens |
# |---|---|
# | 0–4 | Deal five cards each to four volunteers, and turn up the last. Show [the same on the screen](projector.ipynb?game=mushka&deal=deal). Ask: what are trumps? |
# | 4–9 | Show [buying](projector.ipynb?game=mushka&deal=buying): each player passes, keeps or swaps cards. Then show [rule 4](projector.ipynb?game=mushka&deal=rule-4): whoever holds the mushka, the ace of spades, may not pass. |
# | 9–16 | Show [the play](projector.ipynb?game=mushka&deal=play). Say that you follow suit if you can, and that a trump beats the other suits. Before the last card of each trick, ask: who will take it? |
# | 16–21 | Show [rule 1](projector.ipynb?game=mushka&deal=rule-1), a point off for each trick, and [rule 2](projector.ipynb?game=mushka&deal=rule-2), the remise. Ask: why did two players with no trick score differently? |
# | 21–31 | Pupils do the seven questions. Walk round, or watch the room on your page. |
# | 31–42 | Fours play with real cards, starting from 10 points. The mushka's other two powers wait until next week. |
# | 42–45 | Go over the most missed rule. Collect the hand-ins, and give out the homework. |
#
# **Key.** The five tricks go to “You”, Owl, Owl, Fox and Fox. In the deal on rule 2, Bear held the mushka, which spares the remise. Each pupil's own questions are marked for you, with the solution beside any answer that you replay.
#
# **For the quick:** [a match against the bots](play.ipynb?game=mushka&players=4). **For the stuck:** [the first lesson, on suits and tricks](basics.ipynb), and then [following suit](practice.ipynb?game=mushka&rule=follow-suit), again and again.
#
# **Common mistakes.**
#
# - Giving the trick to the highest card, whatever its suit. Ask: what was led?
# - Trumping while still able to follow suit.
# - Adding tricks to the score. It is a debt: tricks pay it off.
#
# ## Week 2: the mushka's powers
#
# **Aims.** Pupils know when the mushka overtakes an ace and when tricks count double. They can tell a rule from advice, and play a match to its end.
#
# **You need** the projector, [the class work](teacher.ipynb?games=mushka&rules=follow-suit,rule-2,rule-3,rule-5,rule-9&count=10&title=Week+2+in+class), [the homework](teacher.ipynb?games=mushka&rules=rule-2,rule-3,rule-4,rule-5,rule-7,rule-9&count=12&title=Week+2+at+home), and for every four pupils a pack of 36 and a [summary](summary.ipynb?game=mushka).
#
# | Minutes | What happens |
# |---|---|
# | 0–4 | Go over the most missed question of the homework. |
# | 4–10 | Show [rule 5](projector.ipynb?game=mushka&deal=rule-5), and stop after the ace. Ask: which cards may you play? |
# | 10–15 | Show [rule 3](projector.ipynb?game=mushka&deal=rule-3), with spades as trumps. Before the last step, ask: what will each player write off? |
# | 15–20 | Show [rule 7](projector.ipynb?game=mushka&deal=rule-7). It is only advice: ask what the referee would say to somebody who ignores it. Show how [a match ends](projector.ipynb?game=mushka&deal=rule-9). |
# | 20–30 | Pupils do the ten questions. |
# | 30–43 | Fours play a match from 10 points, with every rule. Disputes go to the [referee](referee.ipynb). One phone can [keep the score](score.ipynb?game=mushka). |
# | 43–45 | Collect the hand-ins, and give out the homework. |
#
# **Key.** After the ace you may play the 8 of diamonds or the mushka. With spades as trumps you write off 10, and Fox and Owl 4 each. The referee allows any move that only goes against advice.
#
# **For the quick:** [the puzzles](puzzles.ipynb), or [the laboratory](laboratory.ipynb), to find out whether the advice is good. **For the stuck:** [the lesson on rule 5](mushka.ipynb#rule-5), and then [practice on it](practice.ipynb?game=mushka&rule=rule-5).
#
# **Common mistakes.**
#
# - Thinking that the mushka beats everything. It overtakes only the trump ace of diamonds or clubs, and only after it.
# - Doubling the remise when spades are trumps. It is still 5.
#
# ## Week 3: three other favourites
#
# **Aims.** Pupils learn Mistigri, Pamphile and Vertushka by what each changes, and explain one of them to somebody else.
#
# **You need** the projector, [the class work](teacher.ipynb?games=mistigri,pamphile,vertushka&rules=mistigri-top,mistigri-bonus,pamphile-top,pamphile-lead,french-order,vertushka-eight&count=6&title=Week+3+in+class), [the homework](teacher.ipynb?games=mistigri,pamphile,vertushka&rules=mistigri-top,mistigri-bonus,pamphile-top,pamphile-lead,french-order,vertushka-eight&count=12&title=Week+3+at+home), a pack of 36 for every four pupils, and the summaries of [Mistigri](summary.ipynb?game=mistigri), [Pamphile](summary.ipynb?game=pamphile) and [Vertushka](summary.ipynb?game=vertushka).
#
# | Minutes | What happens |
# |---|---|
# | 0–2 | Say that each game has one favourite card in place of the mushka, and that rules 3 and 5 are off. |
# | 2–7 | Mistigri: show [the king of clubs above the ace](projector.ipynb?game=mistigri&deal=mistigri-top), and [his 5 extra points](projector.ipynb?game=mistigri&deal=mistigri-bonus). |
# | 7–12 | Pamphile: show that [nothing beats the jack of clubs](projector.ipynb?game=pamphile&deal=pamphile-top). [Lead him](projector.ipynb?game=pamphile&deal=pamphile-lead), and ask: what must the others play? |
# | 12–17 | Vertushka: spades are always trumps. Show [the French order](projector.ipynb?game=vertushka&deal=french-order), and [the queen's trick](projector.ipynb?game=vertushka&deal=vertushka-eight). Ask each time: who takes it? |
# | 17–25 | Pupils do the six questions. |
# | 25–42 | Each four reads one summary and plays two deals. Then one pupil from each moves on, and teaches that game to the next four. |
# | 42–45 | Vote: which favourite is the strongest? Collect the hand-ins, and give out the homework. |
#
# **Key.** When Pamphile is led, the others must play trumps if they can. In the French order a suit runs king, queen, jack, ace, 10, so your king takes the first trick shown, and your queen of spades the second, for 8 points.
#
# **For the quick:** [one trick under all the rules at once](compare.ipynb), or [the Vertushka test](practice.ipynb?game=vertushka&test=new). **For the stuck:** one game is enough, and [Pamphile](pamphile.ipynb) is the easiest.
#
# **Common mistakes.**
#
# - Treating the king of clubs as a trump in Mistigri. He is only the top club.
# - Following a led Pamphile with clubs.
# - Keeping the ace on top in Vertushka.
#
# ## Week 4: a game of runs, and a review
#
# **Aims.** Pupils play both kinds of Lenturlu, which have runs in place of tricks, and show what they have kept of Mushka.
#
# **You need** the projector, [the class work](teacher.ipynb?games=lenturlu&rules=board,next-rank,must-lay,three-cards,lenturlu-buy,first-king&count=6&title=Week+4+in+class), [the homework](teacher.ipynb?games=lenturlu-out&rules=next-rank,must-lay,first-out,king-ends-run&count=8&title=Week+4+at+home), [a review of Mushka](teacher.ipynb?games=mushka&rules=follow-suit,highest-trump,rule-1,rule-2,rule-3,rule-4,rule-5&count=14&hints=0&solutions=0&title=Week+4+review) with no hints, and for every four pupils a pack of 52 and a [summary](summary.ipynb?game=lenturlu). Chips can be written on paper.
#
# | Minutes | What happens |
# |---|---|
# | 0–10 | Pupils do the review, alone. |
# | 10–16 | Show [the board](projector.ipynb?game=lenturlu&deal=board) and [a run](projector.ipynb?game=lenturlu&deal=next-rank): each card is one rank higher, in any suit. Show that [you must lay what you can](projector.ipynb?game=lenturlu&deal=must-lay), up to three cards a turn. |
# | 16–20 | Show [buying](projector.ipynb?game=lenturlu&deal=lenturlu-buy) and [the first king](projector.ipynb?game=lenturlu&deal=first-king), which wins. After your queen, ask: must you go on? |
# | 20–27 | Set the class work. Pupils do its six questions. |
# | 27–38 | Hold [a tournament](together.ipynb?game=lenturlu&players=4&max_deals=2) of two deals. If no laptop serves the room, fours play with real cards. |
# | 38–43 | Show the second kind: [a king only ends the run](projector.ipynb?game=lenturlu-out&deal=king-ends-run), and [the first out wins](projector.ipynb?game=lenturlu-out&deal=first-out). |
# | 43–45 | Collect the hand-ins, and give out the homework. |
#
# **Key.** Yes: you hold a king and have laid only two cards, so you must lay it, and it takes the board.
#
# **The tournament.** One tap seats the pupils who have begun the class work, and their pages show them the way to their tables. All tables get the same deals, so seat neighbours where they cannot see each other's screens. End it when the time is up: the finished deals count. Then put a table on the projector, and ask why the same cards did better elsewhere. It changes no mark.
#
# **For the quick:** [a match of the second kind](play.ipynb?game=lenturlu-out&players=4). **For the stuck:** [the Lenturlu lesson](lenturlu.ipynb), and then [practice on runs](practice.ipynb?game=lenturlu&rule=next-rank).
#
# **Common mistakes.**
#
# - Looking for the same suit. Only the rank counts.
# - Passing with a card that fits.
#
# ## The term's marks
#
# Bring each week's hand-ins to [your page](teacher.ipynb) as they come, and leave them there, under their own class. Choose *The whole term* to see every pupil's marks side by side, and each rule over time. One tap sets new work on the rules that the class still misses. Save the gradebook each week, since a browser may clear its storage.
#
# ## Another lesson: probability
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
# ## Another lesson: Python and pandas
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
