import { writeFile } from 'node:fs/promises'
import Papa from 'papaparse'
import type { screenCalls } from '@shared/calls/screen'
import { formatNumber } from '@shared/format'
import { keptAsText } from '@shared/formula-guard'
import { bestScore } from '@shared/screening'
import { replaceFile } from '../storage/save'
import type { Handlers } from './handlers'

/** As a spreadsheet in the user's locale reads it: where the comma marks decimals, semicolons separate. */
function csvOf(rows: (string | number | null)[][]): string {
  const mark = formatNumber(0.5).includes(',') ? ',' : '.'
  const written = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? String(cell).replace('.', mark) : cell && keptAsText(cell))),
  )
  // In quotes, a guarded cell stays whole in a spreadsheet that also splits at the other separator.
  const guard = { quotes: (cell: string) => cell.startsWith("'"), escapeFormulae: /^[\t\r]/ }
  return `\ufeff${Papa.unparse(written, { delimiter: mark === ',' ? ';' : ',', ...guard })}`
}

export const screenHandlers: Handlers<typeof screenCalls> = {
  'screen.run': async (spec, { screener, session, watch }) =>
    screener.run('screen', (await session.settled()).ref, spec, watch),
  'screen.kept': async (spec, { explorer, session, watch }) =>
    explorer.run('keptColumns', (await session.settled()).ref, spec, watch),
  'screen.score': async (spec, { screener, session, watch }) =>
    bestScore(await screener.run('compare', (await session.settled()).ref, { ...spec, forCharts: false }, watch)),
  async 'screen.save'({ title, rows }, { desktop }) {
    const destination = await desktop.chooseDestination(title, 'csv')
    if (destination) await replaceFile(destination, (draft) => writeFile(draft, csvOf(rows)))
  },
}
