// The parts of the screen around the Switches board: the status above it, and the caption and the tools below it.
import { type ComponentProps, memo, type ReactElement, type ReactNode } from 'react';
import { UNMANAGED_CONTENT } from '@/app/(switches)/_board/board';
import { Button, ButtonLink } from '@/components/button';
import { Readout, Readouts } from '@/components/game-layout';
import { CLOSE, FLAG, HINT, MARKS, REDO, RESTART, SUN, UNDO } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { PAGES, TODAYS_PUZZLES } from '@/lib/shared/routes';
import { filledBoard, PLAIN } from '@/lib/switches/rules';

export const DARK_BOARD = filledBoard(PLAIN, 0);

/**
 * `hasDot` says whether the board has a dot to press. The prerendered page cannot know, so there it is undefined, and
 * the styles show the words if the first-paint script finds that the player is new.
 */
export function IdleStatus({ hasDot }: { hasDot?: boolean }): ReactElement {
  const t = useTranslator();
  return (
    <Status
      title={
        <h1
          translate="no"
          className="text-4xl font-extrabold tracking-tight text-accent roomy:text-5xl translated:text-3xl/8 translated:roomy:text-5xl"
        >
          Switches
        </h1>
      }
    >
      <p className="text-muted roomy:mt-1 roomy:text-xl translated:text-sm/4.5 translated:roomy:text-base/5.5">
        {t('Turn every light on.')}{' '}
        {hasDot !== false && (
          <b className={`text-ink ${hasDot ? '' : 'hidden in-data-[home=new]:inline'}`}>{t('Press the dot.')}</b>
        )}
      </p>
    </Status>
  );
}

/** A newcomer's next step is the dot on the board, so no button is the main one for them. */
export function IdleControls({ onNewGame, primary }: { onNewGame?: () => void; primary?: boolean }): ReactElement {
  const t = useTranslator();
  return (
    <Controls
      main={
        <>
          <ButtonLink primary={primary} icon={SUN} to={TODAYS_PUZZLES.classic}>
            {t('Daily puzzle')}
          </ButtonLink>
          <ButtonLink icon={FLAG} to={PAGES.levels}>
            {t('Levels')}
          </ButtonLink>
        </>
      }
      quiet={
        <>
          <ButtonLink quiet to={TODAYS_PUZZLES.twist}>
            {t('Twist')}
          </ButtonLink>
          <ButtonLink quiet to={PAGES.learn}>
            {t('Learn')}
          </ButtonLink>
          <ButtonLink quiet to={PAGES.editor}>
            {t('Solver')}
          </ButtonLink>
          <Button quiet disabled={!onNewGame} onClick={onNewGame}>
            {t('New game')}
          </Button>
        </>
      }
    />
  );
}

/** Grey boxes that hold the place of a returning player's home while it loads. */
export const HOME_PLACEHOLDER = (
  <div aria-hidden className="home pt-13 *:rounded-[1.25rem] *:bg-raised">
    <div className="h-72" />
    <div className="h-72" />
  </div>
);

type StatusProps = { above?: ReactNode; title: ReactNode; children: ReactNode };

/** The area above the board. It has the same height on every screen, so that the board does not move between them. */
export function Status({ above, title, children }: StatusProps): ReactElement {
  return (
    <div className="relative h-17 roomy:h-24">
      <div className="sealed flex flex-col items-center justify-center text-center">
        {above !== undefined && (
          <p className="flex h-4 shrink-0 items-center gap-2 text-xs/4 font-medium whitespace-nowrap text-muted roomy:h-5 roomy:text-[0.9375rem]/5">
            {above}
          </p>
        )}
        {title}
        {children}
      </div>
    </div>
  );
}

export function Title({ as: Heading = 'h1', children }: { as?: 'h1' | 'h2'; children: ReactNode }): ReactElement {
  return (
    <Heading className="h-7 shrink-0 text-2xl/7 font-bold whitespace-nowrap text-accent roomy:h-11 roomy:text-4xl/11">
      {children}
    </Heading>
  );
}

interface ControlsProps {
  /** The large buttons. */
  main?: ReactNode;
  /** The quiet buttons, which go under them. */
  quiet?: ReactNode;
  /** The few words between the board and the buttons. */
  children?: ReactNode;
}

/** The area under the board. Like the status, it has the same height on every screen, from home to the victory. */
export function Controls({ main, quiet, children }: ControlsProps): ReactElement {
  return (
    <div className="controls">
      <div className="controls-words">{children}</div>
      <div className="controls-main">{main}</div>
      <div className="controls-quiet">{quiet}</div>
    </div>
  );
}

/** A row among the words of `Controls`, for a sentence with a picture or a button beside it. */
export function Caption({ children }: { children?: ReactNode }): ReactElement {
  return <div className="flex items-center justify-center gap-2 empty:hidden roomy:gap-3">{children}</div>;
}

export type ToolActions = Record<'undo' | 'redo' | 'toggleMarks' | 'hint' | 'restart' | 'abort', () => void>;

interface ToolsProps {
  /** The prerendered page has no actions yet, so all of its tools are disabled. */
  actions?: ToolActions;
  canUndo?: boolean;
  canRedo?: boolean;
  hasMarks?: boolean;
}

const MainTools = memo(function MainTools({ actions, canUndo = true }: ToolsProps): ReactElement {
  const t = useTranslator();
  return (
    <>
      <Button icon={UNDO} disabled={!actions} repeats unavailable={!canUndo} onClick={actions?.undo}>
        {t('Undo')}
      </Button>
      <Button icon={HINT} disabled={!actions} onClick={actions?.hint}>
        {t('Hint')}
      </Button>
      <Button icon={RESTART} disabled={!actions} onClick={actions?.restart}>
        {t('Restart')}
      </Button>
    </>
  );
});

function QuietTool({ name, ...button }: ComponentProps<typeof Button> & { name: string }): ReactElement {
  return (
    <Button quiet title={name} className="w-14 flex-none" {...button}>
      <span className="sr-only">{name}</span>
    </Button>
  );
}

const QuietTools = memo(function QuietTools({ actions, canRedo = true, hasMarks = false }: ToolsProps): ReactElement {
  const t = useTranslator();
  return (
    <>
      <QuietTool name={t('Redo')} icon={REDO} disabled={!actions} unavailable={!canRedo} onClick={actions?.redo} />
      {/* Translators: A tool that puts a small dot on each light that has been pressed. */}
      <QuietTool
        name={t('Marks')}
        icon={MARKS}
        disabled={!actions}
        aria-pressed={hasMarks}
        onClick={actions?.toggleMarks}
      />
      <QuietTool name={t('Abort')} icon={CLOSE} disabled={!actions} onClick={actions?.abort} />
    </>
  );
});

export function PlayingControls({ children, ...tools }: ToolsProps & { children?: ReactNode }): ReactElement {
  return (
    <Controls main={<MainTools {...tools} />} quiet={<QuietTools {...tools} />}>
      {children}
    </Controls>
  );
}

type ScoreboardProps = Record<'above' | 'title' | 'presses' | 'par', ReactNode> & {
  /** More readouts, which follow the presses and the par. */
  children?: ReactNode;
};

export function Scoreboard({ above, title, presses, par, children }: ScoreboardProps): ReactElement {
  const t = useTranslator();
  // A `data-readout` hook promises tests a bare number. The prerendered page has only empty slots, so it gets no hooks.
  const hasNumbers = typeof par === 'number';
  return (
    <Status above={above} title={title}>
      <Readouts inline>
        <Readout label={t('Presses')} hook={hasNumbers ? 'presses' : undefined} value={presses} />
        <Readout label={t('Par')} hook={hasNumbers ? 'par' : undefined} value={par} />
        {children}
      </Readouts>
    </Status>
  );
}

/** An empty element in the prerendered page, which `first-paint.ts` fills in before React has loaded. */
function Slot({ name }: { name: string }): ReactElement {
  return <span data-slot={name} {...UNMANAGED_CONTENT} />;
}

/** The status that is prerendered for a game, and shown until the page's own code has loaded. */
export function FirstPaintStatus(): ReactElement {
  const t = useTranslator();
  return (
    <Scoreboard
      above=""
      title={
        <Title>
          <span className="in-data-[drawn=lit]:hidden">
            <Slot name="name" />
          </span>
          <span className="hidden in-data-[drawn=lit]:inline">{t('One moment…')}</span>
        </Title>
      }
      presses={<Slot name="presses" />}
      par={<Slot name="par" />}
    />
  );
}

/**
 * The prerendered page cannot know whether it will show a game, so it holds both the idle content and the game's. The
 * styles switch to the game's when `first-paint.ts` sets `data-drawn`. Once React runs, only one of the two is given.
 */
export function IdleOrGame({ idle, game }: { idle?: ReactNode; game?: ReactNode }): ReactElement {
  const both = idle && game;
  return (
    <>
      {idle && <div className={both ? 'contents in-data-drawn:hidden' : 'contents'}>{idle}</div>}
      {game && <div className={both ? 'hidden in-data-drawn:contents' : 'contents'}>{game}</div>}
    </>
  );
}
