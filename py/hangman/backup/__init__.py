"""Export and import. It knows every kind of record, so it lies above the features."""
