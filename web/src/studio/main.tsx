// The studio's page.
import { render } from 'preact';
import '../kit/theme.css';
import { messageOf, pageEngine } from '../player/engine';
import { App } from './app';
import { get, type Choices, type Saved } from './model/server';
import { Store } from './model/store';
import { StartScreen } from './screens/start';
import './styles/layout.css';
import './styles/forms.css';
import './styles/table.css';
import './styles/verdict.css';
import './styles/boards.css';

async function start(): Promise<void> {
  const [engine, state] = await Promise.all([pageEngine(), get<Saved | Choices>('state')]);
  const box = document.body.appendChild(document.createElement('div'));
  if ('starters' in state) {
    render(<StartScreen {...state} />, box);
    return;
  }
  const store = new Store(state);
  render(<App engine={engine} store={store} />, box);
  await store.follow();
}

start().catch((error: unknown) => document.body.append(`The studio cannot start: ${messageOf(error)}`));
