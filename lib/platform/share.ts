export const hasShareSheet = (): boolean => typeof navigator.share === 'function';

/** False when the sheet is missing, refused or cancelled. */
export async function openShareSheet(text: string, url: string): Promise<boolean> {
  try {
    await navigator.share({ text, url });
    return true;
  } catch {
    return false;
  }
}

/** False when the clipboard is missing or refused. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
