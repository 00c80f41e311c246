"""What players see of their own play: statistics, streaks and the leaderboard."""
