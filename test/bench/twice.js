// Runs the `lariat` command twice in one process, as a window does. The second run shares compiled code, and no data.
import { createRequire } from 'node:module'

const load = createRequire(import.meta.url)
const command = load.resolve('../../out/main/cli.cjs')

load(command)
process.once('beforeExit', () => {
  Reflect.deleteProperty(load.cache, command)
  load(command)
})
