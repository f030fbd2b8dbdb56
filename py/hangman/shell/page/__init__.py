"""The browser's side of the shell: the document, the device, sounds and files."""
