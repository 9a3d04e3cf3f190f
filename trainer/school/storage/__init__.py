"""The database: its tables, the stored format, migrations and backups."""
