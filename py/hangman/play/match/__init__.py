"""Two players at one device, who set words for each other."""
