<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { coefficientRows, figuresIn } from '@shared/coefficient-table'
import type { Comparison, LinearResult, Term } from '@shared/comparison'
import { earnsPlace } from '@shared/drivers/standing'
import { describeEffect, describeSmearing, equationOf, modelEffects, nameOf, responseName } from '@shared/effects'
import { formatNumber } from '@shared/format'
import { abridged, needsQuotes, shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import AppCard from '../../../components/AppCard.vue'
import CopyTable from '../../../components/CopyTable.vue'
import ExplainedTerm from '../../../components/ExplainedTerm.vue'
import { useSearch } from '../../../components/search'
import SearchBox from '../../../components/SearchBox.vue'
import SignedBar from '../../../components/SignedBar.vue'
import type { Cell } from '../../../components/spreadsheet-text'
import ViewSwitch from '../../../components/ViewSwitch.vue'
import VirtualList from '../../../components/VirtualList.vue'
import { useComparison } from '../../../stores/comparison'
import DriversTests from './DriversTests.vue'

/** A longer equation would be slow to lay out, and nobody would read it. */
const MOST_TERMS_WRITTEN = 500

const LETTERS = { all: 52, level: 38 }

const props = defineProps<{ comparison: Comparison; model: LinearResult; unit: string | null }>()
const runs = useComparison()

const views = computed(() =>
  (['words', 'tests', 'equation'] as const)
    .filter((value) => value !== 'tests' || props.model.tests)
    .map((value) => ({ value, label: t(`drivers.view.${value}`) })),
)
const wanted = shallowRef<(typeof views.value)[number]['value']>('words')
const view = computed(() => (wanted.value === 'tests' && !props.model.tests ? 'words' : wanted.value))
const detail = computed(() => {
  if (view.value === 'tests') return t('tests.detail')
  if (view.value === 'equation') return [t('drivers.equation.detail'), ...describeSmearing(props.model)].join(' ')
  return t(props.comparison.recommended ? 'drivers.detail' : 'drivers.noSignal')
})

const effects = computed(() => {
  const { sized, unsized } = modelEffects(props.comparison, props.model)
  return [...sized.map((one) => ({ ...one, sized: true })), ...unsized.map((one) => ({ ...one, sized: false }))]
})
const tested = computed(() =>
  props.model.tests ? coefficientRows(props.comparison, props.model, props.model.tests) : [],
)
const { query, found } = useSearch(() => effects.value)
const equation = computed(() =>
  equationOf(
    responseName(props.comparison),
    props.model.intercept,
    effects.value.slice(0, MOST_TERMS_WRITTEN),
    effects.value.length <= MOST_TERMS_WRITTEN,
  ),
)

/** Each column's levels, cut so that they still differ. */
const shortLevels = computed(() => {
  const byColumn = Map.groupBy(props.comparison.terms, ({ column }) => column)
  return (column: string, level: string | null): string | null => {
    if (level === null || level.length <= LETTERS.level) return level
    const levels = [
      ...new Set(byColumn.get(column)?.flatMap((term) => [term.level ?? [], term.reference ?? []].flat())),
    ]
    return abridged(levels, LETTERS.level)[levels.indexOf(level)]
  }
})

/** The column gives way to its level. */
function shortTermName(term: Term): string {
  const level = shortLevels.value(term.column, term.level)
  return nameOf({ ...term, level, column: shortName(term.column, LETTERS.all - (level?.length ?? 0)) })
}

/** `isShort` for a row of two lines, where a long target would crowd out the level. */
function inWords(effect: (typeof effects.value)[number], isShort = false): string {
  if (!effect.sized) return t('effect.unsized')
  const [{ target, response, rows }, { term }] = [props.comparison, effect]
  const reference = isShort ? shortLevels.value(term.column, term.reference) : term.reference
  return describeEffect(
    { ...effect, term: { ...term, reference } },
    {
      target: isShort && needsQuotes(target) && response.kind !== 'yes-no' ? t('driver.unnamed.target') : target,
      response,
      rows,
      targetUnit: props.unit,
      unit: runs.unitOf(props.comparison, term.column),
    },
  )
}

function rows(): Cell[][] {
  if (view.value === 'tests') {
    const figures = figuresIn(tested.value)
    return [
      [t('tests.term'), ...figures.map((figure) => t(`tests.${figure}`))],
      ...tested.value.map((row) => [row.name, ...figures.map((figure) => row[figure])]),
    ]
  }
  return [
    [t('ranking.column'), t('drivers.coefficient'), t('path.axis'), t('drivers.words')],
    [t('figure.intercept'), props.model.intercept, null, null],
    ...effects.value.map((one) => [one.name, one.estimate, one.sized ? one.strength : null, inWords(one)]),
  ]
}
</script>

<template>
  <AppCard
    class="drivers"
    :title="t('drivers.title', { model: t(`model.${model.name}`), count: model.featureCount })"
    :detail="detail"
  >
    <template #tools>
      <SearchBox v-if="view !== 'equation'" v-model="query" class="search" />
      <ViewSwitch :model-value="view" :label="t('drivers.view')" :views="views" @update:model-value="wanted = $event" />
      <CopyTable :rows="rows" />
    </template>
    <DriversTests v-if="view === 'tests' && model.tests" :rows="tested" :tests="model.tests" :query="query" />
    <template v-else-if="view === 'words' && effects.length">
      <div class="list-headings heading">
        <span>{{ t('ranking.column') }}</span>
        <ExplainedTerm class="middle" :explanation="t('term.strength')">{{ t('drivers.strength') }}</ExplainedTerm>
        <ExplainedTerm class="number" :explanation="t('term.tests.estimate')">{{
          t('drivers.coefficient')
        }}</ExplainedTerm>
        <span class="words">{{ t('drivers.words') }}</span>
      </div>
      <VirtualList v-slot="{ item }" :items="found" :label="t('compare.tab.drivers')">
        <span class="name">
          <span class="two-lines" :title="item.name">{{ shortTermName(item.term) }}</span>
          <span
            v-if="!earnsPlace(comparison.standing, model.name, item.term.column)"
            class="badge"
            :title="t('standing.unproven.term')"
            >{{ t('standing.unproven') }}</span
          >
        </span>
        <SignedBar v-if="item.sized" :share="item.strength / Math.abs(effects[0].strength)" />
        <span v-else />
        <span class="number">{{ item.sized ? formatNumber(item.estimate, 4) : '–' }}</span>
        <span class="two-lines muted small words" :title="inWords(item)">{{ inWords(item, true) }}</span>
      </VirtualList>
    </template>
    <p v-else class="equation" tabindex="0">{{ equation }}</p>
  </AppCard>
</template>

<style scoped>
.drivers {
  --columns: min(32%, 380px) minmax(0, 0.5fr) 92px minmax(0, 2.6fr);

  flex: 1;
}
.drivers :deep(.top) {
  row-gap: 3px;
}
.drivers .search {
  height: 28px;
  margin-right: 6px;
}
/* Nothing is picked in these lists: only the keyboard's place shows. */
.drivers :deep(.item.active.single:not(:hover)) {
  background: none;
}
.name {
  display: flex;
  gap: 6px;
  align-items: center;
  min-width: 0;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
.name .badge {
  flex: none;
}
.words {
  padding-left: 12px;
}
.equation {
  flex: 1 1 0;
  min-height: 128px;
  padding: 10px 14px;
  overflow-y: auto;
  border-radius: var(--radius-small);
  background: var(--page);
  line-height: 1.8;
  overflow-wrap: anywhere;
}
</style>
