// `npm run languages` brings every catalogue into line with the source, and lists what is left to translate or correct.
// With tags, as in `npm run languages -- it`, it does only those catalogues, and starts any that does not exist yet.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fail, ROOT } from './run.js';
import { ensurePackages } from './setup/packages.js';

await ensurePackages();
// Imported late, because they need the packages.
const { findProblems } = await import('./languages/check.js');
const { extractMessages } = await import('./languages/extract.js');
const { parseTranslations, updateCatalogue } = await import('./languages/po.js');

const folder = path.join(ROOT, 'languages');
const chosen = process.argv.slice(2);
const existing = readdirSync(folder).flatMap((file) => (file.endsWith('.po') ? path.basename(file, '.po') : []));
const unknown = chosen.find((tag) => !/^[a-z]{2,3}(-[A-Z]\w+)*$/.test(tag));
if (unknown) fail(`"${unknown}" is not a language tag. Tags look like it, pt-PT or zh-Hant.`);

const messages = extractMessages();
const problems = (chosen.length > 0 ? chosen : existing).flatMap((language) => {
  const file = path.join(folder, `${language}.po`);
  const updated = updateCatalogue(existsSync(file) ? readFileSync(file, 'utf8') : '', language, messages);
  writeFileSync(file, updated);
  return findProblems(language, parseTranslations(updated), messages);
});
if (problems.length > 0) fail(problems.join('\n'));
console.log(`All ${messages.size} messages are translated.`);
