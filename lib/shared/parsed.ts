import { type Message, takingMessage } from './messages';

/** What every parser returns: a value, or a message for the player that names what is wrong. */
export type Parsed<T> = { ok: true; value: T } | Refusal;
export type Refusal = { ok: false; error: Message };

export const accept = <T>(value: T): Parsed<T> => ({ ok: true, value });
export const refuse = takingMessage((error): Refusal => ({ ok: false, error }));

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
