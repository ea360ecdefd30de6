// The view of each ruleset.
import type { Game, Ruleset } from 'sandtable';
import { cardsView } from '../cards/view';
import { defenseView } from '../defense/view';
import type { RulesetView } from '../kit/table';
import { tacticsView } from '../tactics/view';

const VIEWS: { [R in Ruleset]: RulesetView<R> } = { defense: defenseView, cards: cardsView, tactics: tacticsView };

export function viewOf(game: Game): RulesetView {
  return VIEWS[game.info.ruleset] as unknown as RulesetView;
}
