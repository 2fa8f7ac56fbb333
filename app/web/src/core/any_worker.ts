import load from 'built/any_module.cjs';

import { serve } from './worker';

serve(load, '_any_call');
