// Every line of towers as a tree, in which tiers can be added, joined and parted.
import type { JSX } from 'preact';
import { Icon } from '../../../kit/icon';
import { number, sentence } from '../../../kit/words';
import { useStudio } from '../../../studio/context';
import { Picker } from '../../../studio/forms/picker';
import { NumberControl } from '../../../studio/forms/scalars';
import type { Slot } from '../../../studio/model/slot';
import { own, textOf, withMember } from '../../../studio/model/values';
import { NewDefinition } from '../../../studio/screens/naming';
import { Sign, SignButton } from '../../../studio/sign';
import { figuresOf, firstTowers, idsOf, sheetOf } from './answers';

/** A price in several resources, or by a formula, is left to the form. */
function Cost({ slot }: { slot: Slot }): JSX.Element {
  const isPlain = slot.value === undefined || typeof slot.value === 'number';
  return isPlain ? (
    <>
      Cost <NumberControl slot={slot} label="Cost" />
    </>
  ) : (
    <span class="muted">Its price is in its form</span>
  );
}

/** One of a tower's own paths, from the tier at `index` on. */
function PathTier({ path, title, index }: { path: Slot; title: string; index: number }): JSX.Element {
  const { reveal } = useStudio();
  const tiers = path.member('tiers');
  const tier = tiers.item(index);
  const place = `${title} ${String(index + 1)}`;
  const name = tier.member('name').text;
  const isLast = index >= tiers.list.length - 1;
  return (
    <li>
      <div class="tier of-path" role="group" aria-label={name || place}>
        <button class="bare" onClick={() => reveal(tier.path)}>
          {name || place}
        </button>
        {index > 0 && (
          <SignButton sign="remove" label={`Remove ${name || place}`} onClick={() => tier.set(undefined)} />
        )}
        <small class="muted">
          {[name && place, ...tier.member('modify').items.map((one) => one.member('stat').text)]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <span class="tier-cost">
          <Cost slot={tier.member('cost')} />
          {isLast && (
            <SignButton
              sign="add"
              label={`Add a tier to ${title}`}
              onClick={() => tiers.add(withMember(tier.value, 'name', undefined))}
            />
          )}
        </span>
      </div>
      {!isLast && (
        <ul>
          <PathTier {...{ path, title }} index={index + 1} />
        </ul>
      )}
    </li>
  );
}

interface TierProps {
  id: string;
  /** The tiers that lead to it. */
  line: string[];
  /** Those whose upgrades have been drawn already, as two lines may meet. */
  drawn: Set<string>;
  onPart?: () => void;
}

function Tier({ id, line, drawn, onPart }: TierProps): JSX.Element {
  const { project, reveal, show } = useStudio();
  const look = project.look('templates', id);
  const tower = project.definition('templates', id).member('tower');
  const [upgrades, cost] = [tower.member('upgrades'), tower.member('cost')];
  const sheet = sheetOf(project.loaded, id);
  const rate = own(figuresOf(project.loaded)?.templates, id)?.damage_per_second;
  const next = drawn.has(id) ? [] : upgrades.items;
  drawn.add(id);
  const paths = tower.member('paths').isInherited ? [] : tower.member('paths').keys;
  const group = project.groupOf('templates', id);
  const tier = {
    title: 'Tier',
    make: () => ({ base: id, tower: { cost: Math.round(1.5 * (cost.number ?? 60)), upgrades: [] } }),
  };
  const join = (other: string): void => upgrades.add(other);
  const options = () => [
    {
      title: 'A new tier…',
      help: `Based on ${look.name}.`,
      choose: () => group && show(<NewDefinition group={{ ...group, kinds: [tier] }} onMade={join} />),
    },
    ...idsOf(project, 'tower')
      .filter((other) => other !== id && !line.includes(other) && !upgrades.list.includes(other))
      .map((other) => ({ title: project.look('templates', other).name, choose: () => join(other) })),
  ];
  return (
    <li>
      <div class="tier" role="group" aria-label={look.name}>
        <button class="bare" onClick={() => reveal(['templates', id])}>
          <Icon look={look} /> {look.name}
        </button>
        {onPart && <SignButton sign="remove" label={`Take ${look.name} out of this line`} onClick={onPart} />}
        <small class="muted">
          {[
            rate && `${number(Math.round(10 * rate) / 10)} a second`,
            sheet?.ranged && `range ${number(sheet.ranged.range)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <span class="tier-cost">
          <Cost slot={cost} />
          <Picker label={`Add an upgrade to ${look.name}`} options={options}>
            <Sign name="add" />
          </Picker>
        </span>
      </div>
      {next.length + paths.length > 0 && (
        <ul>
          {paths.map((key) => (
            <PathTier
              key={key}
              path={tower.at('paths', key)}
              title={tower.at('paths', key, 'name').text || sentence(key)}
              index={0}
            />
          ))}
          {next.map((item, index) => (
            <Tier
              key={index}
              id={textOf(item.value)}
              line={[...line, id]}
              drawn={drawn}
              onPart={() => item.set(undefined)}
            />
          ))}
        </ul>
      )}
    </li>
  );
}

export function UpgradeTree(): JSX.Element {
  const { project } = useStudio();
  const drawn = new Set<string>();
  return (
    <article class="screen-body">
      <header class="screen-head">
        <div>
          <h1>Upgrade tree</h1>
          <small class="muted">Each cost is the price of that step</small>
        </div>
      </header>
      <ul class="tiers">
        {firstTowers(project).map((id) => (
          <Tier key={id} id={id} line={[]} drawn={drawn} />
        ))}
      </ul>
    </article>
  );
}
