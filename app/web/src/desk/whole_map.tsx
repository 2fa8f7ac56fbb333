import { useEffect, useMemo, useState } from 'preact/hooks';

import { MapView } from '../adventure/map_view';
import type { TextPlace } from './editor/world_editor';
import type { Message, Report } from './examiner';

interface WholeMapProps {
  report: Report;
  isShown: boolean;
  /** The message that the author has asked to see. Failing that it is the gravest with a room. */
  chosen: Message | undefined;
  onRoom: (place: TextPlace) => void;
}

export function WholeMap({
  report: { outline, stage, messages },
  isShown,
  chosen,
  onRoom,
}: WholeMapProps) {
  // The map goes to what is newly marked, which it can do only once it has been laid out.
  const [isLaidOut, setLaidOut] = useState(false);
  useEffect(() => setLaidOut(isShown), [isShown]);
  const shown =
    messages.find((message) => message === chosen) ??
    messages.find(({ severity, rooms = [] }) => severity !== 'note' && rooms.length > 0);
  const marked = useMemo(() => {
    const names = outline?.rooms.map(({ name }) => name) ?? [];
    return (shown?.rooms ?? []).map((room) => names.indexOf(room));
  }, [outline, shown]);
  const choose = (room: number) => {
    const place = outline?.rooms[room];
    if (place) onRoom(place);
  };
  return (
    <section class="whole-map" aria-label="Map">
      {outline && stage === 'broken' && (
        <p class="quiet map-note">This is the world as it last loaded.</p>
      )}
      {shown && (
        <p class="quiet map-note cause" title={shown.message}>
          <b>Marked:</b> {shown.message}
        </p>
      )}
      {outline?.mapPicture ? (
        <MapView
          picture={outline.mapPicture}
          label="Rooms: each leads to where it is written"
          marked={isLaidOut ? marked : []}
          onRoom={choose}
        />
      ) : (
        <p class="quiet">
          {outline
            ? 'There are too many rooms to draw here. At a terminal, dungeon map draws any world.'
            : 'The map appears once the world loads.'}
        </p>
      )}
    </section>
  );
}
