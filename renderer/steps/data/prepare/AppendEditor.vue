<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { addedRows, type Append } from '@shared/steps/append'
import { t } from '@shared/wording'
import { useAnswer } from '../../../stores/answer'
import { useProject } from '../../../stores/project'
import AppendChoices from '../AppendChoices.vue'
import { appendsBefore } from './editing'
import StepDialog from './StepDialog.vue'

const { step, place } = defineProps<{ step: Append; place: number }>()
const earlier = appendsBefore(useProject().settings.preparation, place)
const skipsKnown = shallowRef(step.skipsKnown)
const pairs = shallowRef<ReadonlyMap<string, string>>(new Map(step.pairs.map(({ name, from }) => [name, from])))
const { current, latest: preview } = useAnswer(
  'append.review',
  () => ({ earlier, step: { ...step, pairs: [...pairs.value].map(([name, from]) => ({ name, from })) } }),
  { overtake: true },
)
const changed = computed(() => ({ ...(preview.value?.step ?? step), skipsKnown: skipsKnown.value }))
</script>

<template>
  <StepDialog
    :title="t('append.edit', { file: step.file })"
    :detail="t('append.edit.detail', { rows: addedRows(changed) })"
    :place="place"
    :result="current && !current.fault ? changed : null"
  >
    <AppendChoices v-if="preview" v-model:skips-known="skipsKnown" v-model:pairs="pairs" :preview="preview" />
  </StepDialog>
</template>
