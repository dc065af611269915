import { type ReactElement, type ReactNode, useMemo } from 'react';
import { QuietPatterns } from '@/app/(switches)/_board/patterns';
import { RulePicture } from '@/app/(switches)/_board/rule-picture';
import { Link } from '@/components/button';
import { useResults, useToday } from '@/components/hooks';
import type { LocalDate } from '@/lib/shared/dates';
import { PAGES, TODAYS_PUZZLE } from '@/lib/shared/routes';
import { plural } from '@/lib/shared/words';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { describeRule } from '@/lib/switches/describe';
import { type Game, goForParDots, type Pencil } from '@/lib/switches/game';
import { lessonFor, LESSONS } from '@/lib/switches/lessons';
import { achievableBeat } from '@/lib/switches/link';
import { dailyBoard } from '@/lib/switches/puzzle';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import type { Shape } from '@/lib/switches/rules';
import type { SwitchesController } from './use-switches';

interface PlayCaptionProps {
  game: Game;
  par: number;
  controller: SwitchesController;
}

/**
 * The text between the board and its tools, while no hint is showing. There is room for only one thing, so it shows the
 * first that applies: the tools of Go for par, some news or the offer of a lesson, or else the rule of the game.
 */
export function PlayCaption({ game, par, controller }: PlayCaptionProps): ReactElement {
  const today = useToday();
  const { puzzle, pencil } = game;
  if (pencil) return <PencilTools game={game} pencil={pencil} par={par} controller={controller} />;

  const lesson = lessonFor(game, par);
  // Today's puzzle is offered to somebody who has come back to an old daily, or to any other game that they had left.
  const isPastDaily = Boolean(today && puzzle.daily && puzzle.daily < today);
  const offersToday = today && puzzle.daily !== today && (isPastDaily || controller.resumed);
  const offer = offersToday && <TodaysPuzzle today={today} />;
  const news = describeNews(game, controller.resumed);
  if (!news && !lesson) {
    return (
      <Rule shape={puzzle.start} goal={describeGoal(achievableBeat(game.beat, par), par)}>
        {offer || describeRule(puzzle.start)}
      </Rule>
    );
  }
  return (
    <p>
      {news && <span className="block">{news}</span>}
      {lesson && (
        <span className="block">
          Stuck? Try a lesson:{' '}
          <Link to={`${PAGES.learn}?lesson=${lesson}`} className="text-link">
            {LESSONS[lesson - 1].title}
          </Link>
        </span>
      )}
      {offer}
    </p>
  );
}

function describeNews({ earlier, moves }: Game, isResumed = false): string | undefined {
  if (earlier && moves.length === 0) return 'Restarted. Undo brings your presses back.';
  return isResumed ? 'Resumed where you left off.' : undefined;
}

function describeGoal(beat: number | undefined, par: number): string {
  if (beat === undefined) return 'Turn every light on.';
  return `A friend lit them all in ${beat}. Can you ${beat === par ? 'match' : 'beat'} that?`;
}

function Rule({ shape, goal, children }: { shape: Shape; goal: string; children: ReactNode }): ReactElement {
  const picture = useMemo(
    () => <RulePicture shape={shape} size={shape.states === 3 ? 'size-7 roomy:size-9' : 'size-10 roomy:size-13'} />,
    [shape],
  );
  return (
    <>
      {picture}
      <p className="text-left text-xs/3.5 roomy:text-sm/4">
        <b className="font-semibold text-ink">{goal}</b> {children}
      </p>
    </>
  );
}

/** A link to today's daily. It shows nothing once the player has won that puzzle. */
export function TodaysPuzzle({ today }: { today: LocalDate }): ReactElement | undefined {
  const puzzle = useMemo(() => formatBoardQuery(dailyBoard(today)), [today]);
  const results = useResults(switches, { puzzle });
  if (!results || results.some(({ daily }) => daily === today)) return undefined;
  return (
    <span className="block text-sm/4.5 sideways:text-xs/4 roomy:text-base/5.5">
      <Link to={TODAYS_PUZZLE} className="text-link">
        Today’s puzzle is waiting
      </Link>
    </span>
  );
}

/**
 * In Go for par, dots on the board show the presses of the player's earlier win. This counts them, and offers the quiet
 * patterns: sets of presses that change no light, so that adding one gives another solution, which may be shorter.
 */
function PencilTools({ game, pencil, par, controller }: PlayCaptionProps & { pencil: Pencil }): ReactElement {
  const { start } = game.puzzle;
  const patterns = useMemo(() => fewQuietPatterns(start) ?? [], [start]);
  const left = goForParDots(game).length;
  const total = game.moves.length + left;
  const count = <b className="block text-ink">{plural(left, 'dot')}</b>;
  if (total === par && game.moves.length > 0) return <p>{count} to go, for par.</p>;
  if (patterns.length < 2) {
    return (
      <p>
        {count}
        {total === par ? 'Your presses, without the repeats.' : `They win in ${total}. Can you find a shorter way?`}
      </p>
    );
  }
  const advice = game.moves.length > 0 ? `makes ${total} in all` : 'Try a pattern';
  return (
    <>
      <p role="status" className="w-20 shrink-0 text-sm/4">
        {count} {total === par ? 'That is par!' : advice}
      </p>
      <QuietPatterns
        shape={start}
        patterns={patterns}
        chosen={pencil.pattern}
        onChoose={(pattern) => controller.send({ type: 'LAY_PATTERN', pattern })}
      />
    </>
  );
}
