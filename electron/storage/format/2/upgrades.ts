import { automaticFolds } from './automatic-folds'
import { defaultModels } from './default-models'
import { formulas } from './formulas'
import { ownChoices } from './own-choices'
import { RENAMED_NOTICES, renameNotices } from './renamed-notices'
import type { Upgrade } from './upgrade'

/** In the order in which they run. Each is a file of this folder. */
export const UPGRADES: readonly Upgrade[] = [
  renameNotices(RENAMED_NOTICES),
  ownChoices,
  defaultModels,
  formulas,
  automaticFolds,
]
