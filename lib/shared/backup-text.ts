// An export as text that survives a chat or an email: gzip, in base64, between two marks.
import { MAX_BACKUP_BYTES, MAX_PASTED_LENGTH } from './backup-limits';
import { msg } from './messages';
import { accept, type Parsed, refuse } from './parsed';
import { INVISIBLE } from './query';

const VERSION = 1;

/** Some chat apps cut or refuse a message that is longer than this. */
export const CHAT_MESSAGE_LENGTH = 2000;

export async function packBackup(json: string): Promise<string> {
  const zipped = new Response(json).body?.pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  return `SWITCHES${VERSION}:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}:END`;
}

/**
 * Without its white space, a chat's "Switches 10:15" looks like the first mark. So a copy is known by the mark together
 * with `H4sI`, which is how gzip starts in base64.
 */
const WHOLE_COPY = /switches1:(h4si[^:]*):end/gi;
const START_OF_COPY = /switches1:h4si/i;
const BOTH_MARKS = /switches(\d+):[^:]*:end/i;

const CHANGED = msg('The text was changed on its way here. Copy it again, or use a file.');

/** Whether a file's contents are what Copy gives, and not an export's JSON. */
export const holdsCopiedText = (text: string): boolean => !text.trimStart().startsWith('{') && START_OF_COPY.test(text);

/** Gives the export's JSON. Words around the marks, line breaks and an email's quote signs are passed over. */
export async function unpackBackup(pasted: string): Promise<Parsed<string>> {
  if (pasted.trim() === '') return refuse('The box is empty. Paste the text from the other device into it.');
  if (pasted.length > MAX_PASTED_LENGTH) return refuse('The text is over 10 million characters long. Use a file.');
  const text = pasted
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[\s>]+/g, '');
  const bodies = new Set(Array.from(text.matchAll(WHOLE_COPY), ([, body]) => body));
  if (bodies.size > 1) return refuse('The text holds more than one copy, and they differ. Paste one at a time.');
  if (bodies.size === 1) return inflate([...bodies][0]);

  const start = text.search(START_OF_COPY);
  if (start >= 0) {
    // A chat that splits a long message puts a name and a time between the parts.
    if (text.includes(':END', start)) return refuse('The text has other words in the middle of it. Use a file.');
    // Translators: Keep “:END” as it is. It is a mark in the copied text.
    return refuse('The text was cut short: it should finish with “:END”. Copy all of it, or use a file.');
  }
  const version = BOTH_MARKS.exec(text)?.[1];
  if (Number(version) > VERSION) return refuse('The text is from a newer version of Switches. Update this app first.');
  if (version) return refuse(CHANGED);
  // The player may have pasted the contents of an exported file, which need no unpacking.
  const [jsonStart, jsonEnd] = [pasted.search(/{\s*"app"/), pasted.lastIndexOf('}')];
  if (jsonStart >= 0 && jsonEnd > jsonStart) return accept(pasted.slice(jsonStart, jsonEnd + 1));
  if (pasted.trim().startsWith('{')) return accept(pasted);
  // Translators: Keep “SWITCHES1:” as it is. It is a mark in the copied text.
  return refuse('This is not progress from Switches, which starts with “SWITCHES1:”.');
}

/** A browser inflates each piece whole, to as much as a thousand times its size, before it can be told to stop. */
const PIECE_BYTES = 4096;

function streamInPieces(bytes: string): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(stream) {
      const piece = bytes.slice(offset, (offset += PIECE_BYTES));
      if (piece) stream.enqueue(Uint8Array.from(piece, (sign) => sign.charCodeAt(0)));
      else stream.close();
    },
  });
}

async function inflate(base64: string): Promise<Parsed<string>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      size += bytes.length;
      if (size > MAX_BACKUP_BYTES) stream.error();
      else stream.enqueue(bytes);
    },
  });
  try {
    const inflated = streamInPieces(atob(base64)).pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return accept(await new Response(inflated).text());
  } catch {
    // Gzip has a checksum, so even a single changed letter ends up here.
    return size > MAX_BACKUP_BYTES ? refuse('The text holds over 50 MB.') : refuse(CHANGED);
  }
}
