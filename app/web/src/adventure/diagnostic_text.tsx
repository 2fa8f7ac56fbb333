import './lists.css';

import type { Diagnostic } from '../core/adventure_calls';

export function DiagnosticText({ diagnostic }: { diagnostic: Diagnostic }) {
  const { severity, line, column, place, message } = diagnostic;
  return (
    <>
      <b class={`severity ${severity}`}>{severity}</b>{' '}
      <span class="quiet">
        {line > 0 && `line ${line}, column ${column} `}
        {place.startsWith('$') && <code>{place}</code>}
      </span>
      <span class="message">{message}</span>
    </>
  );
}
