<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@shared/wording'
import ViewSwitch from '../../components/ViewSwitch.vue'

/** A long series is shown whole and binned, or by its latest moments. */
const latest = defineModel<boolean>({ required: true })
const views = computed(() => (['whole', 'latest'] as const).map((value) => ({ value, label: t(`time.${value}`) })))
</script>

<template>
  <ViewSwitch
    class="stretch"
    :label="t('time.stretch')"
    :views="views"
    :model-value="latest ? 'latest' : 'whole'"
    @update:model-value="latest = $event === 'latest'"
  />
</template>

<style scoped>
.stretch {
  margin: 4px 6px 4px 0;
}
</style>
