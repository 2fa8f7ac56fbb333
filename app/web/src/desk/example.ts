export const blankWorld = `{
  "formatVersion": 3,
  "startingRoom": "First room",
  "endingRoom": "First room",
  "rooms": [
    {
      "name": "First room"
    }
  ]
}
`;

/** What the desk first opens on. */
export const exampleWorld = `// This is a whole game. Change anything, and the map and the check follow.
// Ctrl+Space lists what can be written where the cursor is.
{
  "formatVersion": 3,
  "title": "Locked Out",
  "startingRoom": "Doorstep",
  "endingRoom": "Kitchen", // To get there is to win.
  "rooms": [
    {
      "name": "Doorstep",
      "description": "The door has blown shut, with your supper on the stove.",
      "directions": [
        // "back" adds the way back as well.
        {"directionName": "east", "room": "Garden", "back": "west"},
        {
          "directionName": "north",
          "room": "Kitchen",
          "enabled": false, // Locked, until: use spare key with north
          "validKeyNames": ["spare key"]
        }
      ]
    },
    {
      "name": "Garden",
      "description": "A stone frog squats among the leeks, looking smug.",
      "items": [
        {"name": "spare key", "hidden": true},
        {
          "name": "frog",
          "scenery": true,
          "description": "It sits a little crookedly.",
          // What happens when the player tries one of these verbs on it.
          "on": {
            "lift | push | search": {
              "once": true,
              "then": ["Under the frog lies the spare key.", {"reveal": "spare key"}]
            }
          }
        }
      ]
    },
    {
      "name": "Kitchen",
      "description": "The soup has only just begun to catch."
    }
  ]
}
`;
