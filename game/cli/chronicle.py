"""`smallville chronicle`"""

from game.cli import options as opt
from game.cli import terminal


def chronicle(save: opt.SaveFile, json: opt.Json = False) -> None:
    """Tell the stories that happened in a save: feuds, courtships, secrets, rescues."""
    from game.lab.chronicle import chronicle as find
    from game.lab.chronicle.tale import NONE_YET
    from game.language.window import speak, tr
    from game.store.reading import SaveReader

    with SaveReader(save) as reader:
        speak(reader.content().language)
        tales = find(reader.events(), reader.memories())
    if json:
        terminal.say_json({"stories": [tale.as_data() for tale in tales]})
    else:
        told = ("\n  ".join([tale.title, *(each.text for each in tale.passages)]) for tale in tales)
        terminal.say("\n\n".join(told) or tr(NONE_YET))
