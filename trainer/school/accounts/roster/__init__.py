"""A class list: from a file to rows, to named columns, to entries, to enrolments."""
