// Pure code says things as `Message` values: an English sentence in ICU syntax, and the values for its placeholders.
// A message has no language until a view words it with a translator. docs/languages.md has the rules for writing one.
import type { GetICUArgs } from '@schummar/icu-type-parser';

/** Something to say, in no language yet. It is plain data, so it can be kept in a constant, a state or a machine. */
export type Message =
  | { kind: 'sentence'; source: string; values?: Record<string, Value> }
  | { kind: 'verbatim'; text: string }
  | { kind: 'list'; items: readonly Value[] }
  | { kind: 'date'; time: number; options: Intl.DateTimeFormatOptions };

export type Value = string | number | Message;

export type ValuesOf<Source extends string> = GetICUArgs<Source, { ICUArgument: Value; ICUNumberArgument: number }>;

/** A `context` tells apart two messages that are the same in English, such as the theme "Light" and a "Light". */
export type Context = { context?: string };

/** The catalogues are made from the strings that stand in the source, so a string in a variable is a type error. */
export type Literal<Source extends string> = string extends Source ? never : Source;

type ValuesArgument<Source extends string> = [keyof ValuesOf<Source>] extends [never]
  ? [values?: Context]
  : [values: ValuesOf<Source> & Context];

/** A function that takes either an English sentence and its values, or a message that was made before. */
export interface TakesMessage<Result> {
  (message: Message): Result;
  <Source extends string>(source: Literal<Source>, ...values: ValuesArgument<Source>): Result;
}

export function msg<Source extends string>(source: Literal<Source>, ...values: ValuesArgument<Source>): Message;
// The annotation lets the bundler leave out the messages that an inline script does not use.
/* @__NO_SIDE_EFFECTS__ */
export function msg(source: string, values?: object): Message {
  return values ? { kind: 'sentence', source, values: values as Record<string, Value> } : { kind: 'sentence', source };
}

export function takingMessage<Result>(handle: (message: Message) => Result): TakesMessage<Result> {
  const sentenceOf = msg as (source: string, values: unknown) => Message;
  return (given: Message | string, values?: unknown) =>
    handle(typeof given === 'string' ? sentenceOf(given, values) : given);
}

/** Text that is the same in every language, such as the name of a game or of a player. */
export const verbatim = (text: string): Message => ({ kind: 'verbatim', text });

/** Gives words such as “1, 2 and 3”. */
export const listOf = (items: readonly Value[]): Message => ({ kind: 'list', items });

/** The parts of a longer message. Those that are false or undefined are left out. */
type Parts = readonly (Message | false | undefined)[];

function join(parts: Parts, pair: (first: Message, next: Message) => Message): Message {
  const [first = verbatim(''), ...rest] = parts.filter((part) => !!part);
  return rest.reduce(pair, first);
}

export const joinSentences = (parts: Parts): Message =>
  // Translators: Two whole sentences, one after the other. Leave out the space if your language has none there.
  join(parts, (first, next) => msg('{first} {next}', { first, next }));

export const joinWithCommas = (parts: Parts): Message =>
  // Translators: Two details of one thing, such as "row 1, column 2" and "lit".
  join(parts, (first, next) => msg('{first}, {next}', { first, next }));

export const joinWithSemicolons = (parts: Parts): Message =>
  // Translators: Two items of a list whose items have commas of their own.
  join(parts, (first, next) => msg('{first}; {next}', { first, next }));

export const joinWithDots = (parts: Parts): Message =>
  // Translators: Two short labels on one line, such as "5×5" and "3 holes".
  join(parts, (first, next) => msg('{first} · {next}', { first, next }));

export const joinLines = (parts: Parts): Message =>
  // Translators: Two lines of a shared message. Keep this as it is.
  join(parts, (first, next) => msg('{first}\n{next}', { first, next }));
