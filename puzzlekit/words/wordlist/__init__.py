"""Read a word list: `load` decodes it, and `fields`, `columns` and `entries` follow in turn."""
