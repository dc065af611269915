// Apart from `query.ts`, since the front page's script needs that and reads no seed.
import { accept, type Parsed, refuse } from './parsed';
import { formatQuery, parseQuery } from './query';
import { quote } from './words';

export function parseSeed(text: string): Parsed<string> {
  if (text === '') return refuse('The seed in this link is empty. The link may have been cut short.');
  if (text.length > 200) return refuse('The seed in this link is longer than 200 characters.');
  // Otherwise it would open another game after a reload, or for the friend it is shared with.
  const reread = parseQuery(formatQuery({ seed: text }), ['seed']);
  if (reread.ok && reread.value.seed === text) return accept(text);
  return refuse(`The seed in this link, ${quote(text)}, has signs that would not survive being shared.`);
}
