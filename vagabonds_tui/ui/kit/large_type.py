"""Words large enough to read across a room."""

from vagabonds_tui.ui.kit import blocks, pixels, styled

HEIGHT = 5
GLYPHS = {
    "A": ".##. #..# #### #..# #..#", "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###", "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####", "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###", "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###", "J": "..## ...# ...# #..# .##.",
    "K": "#..# #.#. ##.. #.#. #..#", "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#", "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".##. #..# #..# #..# .##.", "P": "###. #..# ###. #... #...",
    "Q": ".##. #..# #..# #.#. .#.#", "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.", "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.", "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#", "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..", "Z": "#### ...# .##. #... ####",
    "0": "### #.# #.# #.# ###", "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###", "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#", "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###", "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###", "9": "### #.# ### ..# ###",
    " ": ".. .. .. .. ..", ".": ". . . . #",
    ":": ". # . # .", "-": "... ... ### ... ...",
    ",": ". . . # #",
    "'": "# # . . .", "/": "..# ..# .#. #.. #..",
}  # fmt: skip


def bitmap(words: str) -> list[str]:
    glyphs = [GLYPHS[letter].split() for letter in words]
    return [".".join(glyph[y] for glyph in glyphs) for y in range(HEIGHT)]


def large(words: str, width: int, height: int, colour: str = styled.ACCENT) -> blocks.Block:
    """As large as the room allows. Other scripts, and what would not fit, are set in bold."""
    capitals = words.upper()
    if capitals and set(capitals) <= GLYPHS.keys():
        rows = bitmap(capitals)
        if (scale := min(width // len(rows[0]), height * 2 // HEIGHT)) > 0:
            return pixels.drawn(rows, colour, scale)
    return blocks.wrapped((words, f"bold {colour}"), width, 1)
