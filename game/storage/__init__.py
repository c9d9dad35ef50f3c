"""Records and settings as files: reading them with care, and writing them without loss."""
