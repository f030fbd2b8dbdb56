"""What lies behind the Play door and the Menu."""
