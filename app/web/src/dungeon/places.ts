import type { Direction, DungeonMap, MapPlace, Place } from '../core/dungeon_calls';

export const headings: Record<Direction, { x: number; y: number }> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
};

export const directions = Object.keys(headings) as Direction[];

export function keyOf({ row, column }: Place): string {
  return `${row},${column}`;
}

export function isAt(a: Place | null | undefined, b: Place | null | undefined): boolean {
  return !!a && !!b && a.row === b.row && a.column === b.column;
}

export function find(map: DungeonMap, place: Place): MapPlace | undefined {
  return map.places.find((known) => isAt(known, place));
}

/** Past an edge, it comes in at the other. */
export function beside(place: Place, direction: Direction, map: DungeonMap): Place {
  const { x, y } = headings[direction];
  return {
    row: (place.row + y + map.rows) % map.rows,
    column: (place.column + x + map.columns) % map.columns,
  };
}

export function crossesEdge(place: Place, direction: Direction, map: DungeonMap): boolean {
  const { x, y } = headings[direction];
  return !isAt(beside(place, direction, map), { row: place.row + y, column: place.column + x });
}

export function directionTo(from: Place, to: Place, map: DungeonMap): Direction | undefined {
  return directions.find(
    (way) => isAt(beside(from, way, map), to) && (map.wrapped || !crossesEdge(from, way, map)),
  );
}

/** Whether it can be walked into, and may kill: a doorway, or an injured Otyugh's cave. */
export function isVenture(map: DungeonMap, place: Place): boolean {
  const known = find(map, place);
  if (!known || (known.visited && !known.otyugh)) return false;
  return known.exits.some((way) => find(map, beside(place, way, map))?.visited);
}

/** A hunt's places have names, as on a chessboard, and all are on its map from the start. */
export function isCharted(map: DungeonMap): boolean {
  return map.places[0]?.name !== undefined;
}

export function nameOf(map: DungeonMap, place: Place): string {
  return find(map, place)?.name ?? keyOf(place);
}

export function labelOf(map: DungeonMap, place: Place): string {
  return find(map, place)?.label ?? `Row ${place.row}, column ${place.column}: darkness.`;
}

/** Keeps each "(row, column)" of a sentence on one line. */
export function unbroken(sentence: string): string {
  return sentence.replace(/(\(\d+,) /g, '$1\u00a0');
}
