"""One seat's view of a game in, a picture and its description in words out."""
