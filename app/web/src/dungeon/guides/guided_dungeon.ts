import { find, isAt } from '../places';
import { hasVisited, type Guide, type Lesson } from './guide';

const firstDoorway = { row: 0, column: 1 };
const northOfPit = { row: 1, column: 2 };
const pit = { row: 2, column: 2 };
const southOfPit = { row: 3, column: 2 };
const wayOn = { row: 3, column: 1 };
const shootingPlace = { row: 3, column: 0 };
const lastBend = { row: 2, column: 0 };
const end = { row: 2, column: 1 };

const lessons: Lesson[] = [
  {
    isDue: () => true,
    text: 'Each ? is a doorway. Your cave shows no number and no smell, so its doorways are safe. Tap one to choose it, then tap it again to step in.',
    place: firstDoorway,
  },
  {
    isDue: ({ map }) => map.places.filter((place) => place.visited).length > 1,
    text: 'You need not walk it all yourself. Explore goes wherever is plainly safe, picks up the loot, and stops where thinking begins. Press Explore.',
    button: 'Explore',
  },
  {
    isDue: (view) => hasVisited(view, northOfPit, southOfPit),
    text: 'A number is a draft: it counts the pits one passage away. The lit 1 has only one doorway, so that is a pit. Tap the doorway, and mark it with Pit.',
    place: pit,
    clues: [northOfPit],
  },
  {
    isDue: (view) => hasVisited(view, southOfPit) && find(view.map, pit)?.mark === 'pit',
    text: 'Now the other 1. Its one pit is the pit that you have marked, so its other doorway must be safe. Step in there.',
    place: wayOn,
    clues: [southOfPit],
  },
  {
    isDue: (view) => hasVisited(view, wayOn),
    text: 'That is the whole art: count, mark, and never guess. Press Explore again.',
    button: 'Explore',
  },
  {
    isDue: (view) => hasVisited(view, lastBend),
    text: 'Daylight: the way out! But the lit tunnel has a smell. One wisp is an Otyugh two moves away, and three mean that one may be next door. Tap the ringed cave, to shoot from there.',
    place: shootingPlace,
    clues: [lastBend],
  },
  {
    isDue: (view) => hasVisited(view, lastBend) && isAt(view.map.player, shootingPlace),
    text: 'Arrows are crooked: they follow a tunnel’s bends. Press Shoot, tap the tunnel to the north to see the way, and Fire. It takes two hits.',
    button: 'Shoot',
  },
  {
    isDue: ({ arrows }) => arrows === 0,
    text: 'You are out of arrows. Explore picks up any that you have passed, and Undo takes back a shot.',
    button: 'Undo',
  },
  {
    isDue: ({ otyughsLeft }) => otyughsLeft === 0,
    text: 'The Otyugh is dead, and the way is clear. Step into the daylight.',
    place: end,
  },
];

export const guidedDungeon: Guide = {
  route: 'tutorial',
  title: 'First steps',
  code: '4-4-false-2-15-1-pits-1-daylight-seed-348',
  lessons,
  lastWords:
    'In a puzzle, find all the treasure before you leave. None needs a guess: if you are stuck, Hint shows the next deduction.',
  next: { route: 'easy-random', label: 'An easy puzzle' },
};
