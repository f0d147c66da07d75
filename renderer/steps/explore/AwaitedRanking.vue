<script setup lang="ts">
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import StepHeader from '../../components/StepHeader.vue'
import { useRanking } from '../../stores/ranking'

const ranking = useRanking()
</script>

<template>
  <div class="step">
    <StepHeader :headline="t(ranking.stopped ? 'explore.stopped' : 'work.ranking')">
      <AppButton v-if="ranking.stopped" kind="main" @click="ranking.retry">{{ t('work.retry') }}</AppButton>
    </StepHeader>
  </div>
</template>
