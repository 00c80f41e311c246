"""The assistant’s page, where a person copies in a game played anywhere else."""
