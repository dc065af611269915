// Keeps the editor's latest drawings and their ticks. An installed app has no address to come back to, and a phone may
// unload the page while its owner is copying the solution into another game.
import * as v from 'valibot';
import { readLocal, writeLocal } from '@/lib/platform/local';
import { createStore } from '@/lib/platform/store';
import { parseJson } from '@/lib/shared/parsed';
import { countSchema } from '@/lib/shared/schemas';
import { formatKey } from '@/lib/shared/storage-keys';

const KEY = formatKey({ kind: 'drawings' });
const MOST_KEPT = 6;

const storedSchema = v.object({
  link: v.string(),
  ticks: v.array(countSchema),
  showsSolution: v.boolean(),
});
export type StoredDrawing = v.InferOutput<typeof storedSchema>;

/** The one that was changed last comes first. */
export function readDrawings(): StoredDrawing[] {
  const stored = v.safeParse(v.array(storedSchema), parseJson(readLocal(KEY) ?? 'null'));
  return stored.success ? stored.output : [];
}

/** The list as this page last read or wrote it, for showing. */
export const storedDrawings = createStore<StoredDrawing[]>([]);

export const findDrawing = (link: string): StoredDrawing | undefined =>
  readDrawings().find((stored) => stored.link === link);

/** `replacedLink` is the drawing that this one was edited from. That is removed, unless it has ticks to keep. */
export function storeDrawing(drawing: StoredDrawing, replacedLink?: string): void {
  const others = readDrawings().filter(
    ({ link, ticks }) => link !== drawing.link && (link !== replacedLink || ticks.length > 0),
  );
  const drawings = [drawing, ...others].slice(0, MOST_KEPT);
  writeLocal(KEY, JSON.stringify(drawings));
  storedDrawings.set(drawings);
}
