"""The drill's content. `cards` has the statements, and `methods` has the code that they run."""
