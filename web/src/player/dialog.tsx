// A box over the page that holds the focus until it is closed.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Glyph } from './glyphs';

export type Action = readonly [label: string, act: () => void];

/** Put to a person, who may also close it and leave things as they are. */
export interface Question {
  title: string;
  text?: string;
  choices?: readonly Action[];
}

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

let asking = 0;

/** Whether a dialog is waiting for a person. Games wait with it. */
export function isAsking(): boolean {
  return asking > 0;
}

export function useModal(): { current: HTMLDialogElement | null } {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return dialog;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useModal();
  useLayoutEffect(() => {
    asking++;
    return () => {
      asking--;
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="asks dark panel"
      aria-label={title}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <button class="quiet" aria-label="Close" onClick={onClose}>
            <Glyph name="close" />
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

export function Ask({ title, text, choices = [], onClose }: Question & Pick<Props, 'onClose'>): JSX.Element {
  return (
    <Dialog {...{ title, onClose }}>
      {text && <p>{text}</p>}
      <div class="choices">
        {choices.map(([label, act]) => (
          <button
            key={label}
            onClick={() => {
              onClose();
              act();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Asks before `action` throws something away. */
export function confirming(title: string, text: string, action: Action): Question {
  return { title, text, choices: [action, ['Cancel', () => undefined]] };
}
