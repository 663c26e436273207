"""One module for each calculator, named after it, that defines `CALCULATOR`."""
