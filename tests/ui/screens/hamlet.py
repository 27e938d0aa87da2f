"""A town small enough to be all on screen."""

from tests.towns import draw, peopled, resident, rules

DOORSTEP = (4, 5)  # of the house
SECRET = "I found a gold coin buried under the old bridge."


def hamlet(seed=SECRET, **scenario):
    town = draw(
        """
        #########.#########
        #AhhBhhW#.#SccccXX#
        #hhhhhhU#.#ccccccc#
        #KhhhhhE#.#TcccccN#
        ####h####.####c####
        ===================
        ....@..............
        .ggggggggg.........
        .gggPggggg.........
        """,
        {"Cottage": rules(private=True), "Cafe": rules(open="08:00-20:00")},
        h="Cottage",
        A="Cottage:bed",
        B=("Cottage:cot", ["sleep"]),
        W="Cottage:shower",
        U="Cottage:toilet",
        K="Cottage:stove",
        E="Cottage:table",
        c="Cafe",
        S="Cafe:stove",
        X="Cafe:counter",
        T="Cafe:table",
        N="Cafe:bench",
        g="Green",
        P="Green:bench",
    )
    return peopled(
        town,
        resident("Nora Vale", "Cottage", work="Cafe", knows={"Otto Vale": "my brother"}),
        resident("Otto Vale", "Cottage", knows={"Nora Vale": "my sister"}),
        seeds=[("Nora Vale", seed)],
        **scenario,
    )
