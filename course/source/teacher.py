# %% [markdown]
# # The teacher's page
#
# One link goes out, and a gradebook comes back. Pupils need no accounts, and neighbours get different cards.
#
# For the lessons themselves there are [plans for four weeks](guide.ipynb), a [projector view](projector.ipynb) and [worksheets to print](worksheets.ipynb).

# %%
from mushka_widgets import Classes, LiveRoom, Marks, SetWork, begin

begin()
Classes()

# %% [markdown]
# ## Set work

# %%
SetWork()

# %% [markdown]
# ## Watch the room
#
# With no internet, one laptop can serve the whole room. Start the course with `mushka serve --class 7B --host 0.0.0.0`, where `7B` is a folder for the class's work, and open the teacher's link that it prints. Answers then arrive here as they are made. If the course stops, start it again with the same folder and open the new teacher's link: no answer is lost.

# %%
LiveRoom()

# %% [markdown]
# ## Hold a tournament
#
# When the course serves the room, [one tap seats the pupils at tables](together.ipynb). Every table gets the same deals, so the ranking compares pupils who held the same cards. It changes no mark.
#
# ## Mark
#
# Pupils end with a small file or a code. Bring them here in any order. One that cannot be read is named, and the rest are marked. With several assignments here, you can see the whole term.

# %%
Marks()

# %% [markdown]
# ## What a mark means
#
# A hand-in holds a pupil's moves, not marks. The cards are dealt again from the pupil's name, and the moves are replayed on them. So a neighbour's answers do not fit, and there is no mark to edit.
#
# It cannot tell who was at the keyboard, or whether a pupil rehearsed in another browser first. Treat it as you would homework, not as an exam.
#
# **First tries** counts the questions that were right at once, with or without a hint. **Final answers** counts those that were right in the end, without a look at the solution. Untried questions earn nothing, and an absent pupil gets a blank.
#
# Your classes stay in this browser until you delete them. A browser can lose what it stores, so save each class to a file now and then. On a computer that pupils use too, set a PIN at the top of this page.
#
# The hand-ins and class lists are read by the computer that serves the course: on Binder, that is a public service. To keep pupils' names off it, have them use nicknames, or mark on your own laptop. On the static site they never leave your browser.
