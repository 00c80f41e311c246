"""What staff learn from play: pilots, calibration and release status."""
