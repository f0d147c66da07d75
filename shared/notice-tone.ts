import type { Notice } from './notice'

/** Worst first. Any other notice only informs, and comes last. */
const WARNINGS: readonly string[] = [
  'leak',
  'separation',
  'repeating-key',
  'dated',
  'undated',
  'stopped',
  'no-signal',
  'few-rows',
  'new-series',
  'steps-skipped',
  'drifted',
  'repeated-rows',
  'unmatched',
  'sentinel',
  'ambiguous-number',
  'ambiguous-date',
  'no-header',
  'other-table',
  'total-kept',
  'mixed-units',
  'short-rows',
  'mostly-numbers',
  'day-counts',
  'durations',
  'hidden-rows',
  'many-levels',
  'failed',
  'not-converged',
  'not-nested',
  'hand-picked',
  'odd-rows',
  'curved',
  'repeated-column',
  'own-rows',
  'unseen-level',
  'outside-range',
  'unseen-blank',
  'usual-value',
  'range-column',
  'rough-range',
  'unknown-outcome',
]

/** A few columns that never miss an outcome have most likely seen it. Many do so by chance. */
const MOST_TO_GIVE_AWAY = 3

export function toneOf({ code, kind, columns }: Notice): 'warning' | 'info' {
  if (code === 'separation' && (kind || columns.length > MOST_TO_GIVE_AWAY)) return 'info'
  if (code === 'durations' && !kind) return 'info'
  return WARNINGS.includes(code) && !['faint', 'skipped', 'known', 'percent'].includes(kind ?? '') ? 'warning' : 'info'
}

/** The reading names all text that no model takes. An analysis says more of some of it, and once is enough. */
function saidOnce(notices: readonly Notice[]): Notice[] {
  const told = new Set(notices.flatMap(({ code, columns }) => (code === 'many-levels' ? columns : [])))
  return notices.flatMap((notice) => {
    if (notice.code !== 'left-as-text') return notice
    const columns = notice.columns.filter((column) => !told.has(column))
    return columns.length ? { ...notice, columns } : []
  })
}

/** Worst first, and like ones together. */
export function inOrder(notices: readonly Notice[]): Notice[] {
  const rank = (notice: Notice): number =>
    toneOf(notice) === 'warning' ? WARNINGS.indexOf(notice.code) : WARNINGS.length
  return [...Map.groupBy(saidOnce(notices), ({ code }) => code).values()].flat().sort((a, b) => rank(a) - rank(b))
}
