"""A mock interview's parts. See docs/interview.md.

A `round` holds the rules and the state, and `rubric` puts it in words. `room` draws it, from the
`parts` that it shares with the drill.
"""
