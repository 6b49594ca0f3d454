"""The SQLite file: its format, its thread, backups and loading."""
