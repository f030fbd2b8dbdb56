"""Today's word and today's puzzle, with the streak and the calendar."""
