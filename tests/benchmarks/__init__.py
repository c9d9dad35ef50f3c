"""Measurements against the speed targets. Run them with `python3 build_spec/run.py bench`."""
