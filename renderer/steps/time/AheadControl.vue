<script setup lang="ts">
import { computed } from 'vue'
import { periodNameOf } from '@shared/clock'
import type { TimeSpan } from '@shared/time'
import { describeSteps } from '@shared/time-views/periods'
import { t } from '@shared/wording'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import NumberBox from '../../components/NumberBox.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'

const props = defineProps<{ ahead?: number; time: TimeSpan }>()
const project = useProject()
const comparison = useComparison()
const unit = computed(() => periodNameOf(props.time.clock))

function ask(periods: number | null): void {
  const validation = { ...project.settings.validation }
  delete validation.ahead
  void comparison.runWith({ validation: periods === null ? validation : { ...validation, ahead: periods } })
}
</script>

<template>
  <div class="row ahead">
    <ExplainedTerm
      class="heading"
      :explanation="t('ahead.explained', { length: describeSteps({ unit, count: time.horizon }) })"
    >
      {{ t('ahead.label') }}
    </ExplainedTerm>
    <NumberBox
      whole
      :min="1"
      :aria-label="t('ahead.label')"
      :placeholder="time.horizon"
      :unit="t('time.units', { unit })"
      :model-value="ahead ?? null"
      @update:model-value="ask"
    />
  </div>
</template>

<style scoped>
.ahead {
  flex: none;
}
.ahead :deep(input) {
  width: 52px;
  height: 26px;
}
</style>
