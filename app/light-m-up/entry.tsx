import type { ReactElement } from 'react';
import { Bars, type CatalogueEntry, Figures, ThumbnailFrame } from '@/components/entry';
import { useTranslator } from '@/components/language';
import { lightMUp, type LightMUpResult, tallyOf } from '@/lib/light-m-up/definition';
import { type Game, rowsOf } from '@/lib/light-m-up/game';
import type { MatchGame } from '@/lib/light-m-up/match';
import { lightMUpMatch, type MatchResult } from '@/lib/light-m-up/match-definition';
import { PLACES, ROWS } from '@/lib/light-m-up/rules';
import { range, sum } from '@/lib/shared/lists';
import picture from './picture.svg';

function Statistics({ results }: { results: LightMUpResult[] }): ReactElement {
  const t = useTranslator();
  const tally = tallyOf(results);
  const bars = range(ROWS).map((index) => ({
    label: String(index + 1),
    name: t('{count, plural, one {# row} other {# rows}}', { count: index + 1 }),
    count: tally.scores.filter((rows) => rows === index + 1).length,
  }));
  return (
    <>
      <Figures
        figures={[
          { label: t('Wins'), value: tally.wins },
          { label: t('Losses'), value: tally.losses },
          { label: t('Fewest rows'), value: tally.best },
        ]}
      />
      <Bars title={t('Wins without help, by rows used')} bars={bars} />
    </>
  );
}

function MatchStatistics({ results }: { results: MatchResult[] }): ReactElement {
  const t = useTranslator();
  const figures = [
    // Translators: How many contests between two players have been played.
    { label: t('Matches'), value: results.length },
    { label: t('Rounds'), value: sum(results.map(({ rounds }) => rounds)) },
  ];
  return <Figures figures={figures} />;
}

function dotClassName(place: number, exact: number, near: number): string {
  if (place < exact) return 'stroke-(--on-dark)';
  if (place < exact + near) return 'fill-none stroke-(--night-ink)';
  return 'fill-(--night-line)';
}

/** Draws the answers to the last four rows as dots. */
function Thumbnail({ game }: { game: Game }): ReactElement {
  const rows = rowsOf(game).slice(-PLACES);
  return (
    <ThumbnailFrame side={24}>
      {range(PLACES * PLACES).map((cell) => {
        const [row, place] = [Math.floor(cell / PLACES), cell % PLACES];
        const { exact = 0, near = 0 } = rows[row] ?? {};
        const look = dotClassName(place, exact, near);
        return <circle key={cell} cx={4.5 + place * 5} cy={4.5 + row * 5} r={1.5} strokeWidth={0.8} className={look} />;
      })}
    </ThumbnailFrame>
  );
}

export const lightMUpEntry: CatalogueEntry<Game, LightMUpResult> = {
  definition: lightMUp,
  picture,
  Thumbnail,
  Statistics,
};

export const matchEntry: CatalogueEntry<MatchGame, MatchResult> = {
  definition: lightMUpMatch,
  sharesPage: true,
  Thumbnail,
  Statistics: MatchStatistics,
};
