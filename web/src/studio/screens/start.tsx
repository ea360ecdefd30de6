// The first screen in a folder that holds no game.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sentence } from '../../kit/words';
import { Message } from '../forms/message';
import { post, type Choices } from '../model/server';
import { studioOf } from '../ruleset';

/** The folder that a double click on the program opens. Like any that has files, it keeps each game in a subfolder. */
const HOME_OF_GAMES = /(^|[\\/])Sandtable$/;

/** A starter's opening comment begins by saying what it is. */
const summaryOf = (text: string): string =>
  /^# (?!yaml-language)([A-Z][^]*?\.)\s/m.exec(text)?.[1]?.replaceAll('\n# ', ' ') ?? '';

function Starter({ name, text, onClick }: Choices['starters'][number] & { onClick: () => void }): JSX.Element {
  const [ruleset = '', ...kind] = name.split('-');
  const { genre = sentence(ruleset), emblem } = studioOf(ruleset);
  return (
    <button onClick={onClick}>
      <svg class="emblem" viewBox="0 0 120 50" aria-hidden="true">
        {emblem}
      </svg>
      <b>{kind.length ? `${genre}: ${kind.join(' ')}` : genre}</b>
      <span class="muted">{summaryOf(text)}</span>
    </button>
  );
}

export function StartScreen({ folder, is_empty: isEmpty, starters, games }: Choices): JSX.Element {
  const [failure, setFailure] = useState<string>();
  const [name, setName] = useState(isEmpty && !HOME_OF_GAMES.test(folder) ? undefined : 'my-game');
  const open = (choice: object): void => {
    post<{ failure?: string }>('open', choice).then(
      (answer) => (answer.failure ? setFailure(answer.failure) : location.reload()),
      () => setFailure('the studio’s server has stopped'),
    );
  };
  const parts = (starter: string): number => starter.split('-').length;
  return (
    <main class="studio dark start">
      <p class="brand">Sandtable studio</p>
      <h1>What shall we make?</h1>
      <p class="muted">
        Each starter is a small game that already plays. It is written as plain files into{' '}
        <code>
          {folder}
          {name !== undefined && '/'}
        </code>{' '}
        {name !== undefined && (
          <input type="text" aria-label="Folder" value={name} onInput={(event) => setName(event.currentTarget.value)} />
        )}
      </p>
      {failure && (
        <p class="complaint error" role="alert">
          <Message text={failure} />.
        </p>
      )}
      <div class="start-choices">
        {[...starters]
          .sort((a, b) => parts(a.name) - parts(b.name))
          .map((starter) => (
            <Starter
              key={starter.name}
              {...starter}
              onClick={() => open({ starter: starter.name, name: name?.trim() })}
            />
          ))}
      </div>
      {games.length > 0 && <h2>Or open a game in this folder</h2>}
      <div class="start-choices">
        {games.map((game) => (
          <button key={game} onClick={() => open({ name: game })}>
            <b>{game}</b>
          </button>
        ))}
      </div>
    </main>
  );
}
