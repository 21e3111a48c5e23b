"""Grid search for interviews: `from puzzlekit import link, play, practice, show, words`.

Nothing is imported here, so that using an engine loads no plotting or widget library.
"""
