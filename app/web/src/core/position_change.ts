import type { MapPlace, Position, PositionChange } from './dungeon_calls';

function placesAfter(before: MapPlace[], parts: (MapPlace | [number, number])[]): MapPlace[] {
  const [first] = parts;
  const isSame =
    parts.length === 1 && Array.isArray(first) && first[1] - first[0] === before.length;
  if (isSame) return before;
  const runs = parts.map((part) => (Array.isArray(part) ? before.slice(...part) : part));
  // On a large map, flat() takes many times as long.
  return Array<MapPlace>().concat(...runs);
}

/** What is as it was stays the same object, so that it need not be drawn again. */
export function changed(before: Position, change: PositionChange): Position {
  const { view, fingerprint, save = before.save, newLines = '' } = change;
  const earlier = before.view.map;
  const places = placesAfter(earlier.places, view.map.places);
  const { row, column } = view.map.player;
  const isSame =
    places === earlier.places && row === earlier.player.row && column === earlier.player.column;
  const map = isSame ? earlier : { ...view.map, places };
  return { view: { ...view, map }, save: save + newLines, fingerprint };
}
