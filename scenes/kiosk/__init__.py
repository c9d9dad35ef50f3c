"""The scenes that only a kiosk has. `scenes.shell.kiosk_supervisor` opens them."""
