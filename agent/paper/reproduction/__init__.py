"""The five experiments of the paper, measured again."""
