"""`taokost serve --tunnel`: LINE from a computer that has no public address."""
