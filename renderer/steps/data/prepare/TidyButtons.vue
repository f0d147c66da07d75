<script setup lang="ts">
import { computed } from 'vue'
import type { Column } from '@shared/dataset'
import { bandsFormula } from '@shared/formula/shortcuts'
import type { PreparationStep } from '@shared/preparation'
import { freeName } from '@shared/steps/add-column'
import { t } from '@shared/wording'
import AppButton from '../../../components/AppButton.vue'
import { useProject } from '../../../stores/project'
import { editStep } from './editing'
import StepEditor from './StepEditor.vue'

const { column } = defineProps<{ column: Column }>()
const project = useProject()

/** The steps that suit the column, each as its dialog opens on it. */
const offers = computed(() => {
  const { name, type, min, max, scale = [] } = column
  const steps: [label: 'rename' | 'merge' | 'order' | 'score' | 'bands', step: PreparationStep][] = [
    ['rename', { kind: 'rename-column', from: name, to: name }],
  ]
  if (type === 'category' || type === 'text') steps.push(['merge', { kind: 'merge-levels', column: name, changes: [] }])
  if (type === 'category') steps.push(['order', { kind: 'order-levels', column: name, scale }])
  if (type === 'category' && scale.length) steps.push(['score', { kind: 'score', column: name, scale }])
  if (type === 'number' && min !== null && max !== null && min < max) {
    const banded = freeName(t('tidy.bands.name', { name }), project.dataset.columns)
    steps.push(['bands', { kind: 'add-column', name: banded, formula: bandsFormula(name, min, max), of: [name] }])
  }
  return steps
})
</script>

<template>
  <div class="buttons" role="group" :aria-label="t('tidy.group')">
    <AppButton v-for="[label, step] in offers" :key="label" small @click="editStep(step)">{{
      t(`tidy.${label}`)
    }}</AppButton>
    <StepEditor />
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
</style>
