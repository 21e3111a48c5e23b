"""The model answers, by their functions' names: `answers.exist`."""

from puzzlekit import exercises

globals().update({exercise.function: exercise.model for exercise in exercises.listed()})
