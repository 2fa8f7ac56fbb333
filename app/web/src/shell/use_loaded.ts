import { useCallback, useEffect, useRef, useState } from 'preact/hooks';

import { failedAs } from '../core/core';
import { onChangeElsewhere } from '../storage/store';
import { reportAs } from './notices';
import { useToday } from './today';

/**
 * Something that is read from storage, and read again when another tab writes or the day turns.
 * Also returns what reads it again at once.
 */
export function useLoaded<Value>(load: () => Promise<Value>): [Value | undefined, () => void] {
  const [value, setValue] = useState<Value>();
  const latest = useRef<Promise<Value>>(undefined);
  const reload = useCallback(
    function tryToLoad() {
      const loading = (latest.current = load());
      loading.then(
        // An earlier reading may finish after a later one.
        (loaded) => loading === latest.current && setValue(loaded),
        (error: unknown) => {
          if (failedAs(error, 'cancelled')) tryToLoad();
          else reportAs('The game cannot start')(error);
        },
      );
    },
    [load],
  );
  const date = useToday();
  useEffect(() => {
    reload();
    return onChangeElsewhere(reload);
  }, [reload, date]);
  return [value, reload];
}
