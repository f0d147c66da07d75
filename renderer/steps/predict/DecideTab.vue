<script setup lang="ts">
import { computed } from 'vue'
import { decisionFigures, gainsChart, worthChart } from '@shared/charts/decision'
import type { Comparison, ScoredModel } from '@shared/comparison'
import type { Decision } from '@shared/decision'
import { describeActingOnAll, formatWorth } from '@shared/decision-words'
import { formatFixed, formatRate, formatThreshold } from '@shared/format'
import type { RunSummary } from '@shared/run'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import { useProject } from '../../stores/project'
import { useScoring } from '../../stores/scoring'
import CutChart from './CutChart.vue'
import type { Figures } from './figures'
import FileInvite from './FileInvite.vue'
import { useSavingScored } from './saving'
import ScoredNotices from './ScoredNotices.vue'
import ScoredRows from './ScoredRows.vue'
import StakesCard from './StakesCard.vue'

const props = defineProps<{
  comparison: Comparison
  model: ScoredModel
  figures: Figures
  run: RunSummary
  decision: Decision
}>()
/** It follows the drag, and becomes a choice, to save and to undo, when the drag ends. */
const dragged = defineModel<number>('dragged')
const project = useProject()
const scoring = useScoring()
const { said, saveAs } = useSavingScored()

function choose(threshold: number | undefined): void {
  if (threshold !== undefined && threshold !== props.run.threshold) void project.decide(props.run.id, { threshold })
  dragged.value = undefined
}

const tiles = computed(() => {
  const { rows, threshold, reached, payoff } = props.decision
  const about = { rows: Math.round(rows), threshold: formatThreshold(threshold) }
  return [
    { figure: formatFixed(rows, 0), text: t('decide.rows', about) },
    { figure: formatRate(reached), text: t('decide.reached') },
    payoff
      ? { figure: formatWorth(payoff.worth), text: `${t('decide.net')} ${describeActingOnAll(payoff)}` }
      : { figure: '–', text: t('decide.net.unknown') },
  ]
})

const charts = computed(() => {
  const { decision } = props
  const gains = { title: t('decision.gains.title'), detail: t('decision.gains.detail'), chart: gainsChart(decision) }
  if (!decision.payoff) return [gains]
  const { plateau, advised, isCapped } = decision.payoff
  const [share, from, to] = [advised.share, plateau?.from ?? 0, plateau?.to ?? 0].map(formatRate)
  const advice = plateau ? t('decision.worth.plateau', { share, from, to }) : t('decision.worth.none')
  const detail = isCapped ? t('decision.worth.capped') : advice
  return [gains, { title: t('decision.worth.title'), detail, chart: worthChart(decision, decision.payoff) }]
})
const advised = computed(() => {
  const { payoff, threshold } = props.decision
  return payoff?.advised.threshold === threshold ? undefined : payoff?.advised
})
</script>

<template>
  <div class="tiles">
    <StakesCard :run="run" />
    <AppCard v-for="({ figure, text }, at) in tiles" :key="at" class="tile">
      <strong>{{ figure }}</strong>
      <p class="muted">{{ text }}</p>
    </AppCard>
  </div>
  <div class="side-by-side charts">
    <ChartCard v-for="(one, at) in charts" :key="at" v-bind="one" :figures="() => decisionFigures(decision)">
      <template v-if="at && advised" #tools>
        <AppButton small @click="choose(advised.threshold)">{{
          t('decide.advised', { share: formatRate(advised.share) })
        }}</AppButton>
      </template>
      <template #chart>
        <CutChart
          :chart="one.chart"
          :label="one.title"
          :decision="decision"
          @move="dragged = $event"
          @done="choose(dragged)"
        />
      </template>
    </ChartCard>
    <AppCard v-if="!decision.payoff" :title="t('decision.worth.title')">
      <p class="empty">{{ t('decision.worth.ask') }}</p>
    </AppCard>
  </div>
  <template v-if="scoring.result">
    <ScoredNotices :result="scoring.result" />
    <ScoredRows
      :class="{ waiting: scoring.isWorking }"
      :title="
        t('decide.list', {
          file: scoring.result.reading.file,
          called: scoring.result.called?.rows ?? 0,
          rows: scoring.result.rows,
        })
      "
      :scoring="scoring.result"
      :comparison="comparison"
      :figures="figures"
    >
      <p class="clipped muted said" role="status">{{ said }}</p>
      <AppButton small @click="scoring.choose">{{ t('score.chooseAnother') }}</AppButton>
      <AppButton small kind="main" :disabled="scoring.isWorking" @click="saveAs('xlsx')">{{
        t('decide.list.save')
      }}</AppButton>
    </ScoredRows>
  </template>
  <FileInvite
    v-else
    :comparison="comparison"
    :model="model"
    :title="t('decide.list.invite')"
    :detail="t('decide.list.invite.detail')"
  />
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: minmax(310px, 1.5fr) repeat(2, minmax(0, 1fr)) minmax(min-content, 1.2fr);
  gap: var(--gap);
}
.tile {
  gap: 0;
  padding-block: 8px;
  line-height: 1.3;
}
strong {
  font-size: clamp(20px, 1.9vw, 27px);
  font-variant-numeric: tabular-nums;
  font-weight: 650;
  white-space: nowrap;
}
.unsettled ~ .tile,
.tiles:has(.unsettled) + .charts {
  opacity: 0.45;
}
.charts {
  flex: 1.5;
}
.said {
  max-width: 200px;
}
</style>
