import { playTones, stopTones, vibrate } from '@/lib/platform/audio';
import { BUZZ, ECHO } from '@/lib/simon/pace';
import type { Cue, SimonSignal } from '@/machines/simon';
import { soundTheme } from './preferences';
import { THEMES } from './themes';

/** A closing tune waits for the last pad, or the buzz, to end. */
const LEAD_IN: Partial<Record<Cue, number>> = { win: ECHO + 100, loss: BUZZ + 100 };

export function playSignal(signal: SimonSignal): void {
  const theme = THEMES[soundTheme.get()];
  if (signal.type === 'silenced') {
    stopTones();
  } else if (signal.type === 'lit') {
    // Like the toy, one voice at a time.
    stopTones();
    playTones(theme.pad(signal.pad, signal.length));
  } else if (signal.type === 'cue') {
    const leadIn = LEAD_IN[signal.cue] ?? 0;
    if (leadIn === 0) stopTones();
    playTones(theme.cues[signal.cue].map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + leadIn })));
    if (signal.cue === 'mistake' && theme !== THEMES.mute) vibrate(80);
  }
}
