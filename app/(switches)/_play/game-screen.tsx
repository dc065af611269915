import { type ReactElement, useMemo } from 'react';
import { BoardView, KEYS } from '@/app/(switches)/_board/board';
import { Button } from '@/components/button';
import { GameLayout, HelpNote } from '@/components/game-layout';
import { useKeys } from '@/components/keys';
import { Readout, Readouts } from '@/components/readout';
import { describePuzzle, describeRule } from '@/lib/switches/describe';
import { boardOf, canUndo, type Game } from '@/lib/switches/game';
import { parOf } from '@/lib/switches/solver';
import { hintOf } from './commentary';
import { Caption, PlayingTools, Status, Title, type Tool } from './frame';
import type { Switches } from './use-switches';
import { WonControls, WonStatus } from './won';

function advice({ puzzle, moves, earlier }: Game, resumed?: boolean): string {
  if (earlier && moves.length === 0) return 'Restarted. Undo brings your presses back.';
  return resumed ? 'Resumed where you left off.' : describeRule(puzzle.start);
}

/** Playing and won share one board, so that the last press keeps its focus as the lights turn cyan. */
export function GameScreen({ game, table }: { game: Game; table: Switches }): ReactElement {
  const { snapshot, send, link, resumed, fresh } = table;
  const remark = link?.kind === 'puzzle' ? link.remark : undefined;
  const { puzzle, moves, undone, beat, attempt } = game;
  const par = useMemo(() => parOf(puzzle.start) ?? 0, [puzzle]);
  const won = snapshot.matches('won');
  const showing = snapshot.matches({ playing: 'showingSolution' });
  const hint = hintOf(game, snapshot);

  const actions: Record<Tool, () => void> = {
    Undo: () => send({ type: 'UNDO' }),
    Redo: () => send({ type: 'REDO' }),
    Hint: () => send({ type: 'HINT' }),
    Restart: () => send({ type: 'RESTART', attempt: fresh(puzzle).attempt }),
    Abort: () => send({ type: 'ABORT' }),
  };
  useKeys(KEYS, { Undo: actions.Undo, Redo: actions.Redo, Hint: actions.Hint, Restart: actions.Restart });

  const status = (
    <Status title={<Title>Tap a switch</Title>}>
      <Readouts>
        <Readout label="Presses" name="presses" value={moves.length} />
        <Readout label="Par" name="par" value={par} />
      </Readouts>
    </Status>
  );
  const controls = (
    <>
      <Caption>
        {hint && (
          <>
            <p className="text-left font-medium text-ink">{hint.text}</p>
            <Button
              className="min-h-10 px-3 text-sm"
              onClick={() => send({ type: showing ? 'STOP_SOLUTION' : 'SHOW_SOLUTION' })}
            >
              {showing ? 'Stop' : 'Show solution'}
            </Button>
          </>
        )}
        {!hint && remark && (
          <p role="alert" className="text-danger">
            {remark}
          </p>
        )}
        {!hint && !remark && (
          <p>
            <b className="font-semibold text-ink">{describePuzzle(puzzle)}</b>
            {beat !== undefined && <b className="font-semibold text-accent"> · {beat} to beat</b>}
            {attempt.helped && ' · helped'}
            <span className="block">{advice(game, resumed)}</span>
          </p>
        )}
      </Caption>
      <PlayingTools actions={actions} spent={{ Undo: !canUndo(game), Redo: undone.length === 0 }} />
      <HelpNote>
        {attempt.helped ? 'With help, a win earns a tick but no stars.' : 'Hint counts as help: a tick, but no stars.'}
      </HelpNote>
    </>
  );

  return (
    <GameLayout
      status={won ? <WonStatus game={game} par={par} /> : status}
      controls={won ? <WonControls game={game} par={par} table={table} onRestart={actions.Restart} /> : controls}
    >
      <BoardView
        board={boardOf(game)}
        mode={won ? 'won' : 'playing'}
        hintCell={hint?.cell}
        outlined={hint?.row}
        onPress={(cell) => send({ type: 'PRESS', cell })}
      />
    </GameLayout>
  );
}
