import type { ProjectStatus } from '@shared/calls/project'
import { Fault } from '@shared/fault'
import { t } from '@shared/wording'
import { isSameFile } from '../storage/save'
import type { Stamp } from '../storage/stamp'
import type { Desktop } from './handlers'

/**
 * Settles with the user where a project goes, and has `write` put it there. If its own file cannot or must not be
 * replaced, they are told why and offered another place. False when they back out.
 */
export async function saveWithConsent(
  { status: { name, path: home }, stamp }: { status: ProjectStatus; stamp: Stamp },
  askWhere: boolean,
  desktop: Desktop,
  write: (path: string, expected?: Stamp) => Promise<void>,
): Promise<boolean> {
  let path = home && !askWhere ? home : await desktop.chooseDestination(name, 'lariat')
  if (!path) return false
  if (!home || (askWhere && !(await isSameFile(home, path)))) return write(path).then(() => true)
  try {
    await write(path, stamp)
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    if (!(await desktop.offerSaveAs(t(error.data.key, error.data.values)))) return false
    // Whoever picks the same file now has been told, and has confirmed that it is to be replaced.
    path = await desktop.chooseDestination(t('project.copy', { project: name }), 'lariat')
    if (!path) return false
    await write(path)
  }
  return true
}
