"""The teacher's page: `calls` runs inside it, `scripts` is its interface, the rest builds it."""
