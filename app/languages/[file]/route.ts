// Exports each catalogue, compiled, as `/languages/<tag>.json`.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { LANGUAGE_TAGS } from '@/lib/shared/languages';
import { compileCatalogue } from '@/scripts/languages/po.js';

export const dynamic = 'force-static';
export const dynamicParams = false;

export function generateStaticParams(): { file: string }[] {
  return LANGUAGE_TAGS.filter((tag) => tag !== 'en').map((tag) => ({ file: `${tag}.json` }));
}

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const tag = path.basename((await params).file, '.json');
  return Response.json(compileCatalogue(await readFile(path.join(process.cwd(), 'languages', `${tag}.po`), 'utf8')));
}
