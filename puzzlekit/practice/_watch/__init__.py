"""What lies behind `watch`, from the running code to the picture.

- recorder hears each line, and makes the records. scope and frozen copy the variables, shadow finds
  the cells that are read, pairs follows their numbers, memos keeps cached results, and board keeps
  the board that was given.
- facts sorts the variables into tables, layers and collections. settling picks a placing for each.
- story says what changes, quoting the source. scene draws it, from panels, marks and a calltree.
"""
