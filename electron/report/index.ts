import { setLocale, type Locale } from '@shared/wording/language'
import { evidenceOf } from './evidence'
import { methodOf } from './method'
import { subjectOf, type ReportedProject } from './subject'
import { questionOf, summaryOf } from './summary'

/** A report's bytes. `locale` is given because a thread has its own. */
export async function makeReport(
  { project, format, locale }: { project: ReportedProject; format: 'html' | 'docx'; locale: Locale },
  report: (share: number) => void,
): Promise<Uint8Array> {
  setLocale(locale)
  report(0.2)
  const subject = subjectOf(project)
  const document = {
    title: questionOf(subject),
    blocks: [...summaryOf(subject), ...evidenceOf(subject), ...methodOf(subject)],
  }
  report(0.4)
  return format === 'docx'
    ? (await import('./word')).wordOf(document)
    : Buffer.from((await import('./html')).htmlOf(document))
}
