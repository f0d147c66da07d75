import type { Project, Run } from '../1'

/**
 * One change of the stored JSON since format 1, made in place. The types are format 1's, open to new fields; an
 * upgrade also sees what those listed before it did.
 */
export interface Upgrade {
  /** The dataset, the reading and the settings. */
  project?(project: Project): void
  /** Each run's summary and result. `original` is the project as format 1 held it, which opens on one run. */
  run?(run: Run, original: Readonly<Project>, place: { isShown: boolean }): void
}
