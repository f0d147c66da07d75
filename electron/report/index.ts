import { takeColumnsFrom } from '@shared/long-names'
import { setLocale, type Locale } from '@shared/wording/language'
import { evidenceOf } from './evidence'
import { findingOf } from './finding'
import { methodOf } from './method'
import { summaryOf } from './summary'
import { subjectOf, type ReportedProject } from './subject'

/** A report's bytes. `locale` is given because a thread has its own. */
export async function makeReport(
  { project, format, locale }: { project: ReportedProject; format: 'html' | 'docx'; locale: Locale },
  report: (share: number) => void,
): Promise<Uint8Array> {
  setLocale(locale)
  report(0.2)
  takeColumnsFrom(() => project.dataset.columns)
  const subject = subjectOf(project)
  const { pageOne, overflow } = summaryOf(subject)
  const document = {
    title: findingOf(subject).title,
    pageOne,
    rest: [...overflow, ...evidenceOf(subject), ...methodOf(subject)],
  }
  report(0.4)
  return format === 'docx'
    ? (await import('./word')).wordOf(document)
    : Buffer.from((await import('./html')).htmlOf(document))
}
