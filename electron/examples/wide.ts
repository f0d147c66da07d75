import { t } from '@shared/wording'
import { drawsFor, type Example } from './draws'

const SEED = 5
const BATCHES = 100
const SENSORS = 2000
/** By the sensor's number: the yield that one unit of it adds. */
const EFFECTS = new Map([
  [17, 6],
  [404, -5],
  [950, 4.5],
  [1333, -4],
  [1789, 3.5],
])

/** Twenty times more columns than rows, of which five matter. */
export function wideTable(): Example {
  const { normal, around } = drawsFor(SEED)
  function batch(): number[] {
    const readings = Array.from({ length: SENSORS }, () => around(20, 2, 2))
    const signal = [...EFFECTS].reduce((sum, [sensor, effect]) => sum + effect * (readings[sensor - 1] - 20), 0)
    return [Number((400 + signal + 3 * normal()).toFixed(1)), ...readings]
  }
  const target = t('example.wide.target')
  const sensors = Array.from({ length: SENSORS }, (_, at) => t('example.wide.sensor', { number: String(at + 1) }))
  return { target, rows: [[target, ...sensors], ...Array.from({ length: BATCHES }, batch)] }
}
