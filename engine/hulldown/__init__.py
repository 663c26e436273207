"""The rules, as plain functions over exact numbers: no input, no output, no markup."""
