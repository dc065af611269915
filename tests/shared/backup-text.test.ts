import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packBackup, unpackBackup } from '@/lib/shared/backup-text';
import { english } from '@/lib/shared/english';

const JSON_TEXT = readFileSync('tests/fixtures/export.json', 'utf8').trim();
const PACKED = await packBackup(JSON_TEXT);
const wrapped = (lineEnd) => PACKED.replace(/.{1,60}/g, (line) => line + lineEnd);

it('is under half the size of the file, in signs that a chat leaves alone', () => {
  expect(PACKED.length).toBeLessThan(JSON_TEXT.length / 2);
  expect(PACKED).toMatch(/^SWITCHES1:[A-Za-z\d+/=]+:END$/);
});

it.each([
  ['as it is', PACKED],
  ['in a message', `[12:01] Me: here is my Switches: “${PACKED}”.\nSent from my phone`],
  ['under the app’s name and a time', `Switches\n10:15\n${PACKED}`],
  ['from a channel named after the app', `#switches\n1:05 Me: ${PACKED}\n#switches 2:30 Me: end of it`],
  ['in a message that starts with a brace', `{Me} ${PACKED}`],
  ['under a preview of itself', `${PACKED.slice(0, 40)}…\n${PACKED}`],
  ['broken into lines', wrapped('\r\n')],
  ['quoted in a reply', `> ${wrapped('\n> ')}`],
  ['in a code fence', `\`\`\`\n${PACKED}\n\`\`\``],
  ['with invisible breaks', `\ufeff${wrapped('\u200b\u00ad\u00a0')}`],
  ['pasted twice', PACKED + PACKED],
  ['as the file’s own text', JSON_TEXT],
  ['as the file’s own text in a message', `Here it is:\n\`\`\`json\n${JSON_TEXT}\n\`\`\``],
])('reads the text %s', async (_, text) => {
  expect(await unpackBackup(text)).toEqual({ ok: true, value: JSON_TEXT });
});

it.each([
  [' \n', /empty/],
  ['hello', /starts with/],
  [PACKED.slice(20), /starts with/],
  [PACKED.slice(0, -30), /cut short/],
  [`Switches\n10:15\n${PACKED.slice(0, -30)}`, /cut short/],
  ['Switches\n10:15\nhello', /starts with/],
  [`${PACKED.slice(0, 99)}\nMe, 10:15\n${PACKED.slice(99)}`, /other words in the middle/],
  [PACKED.toLowerCase(), /changed/],
  [PACKED.replace('H4sI', 'H4s'), /changed/],
  ['a'.repeat(10_000_001), /over 10 million characters/],
  [PACKED.replace('SWITCHES1', 'SWITCHES2'), /newer version/],
  [`${PACKED} ${await packBackup('{}')}`, /more than one/],
  [`SWITCHES1:${gzipSync(Buffer.alloc(51e6)).toString('base64')}:END`, /over 50 MB/],
])('names what is wrong, case %#', async (text, cause) => {
  expect(english((await unpackBackup(text)).error)).toMatch(cause);
});

it('never misreads a text with one sign changed or lost', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(PACKED.length - 1), fc.constantFrom('', 'A', 'z', '+', '…'), async (at, sign) => {
      const read = await unpackBackup(PACKED.slice(0, at) + sign + PACKED.slice(at + 1));
      expect(read.ok ? read.value : JSON_TEXT).toBe(JSON_TEXT);
    }),
  );
});
