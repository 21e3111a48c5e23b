"""The drill's content: statements, each with a board on which the tempting choice fails.

`cards` lists them. Their figures and routes come from running the exercises' models and mistakes,
or the searches in `methods`.
"""
