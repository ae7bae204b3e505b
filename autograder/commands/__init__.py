"""One module per `prml` command, each with `add_arguments(parser)` and `run(args)`."""
