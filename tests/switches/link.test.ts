import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { range } from '@/lib/shared/lists';
import { openSave } from '@/lib/shared/save';
import { parseWith } from '@/lib/shared/schemas';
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
  gameOn,
  RING,
  solvableBoard,
  TODAY,
  win,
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
      fc.property(drawnShape.chain(boardsOf), fc.constantFrom('on', 'off', 'same', 'pattern'), (board, kind) => {
        const goal = kind === 'pattern' ? board.lights : kind;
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
    ['?board=ring&states=7', /“states” must be a whole number from 2 to 6/],
    ['?board=101-040-101&states=4', /holds “4”, but a light is 0 to 3 without “states=5”/],
    ['?board=hex-010-010-010', /row 2 has 3 lights, but in a honeycomb it must have one more or one fewer/],
    ['?board=lines-101-010-101&wrap=1', /“wrap” does not go with “lines”/],
    ['?board=hex-01-010-01&wrap=1', /“wrap” does not go with “hex”/],
    ['?board=wired-010&wires=1-2-3&wrap=1', /“wrap” does not go with “wired”/],
    ['?board=wired-010', /has no “wires”/],
    ['?board=ring&wires=1', /does not start with “wired”/],
    ['?board=wired-010&wires=1-2', /2 groups, but the board needs 3/],
    ['?board=wired-010&wires=1-4-3', /group 2 names light 4, but they go from 1 to 3/],
    ['?board=wired-010&wires=1-0.2-3', /group 2 names light 0/],
    ['?board=wired-010&wires=1-2.2-3', /group 2 names light 2 twice/],
    ['?board=wired-010&wires=1--3', /group 2 is “”/],
    ['?board=wired-010&wires=1-x-3', /group 2 is “x”/],
    ['?board=wired-0h0&wires=1.2-0-3', /group 1 names 2, which is a hole/],
    ['?board=wired-0h0&wires=1-1-3', /group 2 belongs to a hole/],
    ['?board=wired-010&wire=1-2-3', /probably say “wires”/],
    ['?board=wired-00&wires=0-0', /unsolvable/],
    [`?board=wired-${Array(11).fill('0'.repeat(10)).join('-')}&wires=0`, /110 lights and holes, but .* at most 100/],
    ['?level=1&wires=1', /its own rules/],
    ['?board=ring&wrap=maybe', /“wrap” must be 1 or 0/],
    ['?board=ring&warp=1', /probably say “wrap”/],
    ['?bord=ring', /probably say “board”/],
    ['?board=ring&board=cross', /twice/],
    ['?board=ring&level=3', /more than one puzzle/],
    ['?beat=4', /no board/],
    ['?level=141', /from 1 to 140/],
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
    expect(english(parseLink(search, TODAY).error)).toMatch(cause);
  });

  it.each([
    [{ rows: 9, columns: 9, press: 'knight', wrap: true }, /too many solutions to play: 16,777,216, .* 65,536/],
    [{ rows: 10, columns: 10 }, /10 rows of 10, but a game has 3 to 9/],
    [{ rows: 1, columns: 9 }, /1 row of 9/],
  ])('leads to the editor when its board is not for playing: %j', (rules, cause) => {
    const board = filledBoard({ ...PLAIN, ...rules }, 0);
    const { error, forEditor } = parseLink(formatBoardQuery(board), TODAY);
    expect([english(error), forEditor]).toEqual([expect.stringMatching(cause), { board, isSolvable: true }]);
  });

  it('plays a board with exactly 65,536 solutions', () => {
    const most = ALL_SHAPES.find((other) => solutionCount(other) === 65_536);
    expect(parseLink(formatBoardQuery(boardSolvedBy(most, [0])), TODAY).kind).toBe('puzzle');
  });

  it.each([
    '?board=WIRED-30212&states=4&wires=3.1-1.2.3-0-3.4.5-3.5.',
    '?board=wired-30212&amp;states=4&amp;wires=1.3–1.2.3–0–3.4%0D%0A.5–3.5',
  ])('reads wires that were retyped or mailed: %s', (search) => {
    expect(formatDrawingLink(parseDrawingLink(search, TODAY).value)).toBe(
      'board=wired-30212&states=4&wires=1.3-1.2.3-0-3.4.5-3.5',
    );
  });

  it('folds a wired row that is too long to show, and keeps the numbers of its lights', () => {
    const wires = range(22).map((cell) => cell + 1);
    const { start } = parseLink(`?board=wired-${'0'.repeat(22)}&wires=${wires.join('-')}`, TODAY).puzzle;
    expect([start.rows, start.columns, start.holes, parOf(start)]).toEqual([5, 5, [22, 23, 24], 22]);
  });

  it('plays 100 lights with nearly every wire there can be, and keeps its result', () => {
    const wires = range(100).map((from) => range(100).filter((to) => to !== from));
    const start = boardSolvedBy({ ...PLAIN, rows: 10, columns: 10, press: 'wired', wires }, [7]);
    expect(parseLink(formatBoardQuery(start), TODAY).puzzle).toEqual({ start });
    expect(parseWith(switches.schema, win(switches.scoreOf(gameOn(start, [7])))).ok).toBe(true);
  });

  it.each([
    ['goal=maybe', /must be on, off, same or rows of lights/],
    ['goal=111-101', /its rows have “3, 3” lights, but the board’s have “3, 3, 3”/],
    ['goal=111-121-111', /holds “2”, but the board’s lights go from 0 to 1/],
  ])('to the editor is refused with its cause: %s', (goal, cause) => {
    expect(english(parseDrawingLink(`?board=010-000-010&${goal}`, TODAY).error)).toMatch(cause);
  });

  it('gives each set of rules its own key, and a classic name only to the usual ones', () => {
    const boards = ALL_RULES.flatMap((rules) => [[], [0], [1]].map((holes) => ({ ...RING, ...rules, holes })));
    expect(new Set(boards.map(shapeKeyOf)).size).toBe(48);
    expect(boards.filter(classicName)).toEqual([RING]);
  });

  it('plays on, with a remark, when only the count to beat is wrong', () => {
    const { remark, ...link } = parseLink('?board=ring&beat=x', TODAY);
    expect(link).toEqual({ kind: 'puzzle', puzzle: { start: RING } });
    expect(english(remark)).toContain('“beat”');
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
        if (link.kind === 'refused') expect(english(link.error)).toMatch(/^.{20,200}$/su);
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
    expect(
      english(switches.parse({ attempt: ATTEMPT, moves: [], undone: [], ...fields }, 'board=cross', 1).error),
    ).toMatch(cause);
  });

  it('of a wired board that was released still opens', () => {
    const { puzzle: query, text: stored } = released.wiredSave;
    expect(boardOf(openSave(switches, query, stored).value).lights).toEqual([0, 0, 3, 1, 2]);
  });

  it('is damaged if it holds a press of a light with no wires', () => {
    const data = { attempt: ATTEMPT, moves: [1], undone: [] };
    expect(english(switches.parse(data, 'board=wired-00&wires=1.2-0', 1).error)).toMatch(/no wires/);
  });

  it('is damaged if it holds a press in a hole', () => {
    expect(english(switches.parse({ attempt: ATTEMPT, moves: [4], undone: [] }, 'board=000-0h0-000', 1).error)).toMatch(
      /hole/,
    );
  });

  it('replays or is refused, whatever it holds', () => {
    fc.assert(
      fc.property(hostileText([text]), (stored) => {
        const save = openSave(switches, puzzle, stored);
        if (save.kind === 'valid') expect(boardOf(save.value).lights.join('')).toMatch(/^[01]{25}$/);
        else expect(save.kind === 'newer' || english(save.error).length > 0).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});
