// An export as text that survives a chat or an email: gzip, in base64, between two marks.
import { MAX_BACKUP_BYTES } from './backup';
import { accept, type Parsed, refuse } from './parsed';
import { INVISIBLE } from './query';

const VERSION = 1;

export async function packBackup(json: string): Promise<string> {
  const zipped = new Response(json).body?.pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  return `SWITCHES${VERSION}:${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}:END`;
}

/** Gives the export's JSON. Words around the marks, line breaks and an email's quote signs are passed over. */
export async function unpackBackup(pasted: string): Promise<Parsed<string>> {
  if (pasted.trim() === '') return refuse('The box is empty. Paste the text from the other device into it.');
  // The player may have pasted the contents of an exported file, which need no unpacking.
  if (pasted.trim().startsWith('{')) return accept(pasted);
  const text = pasted.normalize('NFKC').replace(INVISIBLE, '').replace(/[\s>]/g, '');
  const packs = [...text.matchAll(/switches(\d+):([^:]*)(:end)?/gi)];
  if (packs.length === 0) return refuse('This is not progress from Switches, which starts with “SWITCHES1:”.');
  if (new Set(packs.map(([, , body]) => body)).size > 1) {
    return refuse('The text holds more than one copy, and they differ. Paste one at a time.');
  }
  const [, version, body, end] = packs[0];
  if (Number(version) > VERSION) return refuse('The text is from a newer version of Switches. Update this app first.');
  if (!end) return refuse('The text was cut short: it should finish with “:END”. Copy all of it, or use a file.');
  return inflate(body);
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
    const zipped = new Response(Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))).body;
    return accept(await new Response(zipped?.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit)).text());
  } catch {
    // Gzip has a checksum, so even a single changed letter ends up here.
    return refuse(
      size > MAX_BACKUP_BYTES ? 'The text holds over 50 MB.' : 'The text was changed on its way here. Copy it again.',
    );
  }
}
