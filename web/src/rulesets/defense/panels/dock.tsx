// The bar along the bottom: towers to place, heroes, spells and abilities.
import type { JSX } from 'preact';
import type { Choice } from '../model/choices';
import { ChoiceButton, Emblem, Meter, Portrait, Price, Stats, type Panel } from './parts';

function Tile({ choice, ...panel }: Panel & { choice: Choice }): JSX.Element {
  const { kinds, answers, table } = panel.scene;
  const { template, key, wait, hero, label, owned, order } = choice;
  const details = hero && answers.details(hero.id);
  return (
    <ChoiceButton {...panel} choice={choice} class="td-tile">
      {template ? <Portrait kind={kinds.of(template)} /> : <Emblem name={order.do === 'reroll' ? 'reroll' : 'power'} />}
      {key && table.canAct ? <kbd>{key}</kbd> : null}
      {details?.points ? <span class="td-points">+{details.points}</span> : null}
      {owned && (
        <span class="td-owned" title="Owned, of the most allowed">
          {owned.join('/')}
        </span>
      )}
      <span class="td-tile-name">{label}</span>
      {hero?.maxHealth ? (
        <Meter share={wait ? 0 : hero.health / hero.maxHealth} kind="friend" />
      ) : (
        <Price scene={panel.scene} choice={choice} />
      )}
      {wait && (
        <span class="td-wait" style={{ '--left': `${String((wait[0] / wait[1]) * 100)}%` }}>
          {Math.ceil(wait[0])}
        </span>
      )}
    </ChoiceButton>
  );
}

export function Dock(panel: Panel): JSX.Element {
  const { scene, orders, choices } = panel;
  const groups = [choices.palette(), choices.powers()].filter((group) => group.length);
  const considered = groups.flat().find(({ id }) => id === orders.considered?.id);
  return (
    <>
      {considered && considered.id !== orders.aim?.id && (
        <div class="td-tip td-glass" role="tooltip">
          <h3>{considered.label}</h3>
          {considered.note && <p class="td-text">{considered.note}</p>}
          {considered.why && scene.table.canAct && <p class="td-text td-why">{considered.why}</p>}
          {considered.template && <Stats scene={scene} template={considered.template} />}
        </div>
      )}
      {groups.length > 0 && (
        <div class="td-dock td-glass">
          {groups.map((group, index) => (
            <div class="td-group" key={index}>
              {group.map((choice) => (
                <Tile {...panel} key={choice.id} choice={choice} />
              ))}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
