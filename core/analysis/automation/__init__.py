"""How much can be left to the model, at the accuracy that the user wants."""
