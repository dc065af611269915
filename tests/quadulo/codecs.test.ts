import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { formatLink, highScore, highScoreBefore, parseLink, quadulo } from '@/lib/quadulo/definition';
import { positionOf } from '@/lib/quadulo/game';
import { isFairStart } from '@/lib/quadulo/rules';
import { resultOf } from '@/lib/shared/definition';
import { english } from '@/lib/shared/english';
import { parseJson } from '@/lib/shared/parsed';
import { openSave } from '@/lib/shared/save';
import released from '../fixtures/quadulo/released.json';
import { hostileText } from '../hostile-text';
import { ATTEMPT, finishedGames, gameAfter, hintedGame, result, START } from './games';
import { BOARD, QUERY, SHORT_GAME } from './known';

const envelope = (data) => JSON.stringify({ version: 1, savedAt: 1, data });

describe('a link', () => {
  it('opens what it opened when it was released', () => {
    for (const {
      query,
      opens: { start, beat },
    } of released.links) {
      expect(parseLink(query), query).toEqual({ kind: start ? 'puzzle' : 'none', puzzle: start, beat });
    }
  });

  it('comes back as it was written', () => {
    fc.assert(
      fc.property(finishedGames, fc.option(fc.nat(), { nil: undefined }), ({ puzzle }, beat) => {
        expect(parseLink(formatLink(puzzle, beat))).toEqual({ kind: 'puzzle', puzzle, beat });
      }),
    );
  });

  it.each([
    `?BOARD=${BOARD}).`,
    `?utm_source=chat&amp;board=${BOARD}#top`,
    '?board=1110–0000–1011–1101',
    '?board=1110%2D0000%252D1011-1101',
    '?board=1110-00%0A00-1011-1101',
    '?board=1110+0000+1011+1101',
    '?board=1110/0000/1011/1101/',
    '?board=1110000010111101',
  ])('survives travel as %s', (search) => {
    expect(parseLink(search)).toEqual({ kind: 'puzzle', puzzle: START });
  });

  it.each([
    ['?board=', 'is empty'],
    ['?board=1110-0000-1011', 'it has 3 rows'],
    [`?board=${BOARD}-1111`, 'it has 5 rows'],
    ['?board=1110-0000-1011-11', 'row 4 has 2 cells'],
    ['?board=1110-0200-1011-1101', 'row 2 holds “2”'],
    ['?board=ring', 'row 1 holds “r”'],
    ['?board=1110-0000-1011-0000', 'has 6 ones'],
    ['?board=1111-1111-1111-1110', 'has 15 ones'],
    ['?beat=12', 'no board'],
    [`?bord=${BOARD}`, 'should probably say “board”'],
    [`?board=${BOARD}&board=1111-1111-0000-0000`, 'twice'],
  ])('%s is refused, with the cause', (search, cause) => {
    const { kind, error } = parseLink(search);
    expect([kind, english(error)]).toEqual(['refused', expect.stringContaining(cause)]);
  });

  it('still opens its start when only the score is wrong', () => {
    const { remark, ...link } = parseLink(`${QUERY}&beat=-3`);
    expect(link).toEqual({ kind: 'puzzle', puzzle: START });
    expect(english(remark)).toContain('beat');
  });

  it('is read or refused, whatever it holds', () => {
    fc.assert(
      fc.property(hostileText([`?${QUERY}`, `?${QUERY}&beat=25`]), (text) => {
        const link = parseLink(text);
        if (link.kind === 'refused') expect(english(link.error)).toMatch(/^[^]{20,200}$/);
        else if (link.kind === 'puzzle')
          expect([link.puzzle.join(''), isFairStart(link.puzzle)]).toEqual([expect.stringMatching(/^[01]{16}$/), true]);
        else expect(text).not.toMatch(/^\?board=/);
      }),
      { numRuns: 1500 },
    );
  });
});

describe('a save', () => {
  it('opens as it did when it was released', () => {
    const { key, text, opens } = released.save;
    const { value } = openSave(quadulo, key.replace('switches:save:quadulo:', ''), text);
    expect({ position: positionOf(value), beat: value.beat, helped: value.attempt.helped }).toEqual(opens);
  });

  it('brings back the whole game', () => {
    fc.assert(
      fc.property(finishedGames, (game) => {
        const text = envelope(quadulo.saveDataOf({ ...game, beat: 7 }));
        expect(openSave(quadulo, formatLink(game.puzzle), text).value).toEqual({ ...game, beat: 7 });
      }),
    );
  });

  it('takes one character a move, even for 5,000', () => {
    const game = hintedGame(5000);
    const text = envelope(quadulo.saveDataOf(game));
    expect(text.length).toBeLessThan(5200);
    expect(openSave(quadulo, QUERY, text).value).toEqual(game);
  });

  it.each([
    ['00', QUERY, 'move 2 is against the rules'],
    ['013b4172b71e0', QUERY, 'move 13 is against the rules'],
    ['0g', QUERY, '“moves”'],
    ['0', 'board=ring', 'start cannot be played'],
  ])('with moves %s under %s is damaged', (moves, puzzle, cause) => {
    const save = openSave(quadulo, puzzle, envelope({ attempt: ATTEMPT, moves }));
    expect([save.kind, english(save.error)]).toEqual(['damaged', expect.stringContaining(cause)]);
  });

  it('is a real game or is refused, whatever it holds', () => {
    fc.assert(
      fc.property(hostileText([released.save.text, envelope(quadulo.saveDataOf(gameAfter(SHORT_GAME)))]), (text) => {
        const save = openSave(quadulo, QUERY, text);
        if (save.kind === 'valid') expect(save.value.positions).toEqual(gameAfter(save.value.moves).positions);
        else if (save.kind === 'damaged') expect(english(save.error)).toMatch(/^Its? .+\.$/);
        else expect(JSON.parse(text).version).toBeGreaterThan(1);
      }),
      { numRuns: 1500 },
    );
  });
});

describe('results', () => {
  const results = [result('a', 12), result('b', 90, true), result('c', 25), result('d', 30)];

  it('set a high score only without help', () => {
    expect(highScore(results)).toBe(30);
    expect(highScore([results[1]])).toBeUndefined();
  });

  it('measure an attempt against those that finished before it', () => {
    expect(['a', 'c', 'd', 'unfinished'].map((id) => highScoreBefore(results, id))).toEqual([undefined, 12, 25, 30]);
  });

  it('give the longest of any games as the high score, once they have been stored and read', () => {
    fc.assert(
      fc.property(fc.array(finishedGames, { minLength: 1, maxLength: 4 }), (games) => {
        const stored = games.map((game) => JSON.stringify(resultOf(quadulo, game, 1)));
        const longest = Math.max(...games.map((game) => positionOf(game).cleared));
        expect(highScore(stored.map((text) => v.parse(quadulo.schema, parseJson(text))))).toBe(longest);
      }),
    );
  });

  it.each([0, -1, 1.5, 1e99, '12', null])('are refused with a score of %j', (cleared) => {
    expect(v.is(quadulo.schema, result('a', cleared))).toBe(false);
  });
});
