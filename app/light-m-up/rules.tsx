import type { ReactElement } from 'react';
import { KeyList } from '@/components/key-list';
import { bold, Sentence, useTranslator } from '@/components/language';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { KEYS } from './game-screen';
import { Mark } from './parts';
import { ROW_KEYS } from './use-row';

function describeAim(repeats: boolean | undefined, isMultiplayer: boolean): Message {
  if (isMultiplayer) {
    return repeats
      ? msg(
          'One player sets a code of four colours, which may repeat, and presses the plug to hide it. The other has nine rows to find it.',
        )
      : msg(
          'One player sets a code of four different colours, and presses the plug to hide it. The other has nine rows to find it.',
        );
  }
  return repeats
    ? msg('The four bulbs at the top hide a code of four colours, which may repeat. You have nine rows to find it.')
    : msg('The four bulbs at the top hide a code of four different colours. You have nine rows to find it.');
}

const HOW_TO_GUESS = msg('Fill a row, then press its plug. Press a bulb to take it out.');

/** The text follows the current game's mode and its rule about repeated colours. */
export function Rules({ repeats, isMultiplayer }: { repeats?: boolean; isMultiplayer: boolean }): ReactElement {
  const t = useTranslator();
  return (
    <>
      <p>{t(joinSentences([describeAim(repeats, isMultiplayer), HOW_TO_GUESS]))}</p>
      <ul>
        <li>
          <Mark kind="exact" />{' '}
          <Sentence text="The <b>dot</b> counts the right colours in the right place." values={{ b: bold }} />
        </li>
        <li>
          <Mark kind="near" />{' '}
          <Sentence text="The <b>ring</b> counts the right colours in the wrong place." values={{ b: bold }} />
        </li>
      </ul>
      {isMultiplayer ? (
        <p>
          <Sentence
            text="The player who hid the code gets a point for each row that is used, and one more if it is not found. Then you swap. For a friend who is not here, set a code and choose <b>Send the code</b>."
            values={{ b: bold }}
          />
        </p>
      ) : (
        <p>
          <Sentence
            text="<b>Clues</b> counts the codes that are still possible and tells you when your guess does not fit a row. <b>Hint</b> fills in a good guess. Both are help, and with help you get no best score."
            values={{ b: bold }}
          />{' '}
          {repeats ? (
            <Sentence text="The menu has <b>Two players</b>." values={{ b: bold }} />
          ) : (
            <Sentence
              text="The menu has <b>Two players</b>, and repeated colours for a harder game."
              values={{ b: bold }}
            />
          )}
        </p>
      )}
      <KeyList bindings={isMultiplayer ? ROW_KEYS : KEYS} />
    </>
  );
}
