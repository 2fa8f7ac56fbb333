import './tap_panel.css';

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { Tap, Taps, Thing } from '../core/adventure_calls';
import { Icon } from '../shell/icons';

/** How far the player has got in tapping out a line. */
type Step =
  | { kind: 'things' }
  | { kind: 'others' }
  | { kind: 'verbs'; thing: Thing; showsAll: boolean }
  | { kind: 'targets'; tap: Tap; thing?: Thing };

const firstStep: Step = { kind: 'things' };

interface TapPanelProps {
  taps: Taps;
  onLine: (line: string) => void;
  /** For a line that the player has to finish by typing. */
  onStartOfLine: (start: string) => void;
}

function Chip(props: { class?: string; onClick: () => void; children: ComponentChildren }) {
  return (
    <button class={`chip ${props.class ?? ''}`} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="tap-row" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div class="chips">{children}</div>
    </div>
  );
}

function Choice(props: { title: string; onBack: () => void; children: ComponentChildren }) {
  return (
    <div class="tap-choice" role="group" aria-label={props.title}>
      <div class="chips">{props.children}</div>
      <button class="chosen" aria-label={`Back from ${props.title}`} onClick={props.onBack}>
        <Icon name="back" /> {props.title}
      </button>
    </div>
  );
}

/** Shows what the library offers, and adds nothing to it. */
export function TapPanel({ taps, onLine, onStartOfLine }: TapPanelProps) {
  const [chosen, setChosen] = useState<{ step: Step; among: Taps }>();
  const step = chosen?.among === taps ? chosen.step : firstStep;
  const setStep = (next: Step) => setChosen({ step: next, among: taps });

  // A button that was pressed is often gone a moment later, and the focus must not go with it.
  const panel = useRef<HTMLDivElement>(null);
  const hasFocus = useRef(false);
  useLayoutEffect(() => {
    if (hasFocus.current && document.activeElement === document.body) {
      panel.current?.querySelector('button')?.focus({ preventScroll: true });
    }
    hasFocus.current = panel.current?.contains(document.activeElement) ?? false;
  });

  // Replies come first, and must be in sight.
  useLayoutEffect(() => {
    if (taps.replies.length > 0) panel.current?.scrollTo(0, 0);
  }, [taps]);

  const goBack = () => setStep(firstStep);
  const follow = (tap: Tap, thing?: Thing) => {
    setStep(tap.needs === 'target' ? { kind: 'targets', tap, thing } : firstStep);
    if (tap.needs === 'nothing') onLine(tap.line);
    if (tap.needs === 'words') onStartOfLine(tap.line);
  };
  const tapChips = (list: Tap[], thing?: Thing) =>
    list.map((tap) => (
      <Chip key={tap.line} onClick={() => follow(tap, thing)}>
        {tap.label}
      </Chip>
    ));
  const thingRow = (label: string, carried: boolean) => {
    const things = taps.things.filter((thing) => thing.carried === carried);
    return (
      things.length > 0 && (
        <Row key={label} label={label}>
          {things.map((thing, i) => (
            <Chip
              key={`${i} ${thing.name}`}
              class={carried ? 'carried' : 'thing'}
              onClick={() => setStep({ kind: 'verbs', thing, showsAll: false })}
            >
              {thing.name}
            </Chip>
          ))}
        </Row>
      )
    );
  };

  const contents = () => {
    switch (step.kind) {
      case 'things':
        return [
          taps.replies.length > 0 && (
            <Row key="Say" label="Say">
              {taps.replies.map((reply) => (
                <Chip key={reply.line} class="reply" onClick={() => follow(reply)}>
                  {reply.label}
                </Chip>
              ))}
            </Row>
          ),
          <Row key="Go" label="Go">
            {taps.exits.map(({ go, locked }) => (
              <Chip key={go.line} class="way" onClick={() => follow(go)}>
                {locked && <Icon name="lock" />}
                {go.label}
                {locked && <span class="unseen"> (locked)</span>}
              </Chip>
            ))}
            <Chip class="more" onClick={() => setStep({ kind: 'others' })}>
              Other…
            </Chip>
          </Row>,
          thingRow('Here', false),
          thingRow('Carrying', true),
        ];
      case 'others':
        return (
          <Choice key="others" title="other actions" onBack={goBack}>
            {tapChips(taps.others)}
          </Choice>
        );
      case 'verbs':
        return (
          <Choice key="verbs" title={step.thing.name} onBack={goBack}>
            {tapChips(step.thing.verbs, step.thing)}
            {step.showsAll ? (
              tapChips(step.thing.rarerVerbs, step.thing)
            ) : (
              <Chip class="more" onClick={() => setStep({ ...step, showsAll: true })}>
                More…
              </Chip>
            )}
          </Choice>
        );
      case 'targets':
        return (
          <Choice key="targets" title={`${step.tap.line}…`} onBack={goBack}>
            {tapChips(
              taps.targets
                .filter((name) => name !== step.thing?.name)
                .map((name) => ({ label: name, line: step.tap.line + name, needs: 'nothing' })),
            )}
          </Choice>
        );
    }
  };

  return (
    <div
      ref={panel}
      class="tap-panel"
      onFocusIn={() => (hasFocus.current = true)}
      onKeyDown={(event) => {
        if (event.key === 'Escape') goBack();
      }}
    >
      {contents()}
    </div>
  );
}
