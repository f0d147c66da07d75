import { once } from 'node:events'
import { readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, extname, join, parse } from 'node:path'
import { REPORT_FORMATS } from '@shared/calls/report'
import { Fault } from '@shared/fault'
import { t } from '@shared/wording'
import { writeReport } from '../services/report'
import { formatOf, refuseToReplace } from './destination'
import type { Report } from './output'
import { openSource, terminalWatch } from './source'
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
  refuseToReplace(out, force)
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (format === 'pdf' && process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    throw new Fault('bad-option', 'cli.fault.noDisplay')
  if (extname(path).toLowerCase() !== '.lariat')
    throw new Fault('not-a-project', 'fault.notProject', { file: basename(path) })
  const { workingFile, ref, dataset, settings } = await openSource(path, {})
  const project = { name: parse(path).name, path, ref, dataset, settings }
  await writeReport(
    project,
    { format, destination: out },
    (html) => printInApp(html, dirname(workingFile)),
    terminalWatch,
  )
  return { json: () => ({ file: out, format }), text: () => [t('report.saved', { file: out })], notices: [] }
}
