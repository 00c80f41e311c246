"""Fits the stored plays, and says which labels the evidence bears out."""
