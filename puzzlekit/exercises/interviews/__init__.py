"""The problems that no lesson shows, and that `practice.interview()` asks."""
