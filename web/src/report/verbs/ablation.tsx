// What banning and forcing each piece changes.
import type { JSX } from 'preact';
import { ORANGE } from '../../kit/palette';
import { count, sentence } from '../../kit/words';
import { BLUE } from '../colors';
import type { Ablation, Piece } from '../data';
import { changeFormat, estimateOf, listed, theMetric, show, showChange, showRange, whyChosen } from '../format';
import { nameOf } from '../page';
import { Amount, Figure, type Key } from '../parts/figure';
import type { Sighting } from '../parts/findings';
import { Rows } from '../parts/rows';

const BANNED: Key = { label: 'If banned', color: BLUE, shape: 'dot' };
const FORCED: Key = { label: 'If forced', color: ORANGE, shape: 'diamond' };

const VERDICTS = {
  harmful: 'A trap',
  strong: 'Matters',
  overlooked: 'Overlooked by the bot',
  weak: 'Weak',
  unused: 'Never used',
  unclear: 'No clear effect',
};

function verdictOf({ verdict, used_when_forced, same_as, relied_on }: Piece): string {
  if (same_as !== undefined) return `The same as ${nameOf(same_as)}`;
  if (relied_on) return 'A better strategy uses it';
  return verdict === 'unused' && !used_when_forced ? 'Never within reach' : VERDICTS[verdict];
}

export function ablationSightings(level: string, { metric, pieces }: Ablation): Sighting[] {
  return Object.entries(pieces).flatMap(([id, { verdict, setting, banned, forced }]) => {
    if (!setting) return [];
    const [treatment, change] = setting === 'ban' ? ['Banned', banned] : ['Forced', forced];
    const size = `${estimateOf(change) > 0 ? 'raises' : 'lowers'} ${theMetric(metric)} by ${showChange(estimateOf(change), metric)}`;
    const text = `${setting === 'ban' ? 'A ban' : 'Forcing it'} ${size} (${showRange(change, changeFormat(metric))})`;
    const clips = [
      { topic: `usual/${id}`, label: 'Usual', about: 'as the bot usually plays' },
      { topic: `treated/${id}`, label: treatment, about: `with ${nameOf(id)} ${treatment.toLowerCase()}` },
    ];
    return [{ code: verdict, subject: id, level, text, clips }];
  });
}

export function ablationVerdict(ablations: readonly Ablation[]): string {
  const pieces = ablations.flatMap((ablation) => Object.entries(ablation.pieces));
  const clause = (verdict: Piece['verdict'], one: string, several: string): string[] => {
    const ids = [...new Set(pieces.filter(([, piece]) => piece.verdict === verdict).map(([id]) => id))];
    const subject = ids.length > 2 ? count(ids.length, 'piece') : listed(ids.map((id) => nameOf(id)));
    return ids.length ? [`${subject} ${ids.length > 1 ? several : one}`] : [];
  };
  const clauses = [
    ...clause('strong', 'matters', 'matter'),
    ...clause('harmful', 'is a trap', 'are traps'),
    ...clause('weak', 'is weak', 'are weak'),
    ...clause('overlooked', 'is overlooked', 'are overlooked'),
  ];
  return clauses.join('; ') || 'No one piece makes a clear difference';
}

export function AblationFigure({ ablation }: { ablation: Ablation }): JSX.Element {
  const { metric, pieces, threshold } = ablation;
  const format = changeFormat(metric);
  const entries = Object.entries(pieces);
  const rows = entries.map(([id, piece]) => ({
    label: nameOf(id),
    aside: verdictOf(piece),
    band: [-threshold, threshold] as [number, number],
    marks: [
      { value: piece.banned, as: BANNED },
      { value: piece.forced, as: FORCED },
    ],
  }));
  const numbers = {
    heads: ['Piece', 'Verdict', 'Used in', BANNED.label, FORCED.label],
    rows: entries.map(([id, piece]) => [
      nameOf(id),
      verdictOf(piece),
      show(piece.used, 'share'),
      <Amount value={piece.banned} format={format} />,
      <Amount value={piece.forced} format={format} />,
    ]),
  };
  const note = `${sentence(metric)} on the same seeds, as a change${format === 'difference' ? ' in points' : ''}. The intervals hold for all the pieces together, and a verdict needs one to clear the shaded band. ${whyChosen(ablation)}`;
  return (
    <Figure
      title="What each piece contributes"
      note={note}
      legend={[BANNED, FORCED]}
      numbers={numbers}
      printsNumbers
      wide
    >
      {rows.length ? (
        <Rows rows={rows} format={format} reference={0} />
      ) : (
        <p class="empty">The bot has nothing to ban.</p>
      )}
    </Figure>
  );
}
