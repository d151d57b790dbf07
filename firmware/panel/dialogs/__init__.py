"""How four keys, and a number pad, answer each kind of prompt. None of a dialog is saved."""
