"""Well-known interview problems, with the same arguments and limits as on LeetCode."""
