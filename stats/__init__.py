"""Statistics, the leaderboard, pilots, calibration and release status."""
