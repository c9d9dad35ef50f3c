"""Master's play where land scores: rings of any size, laid where they cannot be crossed.

A crossing needs room for a dot on both sides of a line. So a line that hugs the sheet's edge or a
shape is *sheltered*, and any other is *exposed*. A *claim* is an open path with its *plans*, which
are the ways to close it.
"""
