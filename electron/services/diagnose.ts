import type { diagnoseCalls } from '@shared/calls/diagnose'
import { rowNumbersOf } from '../storage/row-numbers'
import { deleteRun, labelRun } from '../storage/runs'
import type { Handlers } from './handlers'

export const diagnoseHandlers: Handlers<typeof diagnoseCalls> = {
  'errors.cells': (input, { explorer, session, watch }) => explorer.run('pickCells', session.project.ref, input, watch),
  'errors.rowNumbers': (rows, { session }) => rowNumbersOf(session.project.ref, rows),
  'runs.label': ({ id, ...label }, { session }) => session.editRuns((database) => labelRun(database, id, label)),
  'runs.use': ({ id, ...use }, { session }) => session.editRuns((database) => labelRun(database, id, use)),
  'runs.delete': (id, { session }) => session.editRuns((database) => deleteRun(database, id)),
}
