"""Asking the model: what a `kind` of question is, the `sheet` of facts that it is shown, and the `desk`."""
