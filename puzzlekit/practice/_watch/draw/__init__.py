"""Stage 3: draw a picture of each step. Start reading at frame.py."""
