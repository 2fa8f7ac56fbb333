import type { DungeonView, Place } from '../../core/dungeon_calls';
import { find } from '../places';
import { hasVisited, type Guide, type Lesson } from './guide';

const at = (name: string): Place => ({
  row: Number(name[1]) - 1,
  column: 'abcde'.indexOf(name.charAt(0)),
});
const known = (view: DungeonView, name: string) => find(view.map, at(name));

const lessons: Lesson[] = [
  {
    isDue: () => true,
    text: 'Three Otyughs hide here, among pits. Find and slay them. A number counts the pits one move away. The 1 at a5 has only one dark neighbour, so a4 is a pit. Tap a4, then Pit.',
    place: at('a4'),
    clues: [at('a5')],
  },
  {
    isDue: (view) => known(view, 'a4')?.mark === 'pit',
    text: 'That pit is also the one that b4 counts, so b3 has none. And b4’s single wisp is a faint smell, which means no Otyugh next door. Tap b3, and step in.',
    place: at('b3'),
    clues: [at('b4')],
  },
  {
    isDue: (view) => hasVisited(view, at('b3')),
    text: 'You walk on wherever it is plainly safe. Three wisps are a strong smell: an Otyugh next door, or several at two moves. c4 is as safe as b3 was, so step in there too.',
    place: at('c4'),
    clues: [at('b4')],
  },
  {
    isDue: (view) => hasVisited(view, at('b3'), at('c4')),
    text: 'A faint smell is one Otyugh, exactly two moves away. They live only in lairs, the purple caves. Tap c5: its only purple cave at 2 moves is c3. Mark c3 with Otyugh.',
    place: at('c3'),
    clues: [at('c5')],
  },
  {
    isDue: (view) => hasVisited(view, at('b3')) && known(view, 'c3')?.mark === 'otyugh',
    text: 'That Otyugh is also the one that b4 smells, so b2 holds none. Step in there.',
    place: at('b2'),
    clues: [at('b4')],
  },
  {
    isDue: (view) => hasVisited(view, at('b2'), at('c4')),
    text: 'Now shoot the Otyugh in c3: it takes two arrows. Tap b3 to shoot from there, then the way east, then c3, and Fire.',
    place: at('b3'),
  },
  {
    isDue: (view) => !!known(view, 'c3')?.guarded,
    text: 'It now guards the side that was hit, so the second arrow must come through another passage. Shoot east from b3.',
    place: at('b3'),
  },
  {
    isDue: (view) => known(view, 'c3')?.guarded === 'west',
    text: 'It now guards the side that was hit, so the second arrow must come through another passage. Shoot north from c4.',
    place: at('c4'),
  },
  {
    isDue: (view) => !!known(view, 'c3')?.slain,
    text: 'The dead do not smell. Now on your own: the faint smell at a2 leaves only one lair. Shoot into it by two passages. Hint helps if you are stuck.',
    clues: [at('a2')],
  },
  {
    isDue: (view) => !!known(view, 'c3')?.slain && !!known(view, 'b1')?.guarded,
    text: 'Well found. Now finish it, through another of b1’s passages.',
  },
  {
    isDue: (view) => !!known(view, 'c3')?.slain && !!known(view, 'b1')?.slain,
    text: 'One is left, and e3 is the only lair that could hold it. An arrow follows a tunnel’s bends. Trace e3’s north passage back to a bright cave, and shoot from there.',
    place: at('e3'),
  },
  {
    isDue: (view) => view.otyughsLeft === 1 && !!known(view, 'e3')?.guarded,
    text: 'One arrow left. It crosses a cave straight on, and flies over a pit. Trace another passage from e3 to a bright cave, and land the arrow in e3.',
    place: at('e3'),
  },
];

export const guidedHunt: Guide = {
  route: 'hunt-guided',
  title: 'First hunt',
  code: 'hunt-guided',
  lessons,
  lastWords:
    'One more trick: an arrow may fly past a guarded side, and loop back to land by another passage. No hunt needs a guess, and Hint shows why.',
  next: { route: 'hunt-easy-random', label: 'An easy hunt' },
};
