import load from 'built/dungeon_module.cjs';

import { serve } from './worker';

serve(load, '_dungeon_call');
