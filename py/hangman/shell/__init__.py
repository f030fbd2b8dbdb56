"""The controller and what it needs. Only `page` knows the browser; the rest is handed it."""
