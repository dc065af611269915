import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openSave } from '@/lib/shared/save';
import { classicName, formatBoardQuery, shapeKeyOf } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { formatDrawingLink, parseDrawingLink } from '@/lib/switches/drawing';
import { solutionCount } from '@/lib/switches/elimination';
import { boardOf } from '@/lib/switches/game';
import { formatLink, parseLink } from '@/lib/switches/link';
import { boardSolvedBy, filledBoard, isLit, PLAIN } from '@/lib/switches/rules';
import { isSolvable, parOf } from '@/lib/switches/solver';
import drawings from '../fixtures/editor/released.json';
import released from '../fixtures/switches/released.json';
import { hostileText } from '../hostile-text';
import {
  ALL_RULES,
  ALL_SHAPES,
  ATTEMPT,
  boardsOf,
  CROSS_SOLUTION,
  drawnShape,
  RING,
  solvableBoard,
  TODAY,
} from './support';

describe('a link', () => {
  it.each(Object.entries(released.links))('that was released still opens its board: %s', (search, board) => {
    expect(formatBoardQuery(parseLink(search, TODAY).puzzle.start)).toBe(board);
  });

  it.each(Object.entries(drawings))(
    'to the editor that was released still opens its drawing: %s',
    (search, drawing) => {
      expect(parseDrawingLink(search, TODAY).value).toEqual(drawing);
    },
  );

  it('round-trips any puzzle and any drawing', () => {
    fc.assert(
      fc.property(
        solvableBoard.filter((board) => !isLit(board)),
        fc.nat(999),
        (start, over) => {
          const beat = parOf(start) + over;
          expect(parseLink(formatLink({ start }, beat), TODAY)).toEqual({ kind: 'puzzle', puzzle: { start }, beat });
        },
      ),
    );
    fc.assert(
      fc.property(drawnShape.chain(boardsOf), fc.constantFrom('on', 'off'), (board, goal) => {
        expect(parseDrawingLink(formatDrawingLink({ board, goal }), TODAY).value).toEqual({ board, goal });
      }),
    );
  });

  it.each([
    '?BOARD=Ring&Beat=11',
    '?board=ring&amp;beat=11',
    '?board=ring&amp%3Bbeat=11',
    '?board=ring&beat=11).',
    '?board=ring&beat=11%22%3E',
    '?board=ring&beat=11/',
    '?board=ring&beat=11#top',
    '?board=ring&beat=11?utm_source=chat&fbclid=a%2Fb',
    '?next=%2F%3Fx%3D1%26level%3D3&board=ring&beat=11',
    '?board%3Dring%26beat%3D11',
    '?board=ring%26beat%3D11',
    '?board=%2520ring&beat=11',
    '?board=ri%E2%80%8Bng&beat=11&board=ring',
    '?board=00000%E2%80%9301110–01010—01110-00000&beat=11',
    '?board=00000-011%0D%0A10-01010-01110-00000&beat=11',
    '?board=00000+01110+01010+01110+00000&beat=11',
    '?board=0000001110010100111000000&wrap=0&states=2&beat=011',
  ])('survives what happens to it on the way: %s', (search) => {
    expect(parseLink(search, TODAY)).toEqual({ kind: 'puzzle', puzzle: { start: RING }, beat: 11 });
  });

  it.each([
    ['?board=', /empty/],
    ['?board=square', /“square” is not ring/],
    ['?board=constructor', /not ring/],
    ['?board=101-10-101', /row 2 has 2 lights/],
    ['?board=101-010-101-', /row 4 has 0 lights/],
    ['?board=10-01', /3 to 9/],
    ['?board=101-0x0-101', /row 2 holds “x”/],
    ['?board=101-020-101', /states=3/],
    ['?board=111-111-111', /already finished/],
    ['?board=222-222-222&states=3', /already finished/],
    ['?board=01111-11111-11111-11111-11111', /unsolvable/],
    ['?board=ring&states=4', /“states” must be 2 or 3/],
    ['?board=ring&wrap=maybe', /“wrap” must be 1 or 0/],
    ['?board=ring&warp=1', /probably say “wrap”/],
    ['?bord=ring', /probably say “board”/],
    ['?board=ring&board=cross', /twice/],
    ['?board=ring&level=3', /more than one puzzle/],
    ['?beat=4', /no board/],
    ['?level=111', /from 1 to 110/],
    ['?board=queen-101-010-101', /“queen” is not/],
    ['?board=king-', /empty/],
    ['?board=hhh-hhh-hhh', /nothing but holes/],
    ['?board=h1h-111-h1h', /already finished/],
    [`?board=${'01'.repeat(11)}`, /1 to 20/],
    ['?level=1.5', /whole number/],
    ['?daily=2027-02-29', /not a real date/],
    ['?daily=01-02-2027', /year-month-day/],
    ['?daily=twist-2027-02-29', /“twist-2027-02-29”, is not a real date/],
    ['?daily=twisted', /year-month-day/],
    ['?daily=today&wrap=1', /its own rules/],
  ])('is refused with its cause: %s', (search, cause) => {
    expect(parseLink(search, TODAY).error).toMatch(cause);
  });

  it.each([
    [{ rows: 9, columns: 9, press: 'knight', wrap: true }, /too many solutions to play: 16,777,216, .* 65,536/],
    [{ rows: 10, columns: 10 }, /10 rows of 10, but a game has 3 to 9/],
    [{ rows: 1, columns: 9 }, /1 row of 9/],
  ])('leads to the editor when its board is not for playing: %j', (rules, cause) => {
    const board = filledBoard({ ...PLAIN, ...rules }, 0);
    const { error, forEditor } = parseLink(formatBoardQuery(board), TODAY);
    expect([error, forEditor]).toEqual([expect.stringMatching(cause), { board, isSolvable: true }]);
  });

  it('plays a board with exactly 65,536 solutions', () => {
    const most = ALL_SHAPES.find((other) => solutionCount(other) === 65_536);
    expect(parseLink(formatBoardQuery(boardSolvedBy(most, [0])), TODAY).kind).toBe('puzzle');
  });

  it('gives each set of rules its own key, and a classic name only to the usual ones', () => {
    const boards = ALL_RULES.flatMap((rules) => [[], [0], [1]].map((holes) => ({ ...RING, ...rules, holes })));
    expect(new Set(boards.map(shapeKeyOf)).size).toBe(48);
    expect(boards.filter(classicName)).toEqual([RING]);
  });

  it('plays on, with a remark, when only the count to beat is wrong', () => {
    expect(parseLink('?board=ring&beat=x', TODAY)).toEqual({
      kind: 'puzzle',
      puzzle: { start: RING },
      remark: expect.stringContaining('“beat”'),
    });
  });

  it('turns today into its date, and ignores trackers alone', () => {
    expect(formatLink(parseLink('?daily=today', TODAY).puzzle)).toBe(`daily=${TODAY}`);
    expect(parseLink('?utm_source=x', TODAY)).toEqual({ kind: 'none' });
  });

  it.each(['twist', 'Twist.', 'twist-today', 'twist-2027-1-15', 'twist–2027–01–15', 'twist+20270115'])(
    'reads “%s” as the Twist of 15 January',
    (text) => {
      expect(formatLink(parseLink(`?daily=${text}`, TODAY).puzzle)).toBe('daily=twist-2027-01-15');
    },
  );

  it('gives a playable puzzle or a short refusal, whatever it holds', () => {
    fc.assert(
      fc.property(hostileText(Object.keys(released.links)), (search) => {
        const link = parseLink(search, TODAY);
        if (link.kind === 'puzzle') expect(isSolvable(link.puzzle.start) && !isLit(link.puzzle.start)).toBe(true);
        if (link.kind === 'refused') expect(link.error).toMatch(/^.{20,200}$/su);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('a save', () => {
  const { puzzle, text } = released.save;

  it('that was released still opens', () => {
    expect(openSave(switches, puzzle, text).value).toMatchObject({
      puzzle: { start: RING },
      moves: [11, 0],
      undone: [24],
      beat: 11,
    });
  });

  it('of a Twist that was released still opens, as a first try', () => {
    expect(openSave(switches, released.twistSave.puzzle, released.twistSave.text).value).toMatchObject({
      puzzle: { daily: '2026-12-29', twist: true },
      attempt: { practice: false },
      moves: [0],
    });
  });

  it.each([
    [{ moves: [25] }, /outside the board/],
    [{ moves: [...CROSS_SOLUTION, 0] }, /after the win/],
    [{ moves: [1.5] }, /moves/],
    [{ attempt: null }, /attempt/],
  ])('is damaged if it holds %j', (fields, cause) => {
    expect(switches.parse({ attempt: ATTEMPT, moves: [], undone: [], ...fields }, 'board=cross', 1).error).toMatch(
      cause,
    );
  });

  it('is damaged if it holds a press in a hole', () => {
    expect(switches.parse({ attempt: ATTEMPT, moves: [4], undone: [] }, 'board=000-0h0-000', 1).error).toMatch(/hole/);
  });

  it('replays or is refused, whatever it holds', () => {
    fc.assert(
      fc.property(hostileText([text]), (stored) => {
        const save = openSave(switches, puzzle, stored);
        if (save.kind === 'valid') expect(boardOf(save.value).lights.join('')).toMatch(/^[01]{25}$/);
        else expect(save.kind === 'newer' || save.error.length > 0).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});
