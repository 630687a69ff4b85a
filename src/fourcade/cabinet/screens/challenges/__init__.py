"""The screens of the daily challenges and of challenge codes."""
