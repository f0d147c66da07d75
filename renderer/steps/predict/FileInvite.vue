<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { factsOf } from '@shared/responses'
import { describeLoss, hardlyMatters } from '@shared/scoring-words'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import { useScoring } from '../../stores/scoring'
import { useWork } from '../../stores/work'

/** Asks for a file to predict, and deals with whatever keeps the chosen one from being predicted. */
const props = defineProps<{ comparison: Comparison; model: ScoredModel; title: string; detail: string }>()
const scoring = useScoring()
const work = useWork()

const offer = computed(() => {
  const { lacking } = scoring
  if (!lacking) return undefined
  const { file, columns, without } = lacking
  const values = { file, columns, count: columns.length, ranged: String(!factsOf(props.comparison.response).isChance) }
  const loss = describeLoss(lacking, props.comparison, props.model)
  return { values, without, loss, isSlight: hardlyMatters(lacking, props.model) }
})

/** The choice outlives the message, which can be dismissed. */
const refusedForUnit = shallowRef(work.fault?.code === 'other-unit' ? scoring.file : null)
watch(
  () => work.fault,
  (fault) => fault?.code === 'other-unit' && (refusedForUnit.value = scoring.file),
)

function takeAnyUnit(): void {
  work.fault = null
  scoring.reread({ anyUnit: true })
}
</script>

<template>
  <AppCard class="invite" :aria-busy="scoring.isWorking || scoring.isRefitting">
    <p v-if="scoring.isRefitting" class="empty">{{ t('lacking.refitting') }}</p>
    <p v-else-if="scoring.isWorking" class="empty">{{ t('work.predicting') }}</p>
    <div v-else-if="offer" class="empty stack offer" role="status">
      <h2>{{ t('lacking.title', offer.values) }}</h2>
      <p>
        <strong>{{ offer.loss }}</strong> {{ t('lacking.ways', offer.values) }}
      </p>
      <div class="row">
        <AppButton :kind="offer.isSlight ? 'main' : 'plain'" @click="scoring.takeUsual">{{
          t('lacking.usual', offer.values)
        }}</AppButton>
        <AppButton :kind="offer.isSlight ? 'plain' : 'main'" @click="scoring.refit(offer.without)">{{
          t('lacking.refit', offer.values)
        }}</AppButton>
        <AppButton @click="scoring.choose">{{ t('score.chooseAnother') }}</AppButton>
      </div>
    </div>
    <div v-else class="empty stack">
      <h2>{{ title }}</h2>
      <p>{{ detail }}</p>
      <div class="row">
        <AppButton kind="main" @click="scoring.choose">{{ t('score.choose') }}</AppButton>
        <AppButton v-if="refusedForUnit && refusedForUnit === scoring.file" @click="takeAnyUnit">
          {{ t('read.anyUnit') }}
        </AppButton>
        <AppButton v-else-if="scoring.stopped" @click="scoring.retry">{{ t('work.retry') }}</AppButton>
      </div>
    </div>
  </AppCard>
</template>

<style scoped>
.invite {
  flex: 1;
}
.empty {
  align-items: center;
  max-width: 72ch;
  padding: 0;
  overflow-wrap: anywhere;
}
.offer {
  max-width: 84ch;
}
h2 {
  color: var(--text);
  font-size: 16px;
}
strong {
  color: var(--text);
  font-weight: inherit;
}
</style>
