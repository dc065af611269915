// The keys of everything that the app keeps in local storage. Exports hold the same keys, so their forms must never
// change.

/** In the browser every key starts with this, because other apps may share the origin, as they do on GitHub Pages. */
export const KEY_PREFIX = 'switches:';

export type KeyParts =
  /** A game's save. `name` comes from `saveNameOf`, and is usually the query of the puzzle's link. */
  | { kind: 'save'; game: string; name: string }
  /** A save that the player has dropped, and can still bring back. */
  | { kind: 'dropped'; game: string; droppedAt: number; name: string }
  /** The name of the save that had this game's latest move. */
  | { kind: 'current'; game: string }
  /** The date on which the player had help with a puzzle. */
  | { kind: 'helped'; game: string; puzzle: string }
  | { kind: 'preference'; name: string }
  /** A result that has not reached IndexedDB yet. */
  | { kind: 'pending'; id: string }
  /** Data that a game has downloaded, and could download again. */
  | { kind: 'cache'; game: string; name: string }
  /** The editor's latest drawings, with their ticks. */
  | { kind: 'drawings' }
  /** A save that could not be read, kept in case somebody wants to repair it. */
  | { kind: 'damaged'; foundAt: number; originalKey: string }
  /** Written and removed at once, to find out whether the storage has room for a text. */
  | { kind: 'room' };

/** The kinds of key that an export takes from local storage. The rest are no part of a player's progress. */
export const EXPORTED_KINDS = ['save', 'current', 'helped', 'preference'] as const;

declare const brand: unique symbol;

/**
 * Only this file makes a `StorageKey`, so passing a key that was spelt out elsewhere to the storage is a type error.
 */
export type StorageKey = string & { readonly [brand]: true };

/** A key together with its parts. `Kind` narrows it to one form. */
export type ParsedKey<Kind extends KeyParts['kind'] = KeyParts['kind']> = Extract<KeyParts, { kind: Kind }> & {
  key: StorageKey;
};

export function formatKey(parts: KeyParts): StorageKey {
  return [parts.kind, ...fieldsOf(parts)].join(':') as StorageKey;
}

function fieldsOf(parts: KeyParts): (string | number)[] {
  switch (parts.kind) {
    case 'save':
    case 'cache':
      return [parts.game, parts.name];
    case 'dropped':
      return [parts.game, parts.droppedAt, parts.name];
    case 'current':
      return [parts.game];
    case 'helped':
      return [parts.game, parts.puzzle];
    case 'preference':
      return [parts.name];
    case 'pending':
      return [parts.id];
    case 'damaged':
      return [parts.foundAt, parts.originalKey];
    case 'drawings':
    case 'room':
      return [];
  }
}

/** Returns undefined for a text that has none of the forms above, such as a key that a later version has added. */
export function parseKey(text: string): ParsedKey | undefined {
  const [kind, ...fields] = text.split(':');
  if (kind !== 'room' && kind !== 'drawings' && fields.length === 0) return undefined;
  const key = text as StorageKey;
  const [first, second] = fields;
  // The last field of a key may hold colons of its own.
  const restFrom = (index: number): string => fields.slice(index).join(':');
  switch (kind) {
    case 'save':
    case 'cache':
      return { key, kind, game: first, name: restFrom(1) };
    case 'dropped':
      return { key, kind, game: first, droppedAt: Number(second), name: restFrom(2) };
    case 'current':
      return { key, kind, game: restFrom(0) };
    case 'helped':
      return { key, kind, game: first, puzzle: restFrom(1) };
    case 'preference':
      return { key, kind, name: restFrom(0) };
    case 'pending':
      return { key, kind, id: restFrom(0) };
    case 'damaged':
      return { key, kind, foundAt: Number(first), originalKey: restFrom(1) };
    case 'drawings':
    case 'room':
      return { key, kind };
    default:
      return undefined;
  }
}
