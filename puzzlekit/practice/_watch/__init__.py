"""`watch`, in three stages: record, analyse and draw. trace.py runs them in that order."""
