/** The time on the clock that stamps frames, in milliseconds. */
export const frameTime = (): number => performance.now();

/** Calls back at once and then before each frame, at the screen's own rate. Returns the way to stop it. */
export function everyFrame(onFrame: (at: number) => void): () => void {
  let request: number;
  const run = (at: number): void => {
    // Asked for first, so that a stop from inside the callback cancels it.
    request = requestAnimationFrame(run);
    onFrame(at);
  };
  run(frameTime());
  return () => cancelAnimationFrame(request);
}
