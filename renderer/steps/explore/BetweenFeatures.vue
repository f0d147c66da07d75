<script setup lang="ts">
import { computed } from 'vue'
import { HEAT_MAP_COLUMNS } from '@shared/calls/explore'
import { heatMapChart, pairsOf } from '@shared/charts/heat-map'
import type { HeatMap, Ranking } from '@shared/correlation'
import { formatFixed } from '@shared/format'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import PendingCard from '../../components/PendingCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'

const PAIRS_SHOWN = 8

const props = defineProps<{ ranking: Ranking }>()
const project = useProject()
const numbers = computed(() => props.ranking.features.filter(({ kind }) => kind === 'number').map(({ name }) => name))
const {
  current: map,
  stopped,
  retry,
} = useAnswer('explore.heatMap', () =>
  numbers.value.length < 2
    ? null
    : {
        target: props.ranking.target,
        positive: project.settings.positive,
        features: numbers.value.slice(0, HEAT_MAP_COLUMNS),
      },
)
const chart = computed(() => map.value && heatMapChart(map.value, props.ranking.twins))
const areTwins = ([a, b]: string[]): boolean =>
  props.ranking.twins.some((group) => group.includes(a) && group.includes(b))
const pairs = computed(() => (map.value ? pairsOf(map.value) : []))

const matrix = ({ names, r }: HeatMap): Cell[][] => [[null, ...names], ...r.map((row, index) => [names[index], ...row])]
const pairRows = (): Cell[][] => [
  [t('ranking.column'), t('ranking.column'), t('figure.pearson')],
  ...pairs.value.map(({ names, r }) => [...names, r]),
]
</script>

<template>
  <AppCard v-if="numbers.length < 2" class="fill"
    ><p class="empty">{{ t('between.tooFew') }}</p></AppCard
  >
  <div v-else-if="map && chart" class="side-by-side">
    <ChartCard
      class="map"
      :title="t('between.title')"
      :detail="
        t(numbers.length > map.names.length ? 'between.strongest' : 'between.all', {
          shown: map.names.length,
          target: ranking.target,
        })
      "
      :chart="chart"
      :figures="matrix.bind(null, map)"
    >
      <p v-if="ranking.twins.length" class="middle muted small">{{ t('between.outlined') }}</p>
    </ChartCard>
    <AppCard :title="t('between.pairs')" :detail="t('between.pairs.detail')">
      <template #tools><CopyTable :rows="pairRows" /></template>
      <ol>
        <li v-for="({ names, r }, index) in pairs.slice(0, PAIRS_SHOWN)" :key="index" class="row">
          <div class="fill">
            <p v-for="name in names" :key="name" class="clipped" :title="name">{{ name }}</p>
          </div>
          <span v-if="areTwins(names)" class="badge warning">{{ t('between.twins') }}</span>
          <span class="number">{{ formatFixed(r, 2) }}</span>
        </li>
      </ol>
    </AppCard>
  </div>
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.side-by-side {
  --left: 2.6fr;
}
.map {
  min-height: 500px;
}
li {
  padding: 5px 0;
  border-top: 1px solid var(--line-soft);
}
</style>
