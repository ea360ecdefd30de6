// The engine's messages and help, which have their words in backquotes.
import type { JSX } from 'preact';

export function Message({ text }: { text: string }): JSX.Element {
  const capital = text.charAt(0).toUpperCase() + text.slice(1);
  return <>{capital.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
