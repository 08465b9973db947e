"""What the commands write into a team's repository: settings, CI jobs, rules and the lock."""
