import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { Announcer, Readout, Readouts } from '@/components/game-layout';
import { useResults } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { lineageIdOf } from '@/lib/shared/definition';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { bestScore, describeSpeed, formatLink, smashicon } from '@/lib/smashicon/definition';
import { describeRoad, describeSource, linkOf, ratingOf, type Run, scoreOf } from '@/lib/smashicon/run';
import { type Phase, type SmashiconActor, useRun } from './use-smashicon';

/** The best score for the run's account and speed, and whether the run has finished above all the others. */
export function useBest(actor: SmashiconActor): { best?: number; isNewBest: boolean } {
  const link = useRun(actor, linkOf);
  const attempt = useSelector(actor, ({ context }) => context.attempt);
  const finished = useSelector(actor, ({ context: { game } }) => (game?.ended ? game : undefined));
  const results = useResults(smashicon, { puzzles: link ? formatLink(link) : '', except: attempt });
  const best = results && bestScore(results);
  if (!results || !finished) return { best, isNewBest: false };
  const otherRuns = results.filter((result) => lineageIdOf(result) !== lineageIdOf(finished.attempt));
  return { best, isNewBest: finished.tally.score > (bestScore(otherRuns) ?? 0) };
}

export function Scoreboard({ actor, best }: { actor: SmashiconActor; best?: number }): ReactElement {
  const t = useTranslator();
  return (
    <div className="smashicon-scoreboard relative h-16.5 roomy:h-20">
      <div className="sealed space-y-0.5 roomy:space-y-1">
        <Progress actor={actor} />
        <Readouts className="gap-x-4! roomy:gap-x-8!">
          <Score actor={actor} />
          <Readout label={t('Best')} hook="best" value={best} />
        </Readouts>
      </div>
    </div>
  );
}

function Progress({ actor }: { actor: SmashiconActor }): ReactElement {
  const t = useTranslator();
  const isPractice = useRun(actor, ({ source }) => source === 'practice');
  const login = useRun(actor, ({ account }) => account.login);
  const [passed, total, interval] = useRun(actor, (run) => [run.passed, run.total, run.interval]) ?? [0, 0, 0];
  return (
    <p className="flex justify-center gap-1 text-sm whitespace-nowrap text-muted tabular-nums roomy:text-base">
      <b dir="auto" translate={isPractice ? undefined : 'no'} className="truncate text-accent">
        {isPractice ? t('Practice') : login}
      </b>
      {/* Translators: How many of the followers on the road the player has passed. */}
      <span>{`· ${t('{passed, number} of {total, number}', { passed, total })}`}</span>
      <span className="smashicon-speed">{`· ${t(describeSpeed(interval))}`}</span>
    </p>
  );
}

function Score({ actor }: { actor: SmashiconActor }): ReactElement {
  const t = useTranslator();
  const hits = useRun(actor, ({ blocks, stars }) => ({ blocks, stars }));
  return (
    <>
      <Readout label={t('Score')} hook="score" value={hits && scoreOf(hits)} />
      <Readout label={t('Blocks')} hook="blocks" value={hits?.blocks} />
      <Readout label={t('Stars')} hook="stars" value={hits?.stars} />
    </>
  );
}

function announce(run: Run, phase: Phase): Message {
  if (phase === 'finished') {
    const values = { score: scoreOf(run), possible: run.possible };
    return joinSentences([
      msg('Finished with {score, number} out of {possible, number}.', values),
      ratingOf(run).verdict,
    ]);
  }
  if (phase === 'paused') return joinSentences([msg('Paused.'), describeRoad(run)]);
  const source = run.steps === 0 ? describeSource(run) : undefined;
  return source ?? describeRoad(run);
}

/** Describes the road to a screen reader. */
export function Commentary({
  actor,
  phase,
  isNewBest,
}: {
  actor: SmashiconActor;
  phase: Phase;
  isNewBest: boolean;
}): ReactElement {
  const t = useTranslator();
  const praise = isNewBest && msg('That is your new best!');
  // The selector gives words, because a new message would count as a change, and render this at every frame.
  const text = useRun(actor, (run) => t(joinSentences([announce(run, phase), praise])));
  return <Announcer text={text ?? ''} />;
}
