import { type ReactElement, useMemo, useRef, useState } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { Select } from '@/components/fields';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useKeys, useResults } from '@/components/hooks';
import { CLOSE, DOWNLOAD, PLAY } from '@/components/icons';
import { Sentence, useTranslator } from '@/components/language';
import { TipUnderButtons } from '@/components/tips';
import { parseName } from '@/lib/smashicon/account';
import { type Copy, type Course, courseOfCopy, MOST_FOLLOWERS_IN_COPY } from '@/lib/smashicon/course';
import { bestScore, describeSpeed, formatLink, INTERVALS, smashicon } from '@/lib/smashicon/definition';
import { STAR_POINTS } from '@/lib/smashicon/run';
import { forgetCopies, forgetCopy, readCopies, readCopy } from './copies';
import picture from './picture.svg';
import { KEYS } from './run-screen';
import { lastName, type Smashicon } from './use-smashicon';

function copyNamed(text: string): Copy | undefined {
  const name = parseName(text);
  return name.ok ? readCopy(name.value) : undefined;
}

export function StartScreen({ actor, phase, failure, form, change, play, start }: Smashicon): ReactElement {
  const t = useTranslator();
  const [disabled, loading] = [!phase, phase === 'loading'];
  const cancel = (): void => actor.send({ type: 'LEAVE' });
  const [copiesOpen, setCopiesOpen] = useState(false);
  const problem = form.problem ?? failure;
  // The copy is read again when the dialog of saved accounts closes, because the player may have removed it there.
  const copy = useMemo(
    () => (failure && !copiesOpen ? copyNamed(form.name) : undefined),
    [failure, copiesOpen, form.name],
  );
  // Somebody with no GitHub name, such as a child, needs only one button. Typing a name makes Play the main one.
  const hasName = form.name.trim() !== '';
  const practise = (): void => start();
  useKeys(KEYS, loading ? { cancel } : { play: hasName ? play : practise });

  const controls = (
    <form
      className="contents"
      onSubmit={(event) => {
        event.preventDefault();
        if (!loading) play();
      }}
    >
      <fieldset disabled={disabled} className="contents">
        <div className="flex gap-1.5 roomy:gap-2">
          <Button
            primary={!hasName}
            data-autofocus={!hasName || undefined}
            icon={PLAY}
            className="flex-2 text-lg roomy:h-14"
            disabled={loading}
            onClick={practise}
          >
            {t('Practice')}
          </Button>
          <Select
            boxed
            label={t('Speed')}
            options={INTERVALS.map((value) => ({ value, label: t(describeSpeed(value)) }))}
            disabled={loading}
            value={form.interval}
            onChange={(interval) => change({ interval })}
          />
        </div>
        <div className="mt-1 grid grid-cols-[minmax(0,1fr)_minmax(5.5rem,auto)] gap-x-1.5 border-t border-line pt-1 roomy:mt-2 roomy:gap-x-2 roomy:pt-2">
          <label className="row-span-2 grid grid-cols-1 grid-rows-subgrid items-center text-sm font-medium text-muted">
            {t('GitHub name')}
            <input
              className="field font-normal"
              placeholder={t('Only if you have one')}
              dir={hasName ? 'ltr' : undefined}
              autoCapitalize="none"
              autoCorrect="off"
              spellCheck={false}
              enterKeyHint="go"
              readOnly={loading}
              value={form.name}
              onChange={(event) => change({ name: event.target.value })}
            />
          </label>
          <Button
            primary={hasName}
            quiet
            data-autofocus={hasName || undefined}
            type="submit"
            className="col-start-2 row-start-2"
            unavailable={loading}
          >
            {t('Play')}
          </Button>
          <Button
            quiet
            className="col-start-2 row-start-1 min-h-8 gap-1 px-1 text-sm"
            data-action={loading ? 'cancel' : 'saved'}
            icon={loading ? CLOSE : DOWNLOAD}
            onClick={loading ? cancel : () => setCopiesOpen(true)}
          >
            {loading ? t('Cancel') : t('Saved', { context: 'saved accounts' })}
          </Button>
        </div>
      </fieldset>
      <TipUnderButtons>
        {hasName && (loading ? t('We are asking GitHub…') : t('Play asks GitHub for this name’s followers.'))}
      </TipUnderButtons>
    </form>
  );

  return (
    <GameLayout
      status={
        <>
          <p className="text-center text-lg font-bold text-accent roomy:text-2xl/9">{t('Smash blocks, catch stars')}</p>
          <Bests name={form.name} interval={form.interval} />
        </>
      }
      controls={controls}
    >
      <Preview dimmed={loading || problem !== undefined} />
      {problem && (
        <LinkProblem problem={problem}>
          {copy && <Button onClick={() => start(courseOfCopy(copy))}>{t('Use the saved copy')}</Button>}
        </LinkProblem>
      )}
      {copiesOpen && <CopiesDialog onPlay={start} onClose={() => setCopiesOpen(false)} />}
      <Announcer text={loading ? t('Asking GitHub.') : ''} />
    </GameLayout>
  );
}

/**
 * The best scores at the chosen speed, for the name in the form and in practice. The line has a fixed height, so that
 * nothing moves when a score appears.
 */
function Bests({ name, interval }: { name: string; interval: number }): ReactElement {
  const t = useTranslator();
  const results = useResults(smashicon) ?? [];
  const bestOf = (user?: string): number | undefined => {
    const link = formatLink({ user, interval });
    return bestScore(results.filter(({ puzzle }) => puzzle === link));
  };
  const user = parseName(name);
  const bests = [
    { label: t('Best'), hook: 'best', score: user.ok ? bestOf(user.value) : undefined },
    { label: t('Practice best'), hook: 'practice-best', score: bestOf() },
  ];
  return (
    <p className="flex h-5 justify-center gap-4 text-sm/5 text-muted">
      {bests.map(
        ({ label, hook, score }) =>
          score !== undefined && (
            <span key={hook}>
              {label}{' '}
              <b data-readout={hook} className="text-ink">
                {score}
              </b>
            </span>
          ),
      )}
    </p>
  );
}

/** A picture of a run, with the rules in one line. */
function Preview({ dimmed }: { dimmed: boolean }): ReactElement {
  return (
    <figure className="smashicon-preview">
      <img src={picture.src} alt="" className={dimmed ? 'opacity-30' : undefined} />
      <figcaption>
        <span>
          {/* Translators: Each block is worth one point. */}
          <Sentence text="<b>Blocks</b> score 1" values={{ b: (part) => <b className="text-(--on-dark)">{part}</b> }} />
        </span>
        <span>
          <Sentence
            text="<b>Stars</b> score {points}"
            values={{ b: (part) => <b className="text-(--night-gold)">{part}</b>, points: STAR_POINTS }}
          />
        </span>
      </figcaption>
    </figure>
  );
}

function CopiesDialog({ onPlay, onClose }: { onPlay: (course: Course) => void; onClose: () => void }): ReactElement {
  const t = useTranslator();
  const [copies, setCopies] = useState(readCopies);
  const summary = useRef<HTMLParagraphElement>(null);
  const forget = (name?: string): void => {
    if (name === undefined) forgetCopies();
    else forgetCopy(name);
    if (name === undefined || name.toLowerCase() === lastName.get()) lastName.set('');
    setCopies(readCopies());
    // The button that was pressed is about to be removed, so the focus moves to the text instead of being lost.
    summary.current?.focus();
  };

  return (
    <Dialog title={t('Saved accounts')} onClose={onClose}>
      <p ref={summary} tabIndex={-1} className="text-sm text-muted outline-none">
        {copies.length === 0 && <b className="text-ink">{t('Nothing is saved yet.')} </b>}
        {t(
          'The last five GitHub names that you played stay on this device, so that you can play them offline. Each keeps up to {count, plural, one {# follower} other {# followers}}. They are not in an export.',
          { count: MOST_FOLLOWERS_IN_COPY },
        )}
      </p>
      {copies.map((copy) => {
        const { login } = copy.account;
        return (
          <div key={login} className="flex items-center gap-2 text-sm">
            <p className="min-w-0 flex-1 text-muted">
              <b translate="no" className="block truncate text-base/5 text-ink">
                <bdi>{login}</bdi>
              </b>
              {t('{count, plural, one {# follower} other {# followers}}', { count: copy.followers.length })}
            </p>
            <Button
              primary
              className="px-3"
              aria-label={t('Play {account}', { account: login })}
              onClick={() => onPlay(courseOfCopy(copy))}
            >
              {t('Play')}
            </Button>
            <Button
              className="px-3"
              aria-label={t('Forget {account}', { account: login })}
              onClick={() => forget(login)}
            >
              {t('Forget')}
            </Button>
          </div>
        );
      })}
      {copies.length > 1 && <Button onClick={() => forget()}>{t('Forget all')}</Button>}
    </Dialog>
  );
}
