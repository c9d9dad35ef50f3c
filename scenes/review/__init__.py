"""The review: a game stroke by stroke, its score graph, luck beside skill, and the key turns."""
