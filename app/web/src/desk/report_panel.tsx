import { DiagnosticText } from '../adventure/diagnostic_text';
import type { Findings } from '../core/desk_calls';
import { Icon } from '../shell/icons';
import type { TextPlace } from './editor/world_editor';
import type { Report } from './examiner';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function summaryOf({ stage, diagnostics, findings, failure = '' }: Report): string {
  const countOf = (severity: string) =>
    diagnostics.filter((one) => one.severity === severity).length;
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
      return `${findings?.sentence ?? ''}${warnings > 0 ? ` ${counted(warnings, 'warning')}.` : ''}`;
  }
}

export function VerdictLine({ report }: { report: Report }) {
  const { stage, findings } = report;
  const isWaiting = stage === 'reading' || stage === 'checking';
  const tone = isWaiting ? 'waiting-for-check' : (findings?.verdict ?? 'unwinnable');
  return (
    <p class={`verdict ${tone}`} role="status" aria-busy={isWaiting}>
      <Icon name={isWaiting ? 'clock' : tone === 'winnable' ? 'tick' : 'alert'} />
      {summaryOf(report)}
    </p>
  );
}

type Play = (lines: string[]) => void;

function Route({ title, lines, onPlay }: { title: string; lines: string[]; onPlay: Play }) {
  return (
    <li>
      <details>
        <summary>
          <b>{title}</b> <span class="quiet">{counted(lines.length, 'command')}</span>
        </summary>
        <p class="quiet">{lines.join(' › ')}</p>
      </details>
      <button class="chip" aria-label={`Play: ${title}`} onClick={() => onPlay(lines)}>
        <Icon name="play" /> Play
      </button>
    </li>
  );
}

function Routes({ findings, onPlay }: { findings: Findings; onPlay: Play }) {
  const { verdict, walkthrough, stuck, stuckSearchStopped, endings } = findings;
  const otherEndings = endings.length > 1 ? endings : [];
  return (
    <ul class="routes">
      {verdict === 'winnable' && (
        <Route title="The walkthrough" lines={walkthrough} onPlay={onPlay} />
      )}
      {stuck.map(({ room, lines }, i) => (
        <Route
          key={`stuck ${i}`}
          title={`Getting stuck in ${room}`}
          lines={lines}
          onPlay={onPlay}
        />
      ))}
      {otherEndings.map(({ title, verdict: reach, lines }, i) =>
        reach === 'winnable' ? (
          <Route key={i} title={`The ${title}`} lines={lines} onPlay={onPlay} />
        ) : (
          reach === 'undecided' && (
            <li key={i}>The search stopped before it reached the {title}.</li>
          )
        ),
      )}
      {stuckSearchStopped && (
        <li class="quiet">
          The search for ways to get stuck stopped early, so it may have missed some.
        </li>
      )}
    </ul>
  );
}

interface ReportPanelProps {
  report: Report;
  onPlace: (place: TextPlace) => void;
  onPlay: Play;
}

export function ReportPanel({ report, onPlace, onPlay }: ReportPanelProps) {
  return (
    <section class="report" aria-label="The check" tabIndex={0}>
      {report.diagnostics.length > 0 && (
        <ul class="diagnostics">
          {report.diagnostics.map((diagnostic, i) => (
            <li key={i}>
              <button onClick={() => onPlace(diagnostic)}>
                <DiagnosticText diagnostic={diagnostic} />
              </button>
            </li>
          ))}
        </ul>
      )}
      {report.findings && <Routes findings={report.findings} onPlay={onPlay} />}
    </section>
  );
}
