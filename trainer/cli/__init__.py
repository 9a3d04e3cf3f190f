"""The `craps-trainer` command. Each subcommand is a module here, with a function of its name."""
