// What one formula, or a join, over a million rows adds to reading them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { lariatCommand, seconds, timeOnce } from './measure.js'
import { startTable } from './results-table.js'

const ROWS = 1_000_000
const FORMULAS = [
  ['--add', 'x=(Sales - Cost) / Sales'],
  ['--add', 'x=IF(AND(Sales > 900, Store <> "S1"), ROUND(SQRT(Cost) ^ 3, 1), LN(Sales))'],
  ['--add', 'x=YEAR(Day) & "-" & MONTH(Day) & " " & Store'],
  ['--add', 'x=LEFT(Ticket, 3)'],
  ['--where', 'OR(Sales > 900, CONTAINS(Store, "7"))'],
]

/** Of the children that have ended, on Linux, in clock ticks of a hundredth of a second. */
function childSeconds() {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ')
  return (Number(fields[13]) + Number(fields[14])) / 100
}

async function leastSeconds(...args) {
  const runs = []
  while (runs.length < 3) {
    const start = childSeconds()
    await timeOnce(lariatCommand(args))
    runs.push(childSeconds() - start)
  }
  return Math.min(...runs)
}

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))
try {
  const [file, project] = ['sales.csv', 'sales.lariat'].map((name) => join(folder, name))
  const lines = Array.from({ length: ROWS }, (_, row) => {
    const day = new Date(Date.UTC(2020, 0, row % 1500)).toISOString().slice(0, 10)
    return `${(1000 + 300 * Math.sin(row)).toFixed(2)},${(50 + 20 * Math.cos(row * 3)).toFixed(2)},S${row % 97},${day},T${row},C${(row * 7919) % (ROWS / 10)}`
  })
  writeFileSync(file, ['Sales,Cost,Store,Day,Ticket,Customer', ...lines].join('\n'))
  await timeOnce(
    lariatCommand(['compare', file, '--target', 'Sales', '--features', 'Cost', '--models', 'ols', '--save', project]),
  )
  const opening = await leastSeconds('profile', project)
  const { addRow, save } = startTable('formulas', ['Option', 'Processor time'])
  for (const [option, formula] of FORMULAS)
    addRow(`\`${option} '${formula}'\``, seconds((await leastSeconds('profile', project, option, formula)) - opening))
  const lookup = join(folder, 'customers.csv')
  const customers = Array.from({ length: ROWS / 10 }, (_, at) => `c${at},${18 + (at % 60)},${'ABC'[at % 3]}`)
  writeFileSync(lookup, ['Customer,Age,Tier', ...customers].join('\n'))
  const joining = await leastSeconds('profile', project, '--join', lookup, '--on', 'Customer')
  addRow('`--join` to 100,000 rows, by a key in another case', seconds(joining - opening))
  await save()
} finally {
  rmSync(folder, { recursive: true })
}
