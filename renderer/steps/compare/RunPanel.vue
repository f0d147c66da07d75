<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { RunSummary } from '@shared/run'
import { formatMoment } from '@shared/format'
import { runName } from '@shared/run-facts'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import ConfirmButton from '../../components/ConfirmButton.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import RunLabelFields from './RunLabelFields.vue'
import RunPair from './RunPair.vue'

const props = defineProps<{ run: RunSummary }>()
const project = useProject()
const comparison = useComparison()
const work = useWork()

const others = computed(() => project.runs.filter(({ id }) => id !== props.run.id).reverse())
const besideId = shallowRef<number | null>(null)
const beside = computed(() => others.value.find(({ id }) => id === besideId.value))
const canRestore = computed(() => {
  const changes = comparison.changesSince.get(props.run.id) ?? []
  const { target } = comparison.choicesNow(props.run.spec)
  return changes.some((input) => input !== 'data') && project.columnsByName.has(target ?? '')
})

async function remove(): Promise<void> {
  const runs = await work.perform(() => call('runs.delete', props.run.id), { blocking: true })
  if (!runs) return
  project.setRuns(runs)
  project.show({ shownRun: comparison.currentRun?.id ?? null })
}
</script>

<template>
  <AppCard
    :title="runName(run)"
    :detail="beside ? undefined : t('runs.made.on', { moment: formatMoment(new Date(run.madeAt), { withYear: true }) })"
  >
    <template #tools>
      <select
        v-if="others.length"
        :value="beside?.id ?? ''"
        :aria-label="t('runs.beside')"
        @change="besideId = Number(($event.target as HTMLSelectElement).value)"
      >
        <option value="">{{ t(beside ? 'runs.beside.close' : 'runs.beside.none') }}</option>
        <option v-for="other in others" :key="other.id" :value="other.id">{{ runName(other) }}</option>
      </select>
    </template>
    <RunPair v-if="beside" :pair="[run, beside]" />
    <template v-else>
      <RunLabelFields :key="run.id" :run="run" />
      <div class="row">
        <AppButton small :disabled="!canRestore" @click="comparison.restoreChoices">{{ t('runs.restore') }}</AppButton>
        <span class="fill" />
        <ConfirmButton
          :label="t('runs.delete')"
          :question="t('runs.delete.question', { name: runName(run) })"
          :keep="t('runs.delete.keep')"
          :confirm="t('runs.delete.confirm')"
          @confirmed="remove"
        />
      </div>
    </template>
  </AppCard>
</template>

<style scoped>
select {
  width: 132px;
  height: 28px;
  margin: 0 8px 6px 0;
}
</style>
