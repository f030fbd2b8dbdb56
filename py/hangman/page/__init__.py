"""The page: event handlers that call the engine and redraw. It runs only in a browser."""
