"""The one error that building and serving raise."""


class PublishError(Exception):
    """The site cannot be built or served. The message says why, in words fit to print."""
