// The player's page.
import { render } from 'preact';
import { pageData } from '../kit/page';
import { App } from './app';
import { messageOf, pageEngine } from './engine';
import type { Site } from './site';

pageEngine()
  .then((engine) =>
    render(
      <App engine={engine} first={pageData() as Site} />,
      document.body.appendChild(document.createElement('div')),
    ),
  )
  .catch((error: unknown) => document.body.append(`The game cannot start: ${messageOf(error)}`));
