"""The instructor's page. Each of its sections is a module with a `show(klass)`."""
