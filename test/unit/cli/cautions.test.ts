import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { randomness } from '../engine/support'
import { commandLine } from './support'

const { folder, json } = commandLine()

test('what the file leaves in doubt is among the things to beware of', { timeout: 60_000 }, () => {
  const { normal, times } = randomness(2)
  const rows = times(80, (row) => {
    const size = 50 + 10 * normal()
    const [length, fee] = [`${1 + (row % 9)}:${10 + (row % 47)}`, `${row % 9 ? '$' : '¥'}${20 + (row % 13)}`]
    const label = row < 79 ? `shop ${row % 3}` : 'Total'
    return [label, size.toFixed(1), length, fee, 45_001 + 3 * row, `k${row % 20}`, (size + normal()).toFixed(1)]
  })
  writeFileSync(join(folder, 'doubts.csv'), ['Shop,Size,Length,Fee,Opened,Kind,y', ...rows].join('\n'))
  const { notices } = json(
    'compare',
    'doubts.csv',
    '--target',
    'y',
    '--models',
    'ols',
    '--type',
    'Kind=text',
    '--save',
    'p.lariat',
  )
  json('report', 'p.lariat', '--out', 'r.html')
  const beware = readFileSync(join(folder, 'r.html'), 'utf8').split('What to beware of')[1].split('<h2')[0]
  for (const doubt of ['mixed-units', 'total-kept', 'day-counts', 'durations', 'many-levels'])
    expect(beware).toContain(notices.find(({ code }) => code === doubt).message)
})
