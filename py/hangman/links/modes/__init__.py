"""The modes that play on the usual board. Each is one kind of `Link`."""
