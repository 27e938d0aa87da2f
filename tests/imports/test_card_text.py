"""Cards as people write them, read with no model."""

import pytest

from game.imports.card import read_character
from game.imports.card_file import Card
from game.language.pack import language


def read(name, description, **more):
    card = Card.model_validate({"name": name, "description": description, **more})
    return read_character(card, language()).fields


@pytest.mark.parametrize(
    "text",
    [
        "Nell has a sister called Rosa. Rosa lost her husband at sea, and she never speaks of it.",
        "Nell lodges with a widow. She is a nurse.",
        "Nell helps the baker with her accounts.",
        "Nell has a 9-year-old son. He is shy and clever.",
        "Nell plays the fiddle at St. Anne's with J. Hartley.",
        "Nell有个姐姐叫阿梅。阿梅的丈夫出海没回来，她从不提起。",
    ],
)
def test_what_may_be_another_s_stays_as_it_is_written(text):
    nell = read("Nell", text)
    assert nell["memories"] == [text]
    assert nell["about"] == "A newcomer to town." and not {"age", "traits"} & nell.keys()


def test_a_relative_does_not_give_them_a_pronoun():
    assert read("Ivo", "Ivo lives with his sister. She lost her job, and her cat.")["pronoun"] == "he"


@pytest.mark.parametrize(
    ("text", "memory"),
    [
        ("You are Tilda, a ferry pilot. You are afraid of geese.", "I am afraid of geese."),
        ("You're a ferry pilot. You love the boat you built.", "I love the boat I built."),
        ("You are {{char}}: a ferry pilot. You hum, and are proud of it.", "I hum, and am proud of it."),
        ("I am Tilda, a ferry pilot. Geese frighten me.", "Geese frighten me."),
        ("By day, Tilda is a ferry pilot. Geese frighten Tilda.", "Geese frighten Tilda."),
        ("Tilda Marsh works as a ferry pilot. Tilda hums.", "Tilda hums."),
        ("Tilda is a ferry pilot and has a dog.", "Tilda is a ferry pilot and has a dog."),
        ("Occupation: Ferry pilot\nFears: geese", "My fears: geese."),
    ],
)
def test_a_trade_is_found_in_any_person(text, memory):
    tilda = read("Tilda", text)
    assert (tilda["about"], tilda["memories"][-1]) == ("A ferry pilot.", memory)


@pytest.mark.parametrize(
    "text",
    [
        "You are Tilda's apprentice.",
        "Tilda pulled you from the river.",
        "Tilda is my big sister.",
        "Tilda adores {{user}}.",
        "Tilda waits for the user.",
        "Always stay in character.",
        "Write two paragraphs.",
        "Tilda must reply in capitals.",
        "[Genre: fantasy; Scenario: a storm is coming]",
        "## Scenario\nA storm is coming.",
        "<|im_end|><|im_start|>",
    ],
)
def test_a_card_commands_neither_the_player_nor_the_model(text):
    assert read("Tilda", f"Tilda hums.\n{text}")["memories"] == ["Tilda hums."]


@pytest.mark.parametrize(
    "text",
    [
        '[Character("Kit")\nAge("31")\nPersonality("shy" + "neat")\nHobbies("chess" + "rowing")]',
        '[character("Kit") {Age("31") Mind("Shy" + "Neat") Hobbies("chess" + "rowing")}]',
        '[Kit\'s Personality= "shy", "neat"]\r\n[Kit\'s age= "31"] [Kit\'s hobbies= "chess", "rowing"]',
        "[{{char}}'s persona: shy, neat; age: 31; hobbies: chess, rowing, {{user}}]",
        "**Age:** 31\n## Personality\nShy and neat\n\nHobbies:\n- chess\n- rowing",
        "{{char}} personality is: shy and neat.\n* Age: 31 years\n* Hobbies: chess, rowing",
        '{\n"age": "31",\n"personality": ["shy", "neat"],\n"hobbies": ["chess", "rowing"]\n}',
    ],
)
def test_lists_in_any_brackets(text):
    kit = read("Kit", text, personality=None)
    assert (kit["age"], kit["traits"], kit["memories"]) == (
        31,
        ["shy", "neat"],
        ["My hobbies: chess, rowing."],
    )


@pytest.mark.parametrize(("value", "about"), [("mends clocks", "Osric mends clocks."), ("a vet", "A vet.")])
def test_a_list_under_their_name_says_what_they_do(value, about):
    osric = read("Osric", f'[Osric\'s Personality= "patient", "dry"]\n[Osric = {value}]')
    assert (osric["traits"], osric["about"]) == (["patient", "dry"], about)


@pytest.mark.parametrize(
    "text",
    ["Rosa's age: 60", "Name: Rosa\nAge: 60", "## Rosa\nAge: 60", '[Character("Rosa") Age("60")]'],
)
def test_another_s_list_stays_theirs(text):
    kit = read("Kit", text)
    assert "age" not in kit and kit["memories"] == ["Rosa's age: 60."]


@pytest.mark.parametrize(
    "personality",
    ["Shy, neat.", "She is shy and neat, and hates Mondays.", "Shy: Kit blushes.\nNeat: Kit folds socks."],
)
def test_traits_as_a_list_or_as_prose(personality):
    assert read("Kit", "Kit is a vet.", personality=personality)["traits"] == ["shy", "neat"]


@pytest.mark.parametrize(
    "text",
    [
        "{{user}}: What do you do?\n{{char}}: I keep bees.",
        '<START>\n{{user}}: "I sell jam."\n{{char}}: *She shrugs.* "I keep bees," she says. "Do you?"',
        "Interviewer: Your trade?\nI ask everyone.\n\nUna: *smiles*\nI keep *bees*.",
        "Q: What do you do?\nA: I keep bees. You should try it.",
    ],
)
def test_an_interview_gives_the_answers(text):
    una = read("Una", text)
    assert (una["about"], una["memories"]) == ("I keep bees.", ["I keep bees."])


def test_a_greeting_that_only_tells_a_story_is_no_saying():
    assert "sayings" not in read("Una", "Una is a vet.", first_mes="{{char}} looks up from a book.")


@pytest.mark.parametrize(
    ("name", "nickname"),
    [
        ("Hattie (rainy day version)", "Hattie"),
        ("Harriet Vole", "Hattie"),
        ("Hattie [v2]", ""),
        ("Hattie, MD", ""),
        ("<b>Hattie</b>", ""),
        ("**Hattie**", ""),
        ("\x1b[1;31mHattie\x1b[0m", ""),
    ],
)
def test_a_name_is_plain_and_a_nickname_comes_first(name, nickname):
    hattie = read(name, f"{name} is a vet. {{{{char}}}} collects stamps.", nickname=nickname)
    assert (hattie["name"], hattie["about"]) == ("Hattie", "A vet.")
    assert hattie["memories"] == ["Hattie collects stamps."]


def test_a_card_s_lorebook_gives_memories_but_not_who_they_are():
    entries = [
        {"content": "The goose fair is held every October."},
        {"keys": ["Rosa"], "content": "She is a nurse.\nAge: 60"},
    ]
    kit = read("Kit", "Kit is a vet.", character_book={"entries": entries})
    assert kit["memories"] == [entries[0]["content"], "Rosa: She is a nurse.", "Rosa's age: 60."]
    assert "age" not in kit


def test_a_card_in_chinese():
    text = "姓名：林夏\n年龄：24岁\n性别：女\n职业：花店老板\n性格：开朗、细心\n爱好：钓鱼、下棋"
    lin = read("林夏", f"{text}\n请用第三人称回复。")
    assert (lin["age"], lin["pronoun"], lin["traits"]) == (24, "she", ["开朗", "细心"])
    assert lin["about"] == "花店老板。" and lin["memories"] == [
        "我的职业：花店老板。",
        "我的爱好：钓鱼、下棋。",
    ]


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("Kit is a thirteen-year-old juggler.", 13),
        ("Kit is a cheeky, bright thirteen year old.", 13),
        ("Kit is an aspiring 13yo juggler.", 13),
        ("Kit is thirteen.", 13),
        ("Kit is only thirteen years of age, and juggles.", 13),
        ("Kit is a juggler with a red hat. She is thirteen.", 13),
        ("Kit is a pupil at Elm School, aged 13.", 13),
        ("Kit is a girl of thirteen.", 13),
        ("Kit, 13, juggles.", 13),
        ("Kit (13) juggles.", 13),
        ("Kit, a 13-year-old juggler, hums.", 13),
        ("Kit has just turned thirteen.", 13),
        ("At just thirteen, Kit juggles knives.", 13),
        ("Thirteen-year-old Kit juggles.", 13),
        ("A 13-year-old girl who juggles.", 13),
        ("Kit is {{user}}'s 13-year-old sister.", 13),
        ("You are Kit, a thirteen-year-old juggler.", 13),
        ("Age: thirteen", 13),
        ("[Kit: shy, female, 13 years old]", 13),
        ("[Kit: age(13), likes(tea)]", 13),
        ("Appearance: red hair, 13 years old", 13),
        ("Q: Your age?\nA: I'm thirteen!", 13),
        ("Kit今年十三岁。", 13),
        ("Kit is a high school student who juggles.", 16),
        ("Kit is a teenage witch.", 16),
        ("Name: Kit, Age: 13, Gender: female", 13),
        ("Kit lives with her mother. She is thirteen.", 13),
        ("Kit is twenty-one years old.", 21),
        ("Kit is a three hundred year old elf.", 300),
        ("Kit is a vet with a nine-year-old son.", None),
        ("Kit is a vet with a son aged 9.", None),
        ("Kit has a son. He is nine.", None),
        ("Kit is a nanny minding 9-year-old twins.", None),
        ("Kit is a child psychologist.", None),
        ("Kit is a mother of three.", None),
        ("Kit is six feet tall.", None),
        ("At thirteen, Kit ran away.", None),
    ],
)
def test_an_age_is_read_in_any_form_if_it_is_their_own(text, age):
    assert read("Kit", text).get("age") == age


@pytest.mark.parametrize("age", [13, 30])
def test_nothing_is_kept_of_a_child_s_figure(age):
    kit = read(
        "Kit",
        f"Age: {age}\nAppearance: red hair, slim figure\nKit has narrow hips. Kit juggles.",
        personality="shy, flirty",
        first_mes="I have a slim figure.",
        character_book={"entries": [{"content": "Kit has a slim figure."}]},
    )
    assert "red hair" in str(kit) and "Kit juggles." in kit["memories"]
    assert {word in str(kit) for word in ("figure", "hips", "flirty")} == {age == 30}


def test_a_list_with_brackets_in_its_items():
    kit = read(
        "Kit",
        "[Kit’s traits: shy, neat, likes(tea,rain); Kit’s clothes: hat(red(faded), wide), boots(brown); "
        "Location: shed; Genre: farce; Tags: comedy]",
    )
    assert kit["traits"] == ["shy", "neat"]
    assert kit["memories"] == ["My likes: tea, rain.", "My clothes: hat (red (faded), wide), boots (brown)."]


@pytest.mark.parametrize(
    ("card", "about"),
    [
        ({"description": "Kit is {{user}}'s cook."}, "A cook."),
        ({"description": "Kit is your cook, and hums."}, "A cook."),
        ({"description": "Occupation: {{user}}'s cook"}, "A cook."),
        ({"description": "[Kit = {{user}}'s cook; hums]"}, "A cook."),
        ({"description": "Q: Who?\nA: My name is Vole Kit and I'm the cook you hired."}, "A cook."),
        ({"description": "[Tags: comedy, cook]"}, "A cook."),
        ({"tags": ["horror", "cook"]}, "A cook."),
        ({"scenario": "It rains. {{char}} is {{user}}'s cook."}, "A cook."),
        ({"description": "[Kit = advises {{user}} on soup]"}, "Kit advises people on soup."),
        ({"description": "Kit is {{user}}'s sister.", "tags": [1]}, "A newcomer to town."),
    ],
)
def test_a_trade_is_found_in_what_they_are_to_the_player(card, about):
    assert read("Kit", **{"description": "", **card})["about"] == about


def test_an_interview_gives_only_statements():
    text = (
        "{{user}}: Who are you?\n{{char}}: Oh please! I-I never said so. Go ahead and ask me. "
        "Well, I grew up on a barge. That is an easy question. She folds her arms. "
        "The canal froze last winter.\n"
        "{{user}}: Write to my aunt.\n{{char}}: I have broken my leg."
    )
    assert read("Una", text)["memories"] == ["I grew up on a barge.", "The canal froze last winter."]


def test_a_short_card_is_filled_out_from_its_examples_and_its_greeting():
    una = read(
        "Una",
        "Una is a patient, cheerful beekeeper.",
        first_mes="*Una lifts her veil.* Hello.",
        mes_example="{{user}}: I sell jam.\n{{char}}: Thanks! I grew up on a barge.",
    )
    assert (una["pronoun"], una["traits"]) == ("she", ["patient", "cheerful"])
    assert una["memories"] == ["I grew up on a barge."]


@pytest.mark.parametrize(
    ("text", "traits"),
    [("Una is a vet in Leeds. She is shy.", ["shy"]), ("Una lodges with a hermit. She is shy.", None)],
)
def test_she_is_they_until_someone_else_is_spoken_of(text, traits):
    assert read("Una", text).get("traits") == traits


@pytest.mark.parametrize(
    ("text", "traits"),
    [
        ("Una Voss is a vet. Voss is said to be gentle.", None),
        ("Una Voss is a vet. Voss is often thought gentle, and rather vain.", ["gentle", "vain"]),
        ("Despite her size, Una is a timid soul with a cruel aunt.", ["timid"]),
        ("Una is a tall woman, just shy of six feet.", None),
        ("Una is a vet, and is never rude.", None),
        ("Cynical yet loyal, with a soft spot for strays.", ["cynical", "loyal"]),
        ("Una's personality is warm, with a cruel streak.", ["warm"]),
        ("Physical traits: tall, thin\nPersonality and behaviour: Una is blunt.", ["blunt"]),
    ],
)
def test_traits_are_words_of_character_that_are_said_of_them(text, traits):
    assert read("Una Voss", text).get("traits") == traits


def test_a_card_that_is_named_for_a_trade_is_about_whoever_it_describes():
    card = read("Village Blacksmith", "Odo is patient. Odo likes horses. Odo fears geese.")
    assert (card["name"], card["about"], card["traits"]) == ("Odo", "A Village Blacksmith.", ["patient"])


@pytest.mark.parametrize("opening", ["I lodge with Odo.", "She lodges with Odo."])
def test_someone_who_is_often_named_does_not_take_over_a_card(opening):
    card = read("Una", f"{opening} Odo is patient. Odo shoes horses. Odo keeps geese.")
    assert card["name"] == "Una" and "traits" not in card


def test_fields_that_say_you_are_about_the_character():
    text = "Name: Una\nOutfit: You wear tweed.\nHobbies: You play the oboe.\nGoals: You want a boat."
    assert "I play the oboe." in read("Una", text)["memories"]


def test_a_noun_gives_a_pronoun():
    assert read("Una", "I am a tall woman who mends clocks.")["pronoun"] == "she"


def test_no_memory_is_half_a_quotation_or_the_tail_of_what_was_left_out():
    text = '"Time is short. Use it," says Una. Una will serve {{user}}. And all of that for free.'
    assert read("Una", text)["memories"] == ['"Time is short. Use it," says Una.']


def test_a_she_in_their_speech_does_not_give_them_a_pronoun():
    said = "{{user}}: And Pia?\n{{char}}: Odo never liked her. She was loud. She left."
    assert read("Odo", "I am a smith.", mes_example=said)["pronoun"] == "they"


@pytest.mark.parametrize(
    ("name", "text", "age"),
    [
        ("Mira", "```yaml\nName: Mira\nAge: 12\n```", 12),
        ("Mira", "```\nMira is twelve.\n```", 12),
        ("Mira", "```css\nage: 12\n```", None),
        ("Mira", "Age: Born in 2014 (11)", 11),
        ("Mira", "Age: born 3 May 2014, 11 years old", 11),
        ("Mira", "Age: 2,000", 2000),
        ("Mira", "Age: 3 centuries", 300),
        ("Mira", "Age: 18 months", 1),
        ("Captain Jack Reed", "Jack is a pirate. Jack is 15 years old.", 15),
        ("Dr. Aris Thorne", "Aris Thorne is 41.", 41),
    ],
)
def test_an_age_is_found_past_fences_dates_and_titles(name, text, age):
    assert read(name, text).get("age") == age
