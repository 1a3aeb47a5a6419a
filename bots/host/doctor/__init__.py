"""`taokost doctor`: what is wrong with the set-up, and what to do about it. It changes nothing unless told to."""
