import type { InputOf, OutputOf } from '@shared/calls/define'
import type { Watch } from '@shared/progress'
import type { Language } from '@shared/wording/language'
import type { Analyst } from './analyst'
import type { Comparer } from './comparer'
import type { Session } from './session'

/** What services need of the user's desktop. A dialog gives null when the user backs out. */
export interface Desktop {
  chooseFile(kind: 'data' | 'data-or-project'): Promise<string | null>
  chooseDestination(
    name: string,
    extension: 'lariat' | 'png' | 'svg' | 'xlsx' | 'csv' | 'sql' | 'json' | 'pdf' | 'docx' | 'html',
  ): Promise<string | null>
  askToSave(project: string): Promise<'save' | 'discard' | 'cancel'>
  /** Says why a project was not saved in its own file. True if the user wants to choose another. */
  offerSaveAs(reason: string): Promise<boolean>
  warn(message: string): Promise<void>
  /** The file that the user last dropped on the window or gave as an argument, once. */
  takeOfferedFile(): string | null
  setLanguage(language: Language): void
  printPdf(html: Uint8Array): Promise<Uint8Array>
  readClipboard(): Promise<string>
  writeClipboard(text: string): Promise<void>
}

export interface Context {
  session: Session
  desktop: Desktop
  /** Each has a process of its own, so that a long comparison never holds up a chart. */
  explorer: Analyst
  screener: Analyst
  comparer: Comparer
  watch: Watch
}

/** One function for each call of a table. */
export type Handlers<Calls> = {
  [Name in keyof Calls]: (
    input: InputOf<Calls[Name]>,
    context: Context,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>
}
