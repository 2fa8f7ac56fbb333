// The outlines of caves and passages. A place is a square of 100 units, and its wobble comes from its
// position alone, so that it never changes and gives nothing away.
import type { Direction, DungeonMap, MapPlace, Place } from '../../core/dungeon_calls';
import { beside, crossesEdge, directionTo, headings, isCharted } from '../places';

export const cell = 100;

export interface Point {
  x: number;
  y: number;
}

export function centreOf({ row, column }: Place): Point {
  return { x: (column + 0.5) * cell, y: (row + 0.5) * cell };
}

export function translateTo(place: Place): string {
  return `translate(${spell(centreOf(place))})`;
}

function spell(...points: Point[]): string {
  return points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join(' ');
}

export function towards(from: Point, direction: Direction, length: number): Point {
  const { x, y } = headings[direction];
  return { x: from.x + x * length, y: from.y + y * length };
}

/** For a picture that points east. */
export function turnTo(direction: Direction): string {
  const { x, y } = headings[direction];
  return `rotate(${(Math.atan2(y, x) * 180) / Math.PI})`;
}

/** From -1 to 1. */
function wobble({ row, column }: Place, salt: number): number {
  let hash = Math.imul(row + 1, 0x9e3779b1) ^ Math.imul(column + 1, 0x85ebca6b) ^ (salt * 0x1f35a7);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return (hash ^ (hash >>> 15)) / 2 ** 31;
}

/** Where a passage leaves a square. The squares on both sides agree on it. */
export function gateOf(place: Place, direction: Direction, map: DungeonMap): Point {
  const owner =
    direction === 'south' || direction === 'east' ? place : beside(place, direction, map);
  const edge = towards(centreOf(place), direction, cell / 2);
  return direction === 'north' || direction === 'south'
    ? towards(edge, 'east', 9 * wobble(owner, 20))
    : towards(edge, 'south', 9 * wobble(owner, 21));
}

/** A closed curve round a place's centre. Clockwise, so that overlapping ones fill as one. */
export function cavern(place: Place, radius: number): string {
  const corners = 11;
  const centre = centreOf(place);
  const corner = (i: number): Point => {
    const angle = ((i % corners) / corners + wobble(place, 15)) * 2 * Math.PI;
    const reach = radius * (1 + 0.13 * wobble(place, i % corners));
    return { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
  };
  const between = (i: number): Point => {
    const [a, b] = [corner(i), corner(i + 1)];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  };
  let path = `M${spell(between(0))}`;
  for (let i = 1; i <= corners; i++) path += `Q${spell(corner(i), between(i))}`;
  return `${path}Z`;
}

/** From each of a place's gates to its centre, and out to the margin where it crosses an edge. */
export function passages(place: MapPlace, map: DungeonMap): string {
  const centre = centreOf(place);
  const gate = (way: Direction) => gateOf(place, way, map);
  const start = (way: Direction) =>
    crossesEdge(place, way, map)
      ? `M${spell(towards(gate(way), way, 16))}L${spell(gate(way))}`
      : `M${spell(gate(way))}`;
  const [first, second] = place.exits;
  if (place.tunnel && first && second) {
    const inside = (way: Direction) => towards(gate(way), way, isCharted(map) ? -62 : -40);
    return `${start(first)}C${spell(inside(first), inside(second), gate(second))}${start(second)}`;
  }
  return place.exits
    .map((way) => `${start(way)}Q${spell(towards(gate(way), way, -20), centre)}`)
    .join('');
}

/** The line of an arrow through places, which breaks where it crosses an edge. */
export function flight(from: Place, way: Place[], map: DungeonMap): { path: string; turn: string } {
  let path = `M${spell(centreOf(from))}`;
  let turn = '';
  way.forEach((to, i) => {
    const at = way[i - 1] ?? from;
    const direction = directionTo(at, to, map) ?? 'north';
    const leaving = towards(centreOf(at), direction, cell / 2);
    const entering = towards(centreOf(to), direction, -cell / 2);
    path += i === 0 ? `L${spell(leaving)}` : `Q${spell(centreOf(at), leaving)}`;
    if (crossesEdge(at, direction, map)) path += `M${spell(entering)}`;
    if (i === way.length - 1) path += `L${spell(towards(centreOf(to), direction, -30))}`;
    turn = turnTo(direction);
  });
  return { path, turn };
}
