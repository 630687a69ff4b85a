"""What commands need, without pygame: printing, progress, and the GIF writer."""
