<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { t } from '@shared/wording'
import AppTabs from '../../components/AppTabs.vue'
import StepHeader from '../../components/StepHeader.vue'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'
import StepNotices from '../StepNotices.vue'
import AwaitedRanking from './AwaitedRanking.vue'
import BetweenFeatures from './BetweenFeatures.vue'
import FeatureCard from './FeatureCard.vue'
import HeldCard from './HeldCard.vue'
import RankingCard from './RankingCard.vue'
import { outcomeOf } from './strength'

const project = useProject()
const ranking = useRanking()

const tabs = (['target', 'between'] as const).map((value) => ({ value, label: t(`explore.tab.${value}`) }))
const clear = computed(() => ranking.features.filter(({ beyondLuck }) => beyondLuck))
const explored = computed(
  () => ranking.features.find(({ name }) => name === project.settings.exploredFeature) ?? ranking.features.at(0),
)
const holding = shallowRef(false)
watch(
  () => explored.value?.name,
  () => (holding.value = false),
)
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
      :detail="clear.length ? t('explore.detail', { leader: clear[0].name }) : t('explore.detail.none')"
      :next="t('explore.next')"
      @next="project.show({ step: 'select' })"
    />
    <StepNotices :notices="ranking.notices" tone="warning" />
    <AppTabs
      v-if="explored"
      :tabs="tabs"
      :model-value="project.settings.exploreTab"
      @update:model-value="project.show({ exploreTab: $event })"
    >
      <template #target>
        <div class="side-by-side against">
          <RankingCard
            :features="ranking.features"
            :explored="explored"
            @explore="project.show({ exploredFeature: $event })"
          />
          <HeldCard v-if="holding" :ranking="ranking.result" :feature="explored" @close="holding = false" />
          <FeatureCard v-else :ranking="ranking.result" :feature="explored" @hold="holding = true" />
        </div>
      </template>
      <template #between><BetweenFeatures :ranking="ranking.result" /></template>
      <template #aside><StepNotices :notices="ranking.notices" tone="info" /></template>
    </AppTabs>
  </div>
  <AwaitedRanking v-else />
</template>

<style scoped>
.against {
  --left: 1.08fr;
}
</style>
