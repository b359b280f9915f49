# %% [markdown]
# # Puzzles
#
# All hands face up, and opponents who never slip. Find the one way through.

# %%
from mushka_widgets.lesson import *

begin()

# %%
Show("AS KC JC QS")

# %% [markdown]
# Luck will not get you through: in each puzzle, only one first card works. Count before you play: your sure [tricks](#glossary-trick), then the [trumps](#glossary-trump) in each hand.
#
# If you go wrong, you will see how the others beat you.

# %% [markdown]
# <span id="mushka"></span>
#
# ## Mushka
#
# Remember [rule 5](mushka.ipynb#rule-5): the trump ace of diamonds or clubs is not safe while the mushka plays after it.

# %%
Show("AD AC AS")

# %%
PlayOut(
    prepared(
        Mushka,
        "AH 8D JD JC 10H / 9D 7C AS JH QS / 10D 7H KD QH 9C",
        "keep, keep, keep, AH, JH, 7H, JD, 9D, KD",
    ),
    Tricks(3),
    id="puzzles/mushka/draw-trumps",
    rule="highest-trump",
    hints=("Owl would trump either of your red cards. It is worth losing a trick to draw the trumps.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(Mushka, "AS 8D 9H AH 8S / 7D 9C KS KH 7H / 8H 7S 10C 9S 10H", "keep, keep, keep, AH, 7H, 8H"),
    Tricks(3),
    id="puzzles/mushka/two-at-once",
    rule="highest-trump",
    hints=("Each opponent has one trump. Make both fall on the same trick.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(
        Mushka, "8C 9C AD 10D 8S / 7S AC QD 7C 9H / KH 9D 9S AS KC", "keep, keep, keep, AD, QD, 9D, 10D"
    ),
    WriteOff(0),
    id="puzzles/mushka/overtrump",
    rule="highest-trump",
    hints=("Trump now, and Fox goes over you: with the king on your 7, or with the mushka on your ace.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(Mushka, "KH 9S 7S 10D KD / 10H 10S KS 7D AS / AC 10C QD 8H 8D", "keep, keep, keep"),
    Tricks(3),
    id="puzzles/mushka/give-up-the-lead",
    rule="highest-trump",
    hints=(
        "Take what you can while both must follow. Then give up the lead, and let the trumps come to you.",
    ),
    face_up=True,
)

# %% [markdown]
# ✓ You can plan a deal of Mushka to its last trick.

# %% [markdown]
# <span id="mistigri"></span>
#
# ## Mistigri
#
# The king of clubs stands above the ace, and [brings 5 more](mistigri.ipynb#mistigri-bonus) with any trick.

# %%
Show("AC KC")

# %%
PlayOut(
    prepared(
        Mistigri,
        "JD QD 9D 8S 10S / AH QC JH 7H 8H / KD JC AS KC QS",
        "keep, keep, keep, QD, 7H, KD, AS, 8S, 8H",
    ),
    Tricks(5),
    id="puzzles/mistigri/mind-the-queen",
    rule="mistigri-top",
    hints=("Even the Mistigri can be trumped. After that, mind the queen of clubs.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(Mistigri, "JH KS 9H 9S 7H / AC AH 9C 7C 8D / KD 8C KH KC JC", "keep, keep, keep, KS, 7C, 8C"),
    WriteOff(9),
    id="puzzles/mistigri/use-up",
    rule="mistigri-top",
    hints=("Your two trumps beat both of Owl's, if Owl has to lead them. Use up Owl's other cards.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(Mistigri, "KS AH 7S 8D 9H / KC 10S QH QS 10D / 9C 7D 7C AD 9S", "keep, keep, keep"),
    Tricks(3),
    id="puzzles/mistigri/one-round",
    rule="mistigri-top",
    hints=("Draw one round of trumps, but not two. Your hearts will make Fox spend the last one.",),
    face_up=True,
)

# %% [markdown]
# ✓ You can find the way through in Mistigri.

# %% [markdown]
# <span id="pamphile"></span>
#
# ## Pamphile
#
# The jack of clubs may join any trick, and when led he [calls for trumps](pamphile.ipynb#pamphile-lead).

# %%
Show("JC")

# %%
PlayOut(
    prepared(
        Pamphile,
        "8C 9D 8H 10H KS / AC JH 9S 10C JC / 9H 7H AH QH AS",
        "conceal, keep, keep, keep, 10H, JH, QH, AH, 8H, 9S",
    ),
    Tricks(4),
    id="puzzles/pamphile/draw-trumps",
    rule="pamphile-top",
    hints=("Two trumps are out against you, and you have none. Yet one of your cards can draw them.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(
        Pamphile,
        "8S JC 9S AD JD / 7S QD 8C 10H 7H / AS QH QS 8D 9H",
        "conceal, keep, keep, keep, AD, QD, 8D, JD",
    ),
    WriteOff(0),
    id="puzzles/pamphile/overtrump",
    rule="pamphile-top",
    hints=("Fox plays after you and has a higher trump. Prepare to trump a trick that Fox leads.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(Pamphile, "9H QD JC KD 7C / 9S AH AS 8C 9D / QC JS AD 7D KC", "conceal, keep, keep, keep"),
    Tricks(2),
    id="puzzles/pamphile/a-diamond",
    rule="pamphile-top",
    hints=(
        "Pamphile is one trick. The other must be a diamond, once the ace and the trumps are out of its way.",
    ),
    face_up=True,
)

# %% [markdown]
# ✓ You can play with Pamphile, and against him.

# %% [markdown]
# <span id="vertushka"></span>
#
# ## Vertushka
#
# King, queen, jack, ace, 10. The queen of spades is [worth 8](vertushka.ipynb#vertushka-eight) if she takes a trick.

# %%
Show("KS QS JS AS 10S")

# %%
PlayOut(
    prepared(
        Vertushka,
        "7H KH 8S QC QS / 7D JS 8C 10H 8D / 7C 10C KD 8H 9D",
        "keep, keep, keep, KH, 10H, 8H, QC, 8C, 7C",
    ),
    Tricks(5),
    id="puzzles/vertushka/last-heart",
    rule="french-order",
    hints=("Nobody else has a heart, so even your 7 will take a trick, unless it is trumped.",),
    face_up=True,
)

# %%
PlayOut(
    prepared(Vertushka, "QC KD 7S QS 8C / JD 8S 9D 10H AC / 9S KS JC AH 8D", "keep, keep, keep, KD, 9D, 8D"),
    WriteOff(9),
    id="puzzles/vertushka/hand-over",
    rule="french-order",
    hints=(
        "Owl's king of spades waits behind your queen. Hand Owl the lead, and your queen plays after the king.",
    ),
    face_up=True,
)

# %%
PlayOut(
    prepared(Vertushka, "KH 7C JS KS JC / 8S KD AH AS 7S / 8H QH 10S QS 7H", "keep, keep, keep"),
    Tricks(3),
    id="puzzles/vertushka/at-once",
    rule="french-order",
    hints=(
        "Apart from trumps, only one of your cards can take a trick, and only if you lead it now. Do not lead trumps yourself.",
    ),
    face_up=True,
)

# %% [markdown]
# ✓ You can steer the queen past her king.

# %% [markdown]
# <span id="whole-deal"></span>
#
# ## From the first card to the last

# %%
Guided(
    prepared(
        Mushka,
        "AC 7S KH AH 8D / AS 8C QH KD 10D / KS 9H 10H AD 9C",
        "keep, keep, keep, 7S, AS, KS, KD, AD, 8D, 9H, AH, QH, AC, 8C, 9C, KH, 10D, 10H",
    ),
    id="puzzles/whole-deal/play",
    face_up=True,
    notes={
        "keep": "Plan a whole deal. You count three tricks, so keep these cards.",
        "7S": "Fox's mushka threatens your trump ace, but it is Fox's only spade.",
        "8D": "The mushka has gone. This trick was never yours.",
        "AH": "Fox still has a heart to follow with. Take the trick.",
        "AC": "Now Fox could trump your king. Draw both trumps first.",
        "KH": "Nothing is left that beats him.",
    },
)

# %% [markdown]
# ✓ You can see a deal through from its first card.
#
# There are hundreds more, from all six games: [easy](practice.ipynb?game=mushka&rule=puzzle-easy), [medium](practice.ipynb?game=mushka&rule=puzzle-medium) and [hard](practice.ipynb?game=mushka&rule=puzzle-hard).
#
# In a real deal you cannot see the other hands, but the same plans work. Try them against [the coach](play.ipynb).
