<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@shared/wording'
import { useOutcomes } from '../../stores/outcomes'
import { useProject } from '../../stores/project'

const project = useProject()
const outcomes = useOutcomes()

const options = computed(() => {
  const { values = [], usual = null } = outcomes.current ?? {}
  return [
    ...values.map((value) => ({ value, label: value })),
    ...(usual === null ? [{ value: null, label: t('target.yes.none') }] : []),
  ]
})
const positive = computed({
  get: () => outcomes.positive,
  set: (positive) => project.choose({ positive, logTarget: false, countTarget: false }),
})
</script>

<template>
  <!-- Also when new data has more than two values, so that an earlier choice can be taken back. -->
  <label v-if="outcomes.current || (outcomes.current === null && positive !== null)" class="row">
    <span>{{ t('target.yes') }}</span>
    <select v-model="positive" :aria-label="t('target.yes')">
      <option v-for="({ value, label }, index) in options" :key="index" :value="value">{{ label }}</option>
    </select>
  </label>
</template>

<style scoped>
label {
  max-width: 260px;
  margin-left: 6px;
  font-weight: 600;
  white-space: nowrap;
}
select {
  font-weight: 400;
}
</style>
