<script setup lang="ts">
import { computed } from 'vue'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { describeFindings } from '@shared/time-words'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'

const props = defineProps<{ comparison: Comparison; model: ScoredModel }>()
const sentences = computed(() => describeFindings(props.comparison, props.model))
</script>

<template>
  <AppCard v-if="sentences.length" class="findings">
    <p>
      <strong>{{ t('time.found', { model: model.name }) }}</strong> {{ sentences.join(' ') }}
    </p>
  </AppCard>
</template>

<style scoped>
.findings {
  flex: none;
  padding-block: 8px;
  overflow-wrap: anywhere;
}
strong {
  font-weight: 600;
}
</style>
