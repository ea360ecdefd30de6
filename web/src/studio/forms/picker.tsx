// A button that opens a list to search and choose from, with a line of help for each choice.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { count } from '../../kit/words';
import { Message } from './message';

export interface Option {
  title: string;
  help?: string;
  /** Why it would do nothing here. Such an option is explained, and not offered. */
  misfit?: string;
  icon?: JSX.Element;
  choose: () => void;
}

interface Props {
  label: string;
  class?: string;
  /** Asked for only when the list is opened. */
  options: () => Option[];
  children: ComponentChildren;
}

const MOST_SHOWN = 80;
const [WIDTH, HEIGHT, GAP] = [340, 380, 6];

function List(props: { anchor: DOMRect; label: string; options: Option[]; onClose: () => void }): JSX.Element {
  const { anchor, label, options, onClose } = props;
  const box = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  useLayoutEffect(() => {
    box.current?.showPopover();
    box.current?.querySelector('input')?.focus();
  }, []);
  useLayoutEffect(() => {
    box.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  const has = (text = ''): boolean => text.toLowerCase().includes(search.toLowerCase());
  const found = [
    ...new Set([...options.filter(({ title }) => has(title)), ...options.filter(({ help }) => has(help))]),
  ];
  const offered = found.filter(({ misfit }) => !misfit).slice(0, MOST_SHOWN);
  const misfits = found.filter(({ misfit }) => misfit);
  const choose = (option: Option | undefined): void => {
    box.current?.hidePopover();
    onClose();
    option?.choose();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive(Math.min(Math.max(active + step, 0), offered.length - 1));
    else if (event.key === 'Enter') choose(offered[active]);
    else return;
    event.preventDefault();
  };
  const fitsBelow = anchor.bottom + HEIGHT < innerHeight || anchor.top < HEIGHT;
  const style = {
    left: `${String(Math.max(GAP, Math.min(anchor.left, innerWidth - WIDTH - GAP)))}px`,
    [fitsBelow ? 'top' : 'bottom']: `${String(GAP + (fitsBelow ? anchor.bottom : innerHeight - anchor.top))}px`,
  };
  return (
    <div
      ref={box}
      class="picker"
      popover="auto"
      style={style}
      onToggle={({ newState }) => newState === 'closed' && onClose()}
    >
      <input
        type="text"
        aria-label="Search"
        placeholder="Search"
        value={search}
        onInput={(event) => {
          setSearch(event.currentTarget.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div class="picker-list">
        <div role="listbox" aria-label={label}>
          {offered.map((option, index) => (
            <div
              key={index}
              role="option"
              aria-label={option.title}
              aria-selected={index === active}
              onClick={() => choose(option)}
            >
              <b>
                {option.icon} {option.title}
              </b>
              {option.help && (
                <small>
                  <Message text={option.help} />
                </small>
              )}
            </div>
          ))}
        </div>
        {!offered.length && <p class="muted">Nothing to choose.</p>}
        {misfits.length > 0 && (
          <details>
            <summary>{count(misfits.length, 'word')} would do nothing here</summary>
            {misfits.map(({ title, misfit }) => (
              <p key={title}>
                <b>{title}</b>{' '}
                <small>
                  <Message text={misfit ?? ''} />
                </small>
              </p>
            ))}
          </details>
        )}
      </div>
    </div>
  );
}

export function Picker({ label, options, children, class: kind = 'add' }: Props): JSX.Element {
  const [opened, setOpened] = useState<{ anchor: DOMRect; options: Option[] }>();
  return (
    <>
      <button
        type="button"
        class={kind}
        aria-label={label}
        aria-haspopup="listbox"
        title={label}
        onClick={(event) => setOpened({ anchor: event.currentTarget.getBoundingClientRect(), options: options() })}
      >
        {children}
      </button>
      {opened && <List {...opened} label={label} onClose={() => setOpened(undefined)} />}
    </>
  );
}
