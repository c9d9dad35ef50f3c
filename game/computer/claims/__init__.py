"""Master's play where land scores: rings of any size, laid so that they are hard to cut.

A crossing needs room for a dot on both sides of a line. So a line that hugs the sheet's edge or a
shape is *sheltered*, and any other is *exposed*. A *claim* is an open path with its *plans*, which
are the ways to close it. A *dashed ring* is a large one that is drawn in pieces, and joined last.
"""
