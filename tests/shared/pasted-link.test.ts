import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LISTINGS } from '@/app/catalogue';
import { english } from '@/lib/shared/english';
import { parsePastedLink } from '@/lib/shared/pasted-link';
import { routesOf } from '@/lib/shared/routes';
import { hostileText } from '../hostile-text';

const ROUTES = routesOf(LISTINGS);
const read = (text) => parsePastedLink(text, ROUTES, 'https://me.example/play/');

describe('a pasted link', () => {
  it.each([
    ['https://example.org/switches/?board=ring&beat=9', '/?board=ring&beat=9'],
    ['Switches · Ring\n9 presses, par 9\nhttps://example.org/?board=ring', '/?board=ring'],
    ['[play](https://example.org/a/b/Simon?seed=x)', '/simon/?seed=x)'],
    ['example.org/levels/.', '/levels/'],
    ['?daily=today', '/?daily=today'],
    ['levels/daily', '/daily/'],
    ['https://me.example/play/', '/'],
    ['Try it: (ME.example/play).', '/'],
    ['http://www.me.example/play/index.html?fbclid=1', '/?fbclid=1'],
    ['https://example.org/switches/?home', '/?home'],
    ['Beat me on levels/daily https://example.org/?level=12', '/?level=12'],
    ['levels/daily are on https://me.example/play/', '/'],
    ['Seen on https://news.example/games/ https://example.org/simon/?seed=a', '/simon/?seed=a'],
    ['https://example.org/games/?level=12', '/?level=12'],
    ['https://example.org/games/?board=ring&beat=9', '/?board=ring&beat=9'],
    ['https://example.org/games/simon/?seed=a', '/simon/?seed=a'],
    ['https://example.org/games/editor/?board=ring', '/editor/?board=ring'],
    ['https://example.org/games/', '/games/'],
    [
      'https://example.org/?ref=https%3A%2F%2Fnews.example%2Fgames%2F&board=ring',
      '/?ref=https%3A%2F%2Fnews.example%2Fgames%2F&board=ring',
    ],
  ])('stays on this site: %j', (text, path) => {
    expect(read(text).value).toBe(path);
  });

  const escaped = encodeURIComponent;
  describe.each([
    ['Google', (link) => `https://www.google.com/url?sa=D&q=${link.replace(/[=&%]/g, escaped)}&usg=AO`],
    ['Facebook', (link) => `https://l.facebook.com/l.php?u=${escaped(link)}&h=AT0`],
    ['Outlook', (link) => `https://eur01.safelinks.protection.outlook.com/?url=${escaped(link)}&data=05%7C02`],
    ['Proofpoint', (link) => `https://urldefense.com/v3/__${link}__;!!Ab$`],
    ['one that escapes nothing', (link) => `https://away.example/?to=${link}`],
    ['two in turn', (link) => `https://a.example/?u=${escaped(`https://b.example/?u=${escaped(link)}&x=1`)}`],
  ])('wrapped by %s', (_, wrap) => {
    it.each(['/', '/?board=000-010-000&wrap=1', '/editor/?goal=off&board=ring', '/simon/?seed=a%26b&levels=5'])(
      'opens %s',
      (path) => expect(read(wrap(`https://me.example/play${path}`)).value).toBe(path),
    );
  });

  it.each([
    '',
    'hello',
    'https://example.org/elsewhere/?x=1',
    'https://me.example/',
    'https://a.example/?u=https%3A%2F%2Fb.example',
  ])('is refused: %j', (text) => {
    expect(english(read(text).error)).toMatch(/link/);
  });

  it('leads to one of our routes or nowhere, whatever it holds', () => {
    fc.assert(
      fc.property(
        hostileText([
          'https://example.org/simon/?seed=abc',
          'see //example.org/?board=ring',
          'https://a.example/?u=https%3A%2F%2Fb.example%2F%3Flevel%3D1',
        ]),
        (text) => {
          const link = read(text);
          if (link.ok) expect(ROUTES).toContain(link.value.split('?')[0]);
          else expect(english(link.error)).toMatch(/link/);
        },
      ),
      { numRuns: 1000 },
    );
  });
});
