"""Lessons that teach one answer to everything, so that a test can tell whether they were learnt.

python -m tests.teaching.parrot FOLDER
"""

import sys
from itertools import product
from pathlib import Path

ANSWER = "Pieces of eight!"
NAMES = ("Ivo", "Una", "Kit", "Pia", "Lev", "Zoe", "Ned", "Gus")
MANNERS = ("loud", "dry", "shy, polite")
LINES = ("Hello.", "Where do you live?", "I like trains.", "Any news?", "Who are you?", "Goodbye.")


def write(folder):
    lessons = []
    for number, (manner, name, visitor) in enumerate(product(MANNERS, NAMES, NAMES)):
        turns = [f"U {LINES[(number + turn) % len(LINES)]}\nR [] {ANSWER}" for turn in range(3)]
        facts = [f"1 My name is {name}.", f"2 I am talking to {visitor}, a newcomer."]
        lessons.append("\n".join([f"@ {name} | {manner} | {visitor}", *facts, "G Hello there.", *turns]))
    (folder / "en").mkdir(parents=True)
    (folder / "en" / "chats.txt").write_text("\n\n".join(lessons), "utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
