import type { ReactElement } from 'react';
import { Tool } from '@/components/button';
import { CheckButton } from '@/components/fields';
import { REDO, UNDO } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { isPattern } from '@/lib/switches/drawing';
import { type Board, filledBoard, litBoard } from '@/lib/switches/rules';
import { atGoal, DRAWING_LIGHTS, edit, type Mode, type ModeProps, solvableOrAtGoal } from './modes';
import { isBlank, TOOL_CLASSES } from './verdict';

/** The buttons under the verdict. The first row has those that the present board needs most. */
export function Tools({ editing, mode, setMode }: ModeProps): ReactElement {
  const t = useTranslator();
  const { drawing, shown, ticks, undo, redo, tick, draw } = editing;

  function choose(name: Mode['name']): void {
    setMode({ name });
    // A puzzle is made by pressing a board that has been won, so a blank one becomes the goal.
    if (name === 'pressing') edit(editing, isBlank(editing) ? atGoal : solvableOrAtGoal);
  }

  const modeButton = (name: Mode['name'], label: string): ReactElement => (
    <CheckButton checked={mode.name === name} onChange={(isOn) => choose(isOn ? name : 'lights')}>
      {label}
    </CheckButton>
  );

  function fill(change: (board: Board) => Board): void {
    if (mode.name === 'goal') return edit(editing, (old) => ({ ...old, goal: change(old.board).lights }));
    setMode(DRAWING_LIGHTS);
    draw(({ drawing: { board, goal } }) => ({ drawing: { board: change(board), goal }, from: 'hand' }));
  }

  return (
    <>
      <div className="flex flex-wrap gap-1.5 roomy:gap-2">
        <Tool name={t('Undo')} icon={UNDO} className={TOOL_CLASSES} repeats unavailable={!undo} onClick={undo} />
        <Tool name={t('Redo')} icon={REDO} className={TOOL_CLASSES} unavailable={!redo} onClick={redo} />
        {shown === 'solution' ? (
          <Tool
            // Translators: A tick is the check mark on a press of the solution that has been done.
            name={t('Clear ticks')}
            className={TOOL_CLASSES}
            unavailable={ticks.length === 0}
            onClick={() => tick(() => [])}
          />
        ) : (
          <>
            {drawing.board.wires && modeButton('wires', t('Wires'))}
            {isPattern(drawing.goal) && modeButton('goal', t('Draw goal'))}
          </>
        )}
      </div>
      <div className="flex flex-wrap gap-1.5 *:basis-14 roomy:gap-2">
        {modeButton('pressing', t('Draw by pressing'))}
        {modeButton('holes', t('Cut holes'))}
        <Tool name={t('All dark')} className="h-auto min-h-11" onClick={() => fill((board) => filledBoard(board, 0))} />
        <Tool name={t('All lit')} className="h-auto min-h-11" onClick={() => fill(litBoard)} />
      </div>
    </>
  );
}
