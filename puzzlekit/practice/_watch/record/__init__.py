"""Stage 1: run the code, and record each step. Start reading at recorder.py."""
