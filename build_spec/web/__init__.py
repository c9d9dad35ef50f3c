"""Builds the browser version, a static site. `page/` holds its JavaScript."""
