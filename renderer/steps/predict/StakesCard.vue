<script setup lang="ts">
import { computed, shallowReactive, watch } from 'vue'
import { useOfStakes } from '@shared/decision'
import type { RunSummary } from '@shared/run'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import NumberBox from '../../components/NumberBox.vue'
import { useProject } from '../../stores/project'

const STAKES = ['gain', 'cost'] as const

const props = defineProps<{ run: RunSummary }>()
const project = useProject()

/** They become the run's once both are given, and make sense together. */
const typed = shallowReactive<Record<(typeof STAKES)[number], number | null>>({ gain: null, cost: null })
watch(
  () => JSON.stringify([props.run.id, props.run.stakes ?? null]),
  () => Object.assign(typed, props.run.stakes ?? { gain: null, cost: null }),
  { immediate: true },
)
const neverPays = computed(() => typed.gain !== null && typed.cost !== null && typed.cost >= typed.gain)
/** The figures beside the card are of other stakes than it shows. */
const unsettled = computed(() => STAKES.some((stake) => props.run.stakes && typed[stake] !== props.run.stakes[stake]))

function change(stake: (typeof STAKES)[number], amount: number | null): void {
  typed[stake] = amount
  const [{ gain, cost }, { id, stakes }] = [typed, props.run]
  if (gain !== null && cost !== null && !neverPays.value) void project.decide(id, useOfStakes({ gain, cost }))
  else if (gain === null && cost === null && stakes) void project.decide(id, { stakes: null })
}
</script>

<template>
  <AppCard class="stakes" :class="{ unsettled }" :aria-label="t('decide.stakes')">
    <label v-for="stake in STAKES" :key="stake">
      <span>{{ t(`decide.${stake}`) }}</span>
      <NumberBox
        :model-value="typed[stake]"
        :min="0"
        grouped
        :aria-label="t(`decide.${stake}`)"
        @update:model-value="change(stake, $event)"
      />
    </label>
    <p v-if="neverPays" class="small refused" role="alert">{{ t('decision.neverPays') }}</p>
  </AppCard>
</template>

<style scoped>
.stakes {
  justify-content: center;
  padding-block: 8px;
}
label {
  display: grid;
  grid-template-columns: 1fr 104px;
  gap: 8px;
  align-items: center;
}
label :deep(input) {
  height: 28px;
  text-align: right;
}
.refused {
  color: var(--danger);
}
</style>
