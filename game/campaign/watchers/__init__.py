"""What the innkeeper counts at each table, for her advice (CP-17)."""
