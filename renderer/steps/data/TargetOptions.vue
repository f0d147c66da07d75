<script setup lang="ts">
import { SlidersHorizontal } from 'lucide-vue-next'
import { computed } from 'vue'
import type { Column } from '@shared/dataset'
import { askedKind, askingFor } from '@shared/responses'
import { canBeFeature } from '@shared/settings'
import { canBeWeights } from '@shared/target'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppPopover from '../../components/AppPopover.vue'
import AppSelect from '../../components/AppSelect.vue'
import { useOutcomes } from '../../stores/outcomes'
import { useProject } from '../../stores/project'

/** How the target is taken, and how much each row counts. What is chosen stays on offer, so that it can be undone. */
const props = defineProps<{ target: Column }>()
const project = useProject()
const outcomes = useOutcomes()

const kind = computed({
  get: () => askedKind(project.settings),
  set: (chosen) => project.choose(askingFor(chosen)),
})
const kinds = computed(() => {
  const min = outcomes.positive === null ? (props.target.min ?? -1) : -1
  const allowed = { amount: true, log: min > 0, count: min >= 0 }
  return (['amount', 'log', 'count'] as const).filter((one) => allowed[one] || one === kind.value)
})

const weights = computed({
  get: () => project.settings.weights,
  set: (chosen) => project.choose({ weights: chosen }),
})
const weightOptions = computed(() => {
  const { target } = props
  const names = project.dataset.columns
    .filter((column) => !column.identifier && canBeWeights(column, target) && canBeFeature(column, target))
    .map(({ name }) => name)
  return [...new Set([null, ...names, weights.value])].map((value) => ({ value, label: value ?? t('weights.none') }))
})

const summary = computed(() =>
  [
    ...(kind.value === 'amount' ? [] : [t(`target.as.${kind.value}`)]),
    ...(weights.value === null ? [] : [t('weights.by', { weights: weights.value })]),
  ].join(' · '),
)
</script>

<template>
  <AppPopover v-if="kinds.length > 1 || weightOptions.length > 1" align="start">
    <template #trigger>
      <AppButton class="opener" kind="quiet" small :title="summary">
        <SlidersHorizontal /><span class="clipped">{{ summary || t('target.options') }}</span>
      </AppButton>
    </template>
    <div class="stack options">
      <fieldset v-if="kinds.length > 1" class="field">
        <legend class="heading clipped">{{ t('target.taken', { target: target.name }) }}</legend>
        <div v-for="one in kinds" :key="one">
          <label class="row"
            ><input v-model="kind" type="radio" name="kind" :value="one" />{{ t(`target.as.${one}`) }}</label
          >
          <p class="detail muted small">{{ t(`target.as.${one}.detail`) }}</p>
        </div>
      </fieldset>
      <div v-if="weightOptions.length > 1" class="field">
        <AppSelect v-model="weights" :label="t('weights.label')" :options="weightOptions" />
        <p class="muted small">{{ t('weights.detail') }}</p>
      </div>
    </div>
  </AppPopover>
</template>

<style scoped>
.options {
  width: 340px;
}
input {
  width: 14px;
  margin: 0;
}
fieldset label {
  gap: 8px;
}
.detail {
  margin: 0 0 6px 22px;
}
legend {
  max-width: 100%;
  margin-bottom: 4px;
}
</style>
<style>
.tools > .opener {
  flex: 0 1 auto;
  min-width: 0;
}
</style>
