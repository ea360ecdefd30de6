// A place in the document: what is written there, what it inherits, its form, and how to change it.
// It hides the short ways of writing a value, and keeps them where it can.
import { ANY, formFor, type Field, type Form, type StructForm } from './forms';
import { fieldsOf, isFields, own, withMember, type Fields, type Key, type Path, type Value } from './values';

type Maybe = Value | undefined;

/** `{mul: [2, rank]}` in the place of a struct is the value of its shorthand, like any number. */
function isShorthand(form: StructForm, value: Value): boolean {
  if (!isFields(value)) return true;
  const [first, ...others] = Object.entries(value);
  const short = form.fields.get(form.shorthand ?? '')?.form;
  if (!first || others.length || short?.kind !== 'phrase' || !short.words.has(first[0])) return false;
  return !form.fields.has(first[0]) || Array.isArray(first[1]);
}

function expanded(form: StructForm | undefined, value: Maybe): Fields {
  if (value === undefined || value === null) return {};
  return form?.shorthand && isShorthand(form, value) ? { [form.shorthand]: value } : fieldsOf(value);
}

export class Slot {
  constructor(
    readonly field: Field,
    readonly path: Path,
    /** As written. Null takes away what would be inherited. */
    readonly own: Maybe,
    readonly inherited: Maybe,
    /** `undefined` leaves it out. */
    readonly set: (value: Maybe) => void,
  ) {}

  get value(): Maybe {
    return (this.own === undefined ? this.inherited : this.own) ?? undefined;
  }

  get isInherited(): boolean {
    return this.own === undefined && this.value !== undefined;
  }

  get form(): Form {
    return formFor(this.field.form, this.value);
  }

  /** A constant's value, or its default; undefined for an expression. */
  get number(): number | undefined {
    const value = this.value ?? this.field.initial;
    return typeof value === 'number' ? value : undefined;
  }

  get text(): string {
    const value = this.value ?? this.field.initial;
    return typeof value === 'string' ? value : '';
  }

  /** Of a struct or map, written or inherited. */
  get keys(): string[] {
    const members = { ...this.#inheritedMembers, ...expanded(this.#struct, this.own) };
    return Object.keys(members).filter((key) => members[key] !== null);
  }

  /** Of a list, whose one item may be written without brackets. */
  get list(): Value[] {
    const { value, form } = this;
    if (value === undefined) return [];
    const isOnePair =
      form.kind === 'list' && form.item.form.kind === 'pair' && Array.isArray(value) && typeof value[0] === 'number';
    return Array.isArray(value) && !isOnePair ? value : [value];
  }

  get items(): Slot[] {
    return this.list.map((_, index) => this.item(index));
  }

  get #struct(): StructForm | undefined {
    const { form } = this;
    return form.kind === 'struct' ? form : undefined;
  }

  get #inheritedMembers(): Fields {
    return this.own === null ? {} : expanded(this.#struct, this.inherited);
  }

  member(key: string): Slot {
    const form = this.#struct;
    const members = expanded(form, this.own);
    const isShort = key === form?.shorthand && (this.own ?? undefined) !== undefined && members !== this.own;
    let inherited = own(this.#inheritedMembers, key);
    for (const other of Object.keys(members))
      if (form?.fields.get(other)?.shortFor?.includes(key)) inherited = members[other];
    const set = (value: Maybe): void => {
      const next = withMember(members, key, value);
      if (isShort && value !== undefined && !isFields(value)) this.set(value);
      else this.set(!Object.keys(next).length && this.inherited !== undefined ? undefined : next);
    };
    const field = form?.fields.get(key) ?? form?.others ?? ANY;
    return new Slot(field, isShort ? this.path : [...this.path, key], own(members, key), inherited, set);
  }

  /** Lists are inherited whole, so changing an item writes them all. */
  item(index: number): Slot {
    const { list, form } = this;
    const isBare = list !== this.value;
    const set = (value: Maybe): void => {
      if (value === undefined) this.set(list.filter((_, at) => at !== index));
      else this.set(isBare && !Array.isArray(value) ? value : list.map((item, at) => (at === index ? value : item)));
    };
    const path = isBare ? this.path : [...this.path, index];
    return new Slot(form.kind === 'list' ? form.item : ANY, path, list[index], undefined, set);
  }

  at(...keys: Key[]): Slot {
    return keys.reduce<Slot>((slot, key) => (typeof key === 'number' ? slot.item(key) : slot.member(key)), this);
  }

  add(item: Value): void {
    this.set([...this.list, item]);
  }

  /** Leaves it with no value, even one from its base. */
  remove(): void {
    this.set(this.inherited === undefined ? undefined : null);
  }

  /** The same place, seen through another field or with its changes sent elsewhere. */
  as({ field = this.field, set = this.set }: Partial<Pick<Slot, 'field' | 'set'>>): Slot {
    return new Slot(field, this.path, this.own, this.inherited, set);
  }

  /** Several changes as one. `now` gives this place as the earlier ones have left it. */
  change(make: (now: () => Slot) => void): void {
    let value = this.own;
    make(() => new Slot(this.field, this.path, value, this.inherited, (next) => (value = next)));
    this.set(value);
  }
}
