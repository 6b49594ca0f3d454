"""A folder for each thing that players know by name."""
