// The default, nested comparison on awkward kinds of table. Give FILE TARGET pairs to time tables of your own too.
import { basename } from 'node:path'
import { comparison, megabytes, seconds, seed, shape, startTable } from './measure.js'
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

const print = startTable('Kind', ...SHAPES.map((sizes) => shape(...sizes)))
for (const [kind, label] of Object.entries(KINDS)) {
  const cells = []
  for (const sizes of SHAPES) cells.push(describe(await comparison(table(...sizes, seed, kind))))
  print(label, ...cells)
}
const own = process.argv.slice(2)
const printOwn = own.length && startTable('File', 'Fit', 'Whole command')
for (let i = 0; i < own.length; i += 2) {
  const result = await comparison(own[i], '--target', own[i + 1])
  printOwn(basename(own[i]), describe(result), seconds(result.whole))
}
