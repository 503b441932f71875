"""Reading users' tables, and writing what they take away."""
