"""The exercises of Part I, which are about the two games."""
