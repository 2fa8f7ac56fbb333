"""`dungeon map` in its machine-read formats. The drawings are tested in C++."""

import json
import xml.etree.ElementTree as xml

from made_worlds import room, way, world
from program import EXAMPLE, ProgramTest

GAME = [*EXAMPLE, "--seed", "42"]


class MapTest(ProgramTest):
    def test_json_shows_the_dungeon_that_is_played(self):
        whole = json.loads(self.dungeon("map", *GAME, "--format", "json").stdout)
        locations = whole.pop("locations")
        self.assertEqual(whole, {"rows": 5, "columns": 4, "wrapped": True, "seed": "42",
                                 "start": [1, 1], "end": [4, 3]})
        self.assertEqual([(place["row"], place["column"]) for place in locations],
                         [(row, column) for row in range(5) for column in range(4)])
        self.assertEqual(sum(place["otyugh"] for place in locations), 3)
        for answer in self.answers(*GAME, typed="north\nnorth\nnorth\neast\neast\n")[:6]:
            seen = answer["observation"]
            place = locations[seen["row"] * 4 + seen["column"]]
            self.assertEqual((place["exits"], place["arrows"], place["treasure"]),
                             (seen["exits"], seen["here"]["arrows"], seen["here"]["treasure"]))

    def test_svg_is_well_formed_and_needs_no_other_file(self):
        for settings in (EXAMPLE, ["2", "9", "no", "0", "0", "1"],
                         ["30", "30", "no", "9", "100", "99"]):
            svg = self.dungeon("map", *settings, "--seed=1", "--format=svg").stdout
            picture = xml.fromstring(svg)
            names = {"#" + part.get("id") for part in picture.iter() if part.get("id")}
            links = {value for part in picture.iter() for name, value in part.items()
                     if name.endswith("href")}
            self.assertTrue(links)
            self.assertLessEqual(links, names)

    def test_text_is_ascii_unless_the_locale_is_utf_8(self):
        for game in (GAME, ["lab"]):
            self.environment["LC_ALL"] = "en_GB.UTF-8"
            self.assertFalse(self.dungeon("map", *game).stdout.isascii())
            self.environment["LC_ALL"] = "C"
            self.assertTrue(self.dungeon("map", *game).stdout.isascii())

    def test_graphviz_labels_a_lock_with_its_key_and_escapes_every_name(self):
        odd = 'a "b" \\N &amp;\x1b\ufffe\uffff'
        (self.folder / "w").write_text(json.dumps(
            world(room(odd, way("gate", "Lane", "key"), items=("key",)), room("Lane"))))
        graph = self.dungeon("map", "w", "--format", "dot").stdout
        self.assertIn(r'room0 -> room1 [label="gate\nlocked: key"', graph)
        self.assertIn(r'a \"b\" \\N &amp;amp;', graph)
        self.assertIn("&amp;amp;\ufffd\ufffd\ufffd", graph)
        self.assertNotRegex(graph, "[\x1b\ufffe\uffff]")

    def test_a_worlds_svg_is_well_formed_and_its_names_stay_text(self):
        odd = '<b>&"</svg>\x1b\uffff'
        (self.folder / "w").write_text(json.dumps(
            world(room(odd, way("<gate>", "Lane", "key"), items=("key",)), room("Lane"))))
        picture = xml.fromstring(self.dungeon("map", "w", "--format", "svg").stdout)
        words = list(picture.itertext())
        self.assertIn('<b>&"</svg>\ufffd\ufffd', words)
        self.assertIn("<gate> → Lane (locked: key)", " ".join(words))

    def test_a_format_that_does_not_suit_is_refused_with_those_that_do(self):
        self.assert_refused(["map", *GAME, "--format", "dot"], "'dot'", "svg, json or drawing")
        self.assert_refused(["map", "lab", "--format", "json"], "'json'", "text, svg or dot")
        self.assert_refused(["map", *EXAMPLE], "--seed")
        self.assert_refused(["map"], "GAME is missing")
