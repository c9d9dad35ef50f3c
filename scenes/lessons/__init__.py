"""How to play: short lessons on a real sheet, and the page that lists them."""
