"""Player lists in; standings and seatings out."""
