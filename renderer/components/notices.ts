import type { Notice } from '@shared/notice'

export interface NoticeAction {
  label: string
  run: () => unknown
}

type Tone = 'danger' | 'warning' | 'info'

/** Worst first. Any other notice only informs, and comes last. */
const TONES = new Map<string, Tone>([
  ['leak', 'danger'],
  ['no-signal', 'warning'],
  ['sentinel', 'warning'],
  ['not-converged', 'warning'],
  ['not-nested', 'warning'],
  ['curved', 'warning'],
])
const ORDER = [...TONES.keys()]

export function toneOf({ code }: Notice): Tone {
  return TONES.get(code) ?? 'info'
}

/** Worst first, and like ones together. */
export function inOrder(notices: readonly Notice[]): Notice[] {
  const rank = ({ code }: Notice): number => (TONES.has(code) ? ORDER.indexOf(code) : ORDER.length)
  return [...Map.groupBy(notices, ({ code }) => code).values()].flat().sort((a, b) => rank(a) - rank(b))
}
