<script setup lang="ts">
import { t } from '@shared/wording'
import StepHeader from '../../components/StepHeader.vue'
import ReportCard from './ReportCard.vue'
</script>

<template>
  <div class="step">
    <StepHeader :headline="t('predict.headline')" />
    <ReportCard />
  </div>
</template>
