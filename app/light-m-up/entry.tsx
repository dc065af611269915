import type { ReactElement } from 'react';
import { type Entry, Figures, Tile } from '@/components/entry';
import { Readout } from '@/components/readout';
import { lightMUp, type LightMUpResult, tallyOf } from '@/lib/light-m-up/definition';
import { type Game, rowsOf } from '@/lib/light-m-up/game';
import { PLACES, ROWS } from '@/lib/light-m-up/rules';
import { range } from '@/lib/shared/lists';
import { plural } from '@/lib/shared/words';
import picture from './picture.svg';

function Statistics({ results }: { results?: LightMUpResult[] }): ReactElement {
  const tally = results && tallyOf(results);
  const winsByRows = range(ROWS).map((index) => tally?.scores.filter((rows) => rows === index + 1).length ?? 0);
  const most = Math.max(1, ...winsByRows);

  return (
    <>
      <Figures>
        <Readout label="Wins" value={tally?.wins} />
        <Readout label="Losses" value={tally?.losses} />
        <Readout label="Fewest rows" value={tally?.best} />
      </Figures>
      <div>
        <h3 className="eyebrow mb-2">Wins without help, by rows used</h3>
        <div className="grid grid-cols-9 gap-1 text-center text-xs font-semibold tabular-nums">
          {winsByRows.map((wins, index) => (
            <div key={index} role="img" aria-label={`${plural(index + 1, 'row')}: ${plural(wins, 'win')}`}>
              <div className="h-4">{wins || ''}</div>
              <div className="h-12 overflow-hidden rounded-md bg-raised">
                <div
                  className="h-full origin-bottom bg-accent forced-colors:bg-[CanvasText]"
                  style={{ scale: `1 ${wins / most}` }}
                />
              </div>
              <div className="mt-1 text-muted">{index + 1}</div>
            </div>
          ))}
        </div>
      </div>
    </>
  );
}

/** The answers to the last four rows. */
function Thumbnail({ game }: { game: Game }): ReactElement {
  const rows = rowsOf(game).slice(-PLACES);
  return (
    <Tile side={24}>
      {range(PLACES * PLACES).map((cell) => {
        const [row, place] = [Math.floor(cell / PLACES), cell % PLACES];
        const { exact = 0, near = 0 } = rows[row] ?? {};
        const look =
          place < exact
            ? 'stroke-(--on-dark)'
            : place < exact + near
              ? 'fill-none stroke-(--night-ink)'
              : 'fill-(--night-line)';
        return <circle key={cell} cx={4.5 + place * 5} cy={4.5 + row * 5} r={1.5} strokeWidth={0.8} className={look} />;
      })}
    </Tile>
  );
}

export const lightMUpEntry: Entry<Game, LightMUpResult> = { definition: lightMUp, picture, Thumbnail, Statistics };
