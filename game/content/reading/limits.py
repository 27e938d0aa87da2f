"""How much a town may hold. Mods are untrusted, so each is checked before the work that it bounds."""

MAP_SIDE = 1024  # tiles
TILE_SIDE = 512  # pixels
LAYERS = 128
CELLS = 12_000_000  # tiles on all layers together
TILE_KINDS = 20_000  # different tiles in use
MAP_OBJECTS = 50_000
CORNERS = 1000  # of one polygon
COVERED = 6_000_000  # tiles under all places and objects together
NESTING = 12  # groups in groups, or rooms in rooms

IMAGE_SIDE = 16_384  # pixels
LIKENESS_SIDE = 1024  # of a sprite or a portrait
PIXELS = 100_000_000  # in all the images that are opened, and again in all that is cut from them

MB = 1024 * 1024
TEXT_FILE = 2 * MB  # a resident, a scenario or a history
MAP_FILE = 32 * MB  # a map, a tileset or an image
TOWN_BYTES = 256 * MB  # all that is read for one town
MARKUP = 2_000_000  # elements in one XML or JSON file
FILES = 20_000  # in a zip

RESIDENTS = 2000
ENTRIES = 5000  # in one list or table
SEEDS = 100_000  # memories that one scenario hands out, and again a town's knowledge
SITUATION_HOURS = 720
PROBLEMS = 200  # reported before giving up

VARIABLES = 24  # of a venture
INPUTS = 12
ACTIONS = 12
SETTINGS = 6  # combinations of one action's parameters
EFFECTS = 24  # in one list
HORIZON = 730  # days
DELAY = 365
SENTENCE = 200  # characters in a text that goes into the owner's prompt
MONEY = 9999  # in a price, or in the visitor's pockets at the start
