// Makes the exports of a player with a long history, and imports them as that player would.

/** @type {(results: object[], entries: Record<string, string>) => Buffer} */
const exportOf = (results, entries) => Buffer.from(JSON.stringify({ app: 'switches', version: 1, results, entries }));

/**
 * @param {number} count
 * @returns {Buffer} an export with that many wins, every third one a daily, in a streak that lasts until yesterday
 */
export function exportOfWins(count) {
  const results = Array.from({ length: count }, (_, index) => {
    const daysAgo = Math.ceil(count / 3) - Math.floor(index / 3);
    const date = new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
    return {
      version: 1,
      id: `bench-${index}`,
      game: 'switches',
      puzzle: `board=${index.toString(2).padStart(25, '0')}`,
      startedOn: date,
      finishedAt: Date.parse(date) + index,
      helped: index % 7 === 0,
      par: 9,
      presses: 9 + 2 * (index % 11),
      daily: index % 3 === 0 ? date : undefined,
    };
  });
  return exportOf(results, {});
}

/**
 * @param {number} count
 * @returns {Buffer} an export with that many unfinished games, each a past daily with five presses
 */
export function exportOfUnfinishedGames(count) {
  const entries = Array.from({ length: count }, (_, index) => {
    const savedAt = Date.UTC(2016, 0, 1 + index);
    const date = new Date(savedAt).toISOString().slice(0, 10);
    const data = {
      attempt: { id: `bench-${index}`, startedOn: date, helped: false },
      moves: [0, 7, 0, 7, 0],
      undone: [],
    };
    return [`save:switches:daily=${date}`, JSON.stringify({ version: 1, savedAt, data })];
  });
  return exportOf([], Object.fromEntries(entries));
}

/**
 * @param {import('./phone.js').Page} page a page that has the Import button
 * @param {Buffer} buffer
 * @returns {Promise<void>}
 */
export async function importFile(page, buffer) {
  await page
    .locator('fieldset:enabled input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await page.getByText(/^Imported [^.]*\.$/).waitFor({ timeout: 120_000 });
}
