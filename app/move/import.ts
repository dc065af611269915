import { DEFINITIONS } from '@/app/catalogue';
import { mergeBackup } from '@/lib/platform/backup';
import { type BackupSource, describeImport, parseBackup } from '@/lib/shared/backup';
import { MAX_BACKUP_BYTES } from '@/lib/shared/backup-limits';
import { holdsCopiedText, unpackBackup } from '@/lib/shared/backup-text';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { type Parsed, refuse } from '@/lib/shared/parsed';

const failure = (cause: Message): Parsed<Message> => refuse(joinSentences([cause, msg('Nothing was changed.')]));

async function importJson(json: string, source: BackupSource): Promise<Parsed<Message>> {
  const backup = parseBackup(json, DEFINITIONS, source);
  if (!backup.ok) return failure(backup.error);
  const merged = await mergeBackup(backup.value, DEFINITIONS).catch(() => undefined);
  return merged
    ? describeImport(merged, backup.value.damaged)
    : failure(msg('This browser’s storage is full or turned off.'));
}

/** Unlike `File.text`, this honours the byte-order mark of a file that Windows has saved again as UTF-16. */
function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });
}

export async function importFile(file: File): Promise<Parsed<Message>> {
  if (file.size > MAX_BACKUP_BYTES) return failure(msg('The file is over 50 MB.'));
  const text = await readText(file);
  if (text === undefined) return failure(msg('The file could not be read.'));
  // A text file may hold the text that Copy gives, since some chat apps turn a long message into a file.
  return holdsCopiedText(text) ? importText(text) : importJson(text, 'file');
}

export async function importText(pasted: string): Promise<Parsed<Message>> {
  const json = await unpackBackup(pasted);
  return json.ok ? importJson(json.value, 'text') : failure(json.error);
}
