"""The betting state machine: forced bets, turn order, legal actions and pots."""
