"""Calendar: bidding and trick-taking, with cards ranked by the day's date."""
