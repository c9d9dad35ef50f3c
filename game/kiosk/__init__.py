"""What a kiosk decides: who is the host, who leads tonight, and when a turn's time is up."""
