// What stands above the board in a game of Switches: the puzzle's name, or the victory, and the counts.
import { memo, type ReactElement } from 'react';
import { RuleThumbnail } from '@/app/(switches)/_board/rule-picture';
import { Readout } from '@/components/game-layout';
import { useToday } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { describeDate } from '@/lib/shared/dates';
import { joinWithCommas } from '@/lib/shared/messages';
import { capitalise } from '@/lib/shared/words';
import { describeOtherRules, nameOf } from '@/lib/switches/describe';
import type { Game } from '@/lib/switches/game';
import { achievableBeat } from '@/lib/switches/link';
import { chapterOf } from '@/lib/switches/path';
import type { Puzzle } from '@/lib/switches/puzzle';
import { hasPlainRules, type Shape } from '@/lib/switches/rules';
import { Scoreboard, Title } from './frame';
import { type SwitchesController, usePar } from './use-switches';
import { Reward } from './won';

export function GameStatus({ game, controller }: { game: Game; controller: SwitchesController }): ReactElement {
  const t = useTranslator();
  const { puzzle, moves, attempt } = game;
  const par = usePar(game);
  const beat = achievableBeat(game.beat, par);
  const isWon = controller.snapshot.matches('won');
  const victory = (
    <div className="flex items-center gap-2.5">
      <Title>{t('Victory')}</Title>
      <Reward game={game} par={par} />
    </div>
  );
  const origin = (
    <>
      <Origin puzzle={puzzle} />
      {attempt.helped && <span className="rounded-full bg-raised px-2">{t('With help')}</span>}
    </>
  );
  return (
    <div data-accent={isWon ? 'victory' : undefined}>
      <Scoreboard
        above={isWon ? t(nameOf(puzzle)) : origin}
        title={isWon ? victory : <Title>{t(nameOf(puzzle))}</Title>}
        presses={moves.length}
        par={par}
      >
        {beat !== undefined && <Readout label={t('To beat')} hook="beat" value={beat} isHidden={isWon} />}
        {!isWon && !hasPlainRules(puzzle.start) && <RuleReadout shape={puzzle.start} />}
      </Scoreboard>
    </div>
  );
}

/** Says where a puzzle comes from: its date, its place on the path, or else its rules. */
const Origin = memo(function Origin({ puzzle: { start, daily, twist, level } }: { puzzle: Puzzle }): ReactElement {
  const t = useTranslator();
  const today = useToday();
  if (daily) {
    const isThisYear = daily.slice(0, 4) === today?.slice(0, 4);
    const date = describeDate(daily, { day: 'numeric', month: 'short', year: isThisYear ? undefined : 'numeric' });
    return <span>{twist ? t('Twist, {date}', { date }) : t(date)}</span>;
  }
  if (level) return <PlaceInChapter level={level} />;
  // The holes can be seen on the board, so they need no words.
  const rules = joinWithCommas(describeOtherRules({ ...start, holes: [] }));
  return <span className="empty:hidden">{capitalise(t(rules))}</span>;
});

function PlaceInChapter({ level }: { level: number }): ReactElement {
  const t = useTranslator();
  const { name, levels } = chapterOf(level);
  // Translators: The place of a level in its chapter, such as "4 of 10".
  const place = t('{number} of {total}', { number: levels.indexOf(level) + 1, total: levels.length });
  return (
    <>
      {t(name)}
      <span role="img" aria-label={place} className="flex gap-0.5">
        {levels.map((other) => (
          <span
            key={other}
            className={`h-1.5 rounded-full forced-colors:bg-[CanvasText] ${other === level ? 'w-3.5 bg-accent' : 'w-1.5 bg-muted/35'}`}
          />
        ))}
      </span>
    </>
  );
}

/** The tip that explains an unusual rule goes away. This picture stays, since a board does not show its rule. */
const RuleReadout = memo(function RuleReadout({ shape }: { shape: Shape }): ReactElement {
  const t = useTranslator();
  return (
    <div className="self-center">
      <dt className="sr-only">{t('Rule')}</dt>
      <dd>
        <RuleThumbnail shape={shape} className="size-6 roomy:size-7" />
      </dd>
    </div>
  );
});
