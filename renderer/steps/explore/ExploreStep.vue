<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { t } from '@shared/wording'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppTabs from '../../components/AppTabs.vue'
import StepHeader from '../../components/StepHeader.vue'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'
import StepNotices from '../StepNotices.vue'
import OverTimeTab from '../time/OverTimeTab.vue'
import AwaitedRanking from './AwaitedRanking.vue'
import BetweenFeatures from './BetweenFeatures.vue'
import ColouredCard from './ColouredCard.vue'
import FeatureCard from './FeatureCard.vue'
import HeldCard from './HeldCard.vue'
import RankingCard from './RankingCard.vue'
import SegmentsTab from './SegmentsTab.vue'
import { outcomeOf } from './strength'

const project = useProject()
const ranking = useRanking()

const tabs = computed(() =>
  (['target', 'segments', 'time', 'between'] as const)
    .filter((value) => value !== 'time' || ranking.result?.split.kind === 'time')
    .map((value) => ({ value, label: t(`explore.tab.${value}`) })),
)
const tab = computed(() => tabs.value.find(({ value }) => value === project.settings.exploreTab)?.value ?? 'target')
const clear = computed(() => ranking.features.filter(({ beyondLuck, curve }) => beyondLuck || curve?.beyondLuck))
const leader = computed(() => clear.value.find(({ name }) => !ranking.leftOut.includes(name)))
const explored = computed(
  () => ranking.features.find(({ name }) => name === project.settings.exploredFeature) ?? ranking.features.at(0),
)
const holding = shallowRef(false)
watch(
  () => explored.value?.name,
  () => (holding.value = false),
)
/** The feature whose picture is coloured, and by what. */
const colouring = shallowRef<{ feature: string; by: string | null }>()
const colouredBy = computed(
  () => (colouring.value?.feature === explored.value?.name ? colouring.value?.by : null) ?? null,
)
const leaks = computed(() => ranking.notices.flatMap(({ code, columns }) => (code === 'leak' ? columns : [])))
const { current: pair } = useAnswer('explore.pair', () =>
  ranking.result && ranking.features.length > 1
    ? { ...project.targetChoice, target: ranking.result.target, exclude: [...project.excluded, ...leaks.value] }
    : null,
)

function colour(feature: string, by?: string): void {
  const partner = [pair.value?.feature, pair.value?.by]
  const other = partner.includes(feature) ? partner : ranking.features.map(({ name }) => name)
  colouring.value = { feature, by: by ?? other.find((name) => name !== feature) ?? null }
  holding.value = false
  void project.show({ exploredFeature: feature, exploreTab: 'target' })
}
</script>

<template>
  <div v-if="ranking.result" class="step">
    <StepHeader
      :headline="
        t('explore.headline', {
          clear: clear.length,
          count: ranking.features.length,
          target: outcomeOf(ranking.result),
        })
      "
      :detail="leader ? t('explore.detail', { leader: leader.name }) : t('explore.detail.none')"
      :next="t('explore.next')"
      @next="project.show({ step: 'select' })"
    />
    <StepNotices :notices="ranking.notices" tone="warning" />
    <AppTabs v-if="explored" :tabs="tabs" :model-value="tab" @update:model-value="project.show({ exploreTab: $event })">
      <template #target>
        <div class="side-by-side against">
          <RankingCard
            :features="ranking.features"
            :explored="explored"
            @explore="project.show({ exploredFeature: $event })"
          />
          <HeldCard v-if="holding" :ranking="ranking.result" :feature="explored" @close="holding = false" />
          <ColouredCard
            v-else-if="colouredBy"
            :model-value="colouredBy"
            :ranking="ranking.result"
            :feature="explored.name"
            @update:model-value="colouring = { feature: explored.name, by: $event }"
          />
          <FeatureCard
            v-else
            :ranking="ranking.result"
            :feature="explored"
            @hold="holding = true"
            @colour="colour(explored.name)"
          />
        </div>
      </template>
      <template #time><OverTimeTab :ranking="ranking.result" /></template>
      <template #segments><SegmentsTab /></template>
      <template #between><BetweenFeatures :ranking="ranking.result" /></template>
      <template #aside><StepNotices :notices="ranking.notices" tone="info" /></template>
    </AppTabs>
    <!-- Last, since it comes late and must not move the list. -->
    <AppBanner
      v-if="pair && tab !== 'segments'"
      tone="info"
      :text="t('pair.found', { target: ranking.result.target, feature: pair.feature, by: pair.by })"
    >
      <AppButton v-if="pair.canBeDrawn" small @click="colour(pair.feature, pair.by)">{{ t('pair.show') }}</AppButton>
    </AppBanner>
  </div>
  <AwaitedRanking v-else />
</template>

<style scoped>
.against {
  --left: 1.08fr;
}
</style>
