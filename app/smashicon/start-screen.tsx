import { type ReactElement, useMemo, useState } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Select } from '@/components/fields';
import { Announcer, ControlRow, GameLayout } from '@/components/game-layout';
import { CLOSE, DOWNLOAD, FLAG, PLAY } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { sitePath } from '@/lib/platform/address';
import { formatCount } from '@/lib/shared/words';
import { parseName } from '@/lib/smashicon/account';
import { type Copy, type Course, courseOfCopy } from '@/lib/smashicon/course';
import { INTERVALS } from '@/lib/smashicon/definition';
import { STAR_POINTS } from '@/lib/smashicon/run';
import { readCopy } from './copies';
import { CopiesDialog } from './copies-dialog';
import type { Form } from './use-form';

const SPEEDS = INTERVALS.map((value) => ({ value, label: `${formatCount(value)} ms a step` }));

interface StartScreenProps {
  form: Form;
  disabled: boolean;
  loading: boolean;
  failure: string | undefined;
  onPlay: () => void;
  onPractice: () => void;
  onPlayCopy: (course: Course) => void;
  onCancel: () => void;
}

function copyNamed(text: string): Copy | undefined {
  const name = parseName(text);
  return name.ok ? readCopy(name.value) : undefined;
}

export function StartScreen(props: StartScreenProps): ReactElement {
  const { form, disabled, loading, failure, onPlay, onPractice, onPlayCopy, onCancel } = props;
  const [listing, setListing] = useState(false);
  const problem = form.problem ?? failure;
  // Read again once the list has closed, because the copy may have been forgotten there.
  const copy = useMemo(() => (failure && !listing ? copyNamed(form.name) : undefined), [failure, listing, form.name]);
  useKeys(loading ? { escape: onCancel } : { enter: onPlay });

  const controls = (
    <form
      className="smashicon-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!loading) onPlay();
      }}
    >
      <label className="flex items-center justify-between font-medium whitespace-nowrap">
        GitHub name
        <input
          className="field"
          placeholder="@name or link"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          disabled={disabled}
          readOnly={loading}
          value={form.name}
          onChange={(event) => form.change({ name: event.target.value })}
        />
      </label>
      <Select
        label="Speed"
        options={SPEEDS}
        disabled={disabled || loading}
        value={form.interval}
        onChange={(interval) => form.change({ interval })}
      />
      <p className="flex h-8 items-center justify-center text-center text-xs text-balance text-muted roomy:text-sm/4">
        {loading
          ? 'Fetching the account and its followers from GitHub…'
          : 'Play fetches this account and its followers from GitHub’s API. Nothing is fetched before that.'}
      </p>
      <ControlRow>
        <Button
          primary
          data-autofocus
          type="submit"
          look="tool"
          icon={PLAY}
          className="flex-2"
          disabled={disabled}
          spent={loading}
        >
          Play
        </Button>
        <Button look="tool" icon={FLAG} className="flex-1" disabled={disabled || loading} onClick={onPractice}>
          Practice
        </Button>
        <Button
          look="tool"
          icon={loading ? CLOSE : DOWNLOAD}
          className="flex-1"
          disabled={disabled}
          onClick={loading ? onCancel : () => setListing(true)}
        >
          {loading ? 'Cancel' : 'Saved'}
        </Button>
      </ControlRow>
    </form>
  );

  return (
    <GameLayout
      status={
        <p className="text-center text-lg font-bold text-accent roomy:text-2xl/9">Smash through your followers</p>
      }
      controls={controls}
    >
      <Preview dimmed={loading || problem !== undefined} />
      {problem && (
        <LinkProblem problem={problem}>
          {copy && <Button onClick={() => onPlayCopy(courseOfCopy(copy))}>Use the saved copy</Button>}
        </LinkProblem>
      )}
      {listing && <CopiesDialog onPlay={onPlayCopy} onClose={() => setListing(false)} />}
      <Announcer text={loading ? 'Fetching from GitHub.' : ''} />
    </GameLayout>
  );
}

/** A picture of a run, with the rules in one line. */
export function Preview({ dimmed }: { dimmed: boolean }): ReactElement {
  return (
    <figure className="smashicon-preview">
      <img src={sitePath('/pictures/smashicon.svg')} alt="" className={dimmed ? 'opacity-30' : undefined} />
      <figcaption>
        <span>
          <b className="text-(--on-dark)">Blocks</b> score 1
        </span>
        <span>
          <b className="text-(--night-gold)">Stars</b> score {STAR_POINTS}
        </span>
      </figcaption>
    </figure>
  );
}
