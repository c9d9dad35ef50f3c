"""Long runs that show that a kiosk needs no minder: `python3 build_spec/run.py proof`."""
