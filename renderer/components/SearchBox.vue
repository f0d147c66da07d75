<script setup lang="ts">
import { t } from '@shared/wording'

const query = defineModel<string>({ required: true })
</script>

<template>
  <input v-model="query" type="search" :aria-label="t('search.columns')" :placeholder="t('search.columns')" />
</template>
