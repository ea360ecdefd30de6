// The editor of a level's terrain, units and grounds.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from '../../../kit/camera';
import { Icon } from '../../../kit/icon';
import type { Look } from '../../../kit/looks';
import { seatColor, seatName } from '../../../kit/seats';
import { Token } from '../../../studio/boards/board';
import { Painter, type Geometry, type Marker } from '../../../studio/boards/painter';
import { useStudio } from '../../../studio/context';
import type { Fields, Pair } from '../../../studio/model/values';
import { Grid } from '../grid';
import { hotIfItHurts } from '../looks';
import { abilitiesOf } from './legend';

const USUAL_TERRAIN = new Map([
  ['.', { title: 'Open', color: '#66775a' }],
  ['#', { title: 'Wall', color: '#3b404c' }],
  ['~', { title: 'Water', color: '#5f8ba6' }],
]);
const SEATS = [0, 1, 2, 3];

export function MapEditor({ id }: { id: string }): JSX.Element {
  const { project } = useStudio();
  const [seat, setSeat] = useState(0);
  const level = project.drawn('levels', id);
  const [units, grounds] = [level.member('units'), level.member('grounds')];
  const geometry = (columns: number, rows: number): Geometry => {
    const isSquare = [4, 8].includes(level.at('grid', 'neighbours').number ?? 6);
    const grid = new Grid(isSquare ? undefined : level.at('grid', 'stagger').text.toLowerCase(), columns, rows);
    return {
      bounds: grid.bounds,
      corners: grid.corners,
      centre: (cell) => grid.centre(cell),
      nearest: (point) => grid.nearest(point),
    };
  };
  const brushes = [...new Set(['.', '#', ...project.ids('terrain')])].map((symbol) => {
    const { name, color, view } = project.look('terrain', symbol);
    const usual = USUAL_TERRAIN.get(symbol);
    return {
      symbol,
      title: name === symbol ? (usual?.title ?? symbol) : name,
      color: view.color ? color : (usual?.color ?? color),
    };
  });
  const groundLook = (ground: string): Look =>
    hotIfItHurts(project.look('grounds', ground), abilitiesOf(project.loaded, 'grounds', ground));
  const markers = [
    ...grounds.items.map((item) => ({
      item,
      look: groundLook(item.member('ground').text),
      ring: undefined,
    })),
    ...units.items.map((item) => {
      const owner = item.member('seat').number ?? -1;
      return {
        item,
        look: project.look('templates', item.member('template').text),
        ring: owner < 0 ? '#8b909c' : seatColor(owner),
      };
    }),
  ].map(({ item, look, ring }): Marker => ({
    cell: item.member('at'),
    draw: (at: Point) => <Token {...{ look, at, ring }} radius={ring ? 0.48 : 0.62} />,
    erase: () => item.set(undefined),
  }));
  const placer = (section: string, one: string, place: (cell: Pair) => void) => {
    const look = section === 'grounds' ? groundLook(one) : project.look(section, one);
    return {
      id: `${section} ${one}`,
      title: look.name,
      hint: 'Click a cell to put one there.',
      icon: <Icon look={look} />,
      place,
    };
  };
  const sideOf = (template: string): Fields =>
    project.definition('templates', template).member('actor').value === undefined ? {} : { seat };
  const placers = [
    ...project
      .ids('templates')
      .map((template) => placer('templates', template, (at) => units.add({ template, ...sideOf(template), at }))),
    ...project.ids('grounds').map((ground) => placer('grounds', ground, (at) => grounds.add({ ground, at }))),
  ];
  const settings = (
    <select
      aria-label="Seat"
      value={seat}
      style={{ borderColor: seatColor(seat) }}
      onChange={(event) => setSeat(Number(event.currentTarget.value))}
    >
      {SEATS.map((one) => (
        <option key={one} value={one}>
          For {seatName(one)}
        </option>
      ))}
    </select>
  );
  return <Painter {...{ level, geometry, brushes, markers, placers, settings }} />;
}
