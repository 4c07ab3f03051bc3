"""What cricket's correction forms ask for."""
