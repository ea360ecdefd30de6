// A box over the page that holds the focus until it is closed.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Glyph } from './glyphs';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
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
