import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { reportAs } from '../shell/notices';
import { renameRoute } from '../shell/router';
import { Waiting } from '../shell/screen';
import { openDraft } from './drafts';

/** The editor's code is not run until it is wanted, so that a game starts without it. */
export function DeskScreen({ id }: { id: string }) {
  const [desk, setDesk] = useState<VNode>();
  useEffect(() => {
    let isWanted = true;
    Promise.all([import('./desk'), openDraft(id)]).then(([{ Desk }, draft]) => {
      if (!isWanted) return;
      renameRoute(draft.route);
      setDesk(<Desk draft={draft} />);
    }, reportAs('The desk cannot be opened'));
    return () => {
      isWanted = false;
    };
  }, [id]);
  return desk ?? <Waiting text="Opening the desk…" />;
}
