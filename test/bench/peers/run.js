// R and scikit-learn, which micromamba installs from conda-forge.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { cacheFolder } from '../tables.js'

const PACKAGES = ['r-glmnet', 'r-pls', 'r-lars', 'r-data.table', 'r-jsonlite', 'scikit-learn', 'pandas', 'pyarrow']

const tools = join(cacheFolder, 'model-peers')
if (!existsSync(tools)) execFileSync('micromamba', ['create', '-qyp', tools, '-c', 'conda-forge', ...PACKAGES])

/** The command that runs a script of this folder. */
export function peer(script, ...args) {
  return [join(tools, 'bin', script.endsWith('.R') ? 'Rscript' : 'python'), join(import.meta.dirname, script), ...args]
}
