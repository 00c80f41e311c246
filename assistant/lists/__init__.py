"""The lists that an operator gives the assistant: past answers, and words of its own."""
