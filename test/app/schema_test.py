"""The published schema, held against the bundled worlds, bad worlds, the loader and the manual."""

import json
import re

import jsonschema

from program import SOURCE, ProgramTest

SCHEMA = json.loads((SOURCE / "docs/world.schema.json").read_text(encoding="utf-8"))
MANUAL = (SOURCE / "docs/world-format.md").read_text(encoding="utf-8")
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def described_fields():
    for part in [SCHEMA, SCHEMA["properties"]["player"], *SCHEMA["$defs"].values()]:
        yield from part.get("properties", {}).items()


def world(**fields):
    return {"startingRoom": "A", "endingRoom": "A", "rooms": [{"name": "A"}], **fields}


def room(**fields):
    return world(rooms=[{"name": "A", **fields}])


def direction(**fields):
    return room(directions=[{"directionName": "up", "room": "A", **fields}])


def case(conditions=(), effects=()):
    cases = [{"if": list(conditions), "then": list(effects)}]
    return world(customActions=[{"phrases": ["hop"], "cases": cases}])


def without(field, fields):
    return {name: value for name, value in fields.items() if name != field}


class SchemaTest(ProgramTest):
    def test_it_is_a_schema_with_a_description_on_every_field(self):
        VALIDATOR.check_schema(SCHEMA)
        for name, field in described_fields():
            self.assertTrue(field.get("description"), name)

    def test_the_schema_the_loader_and_the_manual_have_the_same_fields(self):
        vocabulary = (SOURCE / "model/src/adventure/loading/field_names.hpp").read_text()
        names = {name for name, _ in described_fields()}
        without_other_names = re.sub(r'FieldName\(("\w+")[^)]*\)', r"\1", vocabulary)
        self.assertEqual(names, {"$schema", *re.findall(r'"(\w+)"', without_other_names)})
        for name in names:
            self.assertRegex(MANUAL, f'[`"]{re.escape(name)}[`"]')

    def test_the_manual_lists_every_standard_verb(self):
        verbs = (SOURCE / "model/src/adventure/verbs.hpp").read_text()
        table = MANUAL.split("| standard verbs |")[1].split("\n\n")[0]
        names = re.findall(r'Verb\{VerbId::\w+, "([a-z ]+)"', verbs)
        for verb in names[:names.index("go")]:
            self.assertIn(f"`{verb}`", table)

    def test_every_bundled_world_is_valid(self):
        files = sorted((SOURCE / "model/worlds").glob("*.json"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file.name):
                VALIDATOR.validate(json.loads(file.read_text(encoding="utf-8")))

    def test_the_example_in_the_manual_is_valid_and_can_be_won(self):
        example = re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1]
        VALIDATOR.validate(json.loads(example))
        (self.folder / "example.json").write_text(example)
        game = self.dungeon("example.json", typed="search canoe\nuse key with out\ngo out\n")
        self.assertIn("You have reached your final destination", game.stdout)
        self.assertEqual(game.stderr, "")

    def test_each_recipe_in_the_guide_is_valid_and_is_played_to_a_win(self):
        guide = (SOURCE / "docs/writing-worlds.md").read_text(encoding="utf-8")
        recipes = guide.split("\n## Recipes\n")[1].split("\n## ")[0].split("\n### ")[1:]
        self.assertTrue(recipes)
        for recipe in recipes:
            with self.subTest(recipe.splitlines()[0]):
                text, session = re.findall(r"```\w+\n(.*?)```", recipe, re.DOTALL)
                VALIDATOR.validate(json.loads(text))
                self.assertTrue(session.endswith("You have reached your final destination\n"))
                (self.folder / "recipe.json").write_text(text)
                self.assertIn("No errors or warnings", self.dungeon("check", "recipe.json").stdout)

    def test_small_good_worlds_are_valid(self):
        for good in [
            world(commandSynonyms={"gobble": "eat"}),
            room(items=["coin", {"name": "key"}]),
            direction(unlockCode=7),
            case([{"not": {"item": "fuse", "atStage": 1}}], [{"say": "Hop."}]),
            without("endingRoom", case(effects=[{"win": True}])),
        ]:
            VALIDATOR.validate(good)

    def test_bad_worlds_are_rejected(self):
        for bad in [
            [],
            without("startingRoom", world()),
            without("endingRoom", world()),
            without("endingRoom", case(effects=[{"lose": True}])),
            world(rooms=[]),
            world(rooms=[{}]),
            world(style="terse"),
            world(formatVersion=4),
            room(on={"listen": {"replies": [{"then": "No words."}]}}),
            room(on={"listen": {"again": True}}),
            room(description={"cycle": []}),
            room(description={"cycle": ["Tick."], "text": "Tock."}),
            world(commandSynonyms={"go": "run"}),
            world(customActions=[{"phrases": [], "cases": [{}]}]),
            room(descripton="A slip."),
            room(items=[7]),
            room(items=[{"name": " "}]),
            direction(enabled="maybe"),
            direction(unlockCode=1.5),
            case([{}]),
            case([{"item": "fuse"}]),
            case([{"item": "fuse", "atStage": 0}]),
            case([{"held": "key", "flag": "lit"}]),
            case([{"not": {"owns": "key"}}]),
            case(effects=[{"say": "Hop.", "win": True}]),
            case(effects=[{"win": False}]),
            case([{"counter": "oil"}]),
            case([{"item": "lamp", "is": "lit"}]),
            case(effects=[{"put": "coin"}]),
            case(effects=[{"counter": "oil", "set": 1, "add": 1}]),
            room(items=[{"name": "box", "kind": "box"}]),
            room(on={"listen": {"say": "Hush."}}),
            world(counters=[{"name": "oil"}]),
            case(effects=[{"openExit": {"room": "A"}}]),
        ]:
            with self.subTest(bad):
                self.assertFalse(VALIDATOR.is_valid(bad))
