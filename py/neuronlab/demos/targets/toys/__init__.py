"""Five one-layer toys. All call `learn`: they differ in where the target comes from."""
