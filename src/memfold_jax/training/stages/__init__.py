"""The built-in stages. Each is a function from the data and its settings to a `Stage`."""
