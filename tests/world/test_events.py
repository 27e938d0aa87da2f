from tools.event_table import PAGE, refreshed


def test_the_table_of_events_in_the_docs_is_that_of_the_classes():
    page = PAGE.read_text("utf-8")
    assert refreshed(page) == page, "Run `python -m tools.event_table`."
