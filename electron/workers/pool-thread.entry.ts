import { parentPort } from 'node:worker_threads'
import { takePart, type Round } from './round'

parentPort?.on('message', (round: Round) => takePart(round, (answer) => parentPort?.postMessage(answer)))
