import '@fontsource-variable/inter'
import './styles/tokens.css'
import './styles/base.css'
import './without-eval'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { warmUp } from './components/echarts'
import { countDoubleClicksOnce } from './double-click'
import { adoptLanguage } from './language'
import { useWork } from './stores/work'

countDoubleClicksOnce()
const app = createApp(App).use(createPinia())
app.config.errorHandler = (error) => useWork().report(error)
void adoptLanguage()
  .then(() => app.mount('#app'))
  .then(warmUp)
