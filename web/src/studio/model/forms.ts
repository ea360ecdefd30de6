// Reads the JSON Schema that the field tables give into the few kinds of thing that a form can show.
import { SHAPES } from '../../kit/looks';
import { isFields, own, type Value } from './values';

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  type?: string | string[];
  title?: string;
  description?: string;
  default?: Value;
  const?: Value;
  enum?: Value[];
  examples?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  patternProperties?: unknown;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  'x-kind'?: string;
  'x-section'?: string;
  'x-shorthand'?: string;
  'x-short-for'?: string[];
  'x-required'?: boolean;
}

export interface Field {
  form: Form;
  help: string;
  initial?: Value;
  isRequired?: boolean;
  /** It follows a word of the ability language. */
  isArgument?: boolean;
  /** The fields beside it that it gives a value to. */
  shortFor?: string[];
}

export interface Word {
  help: string;
  /** It may stand alone. */
  isBare: boolean;
  argument?: Field;
}

export interface NumberForm {
  kind: 'number';
  isWhole: boolean;
  min?: number;
  max?: number;
  unit?: string;
}
export interface TextForm {
  kind: 'text';
  /** Where the definitions that it names are. */
  section?: string;
  suggestions: string[];
}
export interface StructForm {
  kind: 'struct';
  name: string;
  fields: Map<string, Field>;
  shorthand?: string;
  /** For keys that it has no field for. With no fields at all, it is a map by id. */
  others?: Field;
}
/** A word of the ability language, with its argument. */
export interface PhraseForm {
  kind: 'phrase';
  name: string;
  words: Map<string, Word>;
  takesNumber: boolean;
  /** The form with `if`, `then` and `else`. */
  branch?: Form;
}
export interface ListForm {
  kind: 'list';
  item: Field;
  fewest: number;
}
export type Form =
  | NumberForm
  | TextForm
  | StructForm
  | PhraseForm
  | ListForm
  | { kind: 'choice'; options: Value[] }
  | { kind: 'either'; options: Form[] }
  | { kind: 'bool' | 'pair' | 'any' };

export const ANY: Field = { form: { kind: 'any' }, help: '' };
const TEXT: Form = { kind: 'text', suggestions: [] };

/** The engine takes any `view`. These are the members that the player draws by. */
const VIEW: Form = {
  kind: 'struct',
  name: 'view',
  others: ANY,
  fields: new Map<string, Field>([
    ['color', { form: TEXT, help: 'Any CSS colour, such as teal or #6a994e.' }],
    ['shape', { form: { kind: 'choice', options: [...SHAPES] }, help: 'What is drawn where there is no picture.' }],
    ['size', { form: { kind: 'number', isWhole: false }, help: 'A factor on the usual size.', initial: 1 }],
    ['sprite', { form: TEXT, help: 'A picture, by its path from the game’s folder.' }],
  ]),
};

const typeOf = ({ type }: Schema): string | undefined => (Array.isArray(type) ? type[0] : type);

class SchemaReader {
  readonly #definitions: Record<string, Schema>;
  readonly #read = new Map<Schema, Form>();

  constructor(root: Schema) {
    this.#definitions = root.$defs ?? {};
  }

  /** Forms refer to each other in cycles, so each is read only when it is first asked for. */
  field(schema: Schema, known?: Form): Field {
    const inner = schema.if?.type === 'null' ? schema.else : undefined;
    const read = (): Form => known ?? this.form(schema);
    return {
      get form() {
        return read();
      },
      help: schema.description ?? '',
      initial: schema.default ?? inner?.default,
      isRequired: schema['x-required'],
      shortFor: schema['x-short-for'],
    };
  }

  form(schema: Schema, name = ''): Form {
    let form = this.#read.get(schema);
    if (!form) this.#read.set(schema, (form = this.#make(schema, name)));
    return form;
  }

  #make(schema: Schema, name: string): Form {
    if (schema.$ref) {
      const target = schema.$ref.slice('#/$defs/'.length);
      return this.form(own(this.#definitions, target) ?? {}, target);
    }
    if (schema.if?.type === 'null') return this.form(schema.else ?? {});
    if (schema.if && schema.then?.items) return { kind: 'list', item: this.field(schema.then.items), fewest: 0 };
    if (schema.if && schema.then) return this.#struct(schema.then, name, schema['x-shorthand']);
    if (schema.anyOf) return this.#alternatives(schema.anyOf, name);
    if (schema.const !== undefined) return { kind: 'choice', options: [schema.const] };
    if (schema.enum) {
      const given = schema.enum.filter((option) => option !== null);
      return {
        kind: 'choice',
        options: [...new Map(given.map((option) => [JSON.stringify(option).replaceAll('"', ''), option])).values()],
      };
    }
    const type = typeOf(schema);
    if (type === 'boolean') return { kind: 'bool' };
    if (type === 'string') return { kind: 'text', section: schema['x-section'], suggestions: schema.examples ?? [] };
    if (type === 'object') return this.#struct(schema, name);
    if (type === 'array' && schema['x-kind']) return { kind: 'pair' };
    if (type === 'array') return { kind: 'list', item: this.field(schema.items ?? {}), fewest: schema.minItems ?? 0 };
    if (type !== 'number' && type !== 'integer') return { kind: 'any' };
    const unit = schema['x-kind'] === 'seconds' ? 's' : undefined;
    return { kind: 'number', isWhole: type === 'integer', min: schema.minimum, max: schema.maximum, unit };
  }

  #struct({ properties = {}, additionalProperties: others }: Schema, name: string, shorthand?: string): StructForm {
    const fields = Object.entries(properties).map(
      ([key, schema]) => [key, this.field(schema, key === 'view' ? VIEW : undefined)] as const,
    );
    const rest = typeof others === 'object' ? this.field(others) : undefined;
    return { kind: 'struct', name, fields: new Map(fields), shorthand, others: rest };
  }

  #alternatives(schemas: Schema[], name: string): Form {
    if (schemas.some(({ patternProperties }) => patternProperties)) return this.#phrase(schemas, name);
    const options = schemas.map((schema) => this.form(schema));
    const [first, second] = options;
    // An expression in the place of such a struct is its shorthand.
    if (first?.kind === 'struct' && first.shorthand && second?.kind === 'phrase') return first;
    if (options.some(({ kind }) => kind !== 'choice' && kind !== 'text')) return { kind: 'either', options };
    const suggestions = options.flatMap((form) => (form.kind === 'choice' ? form.options : []));
    return { kind: 'text', suggestions: suggestions.filter((option) => typeof option === 'string') };
  }

  #phrase(schemas: Schema[], name: string): PhraseForm {
    const phrase: PhraseForm = { kind: 'phrase', name, words: new Map(), takesNumber: false };
    for (const schema of schemas) {
      if (typeof schema.const === 'string')
        phrase.words.set(schema.const, { help: schema.description ?? '', isBare: true });
      for (const [word, argument] of Object.entries(schema.properties ?? {})) {
        const isBare = phrase.words.has(word);
        phrase.words.set(word, {
          help: argument.description ?? '',
          isBare,
          argument: Object.assign(this.field(argument), { isArgument: true }),
        });
      }
      if (schema.type === 'number') phrase.takesNumber = true;
      if (schema.$ref) phrase.branch = this.form(schema);
    }
    return phrase;
  }
}

export function readSchema(schema: Schema): Field {
  return new SchemaReader(schema).field(schema);
}

export function fits(form: Form, value: Value): boolean {
  if (form.kind === 'choice') return form.options.includes(value);
  if (form.kind === 'list' || form.kind === 'pair') return Array.isArray(value);
  if (form.kind === 'struct') return isFields(value);
  if (form.kind === 'phrase') return !isFields(value) || form.words.has(Object.keys(value)[0] ?? '');
  return (
    form.kind === 'any' || typeof value === { number: 'number', text: 'string', bool: 'boolean', either: '' }[form.kind]
  );
}

/** Of several forms, the one that a value is written in. */
export function formFor(form: Form, value: Value | undefined): Form {
  if (form.kind !== 'either') return form;
  const fitting = value === undefined ? undefined : form.options.find((option) => fits(option, value));
  return fitting ?? form.options[0] ?? ANY.form;
}

/** Whether it is edited in one small box. */
export const isScalar = (form: Form): boolean =>
  form.kind === 'phrase' ? form.takesNumber : form.kind !== 'struct' && form.kind !== 'list';
