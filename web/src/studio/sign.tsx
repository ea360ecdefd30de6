// The studio's small pictures, and the button that is only one of them.
import type { JSX } from 'preact';

const PATHS = {
  add: 'M8 3v10M3 8h10',
  less: 'M3 8h10',
  remove: 'M4.5 4.5l7 7M11.5 4.5l-7 7',
  up: 'M4 10l4-4 4 4',
  down: 'M4 6l4 4 4-4',
  right: 'M6 4l4 4-4 4',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
  play: 'M5 3v10l8-5Z',
  text: 'M5.5 4 2 8l3.5 4M10.5 4 14 8l-3.5 4',
  tune: 'M2 5h12M2 11h12M6 3v4M10.5 9v4',
  formula: 'M11 3C7 2 9 14 5 13M5 7h6',
  report: 'M3.5 13V8M8 13V3M12.5 13V6',
};

export type SignName = keyof typeof PATHS;

export function Sign({ name }: { name: SignName }): JSX.Element {
  return (
    <svg class="sign" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function SignButton(props: {
  sign: SignName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}): JSX.Element {
  const { sign, label, ...rest } = props;
  return (
    <button type="button" class="sign-button" aria-label={label} title={label} {...rest}>
      <Sign name={sign} />
    </button>
  );
}
