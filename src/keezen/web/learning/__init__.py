"""The pages that teach and settle the rules."""
