"""What lies behind `watch`, from the running code to the picture.

frozen, shadow, recorder   what each variable held at each step, and which cells were used
placing, facts             which variables are tables, and which hold cells of the board
source, story, calltree    what changed, in words, and the tree of calls
scene                      the picture
"""
