"""What players do to the book. Each action owns its transaction and its rules, whoever asks for it."""
