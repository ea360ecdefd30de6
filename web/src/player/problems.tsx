// What is wrong with the game's files, below whatever is on the screen.
import type { JSX } from 'preact';
import { count } from '../kit/words';
import type { FileProblem } from './site';

const placeOf = ({ file, line, column }: FileProblem): string => [file, line, column].filter(Boolean).join(':');

export function Problems({ problems }: { problems: readonly FileProblem[] }): JSX.Element | null {
  if (!problems.length) return null;
  const errors = problems.filter(({ severity }) => severity === 'error');
  return (
    <details class={`problems ${errors.length ? 'errors' : ''}`} open={errors.length > 0} aria-live="polite">
      <summary>
        {errors.length
          ? `${count(errors.length, 'error')}. This is still the last good game.`
          : count(problems.length, 'warning')}
      </summary>
      <ul>
        {(errors.length ? errors : problems).map((problem, index) => (
          <li key={index}>
            <code class="muted">{placeOf(problem)}</code>
            {problem.path ? `${problem.path}: ${problem.message}` : problem.message}
          </li>
        ))}
      </ul>
    </details>
  );
}
