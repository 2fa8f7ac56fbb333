import type { Direction, MapPlace } from '../core/dungeon_calls';
import { Scene } from '../dungeon/board/scene';
import { Line } from '../dungeon/hunt/arrows';
import { directions } from '../dungeon/places';

function at(row: number, column: number, ways: string, rest: Partial<MapPlace> = {}): MapPlace {
  const exits: Direction[] = directions.filter((way) => ways.includes(way.charAt(0)));
  const shape = exits.length === 2 ? { tunnel } : exits.length > 2 ? { lair } : {};
  return { row, column, exits, name: '', label: '', ...shape, ...rest };
}

const visited = true as const;
const tunnel = true as const;
const lair = true as const;

const places = [
  at(0, 0, 's', { visited }),
  at(0, 1, 'se', { visited, draft: 1 }),
  at(0, 2, 'w', { mark: 'pit' }),
  at(0, 3, 'se'),
  at(0, 4, 'wse', { otyugh: true, guarded: 'south' }),
  at(0, 5, 'w'),
  at(1, 0, 'ne', { visited }),
  at(1, 1, 'wne', { visited }),
  at(1, 2, 'we'),
  at(1, 3, 'wn'),
  at(1, 4, 'ne'),
  at(1, 5, 'w'),
];

const from = { row: 1, column: 1 };
const path = [8, 9, 3, 4].flatMap((i) => places[i] ?? []);

export function Banner() {
  return (
    <Scene
      rows={2}
      columns={6}
      places={places}
      player={from}
      drawing={(map) => <Line map={map} flight={{ from, direction: 'east', path, stops: [] }} />}
    />
  );
}
