"""Past results: from a spreadsheet's columns and cells, to lines, to completions."""
