"""A class list: from a file to a sheet of rows, to chosen columns, to entries, to enrollments."""
