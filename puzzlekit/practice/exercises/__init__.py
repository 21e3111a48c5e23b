"""The exercises' own material: texts, model answers, inputs, judges and known mistakes.

`plans` ties them together for the checker. Only `answers` is worth reading before an interview.
"""
