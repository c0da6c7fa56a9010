"""The benchmark, which generates users, fits gates to them and compares gates."""
