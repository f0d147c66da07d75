<script setup lang="ts">
import { shallowRef } from 'vue'
import { REPORT_FORMATS, type ReportFormat } from '@shared/calls/report'
import { t } from '@shared/wording'
import { call } from '../../call'
import { useWork } from '../../stores/work'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'

const work = useWork()
const saved = shallowRef<string | null>()

async function save(format: ReportFormat): Promise<void> {
  saved.value = null
  saved.value = await work.perform((watch) => call('report.save', format, watch), { blocking: true })
}
</script>

<template>
  <AppCard :title="t('report.card')" :detail="t('report.card.detail')">
    <div class="row formats">
      <AppButton v-for="format in REPORT_FORMATS" :key="format" :disabled="work.blocked" @click="save(format)">{{
        t(`report.save.${format}`)
      }}</AppButton>
    </div>
    <p class="muted small clipped" role="status">{{ saved ? t('report.saved', { file: saved }) : '' }}</p>
  </AppCard>
</template>

<style scoped>
.formats {
  flex-wrap: wrap;
  margin-top: 4px;
}
</style>
