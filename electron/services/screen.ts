import { writeFile } from 'node:fs/promises'
import Papa from 'papaparse'
import type { screenCalls } from '@shared/calls/screen'
import { bestScore } from '@shared/screening'
import { replaceFile } from '../storage/save'
import type { Handlers } from './handlers'

export const screenHandlers: Handlers<typeof screenCalls> = {
  'screen.run': async (spec, { screener, session, watch }) =>
    screener.run('screen', (await session.settled()).ref, spec, watch),
  'screen.kept': async (spec, { explorer, session, watch }) =>
    explorer.run('keptColumns', (await session.settled()).ref, spec, watch),
  'screen.score': async (spec, { screener, session, watch }) =>
    bestScore(await screener.run('compareWithoutLeaks', (await session.settled()).ref, spec, watch)),
  async 'screen.save'({ title, rows }, { desktop }) {
    const destination = await desktop.chooseDestination(title, 'csv')
    if (destination)
      await replaceFile(destination, (draft) =>
        writeFile(draft, `\ufeff${Papa.unparse(rows, { escapeFormulae: true })}`),
      )
  },
}
