import { type ReactElement, type ReactNode, useMemo } from 'react';
import { RulePicture } from '@/app/(switches)/_board/rule-picture';
import { Link } from '@/components/button';
import { useToday } from '@/components/hooks';
import { Sentence, useTranslator } from '@/components/language';
import type { LocalDate } from '@/lib/shared/dates';
import { type Message, msg } from '@/lib/shared/messages';
import { PAGES, TODAYS_PUZZLES } from '@/lib/shared/routes';
import { finishedChase } from '@/lib/switches/chase';
import { describeRule } from '@/lib/switches/describe';
import { firstTryOf } from '@/lib/switches/first-tries';
import type { Game } from '@/lib/switches/game';
import { LESSONS } from '@/lib/switches/lessons';
import { achievableBeat } from '@/lib/switches/link';
import { NEW_RULE_LEVELS } from '@/lib/switches/path';
import { dailyBoard, dailyKindOf, type Puzzle } from '@/lib/switches/puzzle';
import type { Shape } from '@/lib/switches/rules';
import { describeFirstTryAgainst } from '@/lib/switches/share';
import { adviceWhenStuck, type StuckAdvice } from '@/lib/switches/stuck';
import { twistBoard } from '@/lib/switches/twist';
import { PencilTools } from './pencil-tools';
import { ShareWinButton } from './share-win';
import { TableOffer } from './table-offer';
import { useBoardResults } from './use-board-results';
import { occasionOf, type SwitchesController } from './use-switches';

interface PlayCaptionProps {
  game: Game;
  par: number;
  controller: SwitchesController;
  /** Whether the player still needs to be shown what a press does on this board. */
  explainsPress: boolean;
}

/**
 * The text between the board and its tools, while no hint is showing. There is room for only one thing, so it shows the
 * first that applies: the tools of Go for par, the bottom-row table, some news, advice for a player who is stuck, or
 * else the rule of the game while that is new. A regular mostly sees nothing here.
 */
export function PlayCaption({ game, par, controller, explainsPress }: PlayCaptionProps): ReactNode {
  const t = useTranslator();
  const today = useToday();
  const { puzzle, pencil, moves } = game;
  if (pencil) return <PencilTools game={game} pencil={pencil} par={par} controller={controller} />;
  const chase = finishedChase(puzzle.start, moves);
  if (chase) return <TableOffer {...chase} occasion={occasionOf(game)} />;

  // Today's puzzle is offered to somebody who has come back to an old daily, or to any other game that they had left.
  const isPastDaily = Boolean(today && puzzle.daily && puzzle.daily < today);
  const offersToday = today && puzzle.daily !== today && (isPastDaily || controller.resumed);
  const offer = offersToday && <TodaysPuzzle today={today} from={puzzle} />;
  const news = describeNews(game, controller.resumed);
  if (news) {
    return (
      <p>
        <span className="block">{t(news)}</span>
        {offer}
      </p>
    );
  }
  const advice = adviceWhenStuck(game, par);
  if (advice) return <Stuck {...advice} />;
  if (!explainsPress) return offer;
  return <Rule shape={puzzle.start} goal={t(describeGoal(game, par))} offer={offer} />;
}

type EarlierWinProps = { puzzle: Puzzle; par: number; theirs: number; children: ReactNode };

/**
 * Takes the caption's place when a friend's link opens, until the first press. Somebody who has won that puzzle before
 * sees both counts, and can reply at once. Anybody else sees the usual caption, which is given as `children`.
 */
export function EarlierWin({ puzzle, par, theirs, children }: EarlierWinProps): ReactNode {
  const t = useTranslator();
  const first = firstTryOf(useBoardResults(puzzle.start) ?? []);
  if (!first) return children;
  return (
    <>
      <p className="flex-1 text-start">
        <b className="block text-ink">
          {first.helped
            ? t('You: {mine} with help · Friend: {theirs}', { mine: first.presses, theirs })
            : t('You: {mine} · Friend: {theirs}', { mine: first.presses, theirs })}
        </b>{' '}
        {t(describeFirstTryAgainst({ first }, theirs))}
      </p>
      <ShareWinButton
        primary
        win={{ puzzle, par, tries: { first } }}
        replyTo={theirs}
        className="gap-1 px-2.5 text-sm"
      />
    </>
  );
}

function Stuck({ idea, lesson }: StuckAdvice): ReactElement {
  const t = useTranslator();
  return (
    <p className={idea && 'text-xs/3.5 roomy:text-base/5'}>
      <b className="font-semibold text-ink">{t('Stuck?')}</b> {idea && t(idea)}{' '}
      {lesson && (
        <Sentence
          text="Try a lesson: <link>{title}</link>"
          values={{
            title: LESSONS[lesson - 1].title,
            link: (part) => (
              <Link to={`${PAGES.learn}?lesson=${lesson}`} className="text-link whitespace-nowrap">
                {part}
              </Link>
            ),
          }}
        />
      )}
    </p>
  );
}

function describeNews({ earlier, moves }: Game, isResumed = false): Message | undefined {
  if (earlier && moves.length === 0) return msg('You started again. Undo brings your presses back.');
  return isResumed ? msg('Resumed your game.') : undefined;
}

function describeGoal(game: Game, par: number): Message {
  const beat = achievableBeat(game.beat, par);
  // Translators: The score is the number of presses that the friend took. Fewer is better.
  if (beat === par) return msg('Can you match your friend’s {score}?', { score: beat });
  if (beat !== undefined) return msg('Can you beat your friend’s {score}?', { score: beat });
  return NEW_RULE_LEVELS.some((level) => level === game.puzzle.level)
    ? msg('Here is a new rule!')
    : msg('Turn every light on.');
}

/** A longer text needs the whole width of the smallest phone. The small picture beside the counts is still there. */
const MOST_CHARACTERS_BESIDE_PICTURE = 102;

/** A Chinese, Japanese or Korean character is about as wide as two letters. */
const widthInLetters = (text: string): number => text.replace(/[\u3000-\ud7af]/g, 'xx').length;

function Rule({ shape, goal, offer }: { shape: Shape; goal: string; offer: ReactNode }): ReactElement {
  const t = useTranslator();
  const picture = useMemo(
    () => <RulePicture shape={shape} size={shape.states === 3 ? 'size-7 roomy:size-9' : 'size-10 roomy:size-13'} />,
    [shape],
  );
  const rule = t(describeRule(shape));
  const hasRoom = widthInLetters(goal + rule) <= MOST_CHARACTERS_BESIDE_PICTURE;
  return (
    <>
      {hasRoom && picture}
      <p className={`text-xs/3.5 roomy:text-sm/4.5 ${hasRoom ? 'text-start' : ''}`}>
        <b className="font-semibold text-ink">{goal}</b> {offer || rule}
      </p>
    </>
  );
}

/**
 * A link to today's Twist, or to today's Classic from an older Classic. It shows nothing once either is won.
 */
export function TodaysPuzzle({ today, from }: { today: LocalDate; from: Puzzle }): ReactElement | undefined {
  const t = useTranslator();
  const [twist, classic] = useMemo(() => [twistBoard(today), dailyBoard(today)], [today]);
  const results = [useBoardResults(twist), useBoardResults(classic)];
  const isWaiting = results.every((wins) => wins?.every(({ daily }) => daily !== today));
  if (!isWaiting) return undefined;
  return (
    <span className="block">
      <Link to={TODAYS_PUZZLES[from.daily ? dailyKindOf(from) : 'twist']} className="text-link">
        {t('Today’s puzzle is waiting')}
      </Link>
    </span>
  );
}
