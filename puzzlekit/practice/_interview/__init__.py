"""The mock interview. docs/interview.md is its manual.

`interview.py` chooses the problem, and is what a notebook calls. `round.py` holds the rules and the
state of one round, and `rubric.py` marks the round. `screen.py` shows the round, with the timer and
the widgets in `controls.py`, which the drill also uses.
"""
