import { type ReactElement, useMemo } from 'react';
import { QuietPatterns } from '@/app/(switches)/_board/patterns';
import { useTranslator } from '@/components/language';
import { Tip, useTip } from '@/components/tips';
import { type Game, goForParDots, type Pencil } from '@/lib/switches/game';
import type { Puzzle } from '@/lib/switches/puzzle';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import { occasionOf, type SwitchesController } from './use-switches';

type PencilToolsProps = { game: Game; pencil: Pencil; par: number; controller: SwitchesController };

const patternsOf = ({ start }: Puzzle): number[][] => fewQuietPatterns(start) ?? [];

/** Explains the dots of Go for par, and the patterns if the board has any. */
export function PencilTip({ game, par }: { game: Game; par: number }): ReactElement {
  const t = useTranslator();
  const offersPatterns = useMemo(() => patternsOf(game.puzzle).length > 1, [game.puzzle]);
  const isShown = useTip(offersPatterns ? 'patterns' : 'dots', occasionOf(game));
  const isTooLong = game.moves.length + goForParDots(game).length > par;
  const text =
    offersPatterns && isTooLong ? t('Pick the pattern that gives the fewest dots.') : t('Press every dot to win.');
  return <Tip>{isShown && text}</Tip>;
}

/**
 * In Go for par, dots on the board show the presses of the player's earlier win. This counts them, and offers the quiet
 * patterns: sets of presses that change no light, so that adding one gives another solution, which may be shorter.
 */
export function PencilTools({ game, pencil, par, controller }: PencilToolsProps): ReactElement {
  const t = useTranslator();
  const { start } = game.puzzle;
  const patterns = useMemo(() => patternsOf(game.puzzle), [game.puzzle]);
  const offersPatterns = patterns.length > 1;

  const left = goForParDots(game).length;
  const total = game.moves.length + left;
  const count = <b className="block text-ink">{t('{count, plural, one {# dot} other {# dots}}', { count: left })}</b>;
  if (total === par && game.moves.length > 0) {
    return (
      <p>
        {count} {t('Press them to make par.')}
      </p>
    );
  }
  if (!offersPatterns) {
    return (
      <p>
        {count}
        {total === par
          ? t('These are the presses that you needed.')
          : t('They win in {total, plural, one {{total} press} other {{total} presses}}. Can you find a shorter way?', {
              total,
            })}
      </p>
    );
  }
  // Translators: The total is a number of presses: those made so far, and the dots that are left.
  const advice = game.moves.length > 0 ? t('That is {total} in all.', { total }) : t('Try a pattern.');
  return (
    <>
      <p role="status" className="w-20 shrink-0 text-xs/4 roomy:w-22 roomy:text-sm/4">
        {count} {total === par ? t('That is par!') : advice}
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
