import type { ReactElement } from 'react';
import { type CatalogueEntry, Figures, ThumbnailFrame } from '@/components/entry';
import { useTranslator } from '@/components/language';
import { lineageIdOf } from '@/lib/shared/definition';
import { highest, range } from '@/lib/shared/lists';
import { bestLevels, simon, type SimonResult } from '@/lib/simon/definition';
import { type Game, levelOf } from '@/lib/simon/game';
import { type TurnsGame, turnStateOf } from '@/lib/simon/turns';
import { takeTurns, type TurnsResult } from '@/lib/simon/turns-definition';
import picture from './picture.svg';

function Statistics({ results }: { results: SimonResult[] }): ReactElement {
  const t = useTranslator();
  const bests = bestLevels(results);
  // A game that was stopped and brought back, or was continued on two devices, has several endings but counts once.
  const countGames = (isCounted: (ending: SimonResult) => boolean): number =>
    new Set(results.filter((result) => result.outcome !== 'unfinished' && isCounted(result)).map(lineageIdOf)).size;
  const figures = [
    { label: t('Played'), value: countGames(() => true) },
    { label: t('Won'), value: countGames(({ outcome }) => outcome === 'won') },
    { label: t('Helped'), value: countGames(({ helped }) => helped) },
    { label: t('Best level'), value: bests.normal },
    // Translators: The highest level cleared in the Strict mode.
    { label: t('Best strict'), value: bests.strict },
  ];
  return <Figures figures={figures} />;
}

function TurnsStatistics({ results }: { results: TurnsResult[] }): ReactElement {
  const t = useTranslator();
  const figures = [
    { label: t('Played'), value: results.length },
    { label: t('Most steps'), value: highest(results.map(({ steps }) => steps)) },
  ];
  return <Figures figures={figures} />;
}

/** A thumbnail of the toy. `litFraction`, from 0 to 1, decides how many of its four pads are lit. */
function Pads({ litFraction }: { litFraction: number }): ReactElement {
  return (
    <ThumbnailFrame side={24}>
      {range(4).map((quarter) => (
        <path
          key={quarter}
          d="M12.7 2.5a9.5 9.5 0 0 1 8.8 8.8h-5.3a4.3 4.3 0 0 0-3.5-3.5z"
          transform={`rotate(${quarter * 90} 12 12)`}
          opacity={quarter / 4 < litFraction ? 1 : 0.3}
        />
      ))}
    </ThumbnailFrame>
  );
}

export const simonEntry: CatalogueEntry<Game, SimonResult> = {
  definition: simon,
  picture,
  Thumbnail: ({ game }) => <Pads litFraction={levelOf(game) / game.puzzle.levels} />,
  Statistics,
};

export const turnsEntry: CatalogueEntry<TurnsGame, TurnsResult> = {
  definition: takeTurns,
  sharesPage: true,
  Thumbnail: ({ game }) => <Pads litFraction={turnStateOf(game).queue.length / 4} />,
  Statistics: TurnsStatistics,
};
