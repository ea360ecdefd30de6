import type { RulesetView } from '../kit/table';

export const defenseView: RulesetView<'defense'> = {
  Board: () => <p class="muted">This ruleset has no board yet.</p>,
  describeCommand: (_, command) => JSON.stringify(command),
  describeEvent: (_, { event }) => event,
  keys: [],
};
