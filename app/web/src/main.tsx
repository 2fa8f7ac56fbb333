import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';

import { Fragment, render } from 'preact';

import { heldRoute, holdsWorld } from './adventure/exported_page';
import { core } from './core/core';
import { ArtDefinitions } from './dungeon/board/art';
import { acceptDroppedFiles } from './home/open_file';
import { screenFor } from './screens';
import { Notices } from './shell/notices';
import { useObserved } from './shell/observable';
import { guardPresses } from './shell/presses';
import { redirect, visit } from './shell/router';
import { startTheme } from './shell/theme';
import { keepForOffline } from './site/offline';

function Page() {
  const { route, count } = useObserved(visit);
  return (
    <>
      <ArtDefinitions />
      <Notices />
      <Fragment key={count}>{screenFor(route)}</Fragment>
    </>
  );
}

core.start();
startTheme();
guardPresses();
acceptDroppedFiles();
if (IS_SITE) keepForOffline();
if (holdsWorld && !visit.value.route) redirect(heldRoute);
render(<Page />, document.body.appendChild(document.createElement('div')));
