import type { Upgrade } from './upgrade'

/** A run keeps its own unit, threshold and chosen model, and says what data it was made on. */
export const ownChoices: Upgrade = {
  project({ settings }) {
    for (const field of ['threshold', 'shownModel']) if (settings) Reflect.deleteProperty(settings, field)
  },
  run({ summary, result }, { settings, reading }, { isShown }) {
    const target = result.recipe?.inputs.find(({ name }) => name === result.target)
    summary.unit = target && !target.percent ? target.unit : null
    summary.rows = result.rows
    if (result.recipe?.reading.sourceKey === reading.sourceKey) summary.file = reading.file
    if (settings && result.response.kind === 'yes-no') summary.threshold = settings.threshold
    if (settings?.shownModel && isShown) summary.model = settings.shownModel
  },
}
