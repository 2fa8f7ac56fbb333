import { useLayoutEffect, useState } from 'preact/hooks';

import { core, failedAs } from '../core/core';
import { causeOf, notify } from '../shell/notices';
import { go } from '../shell/router';
import { Screen } from '../shell/screen';

const usual = {
  rows: '5',
  columns: '4',
  interconnectivity: '5',
  percent: '50',
  monsters: '3',
  pits: '0',
  wrapped: 'on',
};

/** What is entered is kept with the screen's entry in the history, so that Back finds it. */
function entered(name: string): string | undefined {
  return ((history.state ?? usual) as Record<string, string>)[name];
}

function NumberField(props: { name: string; label: string }) {
  return (
    <label class="field">
      {props.label}
      <input type="number" name={props.name} min={0} defaultValue={entered(props.name)} required />
    </label>
  );
}

function codeIn(form: HTMLFormElement): string {
  const input = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const number = (name: string) => input(name).valueAsNumber;
  const seed = input('seed').value.trim();
  return [
    number('rows'),
    number('columns'),
    input('wrapped').checked,
    number('interconnectivity'),
    number('percent'),
    number('monsters'),
    `pits-${number('pits')}`,
    input('daylight').checked ? 'daylight' : '',
    seed ? `seed-${seed}` : 'random',
  ].join('-');
}

export function ClassicScreen() {
  const [problem, setProblem] = useState('');
  const [isDealing, setDealing] = useState(false);
  useLayoutEffect(() => () => core.cancel(), []);
  // It deals here, so that settings which cannot be built are still in the form to be mended.
  const deal = async (form: HTMLFormElement) => {
    core.cancel();
    setProblem('');
    setDealing(true);
    try {
      const asked = { code: codeIn(form), now: Date.now() };
      const { view, caveat } = await core.call('dungeon.deal', asked);
      if (caveat) notify({ topic: 'caveat', text: caveat });
      go(view.code);
    } catch (error) {
      if (failedAs(error, 'cancelled')) return;
      setProblem(`That dungeon cannot be built: ${causeOf(error)}.`);
      setDealing(false);
    }
  };

  return (
    <Screen title="Classic dungeon" class="narrow">
      <p>Find the end cave, and get past the Otyugh that guards it. Treasure is up to you.</p>
      <form
        class="settings"
        onSubmit={(event) => {
          event.preventDefault();
          history.replaceState(Object.fromEntries(new FormData(event.currentTarget)), '');
          void deal(event.currentTarget);
        }}
      >
        <NumberField name="rows" label="Rows" />
        <NumberField name="columns" label="Columns" />
        <NumberField name="interconnectivity" label="Extra passages" />
        <NumberField name="percent" label="Loot, in percent" />
        <NumberField name="monsters" label="Otyughs" />
        <NumberField name="pits" label="Pits" />
        <label class="tick">
          <input type="checkbox" name="wrapped" defaultChecked={!!entered('wrapped')} /> Edges wrap
        </label>
        <label class="tick">
          <input type="checkbox" name="daylight" defaultChecked={!!entered('daylight')} /> Daylight
        </label>
        <label class="field wide">
          Seed
          <input
            name="seed"
            defaultValue={entered('seed')}
            inputMode="numeric"
            pattern="\s*[0-9]*\s*"
            title="A whole number"
            placeholder="Empty for one that needs no luck"
          />
        </label>
        {problem && (
          <p class="problem wide" role="alert">
            {problem}
          </p>
        )}
        <button class="button primary wide">{isDealing ? 'Digging…' : 'Enter the dungeon'}</button>
      </form>
    </Screen>
  );
}
