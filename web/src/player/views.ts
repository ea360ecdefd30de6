// Finds each ruleset's view: the build takes in every web/src/rulesets/NAME/view.tsx. Any other gets a plain one.
import type { Game } from 'sandtable';
import { plainView } from './plain/view';
import type { RulesetView } from '../kit/table';

const VIEWS = import.meta.glob<RulesetView>('../rulesets/*/view.tsx', { eager: true, import: 'view' });

export function viewOf(game: Game): RulesetView {
  // A board can show a battle, but not what a run asks between them.
  if (game.info.battles) return plainView(game.info.ruleset);
  return VIEWS[`../rulesets/${game.info.ruleset}/view.tsx`] ?? plainView(game.info.ruleset);
}
