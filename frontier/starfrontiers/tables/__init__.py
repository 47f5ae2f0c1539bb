"""The tables to roll on, as data: what a row can do, the stock tables, and tables as text."""
