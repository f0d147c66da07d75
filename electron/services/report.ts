import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { reportCalls, ReportFormat } from '@shared/calls/report'
import { cancelled } from '@shared/fault'
import type { Watch } from '@shared/progress'
import { t } from '@shared/wording'
import { currentLocale } from '@shared/wording/language'
import type { ReportedProject } from '../report/subject'
import { replaceFile } from '../storage/save'
import { runTask } from './data-tasks'
import type { Desktop, Handlers } from './handlers'

/** Writes the report on the model that a project uses, whole or not at all. `path` is where the project is saved. */
export async function writeReport(
  { path, ...project }: ReportedProject & { path: string | null },
  { format, destination }: { format: ReportFormat; destination: string },
  printPdf: Desktop['printPdf'],
  watch: Watch,
): Promise<void> {
  const request = { project, format: format === 'pdf' ? 'html' : format, locale: currentLocale() } as const
  const made = await runTask('report', request, 'saving', watch)
  const bytes = format === 'pdf' ? await printPdf(made) : made
  if (watch.signal?.aborted) throw cancelled()
  await replaceFile(destination, (draft) => writeFile(draft, bytes), [path])
}

export const reportHandlers: Handlers<typeof reportCalls> = {
  async 'report.save'(format, { session, desktop, watch }) {
    const destination = await desktop.chooseDestination(
      t('report.file', { project: session.project.status.name }),
      format,
    )
    if (!destination) return null
    const { status, ref, dataset, settings } = await session.settled()
    const project = { name: status.name, path: status.path, ref, dataset, settings }
    await writeReport(project, { format, destination }, desktop.printPdf, watch)
    return basename(destination)
  },
}
