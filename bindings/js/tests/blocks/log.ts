// A context that notes which callbacks ran.
export type Log = string[];

/** A callback that notes `mark` and gives `answer`. */
export function says<Answer>(mark: string, answer: Answer): (log: Log) => Answer {
  return (log) => {
    log.push(mark);
    return answer;
  };
}

export const yes = says('y', true);
export const no = says('n', false);

export function logOf(action: (log: Log) => unknown): string {
  const log: Log = [];
  action(log);
  return log.join('');
}
