import { useEffect, useEffectEvent } from 'react';

/** Lets a real-time game pause when the player switches tab or app, or locks the phone. */
export function useTabHidden(onHidden: () => void): void {
  const onVisibilityChange = useEffectEvent(() => {
    if (document.hidden) onHidden();
  });
  useEffect(() => {
    const listener = (): void => onVisibilityChange();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
}
