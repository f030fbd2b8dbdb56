"""Sending a link: the share sheet, Copy and a QR code."""
