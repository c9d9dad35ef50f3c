"""The interface: widgets as plain values, their layout and painting, and pressing and focus."""
