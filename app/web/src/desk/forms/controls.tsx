// Labelled controls, which know nothing of worlds.
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';

import { Icon } from '../../shell/icons';
import { causeOf } from '../../shell/notices';

export interface Labelled {
  label: string;
  hint?: string;
}

interface FieldProps extends Labelled {
  problem?: string;
  children: (ties: { id: string; 'aria-describedby': string }) => ComponentChildren;
}

export function Field({ label, hint, problem, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-about` })}
      <div id={`${id}-about`} class="about">
        {hint && <p class="quiet">{hint}</p>}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </div>
    </div>
  );
}

interface TypedProps extends Labelled {
  value: string;
  onValue: (value: string) => void;
  suggestions?: string[];
}

function Suggestions({ id, words = [] }: { id: string; words?: string[] }) {
  return (
    <datalist id={`${id}-list`}>
      {words.map((word) => (
        <option key={word} value={word} />
      ))}
    </datalist>
  );
}

/** Tells of each letter. */
export function Typed(props: TypedProps & { isLong?: boolean; isFirst?: boolean }) {
  const { value, onValue, suggestions, isLong, isFirst } = props;
  const common = {
    value,
    autofocus: isFirst,
    onInput: (event: { currentTarget: { value: string } }) => onValue(event.currentTarget.value),
  };
  return (
    <Field {...props}>
      {(ties) =>
        isLong ? (
          <textarea rows={3} {...ties} {...common} />
        ) : (
          <>
            <input
              {...ties}
              {...common}
              list={suggestions && `${ties.id}-list`}
              autocomplete="off"
            />
            {suggestions && <Suggestions id={ties.id} words={suggestions} />}
          </>
        )
      }
    </Field>
  );
}

/** Tells only once the typing is over, since half a name may be another's. `onValue` may throw. */
export function Settled(props: TypedProps) {
  const { value, onValue, suggestions } = props;
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState('');
  const settle = (said: string) => {
    try {
      if (said.trim() !== value) onValue(said.trim());
      setProblem('');
    } catch (error) {
      setProblem(`That was not changed: ${causeOf(error)}.`);
    }
    setTyped(undefined);
  };
  return (
    <Field {...props} problem={problem}>
      {(ties) => (
        <>
          <input
            {...ties}
            value={typed ?? value}
            data-unsettled={typed !== undefined || undefined}
            list={suggestions && `${ties.id}-list`}
            autocomplete="off"
            autocapitalize="none"
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => settle(event.currentTarget.value)}
          />
          {suggestions && <Suggestions id={ties.id} words={suggestions} />}
        </>
      )}
    </Field>
  );
}

/** For a press elsewhere, since on iOS a tap on a button leaves the focus where it is. */
export function settleTyping({ target }: Event): void {
  const field = document.querySelector<HTMLElement>('[data-unsettled]');
  if (field !== target) field?.blur();
}

export type Option = [value: string, label: string];

export const optionsOf = (names: string[]) => names.map((name): Option => [name, name]);

interface ChoiceProps extends Labelled {
  value: string;
  options: Option[];
  onValue: (value: string) => void;
}

/** A value that is none of the options is shown as it is, and so is never changed unasked. */
export function Choice(props: ChoiceProps) {
  const { value, options, onValue } = props;
  const isKnown = options.some(([one]) => one === value);
  return (
    <Field {...props}>
      {(ties) => (
        <select {...ties} value={value} onChange={(event) => onValue(event.currentTarget.value)}>
          {!isKnown && <option value={value}>{value ? `${value} (not found)` : 'Choose…'}</option>}
          {options.map(([one, label]) => (
            <option key={one} value={one}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Tick(props: Labelled & { isOn: boolean; onValue: (isOn: boolean) => void }) {
  const id = useId();
  return (
    <label class="tick">
      <input
        type="checkbox"
        aria-labelledby={id}
        aria-describedby={`${id}-about`}
        checked={props.isOn}
        onChange={(event) => props.onValue(event.currentTarget.checked)}
      />
      <span>
        <span id={id}>{props.label}</span>
        <span id={`${id}-about`} class="quiet">
          {props.hint}
        </span>
      </span>
    </label>
  );
}

export function Group({ label, hint, children }: Labelled & { children: ComponentChildren }) {
  const id = useId();
  return (
    <div class="form-group" role="group" aria-labelledby={id}>
      <h3 id={id}>{label}</h3>
      {hint && <p class="quiet">{hint}</p>}
      {children}
    </div>
  );
}

export function AddButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="chip" onClick={onClick}>
      <Icon name="plus" /> {label}
    </button>
  );
}
