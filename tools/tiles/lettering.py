"""Capitals for shop signs, five pixels by seven."""

from tools.canvas import Canvas
from tools.palette import Colour

# A letter is seven rows from the top, each a base-32 digit whose bits are its pixels.
LETTERS = {
    "A": "EHHVHHH", "B": "UHHUHHU", "C": "EHGGGHE", "D": "UHHHHHU", "E": "VGGUGGV", "F": "VGGUGGG",
    "G": "EHGNHHE", "H": "HHHVHHH", "I": "E44444E", "J": "7222IIC", "K": "HIKOKIH", "L": "GGGGGGV",
    "M": "HRLLHHH", "N": "HPLJHHH", "O": "EHHHHHE", "P": "UHHUGGG", "Q": "EHHHLID", "R": "UHHUKIH",
    "S": "FGGE11U", "T": "V444444", "U": "HHHHHHE", "V": "HHHHAA4", "W": "HHHLLRH", "X": "HHA4AHH",
    "Y": "HHA4444", "Z": "V1248GV", "&": "CIK8LID", " ": "0000000",
}  # fmt: skip
ADVANCE = 6


def write(canvas: Canvas, text: str, x: int, y: int, colour: Colour) -> None:
    for place, letter in enumerate(text):
        for row, digit in enumerate(LETTERS[letter]):
            for column in range(5):
                if int(digit, 32) & 16 >> column:
                    canvas.dot(x + place * ADVANCE + column, y + row, colour)
