"""What lies behind the Teach door."""
