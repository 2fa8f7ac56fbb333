import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

import { DiagnosticText } from '../adventure/diagnostic_text';
import type { Check, Fix } from '../core/desk_calls';
import { Icon } from '../shell/icons';
import type { Message, Report } from './examiner';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function summaryOf({ stage, messages, check, failure = '' }: Report): string {
  const countOf = (severity: string) => messages.filter((one) => one.severity === severity).length;
  const warnings = countOf('warning');
  switch (stage) {
    case 'reading':
    case 'checking':
      return 'Checking…';
    case 'broken':
      return `${counted(countOf('error'), 'error')} to mend.`;
    case 'failed':
      return `It cannot be checked: ${failure}.`;
    case 'checked':
      return `${check?.sentence ?? ''}${warnings > 0 ? ` ${counted(warnings, 'warning')}.` : ''}`;
  }
}

/** `onWhy` is given while the messages are out of sight. */
export function VerdictLine({ report, onWhy }: { report: Report; onWhy?: () => void }) {
  const { stage, check, messages } = report;
  const isWaiting = stage === 'reading' || stage === 'checking';
  const tone = isWaiting ? 'waiting-for-check' : (check?.report.verdict ?? 'unwinnable');
  return (
    <div class="verdict-bar">
      <p class={`verdict ${tone}`} role="status" aria-busy={isWaiting}>
        <Icon name={isWaiting ? 'clock' : tone === 'winnable' ? 'tick' : 'alert'} />
        {summaryOf(report)}
      </p>
      {onWhy && messages.some(({ severity }) => severity !== 'note') && (
        <button class="chip" onClick={onWhy}>
          See why
        </button>
      )}
    </div>
  );
}

type Play = (lines: string[]) => void;

/** The titles of the routes that are open, which stay so while a change is checked. */
const openRoutes = new Set<string>();

function Route({ title, lines, onPlay }: { title: string; lines: string[]; onPlay: Play }) {
  const [isOpen, setOpen] = useState(openRoutes.has(title));
  const toggled = (open: boolean) => {
    openRoutes[open ? 'add' : 'delete'](title);
    setOpen(open);
  };
  return (
    <li>
      <details open={isOpen} onToggle={(event) => toggled(event.currentTarget.open)}>
        <summary>
          <b>{title}</b> <span class="quiet">{counted(lines.length, 'command')}</span>
        </summary>
        <p class="quiet">Pick a command to start a test game just after it.</p>
        <div class="chips">
          {isOpen &&
            lines.map((line, i) => (
              <button key={i} class="chip" onClick={() => onPlay(lines.slice(0, i + 1))}>
                <span class="quiet">{i + 1}</span> {line}
              </button>
            ))}
        </div>
      </details>
      <button class="chip" aria-label={`Play: ${title}`} onClick={() => onPlay(lines)}>
        <Icon name="play" /> Play
      </button>
    </li>
  );
}

function Routes({ check: { report, endingTitles }, onPlay }: { check: Check; onPlay: Play }) {
  const otherEndings = report.endings.length > 1 ? report.endings : [];
  return (
    <ul class="routes">
      {report.verdict === 'winnable' && report.walkthrough.length > 0 && (
        <Route title="The walkthrough" lines={report.walkthrough} onPlay={onPlay} />
      )}
      {report.stuck_places.map(({ room, route }, i) => (
        <Route
          key={`stuck ${i}`}
          title={`Getting stuck in ${room}`}
          lines={route}
          onPlay={onPlay}
        />
      ))}
      {otherEndings.map(({ verdict, walkthrough }, i) =>
        verdict === 'reachable' ? (
          <Route
            key={i}
            title={`The ${endingTitles[i] ?? ''}`}
            lines={walkthrough}
            onPlay={onPlay}
          />
        ) : (
          verdict === 'undecided' && (
            <li key={i}>The search stopped before it reached the {endingTitles[i]}.</li>
          )
        ),
      )}
      {report.stuck_search_stopped && (
        <li class="quiet">
          The search for ways to get stuck stopped early, so it may have missed some.
        </li>
      )}
      {report.verdict === 'winnable' &&
        !report.stuck_search_stopped &&
        !report.tried_every_state && (
          <li class="quiet">
            Mistakes were tried at every stage of the win, but not in every order.
          </li>
        )}
    </ul>
  );
}

function fixInWords(fix: Fix): string {
  return fix.kind === 'add_exit'
    ? `Add the way back: ${fix.direction} from ${fix.room}`
    : `Allow ${counted(fix.turns, 'turn')}`;
}

export interface MessageActions {
  /** Where it is, as the forms would say. With none, its line and column are shown. */
  placeOf: (message: Message) => string | undefined;
  onPlace: (message: Message) => void;
  onMap: (message: Message) => void;
  onFix: (fix: Fix) => void;
  onMeant: (message: Message) => void;
}

function MessageRow({ message, ...actions }: MessageActions & { message: Message }) {
  const { severity, code, fix, rooms = [] } = message;
  const place = actions.placeOf(message);
  const offer = (label: string, take: () => void, look = '') => (
    <button class={`chip ${look}`} onClick={take}>
      {label}
    </button>
  );
  return (
    <li>
      <button class="to-place" onClick={() => actions.onPlace(message)}>
        {place === undefined ? (
          <DiagnosticText diagnostic={message} />
        ) : (
          <>
            <b class={`severity ${severity}`}>{severity}</b> <span class="quiet">{place}</span>
            <span class="sentence">{message.message}</span>
          </>
        )}
      </button>
      <div class="chips">
        {fix && severity !== 'note' && offer(fixInWords(fix), () => actions.onFix(fix), 'way')}
        {code === 'dead_end' &&
          severity !== 'note' &&
          message.line > 0 &&
          offer('Mark as intended', () => actions.onMeant(message))}
        {rooms.length > 0 && offer('Show on the map', () => actions.onMap(message))}
      </div>
    </li>
  );
}

interface ReportPanelProps extends MessageActions {
  report: Report;
  onPlay: Play;
  children: ComponentChildren;
}

export function ReportPanel({ report, onPlay, children, ...actions }: ReportPanelProps) {
  return (
    <section class="report" aria-label="The check" tabIndex={0}>
      {report.messages.length > 0 && (
        // While a change is being read, their places and fixes are those of an earlier text.
        <ul class="diagnostics" inert={report.stage === 'reading'}>
          {report.messages.map((message, i) => (
            <MessageRow key={i} message={message} {...actions} />
          ))}
        </ul>
      )}
      {report.check && <Routes check={report.check} onPlay={onPlay} />}
      {children}
    </section>
  );
}
