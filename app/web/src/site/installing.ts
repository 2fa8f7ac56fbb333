import { notify, withdraw } from '../shell/notices';
import { readNote, writeNote } from '../storage/notes';

const topic = 'install';
const why = 'so that it starts offline and the browser does not clear your streak';

/** Chromium's own offer, which is held back for a better moment. */
let invitation: { prompt(): Promise<unknown> } | undefined;

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  invitation = event as Event & typeof invitation;
});

/** For after a win. It is made once, and only where there is a way to take it. */
export function offerInstalling(): void {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const hasHomeScreen = 'standalone' in navigator && navigator.maxTouchPoints > 0;
  if (!IS_SITE || isInstalled || readNote(topic) || !(invitation ?? hasHomeScreen)) return;
  writeNote(topic, 'offered');
  const take = () => {
    withdraw(topic);
    void invitation?.prompt();
  };
  notify(
    invitation
      ? { topic, text: `Install Dungeon, ${why}.`, offer: { label: 'Install', take } }
      : {
          topic,
          text: `Choose Share and then Add to Home Screen, ${why}. It starts empty there, so bring your records with Copy link, under Records.`,
        },
  );
}
