import type { Turn } from './game';
import { beside, find, isAt } from './places';
import type { Lesson } from './guides/guide';

/** All that a sighted player would see change, for a screen reader. */
export function spokenTurn({ view, outcome, before }: Turn, lesson?: Lesson): string {
  const { map } = view;
  const told = [outcome.text];
  if (outcome.hint?.command) told.push(`Suggested: ${outcome.hint.command}.`);
  if (view.death) told.push(view.death.text);
  if (view.status === 'won') told.push(view.puzzle?.text ?? '');

  const here = find(map, map.player);
  const hasMoved = !isAt(map.player, before?.map.player) || !!outcome.steps;
  if (view.status === 'playing' && here && hasMoved) {
    const around = here.exits.map((way) => ({ way, place: find(map, beside(here, way, map)) }));
    told.push(here.label);
    for (const { way, place } of around) {
      if (place && !place.visited) told.push(`Doorway ${way}: ${place.label}`);
    }
  } else if (view.arrows !== before?.arrows) {
    told.push(view.senses, `Arrows: ${view.arrows}.`);
  }
  if (lesson && !outcome.hint) told.push(lesson.text);
  return told.join(' ').trim();
}
