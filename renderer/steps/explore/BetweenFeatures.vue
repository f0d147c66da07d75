<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { HEAT_MAP_COLUMNS } from '@shared/calls/explore'
import { heatMapChart, mapWithin, pairsOf } from '@shared/charts/heat-map'
import type { HeatMap, Ranking } from '@shared/correlation'
import { formatFixed } from '@shared/format'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import PendingCard from '../../components/PendingCard.vue'
import ShortName from '../../components/ShortName.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'

const PAIRS_SHOWN = 20
/** The pixels of the card's height that are not the chart's. */
const CARD_TEXT = 120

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
        ...project.targetChoice,
        target: props.ranking.target,
        features: numbers.value.slice(0, HEAT_MAP_COLUMNS),
      },
)
const { height } = useElementSize(useTemplateRef('cards'))
const shown = computed(() => map.value && mapWithin(map.value, numbers.value, height.value - CARD_TEXT))
const chart = computed(() => shown.value && heatMapChart(shown.value, props.ranking.twins))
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
  <div v-else-if="map && shown && chart" ref="cards" class="side-by-side">
    <ChartCard
      class="map"
      :title="t('between.title')"
      :detail="
        t(numbers.length > shown.names.length ? 'between.strongest' : 'between.all', {
          shown: shown.names.length,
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
      <ol tabindex="0" :aria-label="t('between.pairs')">
        <li v-for="({ names, r }, index) in pairs.slice(0, PAIRS_SHOWN)" :key="index" class="row">
          <div class="fill">
            <ShortName v-for="name in names" :key="name" :name="name" />
          </div>
          <div class="number">
            <p>{{ formatFixed(r, 2) }}</p>
            <p v-if="areTwins(names)" class="twins small">{{ t('between.twins') }}</p>
          </div>
        </li>
      </ol>
    </AppCard>
  </div>
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.side-by-side {
  --left: 2.1fr;
}
.map {
  min-height: 320px;
}
ol {
  flex: 1 1 0;
  margin-right: -10px;
  padding-right: 6px;
  overflow-y: auto;
  scrollbar-width: thin;
}
.twins {
  color: var(--warning);
  font-weight: 500;
}
li {
  padding: 5px 0;
  border-top: 1px solid var(--line-soft);
}
</style>
