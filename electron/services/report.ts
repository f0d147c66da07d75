import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { reportCalls } from '@shared/calls/report'
import { cancelled } from '@shared/fault'
import { t } from '@shared/wording'
import { currentLocale } from '@shared/wording/language'
import { replaceFile } from '../storage/save'
import { runTask } from './data-tasks'
import type { Handlers } from './handlers'

export const reportHandlers: Handlers<typeof reportCalls> = {
  async 'report.save'(format, { session, desktop, watch }) {
    const destination = await desktop.chooseDestination(
      t('report.file', { project: session.project.status.name }),
      format,
    )
    if (!destination) return null
    const { status, ref, dataset, settings } = await session.settled()
    const project = { name: status.name, ref, dataset, settings }
    const request = { project, format: format === 'pdf' ? 'html' : format, locale: currentLocale() } as const
    const made = await runTask('report', request, 'saving', watch)
    const bytes = format === 'pdf' ? await desktop.printPdf(made) : made
    if (watch.signal?.aborted) throw cancelled()
    await replaceFile(destination, (draft) => writeFile(draft, bytes), [status.path])
    return basename(destination)
  },
}
