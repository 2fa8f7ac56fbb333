import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import { Dialog } from '../shell/dialog';
import { announce, causeOf } from '../shell/notices';
import type { Addition } from './editor/additions';
import type { WorldEditor } from './editor/world_editor';

/** Only suggestions: a direction may have any name. They come in pairs. */
const usualDirections = [
  'north',
  'south',
  'east',
  'west',
  'northeast',
  'southwest',
  'northwest',
  'southeast',
  'up',
  'down',
  'in',
  'out',
];

function oppositeOf(direction: string): string {
  const index = usualDirections.indexOf(direction.trim().toLowerCase());
  return index < 0 ? '' : (usualDirections[index ^ 1] ?? '');
}

function Field({
  label,
  wide,
  children,
}: {
  label: string;
  wide?: boolean;
  children: ComponentChildren;
}) {
  return (
    <label class={`field ${wide ? 'wide' : ''}`}>
      {label}
      {children}
    </label>
  );
}

function NameList(props: { label: string; name: string; names: string[]; none?: string }) {
  return (
    <Field label={props.label}>
      <select name={props.name} required={!props.none}>
        {props.none && <option value="">{props.none}</option>}
        {props.names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

function NameAndDescription() {
  return (
    <>
      <Field label="Name" wide>
        <input name="name" required pattern=".*\S.*" autofocus autocomplete="off" />
      </Field>
      <Field label="Description" wide>
        <textarea name="description" rows={2} />
      </Field>
    </>
  );
}

function WayFields({ items }: { items: string[] }) {
  const [direction, setDirection] = useState('');
  const [wayBack, setWayBack] = useState<string>();
  const plain = { list: 'directions', autocomplete: 'off', autocapitalize: 'none' } as const;
  return (
    <>
      <Field label="Direction">
        <input
          name="direction"
          required
          placeholder="north"
          {...plain}
          value={direction}
          onInput={(event) => setDirection(event.currentTarget.value)}
        />
      </Field>
      <Field label="Way back, if any">
        <input
          name="wayBack"
          {...plain}
          value={wayBack ?? oppositeOf(direction)}
          onInput={(event) => setWayBack(event.currentTarget.value)}
        />
      </Field>
      <NameList label="Locked, with the key" name="key" names={items} none="(not locked)" />
      <datalist id="directions">
        {usualDirections.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

function additionIn(form: HTMLFormElement, kind: Addition['kind']): Addition {
  const data = new FormData(form);
  const chosen = (name: string) => (data.get(name) as string | null) ?? '';
  const typed = (name: string) => chosen(name).trim();
  const [name, description] = [typed('name'), typed('description')];
  const exit = {
    from: chosen('from'),
    direction: typed('direction'),
    wayBack: typed('wayBack'),
    key: chosen('key'),
  };
  switch (kind) {
    case 'room':
      return {
        kind,
        name,
        description,
        exit: exit.from && exit.direction ? { ...exit, to: name } : undefined,
      };
    case 'exit':
      return { kind, exit: { ...exit, to: chosen('to') } };
    case 'item':
      return { kind, name, description, room: chosen('room') };
  }
}

interface AddDialogProps {
  kind: Addition['kind'];
  editor: WorldEditor;
  onClose: () => void;
}

export function AddDialog({ kind, editor, onClose }: AddDialogProps) {
  const [{ rooms, items }] = useState(() => ({
    rooms: editor.names('room'),
    items: editor.names('item'),
  }));
  const [problem, setProblem] = useState('');
  const add = (form: HTMLFormElement) => {
    try {
      editor.add(additionIn(form, kind));
      announce(`The ${kind} is added.`);
      onClose();
    } catch (error) {
      setProblem(`It cannot be added: ${causeOf(error)}.`);
    }
  };
  return (
    <Dialog title={kind === 'room' ? 'Add a room' : `Add an ${kind}`} onClose={onClose}>
      <form
        class="settings"
        onSubmit={(event) => {
          event.preventDefault();
          add(event.currentTarget);
        }}
      >
        {kind !== 'exit' && <NameAndDescription />}
        {kind === 'item' && <NameList label="Lies in" name="room" names={rooms} />}
        {kind !== 'item' && rooms.length > 0 && (
          <>
            <NameList label={kind === 'room' ? 'Reached from' : 'From'} name="from" names={rooms} />
            {kind === 'exit' && <NameList label="To" name="to" names={rooms.toReversed()} />}
            <WayFields items={items} />
          </>
        )}
        {problem && (
          <p class="problem wide" role="alert">
            {problem}
          </p>
        )}
        <button class="button primary wide">Add the {kind}</button>
      </form>
    </Dialog>
  );
}
