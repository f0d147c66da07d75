import { once } from 'node:events'
import { readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { REPORT_FORMATS } from '@shared/calls/report'
import { Fault } from '@shared/fault'
import { t } from '@shared/wording'
import { namedColumns } from '../report/named-columns'
import { subjectOf } from '../report/subject'
import { reportHandlers } from '../services/report'
import { contextOf } from './context'
import { checkOutput, formatOf } from './destination'
import type { Report } from './output'
import { openProject } from './source'
import { startApp } from './window'

/** Has the app print, in a process and with a data folder of its own, so that an open window plays no part. */
async function printInApp(html: Uint8Array, folder: string): Promise<Uint8Array> {
  const page = join(folder, 'report.html')
  await writeFile(page, html)
  const child = startApp([`--print-report=${page}`, `--user-data-dir=${join(folder, 'printer')}`], 'ignore')
  const [status] = await once(child, 'exit')
  if (status !== 0) throw new Fault('bad-option', 'cli.fault.print')
  return readFile(`${page}.pdf`)
}

export async function report(path: string, { out, force }: { out: string; force?: boolean }): Promise<Report> {
  const format = formatOf(out, REPORT_FORMATS)
  await checkOutput(out, force, [path])
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (format === 'pdf' && process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    throw new Fault('bad-option', 'cli.fault.noDisplay')
  if (extname(path).toLowerCase() !== '.lariat')
    throw new Fault('not-a-project', 'fault.notProject', { file: basename(path) })
  const { session } = await openProject(path)
  const printPdf = (html: Uint8Array): Promise<Uint8Array> => printInApp(html, dirname(session.project.file))
  await reportHandlers['report.save'](format, contextOf(session, { chooseDestination: async () => out, printPdf }))
  const { status, ref, dataset, settings } = await session.settled()
  const drivers = (): object[] =>
    namedColumns(subjectOf({ name: status.name, ref, dataset, settings })).map(({ column, others }) => ({
      name: column,
      togetherWith: others.length ? others : undefined,
    }))
  return {
    json: () => ({ file: out, format, drivers: drivers() }),
    text: () => [t('report.saved', { file: out })],
    notices: [],
  }
}
