"""Calendar's table, hands and almanac page."""
