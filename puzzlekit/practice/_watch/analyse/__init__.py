"""Stage 2: decide what each variable is, and where its cells lie. Start at analysis.py."""
