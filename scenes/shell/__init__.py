"""What runs the scenes: the app, the window, and what watches over them."""
