"""What hints, the dead-end test and grading are made of."""
