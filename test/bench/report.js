// How long `lariat report` takes in each format, beside merely opening the project. The PDF needs a display.
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { lariat, megabytes, seconds, seed, shape, startTable } from './measure.js'
import { table } from './tables.js'

const SHAPES = [
  [500, 20],
  [50_000, 100],
  [200, 2000],
]
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY
const formats = hasDisplay ? ['html', 'docx', 'pdf'] : ['html', 'docx']

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))
try {
  const print = startTable('Table', 'Opening alone', ...formats)
  for (const sizes of SHAPES) {
    const project = join(folder, 'project.lariat')
    // Ridge keeps every column, and so makes the longest report.
    await lariat('compare', table(...sizes, seed), '--target', 'y', '--models', 'ridge', '--save', project, '--force')
    const cells = [seconds((await lariat('profile', project)).whole)]
    for (const format of formats) {
      const file = join(folder, `report.${format}`)
      const made = await lariat('report', project, '--out', file, '--force')
      cells.push(
        `${seconds(made.whole)}, ${megabytes(made.megabytes)}; file of ${Math.round(statSync(file).size / 1000)} kB`,
      )
    }
    print(shape(...sizes), ...cells)
  }
} finally {
  rmSync(folder, { recursive: true })
}
