import type { ReactElement } from 'react';
import type { ButtonLook } from '@/components/button';
import { useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { countToBeat, type Tries } from '@/lib/switches/first-tries';
import { formatLink } from '@/lib/switches/link';
import type { Puzzle } from '@/lib/switches/puzzle';
import { describeWinner, shareText } from '@/lib/switches/share';

export interface SharedWin {
  puzzle: Puzzle;
  par: number;
  tries: Tries;
  streak?: number;
}

interface ShareWinProps extends ButtonLook {
  win: SharedWin;
  /** The count of the friend who sent the puzzle. It makes the message a reply, which says who won. */
  replyTo?: number;
  className?: string;
}

export function ShareWinButton({ win, replyTo, ...look }: ShareWinProps): ReactElement {
  const t = useTranslator();
  const { puzzle, par, tries, streak } = win;
  const text = t(shareText(puzzle, par, tries, streak));
  const link = { path: '/', query: formatLink(puzzle, countToBeat(tries)) };
  if (replyTo === undefined) return <ShareButton {...look} {...link} text={text} />;
  const reply = `${text}\n${t(describeWinner(tries, replyTo))}`;
  // Translators: A button that replies to a friend's challenge with your own score.
  return <ShareButton {...look} {...link} text={reply} name={t('Send it back')} />;
}
