"""What the page says and shows, as text and HTML. Nothing here touches a browser."""
