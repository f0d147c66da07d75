import { Fault } from '@shared/fault'
import type { RunSummary } from '@shared/run'
import { withoutColumns } from '@shared/without-columns'
import type { Analyst } from '../services/analyst'
import { compareHandlers } from '../services/compare'
import { analyse } from './analyse'
import { contextOf } from './context'
import type { OpenedData } from './source'

/** Makes a run again, without some columns. The new one lasts as long as the command: the project is not changed. */
export async function refit(source: OpenedData, { spec, dataKey }: RunSummary, without: string[]): Promise<RunSummary> {
  if (dataKey !== source.dataset.key) throw new Fault('no-data', 'cli.fault.refit')
  const fewer = withoutColumns(spec, without)
  const { result } = await analyse('compare', source, fewer, {})
  return compareHandlers['compare.run'](fewer, contextOf(source.session, {}, { run: async () => result } as Analyst))
}
