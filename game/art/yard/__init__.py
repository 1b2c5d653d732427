"""The practice yard: the quintain, the rings and the medals."""
