import { DEFINITIONS } from '@/app/catalogue';
import { mergeBackup } from '@/lib/platform/backup';
import { describeImport, parseBackup } from '@/lib/shared/backup';
import { MAX_BACKUP_BYTES } from '@/lib/shared/backup-limits';
import { holdsCopiedText, unpackBackup } from '@/lib/shared/backup-text';
import { type Parsed, refuse } from '@/lib/shared/parsed';

const failure = (cause: string): Parsed<string> => refuse(`${cause} Nothing was changed.`);

async function importJson(json: string, source: 'file' | 'text'): Promise<Parsed<string>> {
  const backup = parseBackup(json, DEFINITIONS, source);
  if (!backup.ok) return failure(backup.error);
  const merged = await mergeBackup(backup.value, DEFINITIONS).catch(() => undefined);
  return merged
    ? describeImport(merged, backup.value.damaged)
    : failure('This browser’s storage is full or turned off.');
}

/** Unlike `File.text`, this honours the byte-order mark of a file that Windows has saved again as UTF-16. */
function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });
}

export async function importFile(file: File): Promise<Parsed<string>> {
  if (file.size > MAX_BACKUP_BYTES) return failure('The file is over 50 MB.');
  const text = await readText(file);
  if (text === undefined) return failure('The file could not be read.');
  // A text file may hold the text that Copy gives, since some chat apps turn a long message into a file.
  return holdsCopiedText(text) ? importText(text) : importJson(text, 'file');
}

export async function importText(pasted: string): Promise<Parsed<string>> {
  const json = await unpackBackup(pasted);
  return json.ok ? importJson(json.value, 'text') : failure(json.error);
}
