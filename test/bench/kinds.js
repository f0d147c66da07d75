// The default, nested comparison on awkward kinds of table.
import { comparison, megabytes, seconds, seed, shape } from './measure.js'
import { startTable } from './results-table.js'
import { table } from './tables.js'

const KINDS = {
  plain: 'Plain',
  blanks: 'Blanks in every column',
  categories: 'Ten categories of 100 levels',
  spectra: 'Neighbours correlate at 0.999',
  dense: 'Every feature matters',
}
const SHAPES = [
  [50_000, 100],
  [200, 2000],
]

const describe = ({ fit, megabytes: peak, converged }) =>
  `${seconds(fit)}, ${megabytes(peak)}${converged ? '' : ', NOT CONVERGED'}`

const { addRow, save } = startTable('kinds', ['Kind', ...SHAPES.map((sizes) => shape(...sizes))])
for (const [kind, label] of Object.entries(KINDS)) {
  const cells = []
  for (const sizes of SHAPES) cells.push(describe(await comparison(table(...sizes, seed, kind))))
  addRow(label, ...cells)
}
await save()
