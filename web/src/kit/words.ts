// The engine's words as a person reads them.

/** "insufficient_gold" as "Insufficient gold". */
export function sentence(word: string): string {
  const text = word.replaceAll('_', ' ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function number(value: number): string {
  return NUMBER.format(value);
}

/** "1 star", "2 stars". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${number(amount)} ${amount === 1 ? noun : plural}`;
}

/** "1:05". */
export function minutes(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${String(Math.floor(whole / 60))}:${String(whole % 60).padStart(2, '0')}`;
}

const LIST = new Intl.ListFormat('en-GB');

/** "A, B and C". */
export function listed(items: readonly string[]): string {
  return LIST.format(items);
}
