"""Well-known interview problems, as LeetCode sets them."""
