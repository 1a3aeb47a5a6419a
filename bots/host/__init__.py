"""What the host runs: the subcommands of `taokost`, the server, the set-up, the doctor and the trial's tunnel."""
