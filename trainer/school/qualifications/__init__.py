"""Who is qualified: what earns each qualification, the results toward it, and its re-checks."""
