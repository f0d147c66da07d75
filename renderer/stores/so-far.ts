import type { CompareSpec, Comparison } from '@shared/comparison'
import type { Progress } from '@shared/progress'
import { call } from '../call'
import { useWork } from './work'

/** Fetches a comparison so far each time that its progress tells of another model. */
export function followComparison(
  spec: CompareSpec,
  show: (soFar: Comparison) => void,
): (progress: Progress) => Promise<void> {
  let fetched = 0
  return async ({ scored = 0 }) => {
    if (scored <= fetched) return
    fetched = scored
    const soFar = await call('compare.soFar', spec).catch(useWork().report)
    if (soFar) show(soFar)
  }
}
