import type { Outcome } from './fault'
import type { Progress } from './progress'
import type { Step } from './settings'

/** What a menu item, or the system, asks the page to do. */
export type Command =
  'open' | 'openOffered' | 'adoptLanguage' | 'save' | 'saveAs' | 'close' | 'undo' | 'redo' | 'run' | `step.${Step}`

export type Channel = 'call' | 'cancel' | 'offer' | 'progress' | 'command'

/** All that the preload script gives the page. */
export interface Bridge {
  /** The bridge copies a plain object one property at a time, but clones a Set whole, which is much faster. */
  call(id: number, name: string, input: unknown): Promise<Set<Outcome<unknown>>>
  cancel(id: number): void
  /** Hands over a dropped file. Its path never reaches the page. */
  offer(file: File): void
  onProgress(listener: (id: number, progress: Progress) => void): void
  onCommand(listener: (command: Command) => void): void
}
