// Finds each ruleset's view: the build takes in every web/src/rulesets/NAME/view.tsx. Any other gets a plain one.
import type { Game } from 'sandtable';
import { plainView } from './plain/view';
import { runView } from './run/view';
import type { RulesetView } from '../kit/table';

const VIEWS = import.meta.glob<RulesetView>('../rulesets/*/view.tsx', { eager: true, import: 'view' });

export function viewOf(game: Game): RulesetView {
  const view = VIEWS[`../rulesets/${game.info.ruleset}/view.tsx`] ?? plainView(game.info.ruleset);
  // Only a game of runs lists battles apart from its levels.
  return game.info.battles ? runView(view) : view;
}
