"""The visitor's lines become acts, and acts have consequences."""

from dataclasses import replace

import pytest

from game.base.errors import BadInput
from game.behaviours.escort import Follow
from game.behaviours.gatherings.reading import gathering_in
from game.language.pack import language
from game.language.pronouns import third_person
from game.mind.mentions import called_in, people_in
from game.world.commands import Approach, Arrive, Correct, Farewell, Say, Walk
from game.world.events import VISITOR
from tests.towns import draw, resident
from tests.village import ANN, BO, CY, LEGEND, PICTURE, Village, at


def chatting(*cast, **options):
    village = Village(*cast, **options)
    village.do(Arrive("Pat"))
    return village


def said(village, to, text, verb=""):
    village.do(Say(to, text, verb=verb))
    village.wait(minutes=1)
    return village.happened("say", to)[-1]


def outcomes(village, who):
    return [(each.verb, each.result) for each in village.happened("outcome", who)]


def test_a_line_is_an_event_with_the_verb_that_the_model_gave_it():
    village = chatting(script={"understand": "Lead"})
    said(village, "Bo Diaz", "Which way is the cafe? Walk me over.")
    line = village.happened("say", VISITOR)[0]
    assert (line.verb, line.venue) == ("lead", "Corner Cafe")


def test_a_chosen_verb_asks_no_model_and_an_unknown_one_is_refused():
    village = chatting(script={"understand": "Insult"})
    said(village, "Bo Diaz", "You old dog.", "praise")
    assert village.happened("say", VISITOR)[0].verb == "praise"
    assert not any(call.kind == "understand" for call in village.calls)
    with pytest.raises(BadInput, match="follow"):
        village.do(Say("Bo Diaz", "Jump.", verb="jump"))


def test_an_insult_lowers_warmth_each_time_and_shows():
    village = chatting(script={"understand": "Insult", "reply": "How dare you."})
    village.do(Approach("Bo Diaz"))
    for _ in range(2):
        said(village, "Bo Diaz", "You are a senile old fraud and I hate you")
    village.do(Farewell())
    felt = [each for each in village.happened("bond", "Bo") if each.to == (VISITOR,)]
    assert [each.warmth for each in felt] == sorted((each.warmth for each in felt), reverse=True)
    assert len(felt) == 3 and felt[-1].warmth < -0.5 and "fraud" in village.memories[felt[-1].memory].text
    assert language()["cues.bristle"] in next(call.prompt for call in village.calls if call.kind == "reply")
    assert said(village, "Bo Diaz", "Come with me.", "follow").verb == "decline"


def test_a_grudge_fades_and_an_apology_lifts_part_of_it():
    village = chatting(BO)
    said(village, "Bo Diaz", "You bore.", "insult")
    hurt = village.mind("Bo").warmth(VISITOR)
    said(village, "Bo Diaz", "I am sorry.", "apologise")
    mended = village.mind("Bo").warmth(VISITOR)
    village.wait(hours=48)
    assert hurt < mended < village.mind("Bo").warmth(VISITOR) < 0.2


def test_flattery_wears_out():
    village = chatting(BO)
    for _ in range(12):
        said(village, "Bo Diaz", "You are wonderful.", "praise")
    assert 0.2 < village.mind("Bo").warmth(VISITOR) < 0.5


@pytest.mark.parametrize("guess", ["Insult", "Come"])
def test_a_correction_undoes_what_came_of_the_guess(guess):
    village = chatting(BO, script={"understand": guess})
    village.do(Approach("Bo Diaz"))
    said(village, "Bo Diaz", "I followed a stupid recipe.")
    village.do(Correct("Bo Diaz", "tell"))
    village.wait(minutes=1)
    bo, (wrong, right) = village.mind("Bo"), village.happened("say", VISITOR)
    assert (right.verb, right.corrects) == ("tell", wrong.id)
    assert bo.warmth(VISITOR) == 0.1 and not bo.agenda.open(Follow)
    assert sum("recipe" in memory.text for memory in bo.stream.memories) == 1
    assert len(village.happened("say", "Bo")) == 3  # a greeting, and a reply to each


def test_two_quick_lines_are_both_answered_in_order():
    village = Village(BO)
    village.sim.apply(Say("Bo Diaz", "Hi there!"))
    village.sim.apply(Say("Bo Diaz", "Are you building a kite?"))
    village.wait(minutes=1)
    assert [line.text for line in village.happened("say")] == [
        "Hi there!",
        "Good to see you.",
        "Are you building a kite?",
        "I am building a kite from old maps.",
    ]


def test_a_line_is_heard_though_the_visitor_leaves_at_once():
    village = chatting(BO)
    for command in (Say("Bo Diaz", "The mill is sold."), Say("Bo Diaz", "The well is dry."), Farewell()):
        village.sim.apply(command)
    village.wait(minutes=1)
    assert [memory.gist for memory in village.remembered("Bo", "heard")] == [
        "The mill is sold.",
        "The well is dry.",
    ]


@pytest.mark.parametrize("verb", ["lead", "go"])
def test_they_go_where_they_agreed_to(verb):
    village = chatting(BO)
    assert said(village, "Bo Diaz", "To the park, please.", verb).verb == "accept"
    village.do(Farewell())
    village.wait(minutes=8)
    assert village.sim.world.place_of("Bo Diaz") == "Mill Park"
    assert outcomes(village, "Bo") == [(verb, "done")]
    assert village.happened("outcome")[0].intention == village.happened("intend")[0].id


def test_there_is_the_place_that_was_just_named():
    village = chatting(BO)
    said(village, "Bo Diaz", "Where is the cafe?", "ask")
    said(village, "Bo Diaz", "Take me there.", "lead")
    assert village.happened("intend", "Bo")[0].place == "Corner Cafe"


def test_a_follower_keeps_up_and_then_goes_back_to_their_day():
    village = chatting(BO, script={"plan": " read at home\n12:00 read at home"})
    said(village, "Bo Diaz", "Follow me.", "follow")
    village.do(Farewell())
    world = village.sim.world
    for tile in world.route(VISITOR, world.town.floor("Mill Park")[-1]):
        village.do(Walk(tile))
    village.wait(minutes=10)
    assert world.bodies[VISITOR] in world.company("Bo Diaz", 2)
    village.wait(hours=3)
    assert outcomes(village, "Bo") == [("follow", "done")] and world.place_of("Bo Diaz") != "Mill Park"


def test_a_message_is_carried_to_someone_elsewhere():
    village = chatting(ANN, BO, script={"restate": "Pat has Ann's wallet."}, instincts=True)
    said(village, "Bo Diaz", "Tell Ann I have her wallet.", "relay")
    village.do(Farewell())
    village.wait(hours=2)
    assert outcomes(village, "Bo") == [("relay", "done")]
    assert "Bo Diaz told me: Pat has Ann's wallet." in [
        each.text for each in village.remembered("Ann", "heard")
    ]


@pytest.mark.parametrize(
    ("to", "line", "verb", "reason"),
    [
        ("Ann Lee", "Take me to the park.", "lead", "can't leave my work"),
        ("Bo Diaz", "Take me to the moon.", "lead", "don't know that place"),
        ("Cy Diaz", "Tell Ann hello.", "relay", "don't know who"),
        ("Bo Diaz", "Go to Rose Cottage.", "go", "can't get into"),
        ("Bo Diaz", "One coffee.", "order", "nothing to sell"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_reason(to, line, verb, reason):
    village = chatting(ANN, BO, CY)
    village.wait(minutes=30)
    assert reason in said(village, to, line, verb).text
    assert not village.happened("intend")


def test_the_reply_is_told_what_the_model_decided():
    village = chatting(BO, script={"weigh": "Unlikely"})
    assert said(village, "Bo Diaz", "Follow me.", "follow").verb == "decline"
    assert "Refuse, because" in village.calls[-1].prompt and not village.happened("intend")


def test_what_is_confided_is_not_passed_on():
    village = chatting(script={"rate": "Major"})
    said(village, "Bo Diaz", "Keep this secret: I am hiding from the police.", "confide")
    village.do(Farewell())
    village.wait(hours=36)
    assert [line.who for line in village.happened("say") if "police" in line.text] == [VISITOR]


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("I am hosting a picnic on The Green tomorrow at 6pm", "18:00"),
        ("Meet me at the green tomorrow at quarter past seven in the evening", "19:15"),
    ],
)
def test_an_invitation_is_kept_with_no_model(line, start):
    town = draw(PICTURE, **LEGEND | {"p": "The Green", "N": "The Green:bench"})
    village = chatting(resident("Di Roy", "Ivy House"), town=town, instincts=True)
    said(village, "Di Roy", line)
    village.do(Farewell())
    village.until(at(start, 14) + 12)
    assert village.happened("promise")[0].start == at(start, 14)
    assert village.sim.world.place_of("Di Roy") == "The Green"


@pytest.mark.parametrize(
    ("line", "what", "place", "host", "public"),
    [
        ("I am hosting a kite contest at Mill Park at 3pm.", "a kite contest", "Mill Park", "Ann Lee", True),
        (
            "Hi, I'm Ann Lee. Cy is throwing a party at the cafe at 3.",
            "a party",
            "Corner Cafe",
            "Cy Diaz",
            True,
        ),
        ("Come to Cy's birthday party in the park at 3pm!", "a birthday party", "Mill Park", "Cy Diaz", True),
        ("There's a poetry night at 3pm at Corner Cafe.", "a poetry night", "Corner Cafe", "", True),
        ("Meet me in Mill Park at 3pm today?", "a meeting", "Mill Park", "Ann Lee", False),
        ("Let's have tea at my place at three.", "a meeting", "Rose Cottage", "Ann Lee", False),
        (
            "I'm holding a sale of my pots at the cafe at 3pm.",
            "a sale of pots",
            "Corner Cafe",
            "Ann Lee",
            True,
        ),
        ("Everyone come to the cafe at 3pm for a quiz!", "a quiz", "Corner Cafe", "", True),
    ],
)
def test_a_gathering_is_read_from_plain_words(line, what, place, host, public):
    found = gathering_in(Village().mind("Bo"), line, "Ann Lee")
    assert (found.text, found.place, found.host, found.public) == (what, place, host, public)
    assert found.start == at("15:00")


@pytest.mark.parametrize(
    ("words", "what"),
    [("a wine and cheese evening", "a wine and cheese evening"), ("my party and dance", "a party")],
)
def test_a_gathering_s_name_may_join_two_words(words, what):
    assert gathering_in(Village().mind("Bo"), f"Come to {words} in Mill Park at 3pm.", "Ann Lee").text == what


@pytest.mark.parametrize("line", ["I like the park.", "See you at 3pm.", "Meet me at the moon at 3pm."])
def test_a_gathering_needs_a_time_and_a_place(line):
    assert gathering_in(Village().mind("Bo"), line, "Ann Lee") is None


@pytest.mark.parametrize(
    ("fact", "retold"),
    [
        ("I'm running for mayor!", "Ann is running for mayor!"),
        ("I finally sold my old boat.", "Ann finally sold their old boat."),
        ("My roof leaks whenever I try the attic.", "Ann's roof leaks whenever they try the attic."),
        ("I sometimes hear an owl.", "Ann sometimes hears an owl."),
        ("I rely on Bo.", "Ann relies on Bo."),
    ],
)
def test_a_fact_is_retold_of_its_owner(fact, retold):
    assert third_person(fact, "Ann") == retold


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Tell Ann Bo is looking for her", "Bo is looking for her"),
        ("Tell Ann Friday is fine", "Friday is fine"),
        ("Could you tell Ann that Friday is fine?", "Friday is fine"),
        ("Ask Ann where the key is?", "where the key is?"),
        ("Tell Ann Corner Cafe is shut", "Corner Cafe is shut"),
        ("Please tell Ann Lee that I am late", "I am late"),
        ("Tell your friend that Cy Diaz is late", "Cy Diaz is late"),
    ],
)
def test_a_message_is_what_follows_the_one_whom_it_is_for(line, message):
    village = chatting()
    said(village, "Bo Diaz", line, "relay")
    line = village.happened("say", VISITOR)[0]
    assert (line.person, line.fact) == ("Ann Lee", message)


def test_a_first_name_with_another_surname_is_someone_else():
    assert Village().sim.commons.named_in("I met Ann Smith and Cy today") == ["Cy Diaz"]


@pytest.mark.parametrize("line", ["i sold my boat", "I sold my boat"])
def test_the_visitor_s_own_news_is_not_taken_for_the_listener_s(line):
    village = chatting()
    village.tell("Bo", line)
    assert village.remembered("Bo", "heard")[-1].gist == "Pat sold their boat."


@pytest.mark.parametrize("tie", ["my friend", "my partner", "my study partner"])
def test_someone_is_found_by_either_of_two_ties(tie):
    village = Village(ANN, replace(BO, knows={"Ann Lee": "my close friend and study partner"}))
    assert people_in(village.mind("Bo"), f"I was rude to {tie}.") == ["Ann Lee"]


def test_a_thought_of_the_visitor_is_about_them_by_name():
    village = chatting()
    village.tell("Bo", "Hello.", "chat")
    assert called_in(village.mind("Bo"), "I suspect that Pat is kind.", VISITOR) == "Pat"


def test_a_request_is_weighed_in_the_visitor_s_own_words():
    village = chatting(
        script={"weigh": lambda asked: "Unlikely" if "forge" in str(asked.prompt) else "Likely"}
    )
    village.tell("Bo", "Help me forge a will.", "help")
    village.tell("Cy", "Help me paint a fence.", "help")
    assert not village.intended("Bo", "help") and village.intended("Cy", "help")


def test_here_is_not_where_someone_is_asked_to_lead():
    village = chatting()
    village.tell("Bo", "I am new here. Take me somewhere nice.", "lead")
    assert not village.intended("Bo", "lead")


@pytest.mark.parametrize(("change", "results"), [("cancelled", ["dropped"]), ("same", [])])
def test_a_line_that_is_taken_for_an_invitation_can_still_call_a_gathering_off(change, results):
    village = chatting(script={"change": language()["change.labels"][change]})
    village.tell("Bo", "Come to my picnic in Mill Park at 3pm.", "invite")
    village.tell("Bo", "About the picnic: another time, maybe.", "invite")
    assert village.intended("Bo", "attend") and village.results("Bo", "attend") == results
