import * as v from 'valibot';

export type OptionValue = string | number | boolean;

/** A value for each option of a game. */
export type Choices = Readonly<Record<string, OptionValue>>;

export interface Option<Value = OptionValue> {
  readonly values: readonly Value[];
  readonly default: Value;
  /** Makes it the command's argument, which must be given. */
  readonly isArgument?: boolean;
}

/** What can be chosen before a game. Its flags, its settings and its fields all come from here. */
export class Options<Chosen extends Choices = Choices> {
  /** An option that is off unless it is asked for. */
  static readonly TOGGLE: Option<boolean> = { values: [false, true], default: false };

  readonly byName: ReadonlyMap<string, Option>;
  readonly defaults: Chosen;
  /** A schema for each option, by name. */
  readonly entries: { readonly [Name in keyof Chosen]: v.GenericSchema<Chosen[Name]> };
  /** Accepts an object with a valid value for every option. */
  readonly schema: v.GenericSchema<unknown, Chosen>;

  constructor(table: { readonly [Name in keyof Chosen]: Option<Chosen[Name]> }) {
    const entries = Object.entries<Option>(table);
    const schemas = entries.map(([name, { values }]) => [name, this.schemaOf(values)] as const);
    this.byName = new Map(entries);
    this.defaults = Object.fromEntries(entries.map(([name, one]) => [name, one.default])) as Chosen;
    this.entries = Object.fromEntries(schemas) as typeof this.entries;
    this.schema = v.pipe(
      v.object(Object.fromEntries(schemas)),
      v.transform((chosen) => chosen as Chosen),
    );
  }

  /** Like `schema`, but a missing option gets its default, and an unknown one is kept. */
  get lenientSchema(): v.GenericSchema<unknown, Chosen> {
    return v.pipe(
      v.looseObject({}),
      v.transform((stored) => ({ ...this.defaults, ...stored })),
      v.check((chosen) => v.is(this.schema, chosen)),
    );
  }

  private schemaOf(values: readonly OptionValue[]): v.GenericSchema<OptionValue> {
    return v.union(values.map((value) => v.literal(value)));
  }
}
