<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeStep, type StepOf } from '@shared/preparation'
import { t } from '@shared/wording'
import StepDialog from './StepDialog.vue'

const { step, place } = defineProps<{ step: StepOf<'drop-picked'>; place: number }>()
const ticked = ref(step.ranges.map(() => true))
const result = computed(() =>
  ticked.value.includes(true) ? { ...step, ranges: step.ranges.filter((_, at) => ticked.value[at]) } : null,
)
</script>

<template>
  <StepDialog :title="describeStep(step)" :detail="t('picked.detail')" :place="place" :result="result">
    <label v-for="([first, last], at) in step.ranges" :key="first" class="row">
      <input v-model="ticked[at]" type="checkbox" />
      {{ t('picked.range', { first: first + 1, last: last + 1, count: last - first + 1 }) }}
    </label>
  </StepDialog>
</template>
