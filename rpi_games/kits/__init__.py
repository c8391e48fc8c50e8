"""What machines share."""
