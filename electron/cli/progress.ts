import { clearLine, cursorTo } from 'node:readline'
import type { Watch } from '@shared/progress'
import { t } from '@shared/wording'

/** On Windows, scripts/lariat.js stands between the command and its terminal. */
const isTerminal = process.stderr.isTTY || !!process.env.LARIAT_TERMINAL

function showOnTerminal(text: string): void {
  if (!isTerminal) return
  cursorTo(process.stderr, 0)
  process.stderr.write(text)
  clearLine(process.stderr, 1)
}

export const terminalWatch: Watch = {
  onProgress: isTerminal ? ({ stage, share }) => showOnTerminal(t('cli.progress', { stage, share })) : undefined,
}

export function clearProgress(): void {
  showOnTerminal('')
}
