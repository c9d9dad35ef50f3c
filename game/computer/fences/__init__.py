"""Two players on a small sheet: building a fence round it, and breaking the rival's.

Where each line is a point, a fence scores no more than small rings do. But its owner can close it
at a moment when they lead, and the rival then has no room to catch up.
"""
