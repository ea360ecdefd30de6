// A box whose text becomes an edit once it is left, or on Enter.
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { rounded } from '../model/values';

interface Props {
  label: string;
  text: string;
  placeholder?: string;
  suggestions?: readonly string[];
  /** What the arrow keys add to a number. */
  step?: number;
  onCommit: (text: string) => void;
}

export function Entry({ label, text, placeholder, suggestions = [], step, onCommit }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const list = useId();
  const commit = (value: string): void => {
    setTyped(undefined);
    if (value.trim() !== text) onCommit(value.trim());
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const { value } = event.currentTarget;
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const present = Number(value || placeholder);
    if (event.key === 'Enter' && typed !== undefined) commit(value);
    else if (event.key === 'Escape') setTyped(undefined);
    else if (direction && step && Number.isFinite(present)) {
      event.preventDefault();
      commit(String(rounded(present + direction * step * (event.shiftKey ? 10 : 1))));
    }
  };
  return (
    <>
      <input
        type="text"
        class={step ? 'numeric' : undefined}
        aria-label={label}
        value={typed ?? text}
        placeholder={placeholder}
        list={suggestions.length ? list : undefined}
        spellcheck={false}
        autocomplete="off"
        data-typing={typed !== undefined || undefined}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={(event) => typed !== undefined && commit(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {suggestions.length > 0 && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}
