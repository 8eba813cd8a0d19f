"""One module per command. Each imports `api` late, so that `--help` stays quick."""
