import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';

import { reportAs } from '../../shell/notices';
import type { Path, WorldText } from '../text/world_text';

/** What every form is given. A form keeps nothing: it reads the text, and edits the text. */
export interface Forms {
  world: WorldText;
  /** Throws, and changes nothing, if the edit does. See `WorldEditor.change`. */
  change: <Outcome>(edit: (world: WorldText) => Outcome, isTyping?: boolean) => Outcome;
  /** Shows the form of a part. */
  open: (path: Path) => void;
  /** Stays on the form in hand, whose part has moved. */
  follow: (path: Path) => void;
  showText: (path: Path) => void;
  /** Shows a dialog, or with none closes it. */
  ask: (dialog?: VNode) => void;
}

export const FormsContext = createContext<Forms | undefined>(undefined);

export function useForms(): Forms {
  const forms = useContext(FormsContext);
  if (!forms) throw new Error('a form is outside the forms');
  return forms;
}

/** Like `change`, for a control that has no place of its own to say what went wrong. */
export function useChange(): (edit: (world: WorldText) => void, isTyping?: boolean) => void {
  const { change } = useForms();
  return (edit, isTyping) => {
    try {
      change(edit, isTyping);
    } catch (error) {
      reportAs('That cannot be changed')(error);
    }
  };
}
