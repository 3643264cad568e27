<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutText</name>
    <message>
        <source>Type-in BASIC games of the 1980s, written anew.</source>
        <translation>BASIC-Spiele zum Abtippen aus den 1980ern, neu geschrieben.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Über</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>A past game cannot be used (%1). It is kept as %2.</source>
        <translation>Eine frühere Partie ist unbrauchbar (%1). Sie bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>this is not an exported history</source>
        <translation>das ist kein exportierter Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to %1.</source>
        <translation>
            <numerusform>%Ln Spiel nach %1 exportiert.</numerusform>
            <numerusform>%Ln Spiele nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot be read.</source>
        <translation>
            <numerusform>%Ln unlesbares Spiel wurde ausgelassen.</numerusform>
            <numerusform>%Ln unlesbare Spiele wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your history.</source>
        <translation>
            <numerusform>%Ln Spiel zu deinem Verlauf hinzugefügt.</numerusform>
            <numerusform>%Ln Spiele zu deinem Verlauf hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It already had %Ln game(s) from this file.</source>
        <translation>
            <numerusform>Er enthielt schon %Ln Spiel aus dieser Datei.</numerusform>
            <numerusform>Er enthielt schon %Ln Spiele aus dieser Datei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) that cannot be used (%1).</source>
        <translation>
            <numerusform>%Ln unbrauchbare Zeile wurde übersprungen (%1).</numerusform>
            <numerusform>%Ln unbrauchbare Zeilen wurden übersprungen (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>der Text ist nicht in UTF-8</translation>
    </message>
    <message>
        <source>this is a database; import the file that Export History makes of it</source>
        <translation>das ist eine Datenbank; importiere die Datei, die „Verlauf exportieren“ daraus macht</translation>
    </message>
</context>
<context>
    <name>Batch</name>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>%1 is playing</source>
        <translation>%1 spielt</translation>
    </message>
    <message>
        <source>Click a jack to walk there, or step with the arrow keys</source>
        <translation>Einen Jack anklicken oder mit den Pfeiltasten gehen</translation>
    </message>
    <message>
        <source>Bounces in %1 s</source>
        <translation>Prellt in %1 s</translation>
    </message>
    <message>
        <source>Double points</source>
        <translation>Doppelte Punkte</translation>
    </message>
    <message numerus="yes">
        <source>Better: %n step(s)</source>
        <translation>
            <numerusform>Besser: %n Schritt</numerusform>
            <numerusform>Besser: %n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played: %n step(s)</source>
        <translation>
            <numerusform>Gespielt: %n Schritt</numerusform>
            <numerusform>Gespielt: %n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n step(s)</source>
        <translation>
            <numerusform>Du: %n Schritt</numerusform>
            <numerusform>Du: %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Now click the ring to bounce</source>
        <translation>Zum Prellen den Ring anklicken</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Column %1, playable</source>
        <translation>Spalte %1, spielbar</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message numerus="yes">
        <source>Column %1, under %n card(s)</source>
        <translation>
            <numerusform>Spalte %1, unter %n Karte</numerusform>
            <numerusform>Spalte %1, unter %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Gib auf</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), face down</source>
        <translation>
            <numerusform>%n Karte, verdeckt</numerusform>
            <numerusform>%n Karten, verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>Pile, on top of: %1</source>
        <translation>Ablage, darunter: %1</translation>
    </message>
    <message>
        <source>Stock: %1</source>
        <translation>Talon: %1</translation>
    </message>
    <message>
        <source>This is the card to play next</source>
        <translation>Diese Karte ist als Nächste dran</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 is not a card</source>
        <translation>%1 ist keine Karte</translation>
    </message>
    <message>
        <source>%1 is already on line %2</source>
        <translation>%1 steht schon in Zeile %2</translation>
    </message>
    <message>
        <source>the board lacks %1</source>
        <translation>in der Auslage fehlt: %1</translation>
    </message>
    <message>
        <source>too long: a board may have %1 characters at most</source>
        <translation>zu lang: Eine Auslage darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
        <source>a board has only seven columns</source>
        <translation>eine Auslage hat nur sieben Spalten</translation>
    </message>
    <message>
        <source>there is more after the first board</source>
        <translation>nach der ersten Auslage folgt noch mehr</translation>
    </message>
    <message>
        <source>these cards stand apart from the board</source>
        <translation>diese Karten stehen getrennt von der Auslage</translation>
    </message>
    <message>
        <source>the board is cut short: it has %1 of its seven columns. An empty column is a blank line or a lone colon</source>
        <translation>die Auslage ist abgeschnitten: Sie hat %1 von sieben Spalten. Eine leere Spalte ist eine Leerzeile oder ein einzelner Doppelpunkt</translation>
    </message>
    <message>
        <source>it is not clear which blank lines are empty columns; write each empty column as a lone colon</source>
        <translation>es ist unklar, welche Leerzeilen leere Spalten sind; schreibe jede leere Spalte als einzelnen Doppelpunkt</translation>
    </message>
    <message numerus="yes">
        <source>it may have %n card(s) at most, not %1</source>
        <translation>
            <numerusform>sie darf höchstens %n Karte haben, nicht %1</numerusform>
            <numerusform>sie darf höchstens %n Karten haben, nicht %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the board is cut short: it lacks %1</source>
        <translation>die Auslage ist abgeschnitten: Es fehlt %1</translation>
    </message>
    <message>
        <source>a board needs one “Foundations:” line with one card, and one “Talon:” line at most</source>
        <translation>eine Auslage braucht eine Zeile „Foundations:“ mit einer Karte und höchstens eine Zeile „Talon:“</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>Kreuz-%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>Karo-%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>Herz-%1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>Pik-%1</translation>
    </message>
    <message>
        <source>A</source>
        <comment>on an ace</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>J</source>
        <comment>on a jack</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>on a queen</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>on a king</comment>
        <translation>K</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>there is no game %1; choose from %2</source>
        <translation>es gibt kein Spiel %1; zur Wahl stehen %2</translation>
    </message>
</context>
<context>
    <name>ChallengeCommands</name>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>&amp;Herausforderung kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Herausfordern</translation>
    </message>
    <message>
        <source>Copy a challenge for a friend, once the game is over</source>
        <translation>Nach dem Spiel eine Herausforderung kopieren</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Your friends see it on the challenges that you send.</source>
        <translation>Er steht in den Herausforderungen, die du verschickst.</translation>
    </message>
    <message>
        <source>&amp;Name on Challenges…</source>
        <translation>&amp;Name für Herausforderungen…</translation>
    </message>
    <message>
        <source>The challenge is copied. Paste it into a message to a friend.</source>
        <translation>Die Herausforderung ist kopiert. Füge sie in eine Nachricht ein.</translation>
    </message>
    <message>
        <source>Your score goes with it.</source>
        <translation>Dein Ergebnis steht darin.</translation>
    </message>
    <message>
        <source>A score goes with it only if you finish without help.</source>
        <translation>Ein Ergebnis steht nur darin, wenn du ohne Hilfe zu Ende spielst.</translation>
    </message>
    <message>
        <source>You can add your name in the Edit menu.</source>
        <translation>Deinen Namen kannst du im Menü Bearbeiten angeben.</translation>
    </message>
    <message>
        <source>This game cannot be a challenge</source>
        <translation>Keine Herausforderung möglich</translation>
    </message>
</context>
<context>
    <name>ChallengeFault</name>
    <message>
        <source>the challenge is cut short; copy the whole line</source>
        <translation>die Herausforderung ist abgeschnitten; kopiere die ganze Zeile</translation>
    </message>
    <message>
        <source>the challenge has %1 twice</source>
        <translation>die Herausforderung enthält %1 zweimal</translation>
    </message>
    <message>
        <source>%1 is not a score</source>
        <translation>%1 ist kein Ergebnis</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 ist kein Datum</translation>
    </message>
    <message>
        <source>the challenge names no deal; copy the whole line</source>
        <translation>die Herausforderung nennt keine Spielnummer; kopiere die ganze Zeile</translation>
    </message>
    <message>
        <source>the challenge has no seat for you</source>
        <translation>die Herausforderung hat keinen Platz für dich</translation>
    </message>
    <message>
        <source>this is not the daily game of %1</source>
        <translation>das ist nicht das Tagesspiel vom %1</translation>
    </message>
    <message>
        <source>nobody can score %1 in this game</source>
        <translation>niemand kann in diesem Spiel %1 erreichen</translation>
    </message>
    <message>
        <source>this deal has no number, and writing it out would give it away</source>
        <translation>dieses Spiel hat keine Nummer, und ausgeschrieben wäre es verraten</translation>
    </message>
    <message>
        <source>the challenge has %1, which is unknown here; it is damaged, or from a later version</source>
        <translation>die Herausforderung enthält %1, was hier unbekannt ist; sie ist beschädigt oder stammt aus einer neueren Version</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Geübt</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Cost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Die beste Wahl</translation>
    </message>
    <message>
        <source>A good choice</source>
        <translation>Eine gute Wahl</translation>
    </message>
    <message>
        <source>A small mistake</source>
        <translation>Ein kleiner Fehler</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>A big mistake</source>
        <translation>Ein großer Fehler</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>Checking %1 of %2</source>
        <translation>Prüfe %1 von %2</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Genauigkeit %1</translation>
    </message>
    <message>
        <source>You had no real choice to make.</source>
        <translation>Du hattest keine echte Wahl.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Du hast keinen Fehler gemacht.</translation>
    </message>
    <message>
        <source>You played well.</source>
        <translation>Du hast gut gespielt.</translation>
    </message>
    <message>
        <source>You played fairly well.</source>
        <translation>Du hast recht gut gespielt.</translation>
    </message>
    <message>
        <source>Your mistakes made a big difference.</source>
        <translation>Deine Fehler wogen schwer.</translation>
    </message>
    <message>
        <source>Each choice is judged only on what you could know at the time.</source>
        <translation>Es zählt nur, was du bei jeder Wahl wissen konntest.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Moment…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Find a better way, and play it on the table. Anything nearly as good as the best will do.</source>
        <translation>Finde etwas Besseres und spiel es aus. Es muss nur fast so gut sein wie das Beste.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>That is what you did in the game. Try something else.</source>
        <translation>So hast du auch im Spiel gezogen. Versuch etwas anderes.</translation>
    </message>
    <message>
        <source>There is something better than that. Try again, or ask to be shown.</source>
        <translation>Es geht noch besser. Versuch es noch einmal oder lass es dir zeigen.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Genau!</translation>
    </message>
    <message>
        <source>Good enough!</source>
        <translation>Gut genug!</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Verlust: %1</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1 has no board to print</source>
        <translation>%1 hat keine Auslage zum Ausgeben</translation>
    </message>
    <message>
        <source>the game is over, so there is no move to hint at</source>
        <translation>die Partie ist zu Ende, also gibt es keinen Tipp mehr</translation>
    </message>
    <message>
        <source>%1 has no solver</source>
        <translation>für %1 gibt es keinen Löser</translation>
    </message>
    <message>
        <source>%1 has no coach</source>
        <translation>%1 hat keinen Trainer</translation>
    </message>
</context>
<context>
    <name>CornerPanels</name>
    <message numerus="yes">
        <source>Boneyard: %n tile(s)</source>
        <translation>
            <numerusform>Vorrat: %n Stein</numerusform>
            <numerusform>Vorrat: %n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Boneyard: %1</source>
        <translation>Vorrat: %1</translation>
    </message>
    <message>
        <source>Ends now: %1</source>
        <translation>Enden jetzt: %1</translation>
    </message>
    <message>
        <source>The ends would add up to</source>
        <translation>Die Enden ergäben</translation>
    </message>
    <message>
        <source>The ends add up to</source>
        <translation>Die Enden ergeben</translation>
    </message>
    <message>
        <source>Ends now</source>
        <translation>Enden jetzt</translation>
    </message>
    <message>
        <source>Unseen tiles with each number</source>
        <translation>Verdeckte Steine je Zahl</translation>
    </message>
    <message>
        <source>Unseen tiles</source>
        <translation>Verdeckt</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen tile(s) with a %1</source>
        <translation>
            <numerusform>%n verdeckter Stein mit einer %1</numerusform>
            <numerusform>%n verdeckte Steine mit einer %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Would be: %1</source>
        <translation>Ergäbe: %1</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Ergäbe</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>a deal is a whole number from 1 to %1, not %2</source>
        <translation>eine Spielnummer ist eine ganze Zahl von 1 bis %1, nicht %2</translation>
    </message>
    <message>
        <source>there is no deal %1: ours run from 1 to %2, and from %3 on PySolFC&apos;s numbers are not ours</source>
        <translation>es gibt kein Spiel %1: Unsere reichen von 1 bis %2, und ab %3 sind die Nummern von PySolFC nicht unsere</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>%1 is not a tile</source>
        <translation>%1 ist kein Stein</translation>
    </message>
    <message>
        <source>%1 is dealt twice</source>
        <translation>%1 ist doppelt ausgeteilt</translation>
    </message>
    <message>
        <source>%1 seats need as many hands, not %2</source>
        <translation>%1 Plätze brauchen ebenso viele Hände, nicht %2</translation>
    </message>
    <message>
        <source>hand %1</source>
        <translation>Hand %1</translation>
    </message>
    <message>
        <source>it should have %1 tiles, not %2</source>
        <translation>sie sollte %1 Steine haben, nicht %2</translation>
    </message>
    <message>
        <source>boneyard</source>
        <translation>Vorrat</translation>
    </message>
    <message>
        <source>classic opens with a double, and no hand has one</source>
        <translation>classic beginnt mit einem Pasch, doch keine Hand hat einen</translation>
    </message>
    <message>
        <source>%1 is not a leader; choose a seat from 0 to %2</source>
        <translation>%1 kann nicht beginnen; wähle einen Platz von 0 bis %2</translation>
    </message>
</context>
<context>
    <name>DominoesAnalyst</name>
    <message>
        <source>Chance to win the hand</source>
        <translation>Chance in dieser Runde</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Previous hand</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>The luck was about even.</source>
        <translation>Das Glück war etwa gleich verteilt.</translation>
    </message>
    <message>
        <source>The boneyard was kind to you.</source>
        <translation>Der Vorrat meinte es gut mit dir.</translation>
    </message>
    <message>
        <source>The boneyard was against you.</source>
        <translation>Der Vorrat war gegen dich.</translation>
    </message>
    <message>
        <source>The deal was kind to you.</source>
        <translation>Die Steine waren gut für dich verteilt.</translation>
    </message>
    <message>
        <source>The deal was against you.</source>
        <translation>Die Steine waren schlecht für dich verteilt.</translation>
    </message>
    <message>
        <source>At move %1, %2 held %3.</source>
        <translation>Bei Zug %1 hatte %2: %3.</translation>
    </message>
    <message>
        <source>%1 was dealt %2.</source>
        <translation>%1 bekam %2.</translation>
    </message>
</context>
<context>
    <name>DominoesChronicler</name>
    <message>
        <source>Domino!</source>
        <translation>Domino!</translation>
    </message>
    <message>
        <source>Win a game of Dominoes against the computer.</source>
        <translation>Gewinne ein Spiel Domino gegen den Computer.</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>Tür zu</translation>
    </message>
    <message>
        <source>Lay the tile that blocks a hand, and win that hand.</source>
        <translation>Lege den Stein, der eine Runde sperrt, und gewinne diese Runde.</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Riesentöter</translation>
    </message>
    <message>
        <source>Win a full match against an expert.</source>
        <translation>Gewinne eine ganze Partie gegen einen Experten.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Alle Fünfe</translation>
    </message>
    <message>
        <source>Score 20 or more with one tile in All Fives.</source>
        <translation>Erziele im Fünfer-Domino mit einem Stein 20 Punkte oder mehr.</translation>
    </message>
    <message>
        <source>Pegged Out</source>
        <translation>Stammtisch</translation>
    </message>
    <message>
        <source>Win a full match of Fives and Threes, the pub game.</source>
        <translation>Gewinne eine ganze Partie Fünfen und Dreien, das Kneipenspiel.</translation>
    </message>
    <message>
        <source>Good Partners</source>
        <translation>Gute Partner</translation>
    </message>
    <message>
        <source>Win a full match of the Latin partnership game.</source>
        <translation>Gewinne eine ganze Partie des lateinamerikanischen Partnerspiels.</translation>
    </message>
    <message>
        <source>Six Love</source>
        <translation>Sechs zu null</translation>
    </message>
    <message>
        <source>Win a Jamaican match by six hands to none.</source>
        <translation>Gewinne eine jamaikanische Partie mit sechs Runden zu null.</translation>
    </message>
</context>
<context>
    <name>DominoesIllustrations</name>
    <message>
        <source>No 3 and no 2</source>
        <translation>Keine 3 und keine 2</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Zieh einen Stein</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>The opponents are left with 17 pips</source>
        <translation>Den Gegnern bleiben 17 Augen</translation>
    </message>
    <message>
        <source>Wins the hand</source>
        <translation>Gewinnt die Runde</translation>
    </message>
    <message>
        <source>Scores %1</source>
        <translation>%1 Punkte</translation>
    </message>
    <message numerus="yes">
        <source>You have %n point(s)</source>
        <translation>
            <numerusform>Du hast %n Punkt</numerusform>
            <numerusform>Du hast %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>A play worth %1 wins</source>
        <translation>Ein Zug im Wert von %1 gewinnt</translation>
    </message>
    <message>
        <source>A play worth %1 scores nothing</source>
        <translation>Ein Zug im Wert von %1 zählt nicht</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>The other players are left with 17 pips</source>
        <translation>Den anderen bleiben 17 Augen</translation>
    </message>
    <message>
        <source>They do not count</source>
        <translation>Sie zählen nicht</translation>
    </message>
    <message numerus="yes">
        <source>The winner scores %n point(s)</source>
        <translation>
            <numerusform>Der Sieger erhält %n Punkt</numerusform>
            <numerusform>Der Sieger erhält %n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DominoesPictures</name>
    <message>
        <source>vs</source>
        <comment>against</comment>
        <translation>vs</translation>
    </message>
</context>
<context>
    <name>DominoesReasons</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>It is your last tile</source>
        <translation>Es ist dein letzter Stein</translation>
    </message>
    <message>
        <source>It scores %1</source>
        <translation>Das bringt %1 Punkte</translation>
    </message>
    <message>
        <source>No other tile fits</source>
        <translation>Kein anderer Stein passt</translation>
    </message>
    <message>
        <source>The hand is over</source>
        <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Kein Stein passt</translation>
    </message>
    <message>
        <source>It opens the hand</source>
        <translation>Er eröffnet die Runde</translation>
    </message>
    <message>
        <source>It wins most often in trial games</source>
        <translation>Er gewinnt in Probespielen am häufigsten</translation>
    </message>
    <message>
        <source>The next player cannot win from it</source>
        <translation>Der Nächste kann danach nicht gewinnen</translation>
    </message>
    <message>
        <source>The next player cannot score from it</source>
        <translation>Der Nächste kann danach nicht punkten</translation>
    </message>
    <message>
        <source>The next player can score %1 at most</source>
        <translation>Der Nächste holt höchstens %1</translation>
    </message>
    <message>
        <source>It blocks the hand</source>
        <translation>Er blockiert die Runde</translation>
    </message>
    <message>
        <source>It leaves only numbers that %1 lacks</source>
        <translation>Es bleiben nur Zahlen, die %1 fehlen</translation>
    </message>
    <message>
        <source>It leaves a %1, which %2 lacks</source>
        <translation>Er lässt eine %1, die %2 fehlt</translation>
    </message>
    <message>
        <source>It leaves no %1, which your partner lacks</source>
        <translation>Er lässt keine %1, die deinem Partner fehlt</translation>
    </message>
    <message>
        <source>Only you can play on the %1 that it leaves</source>
        <translation>An die %1 danach kannst nur du anlegen</translation>
    </message>
    <message>
        <source>A double is the hardest tile to lay later</source>
        <translation>Ein Pasch ist später schwer zu legen</translation>
    </message>
    <message>
        <source>It leaves an end for your %1</source>
        <translation>Er lässt ein Ende für deinen %1</translation>
    </message>
    <message numerus="yes">
        <source>It leaves ends that %n of your tiles fit</source>
        <translation>
            <numerusform>Danach passt %n deiner Steine</numerusform>
            <numerusform>Danach passen %n deiner Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps your last tile with a %1</source>
        <translation>Du behältst deinen letzten Stein mit einer %1</translation>
    </message>
    <message>
        <source>The next player cannot follow it</source>
        <translation>Der Nächste kann nicht anlegen</translation>
    </message>
    <message>
        <source>Few tiles can help the next player</source>
        <translation>Dem Nächsten helfen nur wenige Steine</translation>
    </message>
    <message>
        <source>It leaves a %1, which your partner has played</source>
        <translation>Er lässt eine %1, die dein Partner gespielt hat</translation>
    </message>
    <message numerus="yes">
        <source>It gets rid of %n pip(s)</source>
        <translation>
            <numerusform>Du wirst %n Auge los</numerusform>
            <numerusform>Du wirst %n Augen los</numerusform>
        </translation>
    </message>
    <message>
        <source>Well chosen</source>
        <translation>Gut gewählt</translation>
    </message>
    <message>
        <source>%1 is about as good.</source>
        <translation>%1 ist etwa gleich gut.</translation>
    </message>
    <message>
        <source>A close choice</source>
        <translation>Knappe Wahl</translation>
    </message>
    <message numerus="yes">
        <source>No simple rule shows it, but in trial games %1 did about %n point(s) better than %2.</source>
        <translation>
            <numerusform>Keine einfache Regel zeigt es, aber in Probespielen war %1 etwa %n Punkt besser als %2.</numerusform>
            <numerusform>Keine einfache Regel zeigt es, aber in Probespielen war %1 etwa %n Punkte besser als %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No simple rule shows it, but %1 won the hand in %3% of trial games, and %2 in %4%.</source>
        <translation>Keine einfache Regel zeigt es, aber %1 gewann die Runde in %3 % der Probespiele, %2 in %4 %.</translation>
    </message>
    <message>
        <source>No simple rule shows it, but in trial games %1 did better than %2.</source>
        <translation>Keine einfache Regel zeigt es, aber in Probespielen war %1 besser als %2.</translation>
    </message>
    <message>
        <source>A weaker move</source>
        <translation>Schwächerer Zug</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1 % Chance</translation>
    </message>
    <message>
        <source>Missed the win</source>
        <translation>Sieg verpasst</translation>
    </message>
    <message>
        <source>%1 scores %2, which wins the match at once.</source>
        <translation>%1 bringt %2 und gewinnt damit sofort die Partie.</translation>
    </message>
    <message>
        <source>Went too far</source>
        <translation>Übers Ziel</translation>
    </message>
    <message>
        <source>%2 would take you past the target, so it scores nothing. %1 scores %3 and stays within it.</source>
        <translation>%2 führt über das Ziel hinaus und zählt deshalb nichts. %1 bringt %3 und überschreitet es nicht.</translation>
    </message>
    <message>
        <source>Missed points</source>
        <translation>Punkte verpasst</translation>
    </message>
    <message>
        <source>Risked the match</source>
        <translation>Partie riskiert</translation>
    </message>
    <message>
        <source>After %2, the right tile wins the match for %3. After %1, no tile does.</source>
        <translation>Nach %2 gewinnt %3 mit dem richtigen Stein die Partie. Nach %1 gelingt das mit keinem.</translation>
    </message>
    <message>
        <source>Offered points</source>
        <translation>Punkte angeboten</translation>
    </message>
    <message>
        <source>After %2, %3 could score as much as %4. After %1, %3 cannot score.</source>
        <translation>Nach %2 könnte %3 bis zu %4 holen. Nach %1 kann %3 nicht punkten.</translation>
    </message>
    <message>
        <source>After %2, %3 could score as much as %4. After %1, the most is %5.</source>
        <translation>Nach %2 könnte %3 bis zu %4 holen, nach %1 höchstens %5.</translation>
    </message>
    <message>
        <source>After %2, %3 could score with any of %4 unseen tiles. %1 cuts that to %5.</source>
        <translation>Nach %2 könnte %3 mit %4 der verdeckten Steine punkten, nach %1 nur mit %5.</translation>
    </message>
    <message>
        <source>Gave a way out</source>
        <translation>Ausweg gelassen</translation>
    </message>
    <message>
        <source>%1 leaves only numbers on which %3 was stuck before. %2 gives %3 another number to play on.</source>
        <translation>%1 lässt nur Zahlen, bei denen %3 schon festsaß. %2 gibt %3 eine andere Zahl zum Anlegen.</translation>
    </message>
    <message>
        <source>Missed a weak spot</source>
        <translation>Schwäche übersehen</translation>
    </message>
    <message>
        <source>%3 was stuck on a %4 before, so leave a %4 at an end. %1 does that, and %2 does not.</source>
        <translation>%3 saß schon bei einer %4 fest, also lass eine %4 an einem Ende. %1 tut das, %2 nicht.</translation>
    </message>
    <message>
        <source>Shut partner out</source>
        <translation>Partner gesperrt</translation>
    </message>
    <message>
        <source>Your partner was stuck on a %3 before, and %2 leaves a %3 at an end. %1 does not.</source>
        <translation>Dein Partner saß schon bei einer %3 fest, und %2 lässt eine %3 an einem Ende. %1 tut das nicht.</translation>
    </message>
    <message>
        <source>Gave up your end</source>
        <translation>Ende aufgegeben</translation>
    </message>
    <message>
        <source>Nobody else has a %3 left. %1 leaves a %3 at an end, which saves a move for you. %2 does not.</source>
        <translation>Niemand sonst hat noch eine %3. %1 lässt eine %3 an einem Ende und sichert dir so einen Zug. %2 tut das nicht.</translation>
    </message>
    <message>
        <source>Made it easy</source>
        <translation>Leicht gemacht</translation>
    </message>
    <message numerus="yes">
        <source>After %2, %n tile(s) that %3 may have would fit. %1 cuts that to %4, so %3 is more likely to be stuck.</source>
        <translation>
            <numerusform>Nach %2 passt %n Stein, den %3 haben kann, nach %1 sind es %4. So sitzt %3 eher fest.</numerusform>
            <numerusform>Nach %2 passen %n Steine, die %3 haben kann, nach %1 nur %4. So sitzt %3 eher fest.</numerusform>
        </translation>
    </message>
    <message>
        <source>No help to partner</source>
        <translation>Partner vergessen</translation>
    </message>
    <message>
        <source>Your partner brought a %3 into play, and may have more. %1 leaves a %3 for them, and %2 does not.</source>
        <translation>Dein Partner hat eine %3 ins Spiel gebracht und hat vielleicht mehr davon. %1 lässt ihm eine %3, %2 nicht.</translation>
    </message>
    <message>
        <source>Helped a rival</source>
        <translation>Gegner geholfen</translation>
    </message>
    <message>
        <source>%3 brought a %4 into play, and may have more, so leave no %4 at an end. %2 leaves one, and %1 does not.</source>
        <translation>%3 hat eine %4 ins Spiel gebracht und hat vielleicht mehr davon, also lass keine %4 offen. %2 lässt eine, %1 nicht.</translation>
    </message>
    <message>
        <source>Needless pass</source>
        <translation>Unnötig gepasst</translation>
    </message>
    <message>
        <source>You could have laid %1. A pass brings you no nearer to your last tile.</source>
        <translation>Du hättest %1 legen können. Passen bringt dich deinem letzten Stein nicht näher.</translation>
    </message>
    <message>
        <source>Missed a block</source>
        <translation>Blockade verpasst</translation>
    </message>
    <message numerus="yes">
        <source>After %1 nobody can play, so the fewest pips win. With %n pip(s) left, that was your best chance.</source>
        <translation>
            <numerusform>Nach %1 kann niemand legen, und die wenigsten Augen gewinnen. Mit %n Auge war das deine beste Chance.</numerusform>
            <numerusform>Nach %1 kann niemand legen, und die wenigsten Augen gewinnen. Mit %n Augen war das deine beste Chance.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked too soon</source>
        <translation>Zu früh blockiert</translation>
    </message>
    <message numerus="yes">
        <source>After %2 nobody can play, and you still hold %n pip(s). %1 leaves an end open.</source>
        <translation>
            <numerusform>Nach %2 kann niemand legen, und du hast noch %n Auge. %1 lässt ein Ende offen.</numerusform>
            <numerusform>Nach %2 kann niemand legen, und du hast noch %n Augen. %1 lässt ein Ende offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept a double</source>
        <translation>Pasch behalten</translation>
    </message>
    <message>
        <source>A double fits only one number, so it is easily stranded. Lay %1 while you can, and keep %2.</source>
        <translation>Ein Pasch passt nur an eine Zahl und bleibt leicht übrig. Lege %1, solange es geht, und behalte %2.</translation>
    </message>
    <message>
        <source>Stranded a double</source>
        <translation>Pasch ohne Platz</translation>
    </message>
    <message>
        <source>%1 leaves an end ready for your %3. After %2, that double has nowhere to go.</source>
        <translation>%1 lässt ein Ende für deinen %3. Nach %2 passt dieser Pasch nirgends.</translation>
    </message>
    <message>
        <source>Hard to follow</source>
        <translation>Kein Anschluss</translation>
    </message>
    <message numerus="yes">
        <source>After %2, none of your tiles fits, so you may be stuck next turn. After %1, you have %n that would.</source>
        <translation>
            <numerusform>Nach %2 passt keiner deiner Steine, du sitzt also vielleicht gleich fest. Nach %1 passt %n.</numerusform>
            <numerusform>Nach %2 passt keiner deiner Steine, du sitzt also vielleicht gleich fest. Nach %1 passen %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gave up a number</source>
        <translation>Zahl aufgegeben</translation>
    </message>
    <message>
        <source>%2 was your last tile with a %3, so that number can now stop you. %1 keeps more different numbers.</source>
        <translation>%2 war dein letzter Stein mit einer %3, diese Zahl kann dich nun stoppen. Mit %1 behältst du mehr verschiedene Zahlen.</translation>
    </message>
    <message>
        <source>Kept heavy pips</source>
        <translation>Augen behalten</translation>
    </message>
    <message>
        <source>%1 gets rid of %3 pips, and %2 of only %4. Pips left in your hand count against you.</source>
        <translation>Mit %1 wirst du %3 Augen los, mit %2 nur %4. Übrige Augen zählen gegen dich.</translation>
    </message>
    <message>
        <source>It leaves a place for your %1 or your %2</source>
        <translation>Er lässt Platz für deinen %1 oder %2</translation>
    </message>
    <message>
        <source>%1 scores %3, and %2 scores nothing.</source>
        <translation>%1 bringt %3, %2 nichts.</translation>
    </message>
    <message>
        <source>%1 scores %3, and %2 only %4.</source>
        <translation>%1 bringt %3, %2 nur %4.</translation>
    </message>
    <message>
        <source>%1 leaves ends that fit %3 of your tiles, and %2 only %4.</source>
        <translation>Nach %1 passen %3 deiner Steine, nach %2 nur %4.</translation>
    </message>
    <message>
        <source>%1 is a little better.</source>
        <translation>%1 ist etwas besser.</translation>
    </message>
</context>
<context>
    <name>DominoesRulePages</name>
    <message>
        <source>Partners sit opposite each other and share one score.</source>
        <translation>Partner sitzen sich gegenüber und punkten gemeinsam.</translation>
    </message>
    <message>
        <source>Everyone plays alone.</source>
        <translation>Jeder spielt für sich.</translation>
    </message>
    <message>
        <source>One of the doubles that were dealt starts the line.</source>
        <translation>Ein Pasch aus den verteilten Steinen eröffnet die Kette.</translation>
    </message>
    <message>
        <source>The highest double, or else the tile with the most pips, starts the game.</source>
        <translation>Der höchste Pasch eröffnet, sonst der Stein mit den meisten Augen.</translation>
    </message>
    <message>
        <source>Your tiles stay covered until it is your turn.</source>
        <translation>Deine Steine bleiben verdeckt, bis du dran bist.</translation>
    </message>
    <message>
        <source>The people at the screen see each other&apos;s tiles.</source>
        <translation>Wer am Bildschirm sitzt, sieht auch die Steine der anderen Person.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Die Spieler</translation>
    </message>
    <message>
        <source>If none of your tiles fits, draw from the boneyard, the spare tiles, until one does. Once the boneyard is empty, you pass.</source>
        <translation>Passt keiner deiner Steine, ziehst du aus dem Vorrat, den übrigen Steinen, bis einer passt. Ist der Vorrat leer, musst du passen.</translation>
    </message>
    <message>
        <source>If none of your tiles fits, you pass. Nobody draws more tiles.</source>
        <translation>Kannst du keinen Stein anlegen, musst du passen. Niemand zieht Steine nach.</translation>
    </message>
    <message>
        <source>You may also pass when a tile fits, unless everyone else has just passed.</source>
        <translation>Du darfst auch passen, wenn du anlegen könntest, außer alle anderen haben gerade gepasst.</translation>
    </message>
    <message>
        <source>If a tile fits, you must play.</source>
        <translation>Wer anlegen kann, muss anlegen.</translation>
    </message>
    <message>
        <source>When nothing fits</source>
        <translation>Wenn nichts passt</translation>
    </message>
    <message>
        <source>Score with fives</source>
        <translation>Mit Fünfern punkten</translation>
    </message>
    <message>
        <source>After you lay a tile, add up the ends of the line. If they come to 5, 10, 15 or another multiple of five, you score that many points. A double at an end counts both its halves.</source>
        <translation>Zähle nach dem Anlegen die Enden der Kette zusammen. Ergeben sie 5, 10, 15 oder ein anderes Vielfaches von fünf, erhältst du so viele Punkte. Ein Pasch am Ende zählt mit beiden Hälften.</translation>
    </message>
    <message>
        <source>The spinner</source>
        <translation>Der Kreuzpasch</translation>
    </message>
    <message>
        <source>The first double is the spinner. Once it has a tile on both sides, it no longer counts, and two more ends open: C and D. Each of them counts once a tile lies there.</source>
        <translation>Der erste Pasch ist der Kreuzpasch. Liegt auf beiden Seiten ein Stein, zählt er nicht mehr, und zwei weitere Enden öffnen sich: C und D. Jedes zählt, sobald dort ein Stein liegt.</translation>
    </message>
    <message>
        <source>Whoever lays their last tile wins the hand for their team.</source>
        <translation>Wer seinen letzten Stein legt, gewinnt die Runde für sein Team.</translation>
    </message>
    <message>
        <source>Whoever lays their last tile wins the hand.</source>
        <translation>Wer seinen letzten Stein legt, gewinnt die Runde.</translation>
    </message>
    <message>
        <source>The winner scores the pips, or dots, on the opponents&apos; tiles.</source>
        <translation>Der Sieger erhält die Augen auf den Steinen der Gegner als Punkte.</translation>
    </message>
    <message>
        <source>The first to reach %1 points wins the match.</source>
        <translation>Wer zuerst %1 Punkte hat, gewinnt die Partie.</translation>
    </message>
    <message>
        <source>Then the most points win the game.</source>
        <translation>Das Spiel gewinnt, wer dann die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>The winner scores the opponents&apos; pips, less their own.</source>
        <translation>Der Sieger erhält die Augen der Gegner abzüglich seiner eigenen.</translation>
    </message>
    <message>
        <source>When nobody can play</source>
        <translation>Wenn niemand anlegen kann</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>Hausregeln: %1</translation>
    </message>
    <message>
        <source>This table has changed some of the usual rules</source>
        <translation>An diesem Tisch sind einige der üblichen Regeln geändert</translation>
    </message>
    <message>
        <source>A player chosen by lot starts the game, with any tile.</source>
        <translation>Das Los bestimmt, wer beginnt, mit einem beliebigen Stein.</translation>
    </message>
    <message>
        <source>Play goes to the right.</source>
        <translation>Gespielt wird rechtsherum.</translation>
    </message>
    <message>
        <source>If none of your tiles fits, draw one from the boneyard, the spare tiles. If that does not fit either, you pass.</source>
        <translation>Passt keiner deiner Steine, ziehst du einen aus dem Vorrat, den übrigen Steinen. Passt auch der nicht, passt du.</translation>
    </message>
    <message>
        <source>Score with fives and threes</source>
        <translation>Punkte mit Fünfen und Dreien</translation>
    </message>
    <message>
        <source>After you lay a tile, add up the two ends. A double counts both its halves. If the total divides by five or by three, score a point for each five or three in it. So 10 scores 2, 12 scores 4, and 15, which is both, scores 8.</source>
        <translation>Zähle nach deinem Zug beide Enden zusammen. Ein Pasch zählt mit beiden Hälften. Ist die Summe durch fünf oder drei teilbar, gibt jede Fünf oder Drei darin einen Punkt. So bringt 10 zwei Punkte, 12 vier, und 15, die beides ist, acht.</translation>
    </message>
    <message>
        <source>A hand ends when someone lays their last tile, or when nobody can play.</source>
        <translation>Eine Runde endet, wenn jemand den letzten Stein legt oder niemand mehr legen kann.</translation>
    </message>
    <message>
        <source>The pips on the tiles that are left never count.</source>
        <translation>Die Augen der übrigen Steine zählen nie.</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>Das Ende einer Runde</translation>
    </message>
    <message>
        <source>Finish on exactly %1</source>
        <translation>Genau %1 erreichen</translation>
    </message>
    <message>
        <source>The first to reach exactly %1 points wins the match, even in the middle of a hand. A play that would take you past %1 scores nothing at all.</source>
        <translation>Wer zuerst genau %1 Punkte hat, gewinnt die Partie, auch mitten in einer Runde. Ein Zug, der über %1 hinausführen würde, zählt gar nicht.</translation>
    </message>
    <message>
        <source>Back to nothing</source>
        <translation>Zurück auf null</translation>
    </message>
    <message numerus="yes">
        <source>Only one side can have points. If the other side wins a hand, both go back to nothing, and the next hand begins as the first one did. So you must win %n hand(s) in a row.</source>
        <translation>
            <numerusform>Nur eine Seite kann Punkte haben. Gewinnt die andere eine Runde, fallen beide auf null zurück, und die nächste Runde beginnt wie die erste. Du musst also %n Runde in Folge gewinnen.</numerusform>
            <numerusform>Nur eine Seite kann Punkte haben. Gewinnt die andere eine Runde, fallen beide auf null zurück, und die nächste Runde beginnt wie die erste. Du musst also %n Runden in Folge gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The winner scores the pips, or dots, on all the tiles that anyone still holds.</source>
        <translation>Der Sieger erhält die Augen aller Steine, die noch jemand hat.</translation>
    </message>
    <message>
        <source>They are rounded to the nearest five.</source>
        <translation>Sie werden auf volle fünf gerundet.</translation>
    </message>
    <message>
        <source>A double is no capicúa.</source>
        <translation>Ein Pasch ist keine Capicúa.</translation>
    </message>
    <message>
        <source>Whichever of the two has fewer wins.</source>
        <translation>Wer von beiden weniger hat, gewinnt.</translation>
    </message>
    <message>
        <source>The winner scores as usual.</source>
        <translation>Der Sieger punktet wie sonst auch.</translation>
    </message>
    <message>
        <source>Try to score with the numbers at the ends.</source>
        <translation>Versuche, mit den Zahlen an den Enden zu punkten.</translation>
    </message>
    <message>
        <source>Try to be the first to lay all your tiles.</source>
        <translation>Versuche, als Erster alle Steine zu legen.</translation>
    </message>
    <message>
        <source>%1: match an end</source>
        <translation>%1: anlegen</translation>
    </message>
    <message>
        <source>Take turns to add one tile to the line. One of its halves must match the number at an end.</source>
        <translation>Reihum legt jeder einen Stein an die Kette. Eine seiner Hälften muss zur Zahl an einem Ende passen.</translation>
    </message>
</context>
<context>
    <name>DominoesSheet</name>
    <message>
        <source>Hand</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Nobody could play</source>
        <translation>Niemand konnte legen</translation>
    </message>
    <message>
        <source>Still in play</source>
        <translation>Läuft noch</translation>
    </message>
    <message>
        <source>Match to %1 points</source>
        <translation>Partie bis %1 Punkte</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>Punkte gesamt</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Scored with the ends</source>
        <translation>Mit den Enden erzielt</translation>
    </message>
    <message>
        <source>%1 laid every tile</source>
        <translation>%1 legte alle Steine</translation>
    </message>
    <message>
        <source>Back to nothing</source>
        <translation>Zurück auf null</translation>
    </message>
    <message>
        <source>Hands won so far</source>
        <translation>Siege bisher</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>zu viel</translation>
    </message>
</context>
<context>
    <name>DominoesUi</name>
    <message>
        <source>Dominoes</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1: Partien</translation>
    </message>
    <message>
        <source>Show Tiles That &amp;Fit</source>
        <translation>&amp;Passende Steine zeigen</translation>
    </message>
    <message>
        <source>Show Numbers &amp;Passed On</source>
        <translation>&amp;Gepasste Zahlen zeigen</translation>
    </message>
    <message>
        <source>Count &amp;Unseen Tiles</source>
        <translation>&amp;Verdeckte Steine zählen</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Dominoes comes from Mike Rains&apos;s program for the ZX Spectrum, September 1984.</source>
        <translation>Domino geht auf das Programm von Mike Rains für den ZX Spectrum vom September 1984 zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) laid</source>
        <translation>
            <numerusform>%n Stein gelegt</numerusform>
            <numerusform>%n Steine gelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand %1, points %2</source>
        <translation>Runde %1, Punkte %2</translation>
    </message>
    <message>
        <source>&amp;Draw and Pass Automatically</source>
        <translation>Auto&amp;matisch ziehen und passen</translation>
    </message>
    <message>
        <source>Click a tile to lay it; if it fits both ends, click the place too. To steer it, drag it to an outline. Drag tiles along your rack to rearrange them.</source>
        <translation>Klicke auf einen Stein, um ihn zu legen; passt er an beide Enden, klicke auch auf die Stelle. Zum Lenken ziehst du ihn auf einen Umriss. Auf deiner Bank kannst du die Steine verschieben.</translation>
    </message>
    <message>
        <source>For one to four people</source>
        <translation>Für eine bis vier Personen</translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation>%1, Hausregeln</translation>
    </message>
    <message>
        <source>Brighten the tiles that I can lay</source>
        <translation>Steine hervorheben, die ich legen kann</translation>
    </message>
    <message>
        <source>Remind me which numbers each player could not match</source>
        <translation>Zeigen, welche Zahlen die anderen nicht anlegen konnten</translation>
    </message>
    <message>
        <source>Count how many tiles with each number are still hidden</source>
        <translation>Zählen, wie viele Steine je Zahl noch verdeckt sind</translation>
    </message>
    <message>
        <source>Draw or pass for me when nothing fits</source>
        <translation>Für mich ziehen oder passen, wenn nichts passt</translation>
    </message>
    <message>
        <source>Outscore the computer in one hand of All Fives.</source>
        <translation>Hol in einer Runde Fünfer-Domino mehr Punkte als der Computer.</translation>
    </message>
</context>
<context>
    <name>DominoesWords</name>
    <message>
        <source>Hand %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Mit Ziehen</translation>
    </message>
    <message>
        <source>All Fives</source>
        <translation>Fünfer-Domino</translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n Auge</numerusform>
            <numerusform>%n Augen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>drew</source>
        <translation>zieht</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>%1 scored %2 with %3 at %4</source>
        <translation>%1: %2 Punkte mit %3 an %4</translation>
    </message>
    <message>
        <source>%1 drew a tile</source>
        <translation>%1 zieht einen Stein</translation>
    </message>
    <message>
        <source>No tile is laid yet</source>
        <translation>Noch liegt kein Stein</translation>
    </message>
    <message>
        <source>End A shows %1, and end B shows %2</source>
        <translation>Ende A zeigt %1, Ende B zeigt %2</translation>
    </message>
    <message>
        <source>End C shows %1, and end D shows %2</source>
        <translation>Ende C zeigt %1 und Ende D zeigt %2</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message numerus="yes">
        <source>The boneyard has %n tile(s)</source>
        <translation>
            <numerusform>Der Vorrat hat %n Stein</numerusform>
            <numerusform>Der Vorrat hat %n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n tile(s)</source>
        <translation>
            <numerusform>%1 hat %n Stein</numerusform>
            <numerusform>%1 hat %n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>Lay %1 at %2, to the left</source>
        <translation>%1 an %2 anlegen, nach links</translation>
    </message>
    <message>
        <source>Lay %1 at %2, to the right</source>
        <translation>%1 an %2 anlegen, nach rechts</translation>
    </message>
    <message>
        <source>Lay %1 at %2, upwards</source>
        <translation>%1 an %2 anlegen, nach oben</translation>
    </message>
    <message>
        <source>Lay %1 at %2, downwards</source>
        <translation>%1 an %2 anlegen, nach unten</translation>
    </message>
    <message>
        <source>Lay %1 at %2</source>
        <translation>%1 an %2 anlegen</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1</source>
        <translation>
            <numerusform>%n Punkt für %1</numerusform>
            <numerusform>%n Punkte für %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 laid %2&#xa0;at&#xa0;%3</source>
        <translation>%1 legt %2&#xa0;an&#xa0;%3</translation>
    </message>
    <message>
        <source>Hand %1 is dealt</source>
        <translation>Runde %1 ist ausgeteilt</translation>
    </message>
    <message>
        <source>%1 passed on %2</source>
        <translation>%1 passt bei %2</translation>
    </message>
    <message>
        <source>%1 could not play on %2</source>
        <translation>%1 konnte an %2 nicht anlegen</translation>
    </message>
    <message>
        <source>%1 has passed on %2</source>
        <translation>%1 hat bei %2 gepasst</translation>
    </message>
    <message>
        <source>The ends add up to %1</source>
        <translation>Die Enden ergeben %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Partner of %1</source>
        <translation>Im Team mit %1</translation>
    </message>
    <message>
        <source>%1 opened with %2 and scored %3</source>
        <translation>%1 eröffnet mit %2: %3 Punkte</translation>
    </message>
    <message>
        <source>%1 opened with %2</source>
        <translation>%1 eröffnet mit %2</translation>
    </message>
    <message>
        <source>Fives and Threes</source>
        <translation>Fünfen und Dreien</translation>
    </message>
    <message>
        <source>Latin partners</source>
        <translation>Latino-Paare</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <translation>Jamaikanisch</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>Draw, in short</comment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Fives</source>
        <comment>All Fives, in short</comment>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Latino</translation>
    </message>
    <message>
        <source>Jamaica</source>
        <translation>Jamaika</translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %2, but %n point(s) would go past %3, so none count</source>
        <translation>
            <numerusform>%1 legt %2, doch %n Punkt führt über %3: nichts zählt</numerusform>
            <numerusform>%1 legt %2, doch %n Punkte führen über %3: nichts zählt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had to open with %2</source>
        <translation>%1 musste mit %2 eröffnen</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n point(s) to go for %1</source>
        <translation>
            <numerusform>Noch genau %n Punkt für %1</numerusform>
            <numerusform>Noch genau %n Punkte für %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) won so far by %1</source>
        <translation>
            <numerusform>%n Runde bisher für %1</numerusform>
            <numerusform>%n Runden bisher für %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocking</source>
        <comment>Block, in short</comment>
        <translation>Block</translation>
    </message>
</context>
<context>
    <name>EarlierPlay</name>
    <message>
        <source>“%1” must be a number from %2 to %3</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>a run of Fancies always begins at its first throw</source>
        <translation>ein Durchgang der Tricks beginnt immer mit seinem ersten Wurf</translation>
    </message>
</context>
<context>
    <name>FanciesRules</name>
    <message>
        <source>Three jacks, but not the fourth</source>
        <translation>Drei Jacks, aber nicht den vierten</translation>
    </message>
    <message>
        <source>The ball moves only when the hand does, and later laps have fewer steps to spare.</source>
        <translation>Der Ball bewegt sich nur mit der Hand, und spätere Runden erlauben weniger Umwege.</translation>
    </message>
    <message>
        <source>Later laps give less time, and the ball bounces by itself if you look for too long.</source>
        <translation>Spätere Runden sind knapper, und der Ball springt von selbst, wenn du zu lange schaust.</translation>
    </message>
    <message>
        <source>Three balls, three laps</source>
        <translation>3 Bälle, 3 Runden</translation>
    </message>
    <message>
        <source>A lap has five stages, each with three bounces. A miss costs one of your three balls. Finish three laps to win.</source>
        <translation>Eine Runde hat fünf Etappen mit je drei Würfen. Ein Fehler kostet einen deiner drei Bälle. Mit drei Runden gewinnst du.</translation>
    </message>
    <message>
        <source>Throw the jacks, plan a route, and bounce the ball. Move the hand over exactly as many jacks as you need, and be back on the ring when the ball lands. One jack too many is a miss.</source>
        <translation>Wirf die Jacks, plane einen Weg und prelle den Ball. Hebe genau so viele Jacks auf, wie du brauchst, und sei wieder am Ring, wenn der Ball landet. Ein Jack zu viel ist ein Fehler.</translation>
    </message>
    <message>
        <source>Pick up all the jacks that you need, and then move the hand over the basket to drop them in. Then get back to the ring.</source>
        <translation>Hebe alle Jacks auf, die du brauchst, und führe die Hand über den Korb, um sie hineinzulegen. Kehre dann zum Ring zurück.</translation>
    </message>
    <message>
        <source>Pick up one jack and carry it to the pen before you fetch the next. Holding two at once is a miss. When enough are in the pen, get back to the ring.</source>
        <translation>Bringe jeden Jack in den Stall, bevor du den nächsten holst. Zwei auf einmal sind ein Fehler. Sind genug im Stall, kehre zum Ring zurück.</translation>
    </message>
    <message>
        <source>Pick up the jacks, and then touch the four marks round the ring in order, going clockwise. Then step into the ring.</source>
        <translation>Hebe die Jacks auf und berühre dann die vier Marken um den Ring der Reihe nach, im Uhrzeigersinn. Gehe dann in den Ring.</translation>
    </message>
    <message>
        <source>The ball first comes down at another ring. Get there with the first jacks to pat it up again. Then pick up the rest, and catch it where you started.</source>
        <translation>Der Ball kommt zuerst an einem anderen Ring herunter. Sei mit den ersten Jacks dort und tippe ihn wieder hoch. Hebe dann den Rest auf und fange ihn am Start.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Harder tricks and later laps score more, and so do time left and catches in a row. Before any bounce you may choose a low one. It gives less time, and doubles the points.</source>
        <translation>Schwere Tricks, spätere Runden, Restzeit und Fänge in Folge bringen mehr. Du darfst den Ball jedes Mal auch flach prellen. Das gibt weniger Zeit und doppelte Punkte.</translation>
    </message>
    <message>
        <source>Three balls, one lap</source>
        <translation>3 Bälle, 1 Runde</translation>
    </message>
    <message>
        <source>A lap has five stages, each with three bounces. A miss costs one of your three balls. Finish the lap to win.</source>
        <translation>Eine Runde hat fünf Etappen mit je drei Würfen. Ein Fehler kostet einen deiner drei Bälle. Schaffe die Runde, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Throw, then bounce</source>
        <translation>Werfen, dann prellen</translation>
    </message>
    <message>
        <source>This stage is called %1.</source>
        <translation>Diese Etappe heißt „%1“.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1: another program is using it</source>
        <translation>%1: Ein anderes Programm greift darauf zu</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made</source>
        <translation>%1: Der Ordner lässt sich nicht anlegen</translation>
    </message>
</context>
<context>
    <name>FloorMarks</name>
    <message>
        <source>1 Pat</source>
        <translation>1 Tippen</translation>
    </message>
    <message>
        <source>2 Catch</source>
        <translation>2 Fangen</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marke %1</translation>
    </message>
</context>
<context>
    <name>FormPainter</name>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Previous choice</source>
        <translation>Vorige Wahl</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 has no rules %2; choose from %3</source>
        <translation>%1 hat keine Regeln %2; zur Wahl stehen %3</translation>
    </message>
</context>
<context>
    <name>GameTool</name>
    <message>
        <source>%1 has no player %2; choose from %3</source>
        <translation>%1 hat keinen Spieler %2; zur Wahl stehen %3</translation>
    </message>
    <message>
        <source>%1 is for one player</source>
        <translation>%1 ist für einen Spieler</translation>
    </message>
    <message>
        <source>%1 is not played to a target</source>
        <translation>%1 wird nicht bis zu einem Ziel gespielt</translation>
    </message>
    <message>
        <source>%1 has no house rules</source>
        <translation>%1 hat keine Hausregeln</translation>
    </message>
    <message>
        <source>%1 has no courses</source>
        <translation>%1 hat keine Plätze</translation>
    </message>
    <message>
        <source>there is no course %1; choose from %2</source>
        <translation>es gibt keinen Platz %1; wähle aus %2</translation>
    </message>
    <message>
        <source>each hole of a course has its own rules, so leave out --rules</source>
        <translation>jedes Loch eines Platzes hat eigene Regeln, lass also --rules weg</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>Tutor Stops Big Mista&amp;kes (Counts as Help)</source>
        <translation>Tutor stoppt große F&amp;ehler (gilt als Hilfe)</translation>
    </message>
    <message>
        <source>A tutor stops me before a big mistake. This counts as help.</source>
        <translation>Ein Tutor stoppt mich vor großen Fehlern. Das gilt als Hilfe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfAnalyst</name>
    <message>
        <source>The stock was kind to you.</source>
        <translation>Der Talon meinte es gut mit dir.</translation>
    </message>
    <message>
        <source>The stock was against you.</source>
        <translation>Der Talon war gegen dich.</translation>
    </message>
    <message>
        <source>The deal was hard from the start.</source>
        <translation>Das Spiel war von Anfang an schwer.</translation>
    </message>
    <message>
        <source>Luck played little part.</source>
        <translation>Glück spielte kaum eine Rolle.</translation>
    </message>
    <message>
        <source>No way of playing this deal scores better than yours.</source>
        <translation>In diesem Spiel war kein besseres Ergebnis möglich.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody could win this deal. The best play leaves %n card(s).</source>
        <translation>
            <numerusform>Dieses Spiel war nicht zu gewinnen. Bestenfalls bleibt %n Karte.</numerusform>
            <numerusform>Dieses Spiel war nicht zu gewinnen. Bestenfalls bleiben %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance to clear the hole</source>
        <translation>Chance abzuräumen</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Previous hole</source>
        <translation>Voriges Loch</translation>
    </message>
    <message>
        <source>Next hole</source>
        <translation>Nächstes Loch</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Loch %1</translation>
    </message>
    <message numerus="yes">
        <source>This stock allowed a win with %n card(s) to spare, if you had known its order.</source>
        <translation>
            <numerusform>Wer den Talon kennt, gewinnt und spart %n Karte.</numerusform>
            <numerusform>Wer den Talon kennt, gewinnt und spart %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>This stock allowed a win until move %1, if you had known its order.</source>
        <translation>Wer den Talon kennt, konnte bis Zug %1 gewinnen.</translation>
    </message>
</context>
<context>
    <name>GolfChronicler</name>
    <message>
        <source>Clean Sweep</source>
        <translation>Reiner Tisch</translation>
    </message>
    <message>
        <source>Clear all the columns of a deal.</source>
        <translation>Räume alle Spalten eines Spiels ab.</translation>
    </message>
    <message>
        <source>Long Drive</source>
        <translation>Weiter Schlag</translation>
    </message>
    <message>
        <source>Play twelve cards in a row without turning the stock.</source>
        <translation>Spiele zwölf Karten in Folge, ohne vom Talon aufzudecken.</translation>
    </message>
    <message>
        <source>Out of the Rough</source>
        <translation>Raus aus dem Rough</translation>
    </message>
    <message>
        <source>Win a single deal that is rated hard.</source>
        <translation>Gewinne ein einzelnes Spiel, das als schwer gilt.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>Nach Vorschrift</translation>
    </message>
    <message>
        <source>Win a single deal under the Strict rules, where nothing fits on a king.</source>
        <translation>Gewinne ein einzelnes Spiel nach den strengen Regeln, bei denen nichts auf einen König passt.</translation>
    </message>
    <message>
        <source>On Par</source>
        <translation>Auf Par</translation>
    </message>
    <message>
        <source>Finish a round of nine holes at par or better.</source>
        <translation>Beende eine Runde mit neun Löchern auf Par oder besser.</translation>
    </message>
    <message>
        <source>Club Member</source>
        <translation>Clubmitglied</translation>
    </message>
    <message>
        <source>Finish a course with bronze or better.</source>
        <translation>Beende einen Platz mit Bronze oder besser.</translation>
    </message>
    <message>
        <source>Course Record</source>
        <translation>Platzrekord</translation>
    </message>
    <message>
        <source>Finish a course with gold.</source>
        <translation>Beende einen Platz mit Gold.</translation>
    </message>
</context>
<context>
    <name>GolfCourse</name>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Küste</translation>
    </message>
    <message>
        <source>Pinewood</source>
        <translation>Forst</translation>
    </message>
    <message>
        <source>Moorland</source>
        <translation>Heide</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>The Fairway</source>
        <translation>Das Fairway</translation>
    </message>
    <message>
        <source>The Arch</source>
        <translation>Der Bogen</translation>
    </message>
    <message>
        <source>The Hollow</source>
        <translation>Die Mulde</translation>
    </message>
    <message>
        <source>The Steps</source>
        <translation>Die Treppe</translation>
    </message>
    <message>
        <source>The Slope</source>
        <translation>Der Hang</translation>
    </message>
    <message>
        <source>The Rake</source>
        <translation>Der Rechen</translation>
    </message>
    <message>
        <source>The Gate</source>
        <translation>Das Tor</translation>
    </message>
    <message>
        <source>The Ripples</source>
        <translation>Die Wellen</translation>
    </message>
    <message>
        <source>The Dogleg</source>
        <translation>Der Knick</translation>
    </message>
    <message>
        <source>The Bridge</source>
        <translation>Die Brücke</translation>
    </message>
    <message>
        <source>The Needle</source>
        <translation>Die Nadel</translation>
    </message>
    <message>
        <source>The Wall</source>
        <translation>Die Mauer</translation>
    </message>
</context>
<context>
    <name>GolfCourseMap</name>
    <message>
        <source>You are here</source>
        <translation>Du bist hier</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 über</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1 unter</translation>
    </message>
</context>
<context>
    <name>GolfCoursePanels</name>
    <message>
        <source>Stock: %1</source>
        <translation>Talon: %1</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Loch %1</translation>
    </message>
    <message>
        <source>Cards in each column: %1</source>
        <translation>Karten in jeder Spalte: %1</translation>
    </message>
    <message>
        <source>This hole is played without the clubs.</source>
        <translation>Dieses Loch wird ohne Kreuz gespielt.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Die Summe ist %1.</translation>
    </message>
    <message>
        <source>Finish on this total or less</source>
        <translation>Höchstens diese Summe</translation>
    </message>
    <message>
        <source>%1: a total of %2 or less</source>
        <translation>%1: eine Summe von höchstens %2</translation>
    </message>
    <message>
        <source>Three suits</source>
        <translation>Drei Farben</translation>
    </message>
</context>
<context>
    <name>GolfCourseWords</name>
    <message>
        <source>%1 course</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <translation>Sehr sanft</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Anspruchsvoll</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message numerus="yes">
        <source>For par, leave at most %n card(s).</source>
        <translation>
            <numerusform>Für Par: Lass höchstens %n Karte übrig.</numerusform>
            <numerusform>Für Par: Lass höchstens %n Karten übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>For par, clear the columns.</source>
        <translation>Für Par: Räume alle Spalten ab.</translation>
    </message>
    <message>
        <source>%1, heading for bronze</source>
        <translation>%1, auf Bronzekurs</translation>
    </message>
    <message>
        <source>%1, heading for silver</source>
        <translation>%1, auf Silberkurs</translation>
    </message>
    <message>
        <source>%1, heading for gold</source>
        <translation>%1, auf Goldkurs</translation>
    </message>
    <message>
        <source>Bronze medal!</source>
        <translation>Bronzemedaille!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Silbermedaille!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Goldmedaille!</translation>
    </message>
    <message>
        <source>No medal this time</source>
        <translation>Diesmal keine Medaille</translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for bronze.</source>
        <translation>
            <numerusform>Das ist %n Punkt zu viel für Bronze.</numerusform>
            <numerusform>Das sind %n Punkte zu viel für Bronze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for silver.</source>
        <translation>
            <numerusform>Das ist %n Punkt zu viel für Silber.</numerusform>
            <numerusform>Das sind %n Punkte zu viel für Silber.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for gold.</source>
        <translation>
            <numerusform>Das ist %n Punkt zu viel für Gold.</numerusform>
            <numerusform>Das sind %n Punkte zu viel für Gold.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no better medal.</source>
        <translation>Eine bessere Medaille gibt es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>For par, clear the hole with %n card(s) still in the stock.</source>
        <translation>
            <numerusform>Für Par: Räume ab und lass %n Karte im Talon.</numerusform>
            <numerusform>Für Par: Räume ab und lass %n Karten im Talon.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfHint</name>
    <message>
        <source>Turn the stock</source>
        <translation>Decke vom Talon auf</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s), then turn the stock</source>
        <translation>
            <numerusform>Lege %n Karte, dann decke vom Talon auf</numerusform>
            <numerusform>Lege %n Karten, dann decke vom Talon auf</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Play the %n card(s) with a ribbon</source>
        <translation>
            <numerusform>Lege die %n Karte mit Band</numerusform>
            <numerusform>Lege die %n Karten mit Band</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfMarksPainter</name>
    <message>
        <source>%1 from column %2</source>
        <translation>%1 aus Spalte %2</translation>
    </message>
    <message>
        <source>the stock</source>
        <translation>der Talon</translation>
    </message>
    <message>
        <source>You played: %1</source>
        <translation>Dein Zug: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
    <message>
        <source>You played</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
</context>
<context>
    <name>GolfRemarks</name>
    <message>
        <source>No other move does better from here.</source>
        <translation>Kein anderer Zug ist hier besser.</translation>
    </message>
    <message>
        <source>Your move and column %1 are about equally good.</source>
        <translation>Dein Zug und Spalte %1 sind etwa gleich gut.</translation>
    </message>
    <message>
        <source>Your move and turning the stock are about equally good.</source>
        <translation>Dein Zug und das Aufdecken sind etwa gleich gut.</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1&#xa0;% Chance</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock instead.</source>
        <translation>Decke lieber auf.</translation>
    </message>
    <message>
        <source>Play column %1 instead.</source>
        <translation>Spiele lieber Spalte %1.</translation>
    </message>
    <message numerus="yes">
        <source>On average that saves %n card(s).</source>
        <translation>
            <numerusform>Das spart im Schnitt %n Karte.</numerusform>
            <numerusform>Das spart im Schnitt %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is worth keeping: it is the last card that the %2 can go on.</source>
        <translation>%1 wird noch gebraucht: Nur auf diese Karte passt %2 noch.</translation>
    </message>
    <message>
        <source>The %1 is worth keeping: it is one of only %3 cards that the %2 can go on.</source>
        <translation>%1 wird noch gebraucht: %2 passt nur noch auf %3 Karten, und dies ist eine davon.</translation>
    </message>
    <message>
        <source>That sets up a run of %2 cards from the %1, for when the right stock card comes.</source>
        <translation>Das bereitet eine Folge von %2 Karten ab %1 vor, falls die richtige Talonkarte kommt.</translation>
    </message>
    <message>
        <source>Missed the finish</source>
        <translation>Schluss verpasst</translation>
    </message>
    <message>
        <source>Turned too early</source>
        <translation>Zu früh aufgedeckt</translation>
    </message>
    <message>
        <source>Missed a run</source>
        <translation>Folge verpasst</translation>
    </message>
    <message>
        <source>Used a key card</source>
        <translation>Wichtige Karte weg</translation>
    </message>
    <message>
        <source>Left a hard card</source>
        <translation>Schwere Karte blieb</translation>
    </message>
    <message>
        <source>Left a card buried</source>
        <translation>Karte blieb verdeckt</translation>
    </message>
    <message>
        <source>Broke up a run</source>
        <translation>Folge zerrissen</translation>
    </message>
    <message>
        <source>Missed a later run</source>
        <translation>Folge nicht geplant</translation>
    </message>
    <message>
        <source>Left a tall column</source>
        <translation>Lange Spalte blieb</translation>
    </message>
    <message>
        <source>Played too soon</source>
        <translation>Zu früh gespielt</translation>
    </message>
    <message>
        <source>Turning the stock is a little better.</source>
        <translation>Aufdecken ist etwas besser.</translation>
    </message>
    <message>
        <source>Column %1 is a little better.</source>
        <translation>Spalte %1 ist etwas besser.</translation>
    </message>
    <message>
        <source>Play column %1 before you turn the stock.</source>
        <translation>Spiele Spalte %1, bevor du aufdeckst.</translation>
    </message>
    <message>
        <source>Your chance to win is then about %1%, and after your move %2%.</source>
        <translation>Deine Siegchance ist dann etwa %1&#xa0;%, nach deinem Zug %2&#xa0;%.</translation>
    </message>
    <message>
        <source>That run clears the table.</source>
        <translation>Diese Folge räumt den Tisch ab.</translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of %n card(s) without using up the stock.</source>
        <translation>
            <numerusform>So wirst du %n Karte los, ohne den Talon zu verbrauchen.</numerusform>
            <numerusform>So wirst du %n Karten los, ohne den Talon zu verbrauchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That starts a run of %1 cards. From column %2 the run ends after %3.</source>
        <translation>Damit beginnt eine Folge von %1 Karten. Mit Spalte %2 endet sie nach %3.</translation>
    </message>
    <message>
        <source>That run is the last chance to get rid of the %1.</source>
        <translation>Diese Folge ist die letzte Chance, %1 loszuwerden.</translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of the %1 while you can. Later it has only %n card(s) to go on.</source>
        <translation>
            <numerusform>So wirst du %1 rechtzeitig los. Später passt diese Karte nur noch auf %n andere.</numerusform>
            <numerusform>So wirst du %1 rechtzeitig los. Später passt diese Karte nur noch auf %n andere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That uncovers the %1, which must be ready early: it has only %n card(s) left to go on.</source>
        <translation>
            <numerusform>Das legt %1 frei. Es eilt, denn diese Karte passt nur noch auf %n andere.</numerusform>
            <numerusform>Das legt %1 frei. Es eilt, denn diese Karte passt nur noch auf %n andere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is worth keeping: after the right stock card, it is part of a run of %2 cards.</source>
        <translation>%1 wird noch gebraucht: nach der richtigen Talonkarte für eine Folge von %2 Karten.</translation>
    </message>
    <message>
        <source>That uncovers the %1. Stock cards that then give you a move: %2, instead of %3.</source>
        <translation>Das legt %1 frei. Talonkarten, nach denen du dann legen kannst: %2 statt %3.</translation>
    </message>
    <message>
        <source>That shortens column %1, which has %2 cards. Column %3 has only %4, and tall columns are harder to clear.</source>
        <translation>Das kürzt Spalte %1 mit ihren %2 Karten. Spalte %3 hat nur %4, und lange Spalten sind schwerer abzuräumen.</translation>
    </message>
    <message>
        <source>The %1 can wait: it covers no other card, and may be of use later.</source>
        <translation>%1 kann warten: Die Karte verdeckt keine andere und kann später nützen.</translation>
    </message>
    <message numerus="yes">
        <source>That still gets rid of %n card(s).</source>
        <translation>
            <numerusform>So wirst du noch %n Karte los.</numerusform>
            <numerusform>So wirst du noch %n Karten los.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gave up too early</source>
        <translation>Zu früh aufgegeben</translation>
    </message>
    <message>
        <source>A weaker move</source>
        <translation>Schwächerer Zug</translation>
    </message>
</context>
<context>
    <name>GolfResult</name>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Abgeräumt!</translation>
    </message>
    <message>
        <source>Scorecard of round %1</source>
        <translation>Scorekarte der Runde %1</translation>
    </message>
    <message>
        <source>A winning round!</source>
        <translation>Runde gewonnen!</translation>
    </message>
    <message>
        <source>This deal is lost</source>
        <translation>Dieses Spiel ist verloren</translation>
    </message>
    <message>
        <source>The stock is empty, and no card fits.</source>
        <translation>Der Talon ist leer, und keine Karte passt.</translation>
    </message>
    <message>
        <source>Every column is clear.</source>
        <translation>Alle Spalten sind abgeräumt.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>The player gave up.</source>
        <translation>Das Spiel wurde aufgegeben.</translation>
    </message>
    <message>
        <source>Finish at or under par to win.</source>
        <translation>Mit Par oder weniger Punkten gewinnst du.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>This round is lost</source>
        <translation>Diese Runde ist verloren</translation>
    </message>
    <message>
        <source>This hole: %1</source>
        <translation>Dieses Loch: %1</translation>
    </message>
</context>
<context>
    <name>GolfRulePages</name>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Clear the columns</source>
        <translation>Räume die Spalten ab</translation>
    </message>
    <message>
        <source>Seven columns of five cards lie face up. Move them all to the pile, and you win. Only the uncovered card of each column can be played.</source>
        <translation>Sieben Spalten mit je fünf Karten liegen offen. Bringst du alle auf die Ablage, hast du gewonnen. Legen darfst du aus jeder Spalte nur die freie Karte.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <translation>Eins höher oder tiefer</translation>
    </message>
    <message>
        <source>A card fits if it is one higher or one lower than the top card of the pile: on a 7 you can play a 6 or an 8. Suits and colours do not matter. The more cards you play in a row, the better.</source>
        <translation>Eine Karte passt, wenn sie eins höher oder eins tiefer ist als die oberste Karte der Ablage: Auf eine 7 passt eine 6 oder eine 8. Die Farbe ist egal. Je mehr Karten du in Folge legst, desto besser.</translation>
    </message>
    <message>
        <source>An ace fits on a king, and a king fits on an ace. So you can play queen, king, ace and two in a row.</source>
        <translation>Ein Ass passt auf einen König und ein König auf ein Ass. Du kannst also Dame, König, Ass und Zwei in Folge legen.</translation>
    </message>
    <message>
        <source>Nothing fits on a king, so after a king you must turn the stock. Only a two fits on an ace.</source>
        <translation>Auf einen König passt nichts, danach musst du also vom Talon aufdecken. Auf ein Ass passt nur eine Zwei.</translation>
    </message>
    <message>
        <source>Only a queen fits on a king, and only a two fits on an ace.</source>
        <translation>Auf einen König passt nur eine Dame, und auf ein Ass nur eine Zwei.</translation>
    </message>
    <message>
        <source>Kings and aces</source>
        <translation>Könige und Asse</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Der Talon</translation>
    </message>
    <message>
        <source>When no card fits, or whenever you like, turn a card from the stock onto the pile. There are only 16. Once they are gone and no card fits, the deal is over. The fewer cards left, the better.</source>
        <translation>Wenn keine Karte passt, oder wann immer du willst, deckst du eine Karte vom Talon auf. Es gibt nur 16. Sind sie weg und passt keine Karte mehr, ist das Spiel zu Ende. Je weniger Karten übrig sind, desto besser.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>A hint puts ribbons on the cards to play, in order. It knows no more about the stock than you do. After a hint the game is marked Helped: you can still win, but you set no best score.</source>
        <translation>Ein Tipp zeigt mit Bändern, welche Karten du der Reihe nach legen solltest. Über den Talon weiß er nicht mehr als du. Danach gilt die Partie als „Mit Hilfe“: Du kannst gewinnen, aber keinen Bestwert aufstellen.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>A round is nine deals, called holes. Each card left in the columns adds a point. If you clear them, each card to spare in the stock takes a point off. You win the round with %1 points or fewer, which is called par.</source>
        <translation>Eine Runde hat neun Spiele, die Löcher heißen. Jede übrige Karte in den Spalten zählt einen Punkt. Räumst du alle ab, zieht jede im Talon gesparte Karte einen Punkt ab. Du gewinnst mit höchstens %1 Punkten; diese Zahl heißt Par.</translation>
    </message>
    <message>
        <source>Seven columns of up to five cards lie face up. Try to move them all to the pile. Only the uncovered card of each column can be played.</source>
        <translation>Sieben Spalten mit bis zu fünf Karten liegen offen. Versuche, alle auf die Ablage zu bringen. Nur die freie Karte jeder Spalte kann gespielt werden.</translation>
    </message>
    <message>
        <source>Each hole names its rules at the top. Under Wrap-around, aces and kings fit on each other. Under Queens on kings, shown here, they do not. Under Strict, nothing fits on a king.</source>
        <translation>Jedes Loch nennt oben seine Regeln. Bei „Rundum“ passen Ass und König aufeinander. Bei „Dame auf König“, wie hier, nicht. Bei „Streng“ passt nichts auf einen König.</translation>
    </message>
    <message>
        <source>When no card fits, or whenever you like, turn a card from the stock onto the pile. It holds the rest of the pack, which on shorter holes has no clubs. Once it is empty and no card fits, the hole is over.</source>
        <translation>Wenn keine Karte passt, oder wann du willst, dreh eine Karte vom Talon um. Er enthält die übrigen Karten; an kurzen Löchern fehlt Kreuz. Ist er leer und nichts passt, ist das Loch zu Ende.</translation>
    </message>
    <message>
        <source>A course</source>
        <translation>Ein Platz</translation>
    </message>
    <message>
        <source>A course is nine holes, each with its own shape, stock and rules. The cards are new in every round, and every hole can be cleared. Press S for the map, and choose a finished hole to go through it with the coach.</source>
        <translation>Ein Platz hat neun Löcher mit eigener Form und eigenen Regeln. Die Karten sind jede Runde neu, und jedes Loch lässt sich abräumen. S zeigt den Plan; wähle dort ein gespieltes Loch für den Trainer.</translation>
    </message>
    <message>
        <source>Par and medals</source>
        <translation>Par und Medaillen</translation>
    </message>
    <message>
        <source>Each card left in the columns adds a point. If you clear them, each card to spare in the stock takes a point off. Par is a good score for a hole. A low total earns a medal, and any medal wins the round.</source>
        <translation>Jede übrige Karte in den Spalten zählt einen Punkt. Räumst du ab, zieht jede gesparte Karte einen ab. Par ist ein gutes Ergebnis. Eine niedrige Summe bringt eine Medaille, und damit den Sieg.</translation>
    </message>
</context>
<context>
    <name>GolfScorecard</name>
    <message>
        <source>A card left is 1 point. A card to spare is −1.</source>
        <translation>Karte übrig: 1 Punkt. Karte gespart: −1.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Hole %1, par %2</source>
        <translation>Loch %1, Par %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>noch nicht gespielt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
</context>
<context>
    <name>GolfSetup</name>
    <message>
        <source>the record needs “deal” or “board”</source>
        <translation>die Aufzeichnung braucht „deal“ oder „board“</translation>
    </message>
    <message>
        <source>board</source>
        <translation>Auslage</translation>
    </message>
    <message>
        <source>“holes” must be 1 or 9, not %1</source>
        <translation>„holes“ muss 1 oder 9 sein, nicht %1</translation>
    </message>
    <message>
        <source>a round needs “deal”, not “board”</source>
        <translation>eine Runde braucht „deal“, nicht „board“</translation>
    </message>
    <message>
        <source>there is no course %1; choose from %2</source>
        <translation>es gibt keinen Platz %1; wähle aus %2</translation>
    </message>
</context>
<context>
    <name>GolfStatusPanel</name>
    <message>
        <source>Cards in stock: %1</source>
        <translation>Karten im Talon: %1</translation>
    </message>
    <message>
        <source>In a row: %1</source>
        <translation>In Folge: %1</translation>
    </message>
    <message>
        <source>Most in a row: %1</source>
        <translation>Meiste in Folge: %1</translation>
    </message>
    <message>
        <source>The best way to play, found by peeking at the stock</source>
        <translation>Der beste Weg, gefunden mit einem Blick in den Talon</translation>
    </message>
    <message>
        <source>Ask again, and the move is made for you</source>
        <translation>Beim zweiten Tipp wird der Zug gespielt</translation>
    </message>
</context>
<context>
    <name>GolfTableStyle</name>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>Karos</translation>
    </message>
    <message>
        <source>Felt (Parlour theme)</source>
        <translation>Filz (Design „Salon“)</translation>
    </message>
    <message>
        <source>Card backs (Parlour theme)</source>
        <translation>Rückseiten (Design „Salon“)</translation>
    </message>
</context>
<context>
    <name>GolfTally</name>
    <message>
        <source>Cards not yet seen</source>
        <translation>Noch verdeckte Karten</translation>
    </message>
</context>
<context>
    <name>GolfUi</name>
    <message>
        <source>Golf</source>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Solitaire with cards</source>
        <translation>Eine Patience</translation>
    </message>
    <message>
        <source>%1, rounds</source>
        <translation>%1, Runden</translation>
    </message>
    <message>
        <source>Golf comes from Solitaire for the Timex/Sinclair 2068, whose title screen credits the magazine VideoSpectrum, no. 1.</source>
        <translation>Golf geht auf Solitaire für den Timex/Sinclair 2068 zurück, dessen Titelbild die Zeitschrift VideoSpectrum, Nr. 1, nennt.</translation>
    </message>
    <message>
        <source>&amp;Mark Playable Cards</source>
        <translation>&amp;Spielbare Karten markieren</translation>
    </message>
    <message>
        <source>Click a column, or drag its card to the pile. To turn the stock, click it, drag it to the pile, or press the right button anywhere.</source>
        <translation>Klicke auf eine Spalte, oder ziehe ihre Karte auf die Ablage. Zum Aufdecken klickst du auf den Talon, ziehst ihn auf die Ablage oder drückst irgendwo die rechte Maustaste.</translation>
    </message>
    <message>
        <source>Co&amp;unt the Cards Not Yet Seen</source>
        <translation>&amp;Verdeckte Karten zählen</translation>
    </message>
    <message>
        <source>L&amp;eft-Handed Table</source>
        <translation>Tisch &amp;für Linkshänder</translation>
    </message>
    <message>
        <source>Show If It Can Still Be &amp;Won (Peeks at the Stock)</source>
        <translation>Zeigen, ob &amp;noch zu gewinnen (spickt in den Talon)</translation>
    </message>
    <message>
        <source>Mark the cards that fit on the pile</source>
        <translation>Karten markieren, die auf die Ablage passen</translation>
    </message>
    <message>
        <source>Count how many of each rank have not been seen yet</source>
        <translation>Zählen, wie viele Karten je Wert noch verdeckt sind</translation>
    </message>
    <message>
        <source>Put the stock on the left, for left-handed play</source>
        <translation>Talon links, für Linkshänder</translation>
    </message>
    <message>
        <source>%1, hole %2 of %3</source>
        <translation>%1, Loch %2 von %3</translation>
    </message>
    <message>
        <source>Clear the columns with cards to spare.</source>
        <translation>Räume die Spalten ab und spare möglichst viele Karten.</translation>
    </message>
    <message>
        <source>Show whether I can still win. This peeks, and counts as help.</source>
        <translation>Zeigen, ob ich noch gewinnen kann. Das spickt und gilt als Hilfe.</translation>
    </message>
</context>
<context>
    <name>GolfWords</name>
    <message>
        <source>Wrap-around</source>
        <translation>Rundum</translation>
    </message>
    <message>
        <source>Queens on kings</source>
        <translation>Dame auf König</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Pile: %1</source>
        <translation>Ablage: %1</translation>
    </message>
    <message>
        <source>Column %1: %2, playable</source>
        <translation>Spalte %1: %2, spielbar</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stock</source>
        <translation>
            <numerusform>%n Karte im Talon</numerusform>
            <numerusform>%n Karten im Talon</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
    <message>
        <source>An ace fits on a king, and a king on an ace.</source>
        <translation>Ass passt auf König, und König auf Ass.</translation>
    </message>
    <message>
        <source>A queen fits on a king, but an ace does not.</source>
        <translation>Dame passt auf König, Ass aber nicht.</translation>
    </message>
    <message>
        <source>Nothing fits on a king, and only a two on an ace.</source>
        <translation>Auf König passt nichts, auf Ass nur die Zwei.</translation>
    </message>
    <message>
        <source>Chance to win: %1</source>
        <translation>Siegchance: %1</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1st</source>
        <comment>21 or 31</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Karten übrig: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n Karte übrig</numerusform>
            <numerusform>%n Karten übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to spare</source>
        <translation>
            <numerusform>%n Karte gespart</numerusform>
            <numerusform>%n Karten gespart</numerusform>
        </translation>
    </message>
    <message>
        <source>Hole %1 of %2</source>
        <translation>Loch %1 von %2</translation>
    </message>
    <message>
        <source>Hole %1: %2</source>
        <translation>Loch %1: %2</translation>
    </message>
    <message>
        <source>Level with par</source>
        <translation>Genau Par</translation>
    </message>
    <message>
        <source>%1 over par</source>
        <translation>%1 über Par</translation>
    </message>
    <message>
        <source>%1 under par</source>
        <translation>%1 unter Par</translation>
    </message>
    <message>
        <source>No card fits. Turn the stock.</source>
        <translation>Keine Karte passt. Decke vom Talon auf.</translation>
    </message>
    <message>
        <source>Play a card that is one higher or lower than the pile.</source>
        <translation>Lege eine Karte, die eins höher oder tiefer ist als die Ablage.</translation>
    </message>
    <message>
        <source>Can still be won</source>
        <translation>Noch zu gewinnen</translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message>
        <source>%1: version %2 is too new for this program</source>
        <translation>%1: Version %2 ist zu neu für dieses Programm</translation>
    </message>
    <message>
        <source>%1: a new history cannot be made</source>
        <translation>%1: Ein neuer Verlauf lässt sich nicht anlegen</translation>
    </message>
    <message numerus="yes">
        <source>Your history was damaged. %Ln game(s) were rescued. The old file is kept as %1.</source>
        <translation>
            <numerusform>Dein Verlauf war beschädigt. %Ln Spiel wurde gerettet. Die alte Datei bleibt als %1 erhalten.</numerusform>
            <numerusform>Dein Verlauf war beschädigt. %Ln Spiele wurden gerettet. Die alte Datei bleibt als %1 erhalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseText</name>
    <message>
        <source>“%1” cannot be %2; choose from %3</source>
        <translation>„%1“ kann nicht %2 sein; zur Wahl stehen %3</translation>
    </message>
    <message>
        <source>a capicúa needs a line with two ends, and a spinner gives four</source>
        <translation>eine Capicúa braucht eine Kette mit zwei Enden, und ein Kreuzpasch gibt vier</translation>
    </message>
    <message>
        <source>under these rules nobody scores for winning a hand</source>
        <translation>nach diesen Regeln gibt der Sieg in einer Runde keine Punkte</translation>
    </message>
    <message>
        <source>under these rules nobody draws</source>
        <translation>nach diesen Regeln zieht niemand</translation>
    </message>
    <message>
        <source>only All Fives has a spinner</source>
        <translation>nur bei Fünfer-Domino gibt es einen Kreuzpasch</translation>
    </message>
    <message>
        <source>only Fives and Threes gives a point for going out</source>
        <translation>nur bei Fünfen und Dreien gibt der letzte Stein einen Punkt</translation>
    </message>
    <message>
        <source>going back to nothing needs two sides, and one point a hand</source>
        <translation>zurück auf null geht nur mit zwei Seiten und einem Punkt je Runde</translation>
    </message>
    <message>
        <source>%1 hands of %2 need %3 tiles, and there are 28</source>
        <translation>%1-mal %2 Steine sind %3, und es gibt nur 28</translation>
    </message>
    <message>
        <source>the deal leaves too few tiles to keep two in the boneyard</source>
        <translation>nach dem Geben bleiben keine zwei Steine für den Vorrat</translation>
    </message>
    <message>
        <source>one point a hand means nothing beside the points for fives</source>
        <translation>ein Punkt je Runde bedeutet nichts neben den Punkten für Fünfen</translation>
    </message>
    <message>
        <source>where a hand is worth one point, a capicúa can add only one</source>
        <translation>zählt eine Runde einen Punkt, kann eine Capicúa nur einen dazugeben</translation>
    </message>
    <message>
        <source>with scores going back to nothing, a match to %1 might never end; play to %2 at most</source>
        <translation>fällt der Stand auf null zurück, endet eine Partie bis %1 vielleicht nie; spiele höchstens bis %2</translation>
    </message>
    <message>
        <source>it should look like %1</source>
        <translation>so sollte es aussehen: %1</translation>
    </message>
    <message>
        <source>there is no rule %1; choose from %2</source>
        <translation>es gibt keine Regel %1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>with one tile each, the sides would take turns to win for ever</source>
        <translation>mit je einem Stein würden die Seiten endlos abwechselnd gewinnen</translation>
    </message>
</context>
<context>
    <name>HouseWords</name>
    <message>
        <source>Our rules</source>
        <translation>Unsere Regeln</translation>
    </message>
    <message numerus="yes">
        <source>Each player is dealt %n tile(s)</source>
        <translation>
            <numerusform>Jeder bekommt %n Stein</numerusform>
            <numerusform>Jeder bekommt %n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>A last tile that fits both ends scores nothing extra</source>
        <translation>Passt der letzte Stein an beide Enden, gibt es nichts extra</translation>
    </message>
    <message numerus="yes">
        <source>A last tile that fits both ends, a capicúa, adds %n point(s)</source>
        <translation>
            <numerusform>Letzter Stein passt an beide Enden (Capicúa): %n Punkt mehr</numerusform>
            <numerusform>Letzter Stein passt an beide Enden (Capicúa): %n Punkte mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>If nothing fits, you draw one tile, and then play or pass</source>
        <translation>Passt nichts, ziehst du einen Stein und legst oder passt dann</translation>
    </message>
    <message>
        <source>If nothing fits, you draw until a tile does</source>
        <translation>Passt nichts, ziehst du, bis ein Stein passt</translation>
    </message>
    <message>
        <source>The last two tiles stay in the boneyard</source>
        <translation>Die letzten zwei Steine bleiben im Vorrat</translation>
    </message>
    <message>
        <source>Every tile of the boneyard may be drawn</source>
        <translation>Jeder Stein des Vorrats darf gezogen werden</translation>
    </message>
    <message>
        <source>The first double is a spinner, with four ends</source>
        <translation>Der erste Pasch ist ein Kreuzpasch mit vier Enden</translation>
    </message>
    <message>
        <source>There is no spinner, so the line has two ends</source>
        <translation>Es gibt keinen Kreuzpasch, die Kette hat also zwei Enden</translation>
    </message>
    <message>
        <source>Laying your last tile scores one more point</source>
        <translation>Dein letzter Stein bringt einen Punkt mehr</translation>
    </message>
    <message>
        <source>Laying your last tile scores nothing extra</source>
        <translation>Dein letzter Stein bringt nichts extra</translation>
    </message>
    <message>
        <source>Points are never taken away</source>
        <translation>Punkte gehen nie verloren</translation>
    </message>
    <message>
        <source>The winner of a hand begins the next, with any tile</source>
        <translation>Der Sieger beginnt die nächste Runde, mit beliebigem Stein</translation>
    </message>
    <message>
        <source>Every hand begins as the first one did</source>
        <translation>Jede Runde beginnt wie die erste</translation>
    </message>
    <message>
        <source>If nobody can play, the player with the fewest pips wins</source>
        <translation>Kann niemand legen, gewinnt, wer die wenigsten Augen hat</translation>
    </message>
    <message>
        <source>If nobody can play, the team with the fewest pips wins</source>
        <translation>Kann niemand legen, gewinnt das Team mit weniger Augen</translation>
    </message>
    <message>
        <source>If nobody can play, the player with fewest pips wins for the team</source>
        <translation>Kann niemand legen, siegt die leichteste Hand für ihr Team</translation>
    </message>
    <message>
        <source>A tie on pips goes to the side that began the hand</source>
        <translation>Bei gleichen Augen gewinnt die Seite, die begonnen hat</translation>
    </message>
    <message>
        <source>A tie on pips goes to the side that laid the last tile</source>
        <translation>Bei gleichen Augen gewinnt die Seite, die zuletzt gelegt hat</translation>
    </message>
    <message>
        <source>After a tie on pips, nobody wins the hand</source>
        <translation>Bei gleichen Augen gewinnt niemand die Runde</translation>
    </message>
    <message>
        <source>The winner of a hand scores one point</source>
        <translation>Der Sieger einer Runde erhält einen Punkt</translation>
    </message>
    <message>
        <source>The winner scores the pips on everyone&apos;s tiles</source>
        <translation>Der Sieger erhält die Augen aller übrigen Steine</translation>
    </message>
    <message>
        <source>The winner scores the pips on the opponents&apos; tiles</source>
        <translation>Der Sieger erhält die Augen der gegnerischen Steine</translation>
    </message>
    <message>
        <source>If the side with no points wins a hand, both go back to 0</source>
        <translation>Gewinnt die Seite ohne Punkte, fallen beide auf 0</translation>
    </message>
    <message>
        <source>Whoever lays all their tiles begins the next hand</source>
        <translation>Wer alle Steine legt, beginnt die nächste Runde</translation>
    </message>
    <message>
        <source>If stuck, whoever laid last or the next player wins, on fewer pips</source>
        <translation>Sperre: Letzter Leger oder Nächster, wer weniger Augen hat</translation>
    </message>
    <message>
        <source>After the first hand, the players take turns to begin</source>
        <translation>Nach der ersten Runde wird reihum eröffnet</translation>
    </message>
</context>
<context>
    <name>JacksAnalyst</name>
    <message>
        <source>Chance to catch</source>
        <translation>Fangchance</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Ball %1</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1 % Chance</translation>
    </message>
    <message>
        <source>the catch</source>
        <translation>der Fang</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>The throws were kind to you.</source>
        <translation>Die Würfe waren günstig für dich.</translation>
    </message>
    <message>
        <source>The throws were against you.</source>
        <translation>Die Würfe waren gegen dich.</translation>
    </message>
    <message>
        <source>The throws were about as hard as usual.</source>
        <translation>Die Würfe waren etwa so schwer wie sonst.</translation>
    </message>
</context>
<context>
    <name>JacksChronicler</name>
    <message>
        <source>Threesies</source>
        <translation>Aller guten Dinge</translation>
    </message>
    <message>
        <source>Clear the threes, in any game of Jacks but Fancies.</source>
        <translation>Schaffe die Dreier, in jedem Jacks-Spiel außer Tricks.</translation>
    </message>
    <message>
        <source>One Up on Coy</source>
        <translation>Besser als Coy</translation>
    </message>
    <message>
        <source>Finish the Ladder&apos;s sevens, which its author Coy Ison never did.</source>
        <translation>Schaffe die Siebener der Leiter, was ihrem Autor Coy Ison nie gelang.</translation>
    </message>
    <message>
        <source>Steady Hand</source>
        <translation>Ruhige Hand</translation>
    </message>
    <message>
        <source>Finish sevens without a single miss.</source>
        <translation>Schaffe die Siebener ohne einen einzigen Fehler.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Wie der Blitz</translation>
    </message>
    <message>
        <source>Finish sevens at the Expert pace.</source>
        <translation>Schaffe die Siebener im Tempo Experte.</translation>
    </message>
    <message>
        <source>Fancy That</source>
        <translation>Kunststück</translation>
    </message>
    <message>
        <source>Complete a lap of Fancies, with all five tricks.</source>
        <translation>Schaffe einen Durchgang mit allen fünf Tricks.</translation>
    </message>
    <message>
        <source>King of the Yard</source>
        <translation>König des Schulhofs</translation>
    </message>
    <message>
        <source>Beat the Champion in a contest.</source>
        <translation>Schlage den Meister in einem Wettkampf.</translation>
    </message>
</context>
<context>
    <name>JacksCommands</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Choose the game, the pace and the players, or practise a level</source>
        <translation>Spiel, Tempo und Spieler wählen oder eine Stufe üben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Tap for one step, or hold to keep going. Two keys at once move diagonally</source>
        <translation>Tippen für einen Schritt, halten zum Weitergehen. Mit zwei Tasten zugleich geht es schräg</translation>
    </message>
    <message>
        <source>Arrows, WASD</source>
        <translation>Pfeile, WASD</translation>
    </message>
    <message>
        <source>Move in eight directions</source>
        <translation>In acht Richtungen bewegen</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Ziffernblock</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>Halt setzen</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>At the Puzzle pace, give up this try</source>
        <translation>Im Tempo Rätsel diesen Versuch aufgeben</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>At the Puzzle pace, say where the jacks lie</source>
        <translation>Im Tempo Rätsel ansagen, wo die Jacks liegen</translation>
    </message>
    <message>
        <source>At the Puzzle pace, take back a step</source>
        <translation>Im Tempo Rätsel einen Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Prellen</translation>
    </message>
    <message>
        <source>Throw the jacks, then bounce the ball</source>
        <translation>Die Jacks werfen, dann den Ball prellen</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Leertaste, Enter</translation>
    </message>
    <message>
        <source>Low bounce ×2</source>
        <translation>Flach prellen ×2</translation>
    </message>
    <message>
        <source>Bounce the ball low: less time, for double points</source>
        <translation>Den Ball flach prellen: weniger Zeit, doppelte Punkte</translation>
    </message>
    <message>
        <source>B, Tab</source>
        <translation>B, Tab</translation>
    </message>
    <message>
        <source>Show route</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>After a miss, show the shortest route</source>
        <translation>Nach einem Fehler den kürzesten Weg zeigen</translation>
    </message>
    <message>
        <source>S&amp;how the Shortest Route</source>
        <translation>Kürzesten &amp;Weg zeigen</translation>
    </message>
    <message>
        <source>P&amp;ractise This Level</source>
        <translation>Diese &amp;Stufe üben</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Show the best scores, before a throw (not after a miss)</source>
        <translation>Vor einem Wurf die Rekorde zeigen (nicht nach einem Fehler)</translation>
    </message>
    <message>
        <source>&amp;Best Scores</source>
        <translation>&amp;Bestenliste</translation>
    </message>
</context>
<context>
    <name>JacksRemarks</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>You went to the ring with the jacks still in your hand. Drop them in the basket first.</source>
        <translation>Du bist mit den Jacks in der Hand zum Ring gegangen. Leg sie zuerst in den Korb.</translation>
    </message>
    <message>
        <source>You went to the ring with a jack still in your hand. Carry it to the pen first.</source>
        <translation>Du bist mit einem Jack in der Hand zum Ring gegangen. Bring ihn zuerst in den Pferch.</translation>
    </message>
    <message>
        <source>You waited on the wrong ring. The ball comes down on the other one first, so meet it there.</source>
        <translation>Du hast auf dem falschen Ring gewartet. Der Ball kommt zuerst auf dem anderen herunter, also geh dorthin.</translation>
    </message>
    <message>
        <source>You went to the ring before you had been round it. Touch the four marks in their order first.</source>
        <translation>Du bist zum Ring gegangen, ohne ihn umrundet zu haben. Berühre zuerst die vier Marken der Reihe nach.</translation>
    </message>
    <message>
        <source>One jack too many</source>
        <translation>Ein Jack zu viel</translation>
    </message>
    <message>
        <source>A jack too soon</source>
        <translation>Ein Jack zu früh</translation>
    </message>
    <message>
        <source>Too few jacks</source>
        <translation>Zu wenige Jacks</translation>
    </message>
    <message numerus="yes">
        <source>You waited on the ring, but still needed %n jack(s). Count them as you go, and turn back only when you have them all.</source>
        <translation>
            <numerusform>Du hast auf dem Ring gewartet, brauchtest aber noch %n Jack. Zähl mit und kehr erst um, wenn du alle hast.</numerusform>
            <numerusform>Du hast auf dem Ring gewartet, brauchtest aber noch %n Jacks. Zähl mit und kehr erst um, wenn du alle hast.</numerusform>
        </translation>
    </message>
    <message>
        <source>A stop left out</source>
        <translation>Station ausgelassen</translation>
    </message>
    <message>
        <source>The bounce was too low</source>
        <translation>Zu flach geprellt</translation>
    </message>
    <message>
        <source>An ordinary bounce lasts %1 longer, which would have been enough. Save low bounces for easy throws.</source>
        <translation>Normal geprellt bleibt der Ball %1 länger oben, und das hätte gereicht. Prelle nur bei leichten Würfen flach.</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>There were still enough steps left to catch the ball. Count them before you give up.</source>
        <translation>Es waren noch genug Schritte übrig, um den Ball zu fangen. Zähl sie, bevor du aufgibst.</translation>
    </message>
    <message>
        <source>A far jack first</source>
        <translation>Ferner Jack zuerst</translation>
    </message>
    <message>
        <source>The wrong jack</source>
        <translation>Der falsche Jack</translation>
    </message>
    <message>
        <source>Past the ring</source>
        <translation>Am Ring vorbei</translation>
    </message>
    <message>
        <source>You went past the ring, which cost %1. Aim for its middle, and stop there.</source>
        <translation>Du bist am Ring vorbeigelaufen, das hat %1 gekostet. Ziel auf seine Mitte und bleib dort.</translation>
    </message>
    <message>
        <source>A step too far</source>
        <translation>Zu weit gelaufen</translation>
    </message>
    <message>
        <source>No diagonal steps</source>
        <translation>Keine Diagonalen</translation>
    </message>
    <message>
        <source>Going only straight cost %1 on one stretch. Cut the corner: a diagonal step, with two arrows at once, is just as quick.</source>
        <translation>Nur gerade zu gehen hat auf einer Strecke %1 gekostet. Kürze ab: Ein schräger Schritt mit zwei Pfeilen zugleich ist genauso schnell.</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Ein Umweg</translation>
    </message>
    <message>
        <source>You lost %1 on the way back to the ring. Head straight for it.</source>
        <translation>Du hast auf dem Rückweg zum Ring %1 verloren. Geh direkt auf ihn zu.</translation>
    </message>
    <message>
        <source>A slow start</source>
        <translation>Ein später Start</translation>
    </message>
    <message>
        <source>Your hand stood still for %1 after the bounce. Choose your first jack before you bounce, and set off at once.</source>
        <translation>Deine Hand stand nach dem Prellen %1 still. Wähle den ersten Jack vorher und leg sofort los.</translation>
    </message>
    <message>
        <source>You stood still</source>
        <translation>Stehen geblieben</translation>
    </message>
    <message>
        <source>Many short pauses</source>
        <translation>Viele kurze Pausen</translation>
    </message>
    <message>
        <source>Your hand paused %1 times, for %2 in all. Look for the next turn while it is still moving, or click your stops ahead.</source>
        <translation>Deine Hand hielt %1-mal an, zusammen %2. Such die nächste Wende schon unterwegs, oder klicke die Stationen vorher an.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Die Zeit war um</translation>
    </message>
    <message numerus="yes">
        <source>The ball landed before you were back. The shortest route has %n step(s).</source>
        <translation>
            <numerusform>Der Ball landete, bevor du zurück warst. Der kürzeste Weg hat %n Schritt.</numerusform>
            <numerusform>Der Ball landete, bevor du zurück warst. Der kürzeste Weg hat %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation>Der kürzeste Weg</translation>
    </message>
    <message numerus="yes">
        <source>You took the shortest route: %n step(s).</source>
        <translation>
            <numerusform>Du hast den kürzesten Weg genommen: %n Schritt.</numerusform>
            <numerusform>Du hast den kürzesten Weg genommen: %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer route</source>
        <translation>Ein längerer Weg</translation>
    </message>
    <message>
        <source>You took %1 steps, and the shortest route has %2.</source>
        <translation>Du hast %1 Schritte gebraucht, der kürzeste Weg hat %2.</translation>
    </message>
    <message>
        <source>You went from your last jack straight into the marked one. Stop or turn away as soon as your hand is full.</source>
        <translation>Du bist vom letzten Jack direkt in den markierten gelaufen. Halt an oder dreh ab, sobald die Hand voll ist.</translation>
    </message>
    <message>
        <source>Your hand was full when it touched the marked jack. Go round it, and leave a little room.</source>
        <translation>Deine Hand war voll, als sie den markierten Jack berührte. Geh mit etwas Abstand um ihn herum.</translation>
    </message>
    <message>
        <source>You touched the marked jack before you had patted the ball. Go round it to the first ring.</source>
        <translation>Du hast den markierten Jack berührt, bevor du den Ball hochgetippt hast. Geh um ihn herum zum ersten Ring.</translation>
    </message>
    <message>
        <source>You touched the marked jack with one still in your hand. Go round it to the pen first.</source>
        <translation>Du hast mit einem Jack in der Hand den markierten berührt. Geh zuerst um ihn herum zum Pferch.</translation>
    </message>
    <message>
        <source>You took a far jack first, which cost %1. Start with the marked one, which is nearer.</source>
        <translation>Du hast zuerst einen fernen Jack genommen, das hat %1 gekostet. Beginne mit dem markierten, er liegt näher.</translation>
    </message>
    <message>
        <source>Go for the marked jack, as the solid line does. The one that you chose cost %1 more.</source>
        <translation>Geh zum markierten Jack, wie es die Linie zeigt. Der gewählte hat %1 mehr gekostet.</translation>
    </message>
    <message>
        <source>You went past the marked place, which cost %1. Turn a little sooner.</source>
        <translation>Du bist an der markierten Stelle vorbeigelaufen, das hat %1 gekostet. Bieg etwas früher ab.</translation>
    </message>
    <message>
        <source>You lost %1 on the way to the marked place. Head straight for it.</source>
        <translation>Du hast auf dem Weg zur markierten Stelle %1 verloren. Geh direkt darauf zu.</translation>
    </message>
    <message>
        <source>Your hand stood still for %1 at the marked place. Plan the whole route before you bounce.</source>
        <translation>Deine Hand stand an der markierten Stelle %1 still. Plane den ganzen Weg, bevor du prellst.</translation>
    </message>
</context>
<context>
    <name>JacksReport</name>
    <message>
        <source>No balls left</source>
        <translation>Keine Bälle mehr</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>All three laps cleared!</source>
        <translation>Alle drei Runden geschafft!</translation>
    </message>
    <message>
        <source>Sevens cleared!</source>
        <translation>Siebener geschafft!</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Stufe %1: %2</translation>
    </message>
    <message>
        <source>Too few jacks</source>
        <translation>Zu wenige Jacks</translation>
    </message>
    <message>
        <source>Too many jacks</source>
        <translation>Zu viele Jacks</translation>
    </message>
    <message>
        <source>Missed the ball</source>
        <translation>Ball verpasst</translation>
    </message>
    <message>
        <source>Trick not finished</source>
        <translation>Trick nicht fertig</translation>
    </message>
    <message>
        <source>Missed the pat</source>
        <translation>Ball nicht hochgetippt</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>Gerade noch!</translation>
    </message>
    <message>
        <source>Perfect route!</source>
        <translation>Perfekter Weg!</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Gefangen!</translation>
    </message>
    <message numerus="yes">
        <source>While the ball is up, pick up %n jack(s) and get back to the ring.</source>
        <translation>
            <numerusform>Solange der Ball fliegt: Hebe %n Jack auf und kehre zum Ring zurück.</numerusform>
            <numerusform>Solange der Ball fliegt: Hebe %n Jacks auf und kehre zum Ring zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounce again until the floor is clear.</source>
        <translation>Prelle weiter, bis der Boden leer ist.</translation>
    </message>
    <message>
        <source>The turn passes after every bounce.</source>
        <translation>Nach jedem Prellen wird gewechselt.</translation>
    </message>
    <message>
        <source>The ball moves only when you do.</source>
        <translation>Der Ball bewegt sich nur mit dir.</translation>
    </message>
    <message>
        <source>Both cleared Sevens with the same score, so the first to finish wins.</source>
        <translation>Beide sind punktgleich im Ziel. Wer zuerst fertig war, gewinnt.</translation>
    </message>
    <message>
        <source>Both cleared Sevens, so the higher score wins.</source>
        <translation>Beide sind im Ziel, also entscheiden die Punkte.</translation>
    </message>
    <message>
        <source>%L1 for a short route</source>
        <translation>%L1 für den kurzen Weg</translation>
    </message>
    <message>
        <source>%L1 for time left</source>
        <translation>%L1 für die Restzeit</translation>
    </message>
    <message>
        <source>%L1 for catches in a row</source>
        <translation>%L1 für Fänge in Folge</translation>
    </message>
    <message>
        <source>%1, doubled for the low bounce</source>
        <translation>%1, verdoppelt fürs flache Prellen</translation>
    </message>
    <message>
        <source>The hand was not on the ring.</source>
        <translation>Die Hand war nicht auf dem Ring.</translation>
    </message>
    <message numerus="yes">
        <source>The ball came down at the other ring before you got there with %n jack(s).</source>
        <translation>
            <numerusform>Der Ball war am anderen Ring, bevor du mit %n Jack dort warst.</numerusform>
            <numerusform>Der Ball war am anderen Ring, bevor du mit %n Jacks dort warst.</numerusform>
        </translation>
    </message>
    <message>
        <source>The jacks were not in the basket.</source>
        <translation>Die Jacks waren nicht im Korb.</translation>
    </message>
    <message>
        <source>The last jack was not in the pen.</source>
        <translation>Der letzte Jack war nicht im Stall.</translation>
    </message>
    <message>
        <source>The hand did not touch all four marks in order.</source>
        <translation>Die Hand hat nicht alle vier Marken der Reihe nach berührt.</translation>
    </message>
    <message>
        <source>You may carry only one jack at a time.</source>
        <translation>Du darfst immer nur einen Jack tragen.</translation>
    </message>
    <message numerus="yes">
        <source>You needed only %n jack(s) before the pat.</source>
        <translation>
            <numerusform>Vor dem Hochtippen brauchtest du nur %n Jack.</numerusform>
            <numerusform>Vor dem Hochtippen brauchtest du nur %n Jacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>Der Computer brauchte %n Jack und hatte %1.</numerusform>
            <numerusform>Der Computer brauchte %n Jacks und hatte %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>Du brauchtest %n Jack und hattest %1.</numerusform>
            <numerusform>Du brauchtest %n Jacks und hattest %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has one last bounce to draw level.</source>
        <translation>%1 kann mit einem letzten Wurf gleichziehen.</translation>
    </message>
    <message>
        <source>Next: %1, on %2.</source>
        <translation>Jetzt %1, Stufe %2.</translation>
    </message>
    <message>
        <source>%1 again.</source>
        <translation>Noch einmal %1.</translation>
    </message>
    <message>
        <source>Back to %1.</source>
        <translation>Zurück auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>Now %1: pick up %n jack(s).</source>
        <translation>
            <numerusform>Jetzt %1: Hebe %n Jack auf.</numerusform>
            <numerusform>Jetzt %1: Hebe %n Jacks auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %1: clear the floor, %n at a time.</source>
        <translation>
            <numerusform>Jetzt %1: Räume den Boden ab, je %n Jack.</numerusform>
            <numerusform>Jetzt %1: Räume den Boden ab, je %n Jacks.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lap %1 is next, and it is harder.</source>
        <translation>Jetzt kommt Runde %1, und sie ist schwerer.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Als Nächstes: %1.</translation>
    </message>
    <message>
        <source>Lap cleared!</source>
        <translation>Runde geschafft!</translation>
    </message>
    <message>
        <source>The hand was not yet in the middle of the ring.</source>
        <translation>Die Hand war noch nicht in der Mitte des Rings.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n ball(s) left.</source>
        <translation>
            <numerusform>Du hast noch %n Ball.</numerusform>
            <numerusform>Du hast noch %n Bälle.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pace</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>%1 cleared</source>
        <translation>%1 geschafft</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Punkte: %L1</translation>
    </message>
    <message>
        <source>%1 is on %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message numerus="yes">
        <source>The ball bounces by itself in %n second(s)</source>
        <translation>
            <numerusform>Der Ball springt in %n Sekunde von selbst</numerusform>
            <numerusform>Der Ball springt in %n Sekunden von selbst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You scored %Ln point(s) and reached stage %1 of lap %2.</source>
        <translation>
            <numerusform>Du hast %Ln Punkt erzielt und Etappe %1 in Runde %2 erreicht.</numerusform>
            <numerusform>Du hast %Ln Punkte erzielt und Etappe %1 in Runde %2 erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2</source>
        <comment>a name, and a sum of points</comment>
        <translation>%1 erhält %2</translation>
    </message>
    <message numerus="yes">
        <source>That costs %Ln point(s).</source>
        <translation>
            <numerusform>Das kostet %Ln Punkt.</numerusform>
            <numerusform>Das kostet %Ln Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 for steps left</source>
        <translation>%L1 für übrige Schritte</translation>
    </message>
</context>
<context>
    <name>JacksRules</name>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Hebe %n Jack auf</numerusform>
            <numerusform>Hebe %n Jacks auf</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the ring</source>
        <translation>Zurück zum Ring</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>%1. Prellen</translation>
    </message>
    <message>
        <source>Plenty of time</source>
        <translation>Viel Zeit</translation>
    </message>
    <message>
        <source>Hurry back</source>
        <translation>Schnell zurück</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Gefangen!</translation>
    </message>
    <message>
        <source>Every step counts</source>
        <translation>Jeder Schritt zählt</translation>
    </message>
    <message>
        <source>After a miss it is the other player&apos;s turn.</source>
        <translation>Nach einem Fehler ist die andere Person dran.</translation>
    </message>
    <message>
        <source>A miss sends you down one level.</source>
        <translation>Nach einem Fehler steigst du eine Stufe ab.</translation>
    </message>
    <message>
        <source>After a miss you try the level again.</source>
        <translation>Nach einem Fehler versuchst du die Stufe noch einmal.</translation>
    </message>
    <message>
        <source>Seven levels</source>
        <translation>Sieben Stufen</translation>
    </message>
    <message>
        <source>The first level, Ones, needs one jack. Twos needs two, and so on. Finish Sevens to win.</source>
        <translation>Auf der ersten Stufe, den Einern, brauchst du einen Jack, bei den Zweiern zwei und so weiter. Schaffst du die Siebener, gewinnst du.</translation>
    </message>
    <message>
        <source>Clear the floor</source>
        <translation>Räume den Boden ab</translation>
    </message>
    <message>
        <source>On each level you pick up all seven jacks: one for each bounce on Ones, two on Twos, and so on. Any that are left over come last. Finish Sevens to win.</source>
        <translation>Auf jeder Stufe hebst du alle sieben Jacks auf: bei den Einern einen je Prellen, bei den Zweiern zwei und so weiter. Der Rest kommt zuletzt. Schaffst du die Siebener, gewinnst du.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>At the Puzzle pace the ball moves only when the hand does, so take your time. You have two steps more than the shortest route needs. A diagonal step counts as one.</source>
        <translation>Im Tempo Rätsel bewegt sich der Ball nur mit der Hand, also lass dir Zeit. Du hast zwei Schritte mehr, als der kürzeste Weg braucht. Ein schräger Schritt zählt als einer.</translation>
    </message>
    <message>
        <source>Watch the ball</source>
        <translation>Achte auf den Ball</translation>
    </message>
    <message>
        <source>Throw, then bounce</source>
        <translation>Werfen, dann prellen</translation>
    </message>
    <message>
        <source>Throw the seven jacks, and look at them for as long as you like. When you have planned your route, bounce the ball. It will come down on the ring.</source>
        <translation>Wirf die sieben Jacks und sieh sie dir in Ruhe an. Wenn du deinen Weg geplant hast, prelle den Ball. Er landet wieder auf dem Ring.</translation>
    </message>
    <message>
        <source>Pick up and get back</source>
        <translation>Aufheben und zurück</translation>
    </message>
    <message>
        <source>While the ball is up, move the hand over jacks to pick them up. Be back on the ring when the ball lands. Too few jacks, too many or a dropped ball is a miss.</source>
        <translation>Solange der Ball fliegt, führst du die Hand über Jacks, um sie aufzuheben. Sei wieder auf dem Ring, wenn er landet. Zu wenige Jacks, zu viele oder ein verpasster Ball sind ein Fehler.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Higher levels score more, but each only once. The shortest route doubles the points, and catches in a row add a bonus. A miss costs %1 points.</source>
        <translation>Höhere Stufen bringen mehr Punkte, aber jede nur einmal. Der kürzeste Weg verdoppelt sie, und Fänge in Folge geben einen Bonus. Ein Fehler kostet %1 Punkte.</translation>
    </message>
    <message>
        <source>A bounce each</source>
        <translation>Immer abwechselnd</translation>
    </message>
    <message>
        <source>Each player has their own jacks, and the turn passes after every bounce. The first through Sevens wins. If the second player finishes with the very next bounce, the higher score wins.</source>
        <translation>Beide haben eigene Jacks, und nach jedem Prellen wird gewechselt. Wer zuerst die Siebener schafft, gewinnt. Zieht der zweite Spieler sofort nach, entscheiden die Punkte.</translation>
    </message>
    <message>
        <source>The bar above the floor shows the time left. The ball stays up longer when the jacks lie further away, so there is always time for the shortest route. A diagonal step is as quick as a straight one.</source>
        <translation>Der Balken über dem Boden zeigt die Restzeit. Liegen die Jacks weiter weg, bleibt der Ball länger oben; für den kürzesten Weg reicht es immer. Ein schräger Schritt ist so schnell wie ein gerader.</translation>
    </message>
</context>
<context>
    <name>JacksUi</name>
    <message>
        <source>Jacks</source>
        <translation>Jacks</translation>
    </message>
    <message>
        <source>Sound the Ball&apos;s Hei&amp;ght</source>
        <translation>Ball&amp;höhe hörbar machen</translation>
    </message>
    <message>
        <source>Jacks comes from Coy Ison&apos;s program for Atari computers, Antic, October 1984.</source>
        <translation>Jacks geht auf das Programm von Coy Ison für Atari-Computer zurück, erschienen in Antic im Oktober 1984.</translation>
    </message>
    <message>
        <source>%1, level %2 of %3</source>
        <translation>%1, Stufe %2 von %3</translation>
    </message>
    <message>
        <source>Click to throw the jacks, and again to bounce the ball. The hand then follows the mouse. At the Puzzle pace, click where the hand should go. The right button pauses.</source>
        <translation>Klicke, um die Jacks zu werfen, und noch einmal, um den Ball zu prellen. Dann folgt die Hand der Maus. Im Tempo Rätsel klickst du auf ihr Ziel. Die rechte Taste pausiert.</translation>
    </message>
    <message>
        <source>Grab them before the ball lands</source>
        <translation>Sammeln, bevor der Ball landet</translation>
    </message>
    <message>
        <source>Play a tone that rises and falls with the ball</source>
        <translation>Einen Ton spielen, der mit dem Ball steigt und fällt</translation>
    </message>
    <message>
        <source>%1, lap %2 of %3</source>
        <translation>%1, Runde %2 von %3</translation>
    </message>
    <message>
        <source>Finish one lap of Fancies with three balls.</source>
        <translation>Schaffe mit drei Bällen eine Runde Tricks.</translation>
    </message>
</context>
<context>
    <name>JacksWords</name>
    <message>
        <source>Ones</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfer</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechser</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Siebener</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Schulhof</translation>
    </message>
    <message>
        <source>Ladder, by level</source>
        <translation>Leiter, nach Stufe</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Up-left</source>
        <translation>Nach links oben</translation>
    </message>
    <message>
        <source>Up-right</source>
        <translation>Nach rechts oben</translation>
    </message>
    <message>
        <source>Down-left</source>
        <translation>Nach links unten</translation>
    </message>
    <message>
        <source>Down-right</source>
        <translation>Nach rechts unten</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>cells to the left</comment>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 nach rechts</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 nach unten</translation>
    </message>
    <message>
        <source>here</source>
        <translation>hier</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>Held %1 of %2</source>
        <translation>Gegriffen: %1 von %2</translation>
    </message>
    <message>
        <source>Holding %1 of %2</source>
        <translation>Hand: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Noch %n Schritt</numerusform>
            <numerusform>Noch %n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>No misses</source>
        <translation>Kein Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Jack</source>
        <comment>the metal piece</comment>
        <translation>Jack</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>which picks up the jacks</comment>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Ring</source>
        <comment>where the ball lands</comment>
        <translation>Ring</translation>
    </message>
    <message numerus="yes">
        <source>Shortest: %n step(s)</source>
        <translation>
            <numerusform>Minimum: %n Schritt</numerusform>
            <numerusform>Minimum: %n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan a route to %n jack(s) and back</source>
        <translation>
            <numerusform>Plane den Weg zu %n Jack und zurück</numerusform>
            <numerusform>Plane den Weg zu %n Jacks und zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Two arrow keys at once move the hand diagonally. That takes no longer than a straight step.</source>
        <translation>Mit zwei Pfeiltasten zugleich geht die Hand schräg. Das dauert nicht länger als ein gerader Schritt.</translation>
    </message>
    <message>
        <source>Fancies</source>
        <translation>Tricks</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Wettkampf</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a thing on the floor, and the way to it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Plainsies</source>
        <translation>Ganz einfach</translation>
    </message>
    <message>
        <source>Eggs in the basket</source>
        <translation>Eier in den Korb</translation>
    </message>
    <message>
        <source>Pigs in the pen</source>
        <translation>Ferkel in den Stall</translation>
    </message>
    <message>
        <source>Around the world</source>
        <translation>Um die Welt</translation>
    </message>
    <message>
        <source>Double bounce</source>
        <translation>Doppelsprung</translation>
    </message>
    <message>
        <source>Pick up exactly enough jacks, and get back to the ring.</source>
        <translation>Hebe genau genug Jacks auf und kehre zum Ring zurück.</translation>
    </message>
    <message>
        <source>Pick up the jacks, drop them in the basket, and get back to the ring.</source>
        <translation>Hebe die Jacks auf, lege sie in den Korb und kehre zum Ring zurück.</translation>
    </message>
    <message>
        <source>Carry the jacks to the pen one at a time, and get back to the ring.</source>
        <translation>Trage die Jacks einzeln in den Stall und kehre zum Ring zurück.</translation>
    </message>
    <message>
        <source>Pick up the jacks, touch the four marks in order, and get back to the ring.</source>
        <translation>Hebe die Jacks auf, berühre die vier Marken der Reihe nach und kehre zum Ring zurück.</translation>
    </message>
    <message>
        <source>Pick up some jacks and pat the ball at the other ring. Then get the rest and come back.</source>
        <translation>Hebe die ersten Jacks auf und tippe den Ball am anderen Ring hoch. Hole dann den Rest und komm zurück.</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>Korb</translation>
    </message>
    <message>
        <source>Pen</source>
        <comment>for the pigs</comment>
        <translation>Stall</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>on the way round the ring</comment>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Other ring</source>
        <translation>Anderer Ring</translation>
    </message>
    <message>
        <source>In the pen: %1 of %2</source>
        <translation>Im Stall: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) to the basket</source>
        <translation>
            <numerusform>Bringe %n Jack zum Korb</numerusform>
            <numerusform>Bringe %n Jacks zum Korb</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carry %n jack(s) to the pen, one at a time</source>
        <translation>
            <numerusform>Trage %n Jack in den Stall</numerusform>
            <numerusform>Trage %n Jacks einzeln in den Stall</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) round the ring</source>
        <translation>
            <numerusform>Trage %n Jack um den Ring</numerusform>
            <numerusform>Trage %n Jacks um den Ring</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s), pat the ball, and take %1 more</source>
        <translation>
            <numerusform>Nimm %n Jack, tippe den Ball, nimm noch %1</numerusform>
            <numerusform>Nimm %n Jacks, tippe den Ball, nimm noch %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Hebe %n Jack auf</numerusform>
            <numerusform>Hebe %n Jacks auf</numerusform>
        </translation>
    </message>
    <message>
        <source>Now to the basket</source>
        <translation>Jetzt zum Korb</translation>
    </message>
    <message>
        <source>Now to the pen</source>
        <translation>Jetzt zum Stall</translation>
    </message>
    <message>
        <source>Now round the ring</source>
        <translation>Jetzt um den Ring</translation>
    </message>
    <message>
        <source>Now pat the ball</source>
        <translation>Tippe den Ball hoch</translation>
    </message>
    <message>
        <source>Back to the ring</source>
        <translation>Zurück zum Ring</translation>
    </message>
    <message>
        <source>Lap %1, stage %2 of %3</source>
        <translation>Runde %1, Etappe %2 von %3</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) left</source>
        <translation>
            <numerusform>Noch %n Ball</numerusform>
            <numerusform>Noch %n Bälle</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few steps are left to catch the ball</source>
        <translation>Die Schritte reichen nicht mehr zum Fangen</translation>
    </message>
    <message>
        <source>One lap, %1</source>
        <translation>Eine Runde, %1</translation>
    </message>
    <message>
        <source>You can plan with the mouse: click each stop now, and then the ring to bounce.</source>
        <translation>Du kannst mit der Maus planen: Klicke jetzt jeden Halt an und dann zum Prellen den Ring.</translation>
    </message>
    <message>
        <source>Press Space or click the ring to bounce. Then step with the arrow keys, or click where the hand should go.</source>
        <translation>Prelle mit der Leertaste oder einem Klick auf den Ring. Geh dann mit den Pfeiltasten oder klicke aufs Ziel.</translation>
    </message>
    <message>
        <source>Press Space or click the ring to bounce. Then move the hand with the arrow keys or the mouse.</source>
        <translation>Prelle mit der Leertaste oder einem Klick auf den Ring. Bewege dann die Hand mit Pfeiltasten oder Maus.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>Bild↑</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>Bild↓</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of this translation&apos;s language</comment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>In the line, the opening tile</source>
        <translation>In der Kette, der Eröffnungsstein</translation>
    </message>
    <message>
        <source>In the line, towards end %1</source>
        <translation>In der Kette, Richtung Ende %1</translation>
    </message>
    <message>
        <source>%1, laid by %2</source>
        <translation>%1, gelegt von %2</translation>
    </message>
</context>
<context>
    <name>LoadText</name>
    <message>
        <source>there is more after the first record; a game is one record</source>
        <translation>nach der ersten Aufzeichnung folgt noch etwas; eine Partie ist eine einzige Aufzeichnung</translation>
    </message>
    <message>
        <source>this is neither a record nor a board</source>
        <translation>das ist weder eine Aufzeichnung noch eine Auslage</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>there are several challenges in it; copy only one</source>
        <translation>es enthält mehrere Herausforderungen; kopiere nur eine</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>All-Rounder</source>
        <translation>Alleskönner</translation>
    </message>
    <message>
        <source>Win each of the parlour&apos;s games.</source>
        <translation>Gewinne jedes Spiel des Salons einmal.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Früher Vogel</translation>
    </message>
    <message>
        <source>Win a daily game at the first attempt.</source>
        <translation>Gewinne ein Tagesspiel im ersten Versuch.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Perfekter Tag</translation>
    </message>
    <message>
        <source>Win all of one day&apos;s daily games at the first attempt.</source>
        <translation>Gewinne alle Tagesspiele eines Tages im ersten Versuch.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Win a daily game on seven days in a row. Days that you catch up on count too.</source>
        <translation>Gewinne an sieben Tagen in Folge ein Tagesspiel. Nachgeholte Tage zählen mit.</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Fehdehandschuh</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s challenge, and beat the score in it.</source>
        <translation>Füge die Herausforderung eines Freundes ein und übertriff das Ergebnis darin.</translation>
    </message>
    <message>
        <source>Coach&apos;s Pet</source>
        <translation>Musterschüler</translation>
    </message>
    <message>
        <source>Finish a game of at least ten real choices with an accuracy of 100%.</source>
        <translation>Beende ein Spiel mit mindestens zehn echten Entscheidungen und einer Genauigkeit von 100&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>MoveLabel</name>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>You played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>You passed</source>
        <translation>Gepasst</translation>
    </message>
</context>
<context>
    <name>OccasionWords</name>
    <message>
        <source>Challenge from %1</source>
        <translation>Herausforderung von %1</translation>
    </message>
    <message>
        <source>A friend&apos;s challenge</source>
        <translation>Eine Herausforderung</translation>
    </message>
    <message>
        <source>Daily game, %1</source>
        <translation>Tagesspiel, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>%1 with help: %2</source>
        <translation>%1 mit Hilfe: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>In your place the computer won: %1.</source>
        <translation>An deiner Stelle gewann der Computer: %1.</translation>
    </message>
    <message>
        <source>In your place the computer lost: %1.</source>
        <translation>An deiner Stelle verlor der Computer: %1.</translation>
    </message>
    <message>
        <source>Your first attempt is the day&apos;s result. %1.</source>
        <translation>Dein erster Versuch zählt für den Tag. %1.</translation>
    </message>
    <message>
        <source>The challenge came with no score to beat.</source>
        <translation>Die Herausforderung enthielt kein Ergebnis.</translation>
    </message>
    <message>
        <source>You and your friend did equally well.</source>
        <translation>Ihr wart beide gleich gut.</translation>
    </message>
    <message>
        <source>You and %1 did equally well.</source>
        <translation>Du und %1, ihr wart gleich gut.</translation>
    </message>
    <message>
        <source>You did better than your friend (%1).</source>
        <translation>Du warst besser als dein Gegenüber (%1).</translation>
    </message>
    <message>
        <source>You did better than %1 (%2).</source>
        <translation>Du warst besser als %1 (%2).</translation>
    </message>
    <message>
        <source>Your friend did better (%1).</source>
        <translation>Dein Gegenüber war besser (%1).</translation>
    </message>
    <message>
        <source>%1 did better (%2).</source>
        <translation>%1 war besser (%2).</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Du hattest Hilfe.</translation>
    </message>
    <message>
        <source>In your place the computer tied: %1.</source>
        <translation>An deiner Stelle spielte der Computer remis: %1.</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>Gewonnen</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>cannot write the output: %1</source>
        <translation>die Ausgabe lässt sich nicht schreiben: %1</translation>
    </message>
</context>
<context>
    <name>PastGameRow</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <comment>a time&apos;s format</comment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>%1, practice</source>
        <translation>%1, Übung</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n hole(s)</source>
        <translation>
            <numerusform>%1 nach %n Loch</numerusform>
            <numerusform>%1 nach %n Löchern</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Daily game, %1</source>
        <translation>Tagesspiel, %1</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Genauigkeit %1</translation>
    </message>
</context>
<context>
    <name>PegBoard</name>
    <message>
        <source>Cribbage board</source>
        <translation>Cribbage-Brett</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>noch %1</translation>
    </message>
</context>
<context>
    <name>Percent</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed ×%L1</source>
        <translation>Tempo ×%L1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
</context>
<context>
    <name>ProgressControls</name>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Previous choice</source>
        <translation>Vorige Wahl</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>d.M.yyyy</translation>
    </message>
</context>
<context>
    <name>RackPainter</name>
    <message>
        <source>or click</source>
        <translation>oder Klick</translation>
    </message>
    <message>
        <source>%2&apos;s tile %1</source>
        <translation>Stein %1 von %2</translation>
    </message>
    <message>
        <source>%2&apos;s tile %1, which fits %3</source>
        <translation>Stein %1 von %2, passt an %3</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Domino!</source>
        <translation>Domino!</translation>
    </message>
    <message>
        <source>Knock!</source>
        <translation>Klopf!</translation>
    </message>
    <message>
        <source>%1 for me!</source>
        <translation>%1 für mich!</translation>
    </message>
    <message>
        <source>One left!</source>
        <translation>Noch einer!</translation>
    </message>
    <message>
        <source>At last!</source>
        <translation>Endlich!</translation>
    </message>
    <message>
        <source>Capicúa!</source>
        <translation>Capicúa!</translation>
    </message>
    <message>
        <source>Too many!</source>
        <translation>Zu viel!</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>version %1 is too new; this program reads up to version %2</source>
        <translation>Version %1 ist zu neu; dieses Programm liest bis Version %2</translation>
    </message>
    <message>
        <source>%1 is not a version</source>
        <translation>%1 ist keine Version</translation>
    </message>
    <message>
        <source>the format is %1, not “%2”</source>
        <translation>das Format ist %1, nicht „%2“</translation>
    </message>
    <message>
        <source>“%1” must be text or a number</source>
        <translation>„%1“ muss Text oder eine Zahl sein</translation>
    </message>
    <message>
        <source>“%1” must be true or false</source>
        <translation>„%1“ muss true oder false sein</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>item %1 of “%2” must be text or a number</source>
        <translation>Eintrag %1 von „%2“ muss Text oder eine Zahl sein</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>the game is too long for a record</source>
        <translation>das Spiel ist zu lang für eine Aufzeichnung</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>damaged JSON (%1)</source>
        <translation>beschädigtes JSON (%1)</translation>
    </message>
    <message>
        <source>the record is cut short</source>
        <translation>die Aufzeichnung bricht vorzeitig ab</translation>
    </message>
    <message>
        <source>too large: a record may be 4 MiB at most</source>
        <translation>zu groß: Eine Aufzeichnung darf höchstens 4 MiB haben</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>es steht nichts darin</translation>
    </message>
    <message>
        <source>the record&apos;s start is missing</source>
        <translation>der Anfang der Aufzeichnung fehlt</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so a name in it may be wrong. Save it as UTF-8 and open it again.</source>
        <translation>Die Datei ist nicht in UTF-8, daher kann ein Name darin falsch sein. Speichere sie als UTF-8 und öffne sie erneut.</translation>
    </message>
    <message>
        <source>%1; if the file is UTF-16, save it as UTF-8 and open it again</source>
        <translation>%1; falls die Datei UTF-16 ist, speichere sie als UTF-8 und öffne sie erneut</translation>
    </message>
</context>
<context>
    <name>ReminderText</name>
    <message>
        <source>Ends of %1 score %2</source>
        <translation>Enden von %1 bringen %2</translation>
    </message>
    <message>
        <source>What the ends score</source>
        <translation>Was die Enden bringen</translation>
    </message>
    <message>
        <source>Play goes to the right</source>
        <translation>Es geht nach rechts</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Nobody wins this hand</source>
        <translation>Niemand gewinnt diese Runde</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 gewinnt die Partie!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 wins the hand</source>
        <translation>Runde an %1</translation>
    </message>
    <message>
        <source>%1 and %2 win the match!</source>
        <translation>Partie an %1 und %2!</translation>
    </message>
    <message>
        <source>%1 and %2 win!</source>
        <translation>%1 und %2 gewinnen!</translation>
    </message>
    <message>
        <source>%1 and %2 win the hand</source>
        <translation>Runde an %1 und %2</translation>
    </message>
    <message>
        <source>That reaches the target of %1 points</source>
        <translation>Damit ist das Ziel von %1 Punkten erreicht</translation>
    </message>
    <message>
        <source>%1 has no tiles left</source>
        <translation>%1 hat keine Steine mehr</translation>
    </message>
    <message>
        <source>Nobody can play, and it is a tie for the fewest pips, with %1 each</source>
        <translation>Niemand kann legen, und bei den wenigsten Augen steht es gleich: je %1</translation>
    </message>
    <message>
        <source>Nobody can play, so the fewest pips win: %1 against %2</source>
        <translation>Niemand kann legen, also gewinnen die wenigsten Augen: %1 gegen %2</translation>
    </message>
    <message>
        <source>%1 still holds %2</source>
        <translation>%1 hat noch %2</translation>
    </message>
    <message>
        <source>That makes %1 for %2</source>
        <translation>Das macht %1 für %2</translation>
    </message>
    <message>
        <source>To the nearest five, %1 makes %2 for %3</source>
        <translation>Auf Fünfer gerundet macht %1 dann %2 für %3</translation>
    </message>
    <message>
        <source>It is a tie for the most points, with %1 each</source>
        <translation>Bei den Punkten steht es gleich: je %1</translation>
    </message>
    <message>
        <source>The most points win: %1 against %2</source>
        <translation>Die meisten Punkte gewinnen: %1 gegen %2</translation>
    </message>
    <message>
        <source>Hand %1 is over</source>
        <translation>Runde %1 ist vorbei</translation>
    </message>
    <message>
        <source>Nobody can play, and the pips that are left do not count</source>
        <translation>Niemand kann legen, und die übrigen Augen zählen nicht</translation>
    </message>
    <message>
        <source>Nobody can play. %1 laid the last tile and holds %2, and %3 is next and holds %4</source>
        <translation>Niemand kann legen. %1 hat zuletzt gelegt und hat %2, %3 folgt und hat %4</translation>
    </message>
    <message>
        <source>Nobody can play, so the one player with the fewest pips wins: %1 against %2</source>
        <translation>Niemand kann legen, also gewinnt der Einzelne mit den wenigsten Augen: %1 gegen %2</translation>
    </message>
    <message numerus="yes">
        <source>The last play is worth %n point(s), which would go past %1, so none count</source>
        <translation>
            <numerusform>Der letzte Zug ist %n Punkt wert und würde über %1 führen, also zählt er nicht</numerusform>
            <numerusform>Der letzte Zug ist %n Punkte wert und würde über %1 führen, also zählt er nicht</numerusform>
        </translation>
    </message>
    <message>
        <source>The last tile scores %1</source>
        <translation>Der letzte Stein bringt %1</translation>
    </message>
    <message>
        <source>The last tile scores %1, and finishing first adds 1</source>
        <translation>Der letzte Stein bringt %1, und wer zuerst fertig ist, erhält 1 dazu</translation>
    </message>
    <message>
        <source>Finishing first scores 1 point</source>
        <translation>Zuerst fertig zu sein bringt 1 Punkt</translation>
    </message>
    <message>
        <source>That makes exactly %1 points</source>
        <translation>Das macht genau %1 Punkte</translation>
    </message>
    <message>
        <source>All the tiles left hold %1</source>
        <translation>Alle übrigen Steine haben %1</translation>
    </message>
    <message>
        <source>%1 still hold %2</source>
        <translation>%1 haben noch %2</translation>
    </message>
    <message>
        <source>The others still hold %1</source>
        <translation>Die anderen haben noch %1</translation>
    </message>
    <message>
        <source>The last tile fitted both ends, a capicúa, which adds %1</source>
        <translation>Der letzte Stein passte an beide Enden, eine Capicúa, das gibt %1 dazu</translation>
    </message>
    <message numerus="yes">
        <source>The other side had %n point(s), so the score goes back to nothing</source>
        <translation>
            <numerusform>Die andere Seite hatte %n Punkt, also fällt der Stand auf null zurück</numerusform>
            <numerusform>Die andere Seite hatte %n Punkte, also fällt der Stand auf null zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 minus the winner&apos;s %2 makes %3 for %4</source>
        <translation>%1 minus die eigenen %2 ergibt %3 für %4</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message numerus="yes">
        <source>%n step(s): too far</source>
        <translation>
            <numerusform>%n Schritt: zu weit</numerusform>
            <numerusform>%n Schritte: zu weit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Time left +%L1</source>
        <translation>Restzeit +%L1</translation>
    </message>
    <message>
        <source>Low bounce ×2</source>
        <translation>Flach prellen ×2</translation>
    </message>
    <message>
        <source>The jacks are hidden until you go on.</source>
        <translation>Die Jacks sind verdeckt, bis du weiterspielst.</translation>
    </message>
    <message>
        <source>The coach&apos;s mark is %1 from the ring.</source>
        <comment>such as 1 left, 2 up</comment>
        <translation>Die Markierung liegt vom Ring aus %1.</translation>
    </message>
    <message>
        <source>Steps left +%L1</source>
        <translation>Übrige Schritte +%L1</translation>
    </message>
</context>
<context>
    <name>ScorePadText</name>
    <message>
        <source>Points: first to %1 wins</source>
        <translation>Punkte: %1 gewinnen</translation>
    </message>
    <message>
        <source>Points, to %1</source>
        <translation>Punkte bis %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Bis %1</translation>
    </message>
</context>
<context>
    <name>ScoreboardText</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Points: first to %1 wins</source>
        <translation>Punkte: %1 gewinnen</translation>
    </message>
    <message>
        <source>Points, to %1</source>
        <translation>Punkte bis %1</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Siege heute</translation>
    </message>
    <message>
        <source>Points: exactly %1 wins</source>
        <translation>Punkte: genau %1 gewinnt</translation>
    </message>
    <message>
        <source>Exactly %1 wins</source>
        <translation>Genau %1 siegt</translation>
    </message>
    <message numerus="yes">
        <source>Win %n hand(s) in a row</source>
        <translation>
            <numerusform>Gewinne %n Runde in Folge</numerusform>
            <numerusform>Gewinne %n Runden in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Win %1 in a row</source>
        <translation>%1 in Folge</translation>
    </message>
    <message>
        <source>Hands won so far</source>
        <translation>Siege bisher</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll up</source>
        <translation>Nach oben rollen</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Nach unten rollen</translation>
    </message>
    <message>
        <source>Scroll bar</source>
        <translation>Bildlaufleiste</translation>
    </message>
    <message>
        <source>Rows %L1 to %L2 of %L3</source>
        <translation>Zeilen %L1 bis %L2 von %L3</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Seite hoch</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Seite runter</translation>
    </message>
</context>
<context>
    <name>SeatPainter</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>Ohne</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>it should look like %1</source>
        <translation>so sollte es aussehen: %1</translation>
    </message>
    <message>
        <source>there is no player %1</source>
        <translation>es gibt keinen Spieler %1</translation>
    </message>
    <message>
        <source>dominoes needs two to four seats, not %1</source>
        <translation>Domino braucht zwei bis vier Plätze, nicht %1</translation>
    </message>
    <message>
        <source>partners need four seats, not %1</source>
        <translation>Teams brauchen vier Plätze, nicht %1</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>there is no pace %1; choose from %2</source>
        <translation>es gibt kein Tempo %1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>%1 is not a level from 1 to 7</source>
        <translation>%1 ist keine Stufe von 1 bis 7</translation>
    </message>
    <message>
        <source>jacks is for one or two players, not %1</source>
        <translation>jacks ist für einen oder zwei Spieler, nicht für %1</translation>
    </message>
    <message>
        <source>%1 is not a target; choose from 1 to %2, or 0 for one hand</source>
        <translation>%1 ist kein Ziel; wähle 1 bis %2, oder 0 für eine Runde</translation>
    </message>
    <message>
        <source>%1 (computer)</source>
        <translation>%1 (Computer)</translation>
    </message>
    <message>
        <source>%1 is for four seats, as partners</source>
        <translation>%1 ist für vier Plätze, als Paare</translation>
    </message>
    <message>
        <source>house rule “%1”</source>
        <translation>Hausregel „%1“</translation>
    </message>
    <message>
        <source>%1 should look like %2</source>
        <translation>%1 sollte aussehen wie %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist zweimal angegeben</translation>
    </message>
    <message>
        <source>%1 is not a stage from 1 to 5</source>
        <translation>%1 ist keine Etappe von 1 bis 5</translation>
    </message>
    <message>
        <source>there is no rival %1; choose from %2</source>
        <translation>es gibt keinen Gegner %1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>“laps” must be 1 or 3, not %1</source>
        <translation>„laps“ muss 1 oder 3 sein, nicht %1</translation>
    </message>
</context>
<context>
    <name>StandardCommands</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Eine neue Partie beginnen</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neue Partie</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>&amp;Restart This Deal</source>
        <translation>Dieses Spiel &amp;erneut beginnen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Choose a Deal…</source>
        <translation>Spielnummer &amp;wählen…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Deinen letzten Zug zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Haupt&amp;menü</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>&amp;Regeln und Tasten</translation>
    </message>
    <message>
        <source>&amp;Watch a Demonstration</source>
        <translation>&amp;Demo ansehen</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Spielarten</translation>
    </message>
    <message>
        <source>&amp;More Ways to Play</source>
        <translation>Mehr S&amp;pielarten</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Play the move that you took back</source>
        <translation>Den zurückgenommenen Zug wieder spielen</translation>
    </message>
    <message>
        <source>Go to the home screen. Your game is kept.</source>
        <translation>Zum Startbildschirm. Dein Spiel bleibt erhalten.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Progre&amp;ss</source>
        <translation>Fort&amp;schritt</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 has the turn</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>Score (best: %L1)</source>
        <translation>Punkte (Rekord: %L1)</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Your history could not be exported (%1).</source>
        <translation>Dein Verlauf ließ sich nicht exportieren (%1).</translation>
    </message>
    <message>
        <source>Nothing was imported (%1).</source>
        <translation>Es wurde nichts importiert (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot join the history just now.</source>
        <translation>
            <numerusform>%Ln Spiel fehlt, weil es gerade nicht in den Verlauf kommen kann.</numerusform>
            <numerusform>%Ln Spiele fehlen, weil sie gerade nicht in den Verlauf kommen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>some games are still waiting to be deleted</source>
        <translation>einige Spiele warten noch darauf, gelöscht zu werden</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Parlour</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
</context>
<context>
    <name>TileChooser</name>
    <message>
        <source>%1 fits no end</source>
        <translation>%1 passt an kein Ende</translation>
    </message>
    <message>
        <source>%1 fits neither end</source>
        <translation>%1 passt an kein Ende</translation>
    </message>
    <message>
        <source>There is no end %1 yet</source>
        <translation>Ende %1 gibt es noch nicht</translation>
    </message>
    <message>
        <source>The line cannot turn at a double</source>
        <translation>An einem Pasch biegt die Kette nicht ab</translation>
    </message>
    <message>
        <source>The line cannot turn that way here</source>
        <translation>Hier kann die Kette nicht dorthin abbiegen</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>--deals takes N or A-B, not %1</source>
        <translation>--deals erwartet N oder A-B, nicht %1</translation>
    </message>
    <message>
        <source>--deals %1 runs backwards</source>
        <translation>--deals %1 läuft rückwärts</translation>
    </message>
    <message>
        <source>deal takes a game and a number, as in: deal golf 1</source>
        <translation>deal erwartet ein Spiel und eine Nummer, etwa: deal golf 1</translation>
    </message>
    <message>
        <source>replay takes one or more files, or - for standard input</source>
        <translation>replay erwartet eine oder mehrere Dateien, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>autoplay takes a game and --deals, as in: autoplay golf --deals 1-10</source>
        <translation>autoplay erwartet ein Spiel und --deals, etwa: autoplay golf --deals 1-10</translation>
    </message>
    <message>
        <source>hint takes one file, or - for standard input</source>
        <translation>hint erwartet eine Datei, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Print the board of deal N.</source>
        <translation>Gibt die Auslage von Spiel N aus.</translation>
    </message>
    <message>
        <source>Print each record&apos;s result.</source>
        <translation>Gibt das Ergebnis jeder Aufzeichnung aus.</translation>
    </message>
    <message>
        <source>Print a finished record for each of --deals.</source>
        <translation>Gibt für jedes der --deals eine fertige Aufzeichnung aus.</translation>
    </message>
    <message>
        <source>Print a move for whoever is to move.</source>
        <translation>Schlägt einen Zug für den vor, der am Zug ist.</translation>
    </message>
    <message>
        <source>Pixel Parlour&apos;s games without a window.</source>
        <translation>Die Spiele von Pixel Parlour ohne Fenster.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad file or illegal move, 2 bad usage.</source>
        <translation>Exit-Status: 0 fertig, 1 fehlerhafte Datei oder ungültiger Zug, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>%1: rules %2; players %3</source>
        <translation>%1: Regeln %2; Spieler %3</translation>
    </message>
    <message>
        <source>name a command: %1; see --help</source>
        <translation>nenne einen Befehl: %1; siehe --help</translation>
    </message>
    <message>
        <source>there is no command %1; choose from %2</source>
        <translation>es gibt keinen Befehl %1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>%1 does not take --%2</source>
        <translation>%1 kennt --%2 nicht</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>One of the commands above, and what it takes.</source>
        <translation>Einer der obigen Befehle, mit den zugehörigen Angaben.</translation>
    </message>
    <message>
        <source>The deals to play.</source>
        <translation>Die Nummern der zu spielenden Spiele.</translation>
    </message>
    <message>
        <source>The rule set.</source>
        <translation>Die Regeln.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A computer player for each seat.</source>
        <translation>Ein Computerspieler für jeden Platz.</translation>
    </message>
    <message>
        <source>Four seats play as two pairs.</source>
        <translation>Vier Plätze spielen als zwei Teams.</translation>
    </message>
    <message>
        <source>Who gives the hint; by default the strongest.</source>
        <translation>Wer den Tipp gibt; sonst der Stärkste.</translation>
    </message>
    <message>
        <source>solve takes either --deals or files, as in: solve --deals 1-10</source>
        <translation>solve erwartet entweder --deals oder Dateien, etwa: solve --deals 1-10</translation>
    </message>
    <message>
        <source>Solve each file, or each of --deals, seeing every card.</source>
        <translation>Löst jede Datei oder jedes der --deals und sieht dabei alle Karten.</translation>
    </message>
    <message>
        <source>Solve for the best score, not only for a win.</source>
        <translation>Sucht die beste Punktzahl, nicht nur einen Sieg.</translation>
    </message>
    <message>
        <source>Play whole matches, to this score.</source>
        <translation>Ganze Partien bis zu dieser Punktzahl spielen.</translation>
    </message>
    <message>
        <source>House rules for Dominoes.</source>
        <translation>Hausregeln für Domino.</translation>
    </message>
    <message>
        <source>courses takes nothing after it</source>
        <translation>nach courses darf nichts folgen</translation>
    </message>
    <message>
        <source>review takes one or more files, or - for standard input</source>
        <translation>review braucht eine oder mehrere Dateien oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Print each Golf course, with its par and medals.</source>
        <translation>Jeden Golfplatz mit Par und Medaillen ausgeben.</translation>
    </message>
    <message>
        <source>Grade each real choice in each record.</source>
        <translation>Jede echte Entscheidung in jeder Aufzeichnung bewerten.</translation>
    </message>
    <message>
        <source>Play rounds of Golf on this course.</source>
        <translation>Golfrunden auf diesem Platz spielen.</translation>
    </message>
    <message>
        <source>daily takes a date, as in: daily 2027-01-31</source>
        <translation>daily braucht ein Datum, etwa: daily 2027-01-31</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2027-01-31</source>
        <translation>%1 ist kein Datum wie 2027-01-31</translation>
    </message>
    <message>
        <source>Print that day&apos;s game of each kind.</source>
        <translation>Das Tagesspiel jeder Art für diesen Tag ausgeben.</translation>
    </message>
    <message>
        <source>FILE may be - for standard input, or a challenge.</source>
        <translation>FILE darf - für die Standardeingabe sein oder eine Herausforderung.</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>Getting better</source>
        <translation>Es wird besser</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>Etwa gleich</translation>
    </message>
    <message>
        <source>Not as good lately</source>
        <translation>Zuletzt schwächer</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s): %1. Before that: %2.</source>
        <translation>
            <numerusform>Letztes %n Spiel: %1. Davor: %2.</numerusform>
            <numerusform>Letzte %n Spiele: %1. Davor: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n more game(s).</source>
        <translation>
            <numerusform>Für einen Trend fehlt noch %n Spiel.</numerusform>
            <numerusform>Für einen Trend fehlen noch %n Spiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, vom %2 bis %3</translation>
    </message>
</context>
<context>
    <name>TurnCommands</name>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Alle anderen: wegsehen!</translation>
    </message>
    <message>
        <source>%1, look away!</source>
        <translation>%1, schau weg!</translation>
    </message>
    <message>
        <source>Lay a %1 at A or a %2 at B</source>
        <translation>Lege eine %1 an A oder eine %2 an B</translation>
    </message>
    <message>
        <source>Lay a tile with a %1</source>
        <translation>Lege einen Stein mit einer %1</translation>
    </message>
    <message>
        <source>Nothing fits, so you must draw</source>
        <translation>Kein Stein passt: Du musst ziehen</translation>
    </message>
    <message>
        <source>Nothing fits, so you must pass</source>
        <translation>Kein Stein passt: Du musst passen</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Tipp: %1</translation>
    </message>
    <message>
        <source>Lay any tile to begin</source>
        <translation>Eröffne mit einem Stein deiner Wahl</translation>
    </message>
    <message>
        <source>Choose an end for %1</source>
        <translation>Wähle ein Ende für %1</translation>
    </message>
    <message>
        <source>Lay it there</source>
        <translation>Lege ihn dort an</translation>
    </message>
    <message>
        <source>Choose a tile for end %1</source>
        <translation>Wähle einen Stein für Ende %1</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Wähle einen Stein</translation>
    </message>
    <message>
        <source>1–21, Left, Right</source>
        <translation>1–21, Links, Rechts</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Choose the end; again, to lay the tile</source>
        <translation>Das Ende wählen; noch einmal, um den Stein zu legen</translation>
    </message>
    <message>
        <source>Lay</source>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Lay the tile</source>
        <translation>Den Stein legen</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Lenken</translation>
    </message>
    <message>
        <source>Steer the tile that you have chosen</source>
        <translation>Den gewählten Stein lenken</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Get a hint; again, to follow it</source>
        <translation>Einen Tipp holen; noch einmal, um ihm zu folgen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Draw a tile, when nothing fits</source>
        <translation>Einen Stein ziehen, wenn keiner passt</translation>
    </message>
    <message>
        <source>Pass anyway?</source>
        <translation>Trotzdem passen?</translation>
    </message>
    <message>
        <source>You have a tile that fits.</source>
        <translation>Du hast einen passenden Stein.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Pass your turn</source>
        <translation>In diesem Zug passen</translation>
    </message>
    <message>
        <source>Sort your tiles; again, to sort them another way</source>
        <translation>Deine Steine sortieren; noch einmal für eine andere Ordnung</translation>
    </message>
    <message>
        <source>So&amp;rt My Tiles</source>
        <translation>Meine Steine &amp;sortieren</translation>
    </message>
    <message>
        <source>%1 is now tile %2</source>
        <translation>%1 ist jetzt Stein %2</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Move the chosen tile left in your rack</source>
        <translation>Den gewählten Stein auf deiner Bank nach links rücken</translation>
    </message>
    <message>
        <source>Move the chosen tile right in your rack</source>
        <translation>Den gewählten Stein auf deiner Bank nach rechts rücken</translation>
    </message>
    <message>
        <source>Your tiles are in order of number</source>
        <translation>Deine Steine sind nach Zahlen geordnet</translation>
    </message>
    <message>
        <source>Your tiles with the most pips come first</source>
        <translation>Deine Steine mit den meisten Augen stehen vorn</translation>
    </message>
    <message>
        <source>Your doubles come first</source>
        <translation>Deine Pasche stehen vorn</translation>
    </message>
    <message>
        <source>Lay a tile with a %1 or %2</source>
        <translation>Lege eine %1 oder %2 an</translation>
    </message>
    <message>
        <source>Lay it there, or on an outline</source>
        <translation>Lege ihn dort oder auf einen Umriss</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>only one file can be opened at a time</source>
        <translation>es lässt sich nur eine Datei auf einmal öffnen</translation>
    </message>
    <message>
        <source>a file cannot go with --game, --deal, --rules or --demo</source>
        <translation>eine Datei verträgt sich nicht mit --game, --deal, --rules oder --demo</translation>
    </message>
    <message>
        <source>%1 is not a language code, such as en</source>
        <translation>%1 ist kein Sprachcode wie etwa de</translation>
    </message>
    <message>
        <source>Three games from the type-in years.</source>
        <translation>Drei Spiele aus der Zeit der Abtipp-Listings.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[Datei]</translation>
    </message>
    <message>
        <source>Skip the home screen: %1.</source>
        <translation>Überspringt das Hauptmenü: %1.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Start this numbered deal.</source>
        <translation>Beginnt das Spiel mit dieser Nummer.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Start a game under these rules.</source>
        <translation>Beginnt eine Partie nach diesen Regeln.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Watch the computer play.</source>
        <translation>Lässt den Computer vorspielen.</translation>
    </message>
    <message>
        <source>Start with the sound off.</source>
        <translation>Startet ohne Ton.</translation>
    </message>
    <message>
        <source>Use this language, if there is a translation.</source>
        <translation>Verwendet diese Sprache, falls es eine Übersetzung gibt.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>A record, a challenge or a Golf board to open.</source>
        <translation>Eine Aufzeichnung, Herausforderung oder Golf-Auslage zum Öffnen.</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>A gamepad is in use</source>
        <translation>Ein Gamepad wird benutzt</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Copy Board (Peeks at the Stock)</source>
        <translation>Auslage &amp;kopieren (verrät den Talon)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>S&amp;tumm</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Describe the Table</source>
        <translation>Tisch &amp;beschreiben</translation>
    </message>
    <message>
        <source>&amp;About Pixel Parlour</source>
        <translation>Ü&amp;ber Pixel Parlour</translation>
    </message>
    <message>
        <source>E&amp;xport History…</source>
        <translation>Verlauf e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>Verlauf &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Daily Game</source>
        <translation>&amp;Tagesspiel</translation>
    </message>
    <message>
        <source>&amp;Paste a Challenge, Game or Deal Number</source>
        <translation>Herausforderung, Spiel oder Spielnummer ein&amp;fügen</translation>
    </message>
</context>
<context>
    <name>parlour::CalendarPage</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Calendar of Dail&amp;y Games</source>
        <translation>&amp;Kalender der Tagesspiele</translation>
    </message>
    <message>
        <source>Daily games</source>
        <translation>Tagesspiele</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Für alle gleich</translation>
    </message>
    <message>
        <source>Play one game a day to start a streak. You can catch up on any day.</source>
        <translation>Ein Spiel am Tag beginnt eine Serie. Jeden Tag kannst du nachholen.</translation>
    </message>
    <message numerus="yes">
        <source>Your longest streak is %n day(s).</source>
        <translation>
            <numerusform>Deine längste Serie: %n Tag.</numerusform>
            <numerusform>Deine längste Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Monat zurück</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Monat vor</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>parlour::Chooser</name>
    <message>
        <source>Ways to play</source>
        <translation>Spielarten</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Choose a deal by number</source>
        <translation>Spielnummer eingeben</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Spielnummer</translation>
    </message>
</context>
<context>
    <name>parlour::CoachLayer</name>
    <message>
        <source>Try it again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>Noch einmal zeigen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Other player</source>
        <translation>Andere Person</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Aufhören</translation>
    </message>
</context>
<context>
    <name>parlour::DayPanel</name>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The computer is playing it now.</source>
        <translation>Der Computer spielt es gerade.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date&apos;s format</comment>
        <translation>dddd, d. MMM</translation>
    </message>
</context>
<context>
    <name>parlour::DealPrompt</name>
    <message>
        <source>Which deal?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Type a number from 1 to %L1. The same number always gives the same deal.</source>
        <translation>Gib eine Zahl von 1 bis %L1 ein. Dieselbe Zahl ergibt immer dasselbe Spiel.</translation>
    </message>
    <message>
        <source>That cannot be dealt: %1.</source>
        <translation>Das lässt sich nicht geben: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::DiskQueue</name>
    <message>
        <source>Saving failed (%1). You can play on; saving resumes as soon as it can.</source>
        <translation>Das Speichern ist fehlgeschlagen (%1). Du kannst weiterspielen; es wird so bald wie möglich nachgeholt.</translation>
    </message>
    <message>
        <source>Your history cannot be read just now (%1).</source>
        <translation>Dein Verlauf lässt sich gerade nicht lesen (%1).</translation>
    </message>
    <message>
        <source>Your history cannot be written just now (%1). Finished games are kept, and join it as soon as they can.</source>
        <translation>Dein Verlauf kann gerade nicht geschrieben werden (%1). Beendete Partien bleiben erhalten und kommen hinzu, sobald es geht.</translation>
    </message>
</context>
<context>
    <name>parlour::FileActions</name>
    <message>
        <source>Open a Game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Games and Golf boards (*.parlour *.txt *.board);;All files (*)</source>
        <translation>Partien und Golf-Auslagen (*.parlour *.txt *.board);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Partie speichern unter</translation>
    </message>
    <message>
        <source>Games (*.parlour)</source>
        <translation>Partien (*.parlour)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Copied the board as it was dealt</source>
        <translation>Auslage kopiert, wie sie gegeben wurde</translation>
    </message>
    <message>
        <source>Exported histories (*.jsonl);;All files (*)</source>
        <translation>Exportierte Verläufe (*.jsonl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Import a History</source>
        <translation>Verlauf importieren</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>Das Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The game cannot be saved there</source>
        <translation>Dort lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>The text that you pasted</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Es gibt nichts einzufügen</translation>
    </message>
    <message>
        <source>First copy a friend&apos;s challenge, a saved game or a deal&apos;s number.</source>
        <translation>Kopiere zuerst eine Herausforderung, eine gespeicherte Partie oder eine Spielnummer.</translation>
    </message>
    <message>
        <source>The text that you dropped</source>
        <translation>Der abgelegte Text</translation>
    </message>
</context>
<context>
    <name>parlour::FormPage</name>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
</context>
<context>
    <name>parlour::Game</name>
    <message>
        <source>The game is over</source>
        <translation>Die Partie ist zu Ende</translation>
    </message>
    <message>
        <source>%1 is not a move in this game</source>
        <translation>%1 ist in diesem Spiel kein Zug</translation>
    </message>
</context>
<context>
    <name>parlour::GameLauncher</name>
    <message>
        <source>Replace your game of %1?</source>
        <translation>Deine Partie %1 ersetzen?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>it is the daily game of %1, which is still to come</source>
        <translation>es ist das Tagesspiel vom %1, und dieser Tag kommt erst noch</translation>
    </message>
    <message>
        <source>Play this daily game again?</source>
        <translation>Dieses Tagesspiel wiederholen?</translation>
    </message>
    <message>
        <source>You have already begun this daily game. Finish it, then paste the challenge again to see who did better.</source>
        <translation>Du hast dieses Tagesspiel schon begonnen. Spiel es zu Ende und füge die Herausforderung dann noch einmal ein, um zu sehen, wer besser war.</translation>
    </message>
    <message>
        <source>Put your game of %1 aside?</source>
        <translation>Dein Spiel %1 beiseitelegen?</translation>
    </message>
    <message>
        <source>It will wait. When this one is over, choose Continue on the home screen.</source>
        <translation>Es wartet auf dich. Wenn dieses vorbei ist, kannst du es auf dem Startbildschirm fortsetzen.</translation>
    </message>
</context>
<context>
    <name>parlour::GameScreen</name>
    <message>
        <source>Start a new game?</source>
        <translation>Neue Partie beginnen?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Watch the game again, once it is over</source>
        <translation>Die Partie nach ihrem Ende noch einmal ansehen</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>This game counts as helped, so it sets no best score</source>
        <translation>Diese Partie gilt als mit Hilfe gespielt und setzt daher keinen Bestwert</translation>
    </message>
    <message>
        <source>A second go at a deal that you have seen counts as helped.</source>
        <translation>Ein zweiter Versuch an einem bekannten Spiel zählt als „Mit Hilfe“.</translation>
    </message>
    <message>
        <source>You may take a hint, undo a move that showed you something new, or play a deal that you have seen before. The game is then marked Helped. A win still counts, but it cannot be your best score.</source>
        <translation>Du darfst einen Tipp nehmen, einen Zug zurücknehmen, der dir etwas Neues gezeigt hat, oder ein Spiel spielen, das du schon kennst. Es gilt dann als „Mit Hilfe“. Ein Sieg zählt trotzdem, wird aber nicht dein Bestwert.</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Your unfinished practice game is kept in History.</source>
        <translation>Dein unvollendetes Übungsspiel bleibt im Verlauf.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History. It counts as a loss until you finish it.</source>
        <translation>Dein unvollendetes Spiel bleibt im Verlauf. Es zählt als verloren, bis du es beendest.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Go through your play with the coach, afterwards</source>
        <translation>Dein Spiel hinterher mit dem Trainer durchgehen</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <translation>Zu schlagen: %1</translation>
    </message>
    <message>
        <source>Go Through &amp;It with the Coach</source>
        <translation>Mit dem Trainer dur&amp;chgehen</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History. The day&apos;s result is your first attempt, and the calendar leads back to that one.</source>
        <translation>Dein unvollendetes Spiel bleibt im Verlauf. Als Tagesergebnis zählt dein erster Versuch, und der Kalender führt zu ihm zurück.</translation>
    </message>
    <message>
        <source>Watching the game again</source>
        <translation>Die Partie wird noch einmal gezeigt</translation>
    </message>
</context>
<context>
    <name>parlour::HomeScreen</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>You have won %L1 of %L2</source>
        <translation>%L1 von %L2 gewonnen</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Mehr Spielarten</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Home</source>
        <translation>Hauptmenü</translation>
    </message>
    <message>
        <source>F2 describes the table, and F1 lists the keys</source>
        <translation>F2 beschreibt den Tisch, F1 nennt die Tasten</translation>
    </message>
</context>
<context>
    <name>parlour::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tisch</translation>
    </message>
</context>
<context>
    <name>parlour::MessageLayer</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>parlour::Navigator</name>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Dein Verlauf lässt sich gerade nicht lesen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>Sch&amp;ließen</translation>
    </message>
</context>
<context>
    <name>parlour::OccasionNews</name>
    <message numerus="yes">
        <source>You have played %n day(s) in a row.</source>
        <translation>
            <numerusform>Du hast %n Tag in Folge gespielt.</numerusform>
            <numerusform>Du hast %n Tage in Folge gespielt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>parlour::PageOpener</name>
    <message>
        <source>That game cannot be replayed</source>
        <translation>Das Spiel lässt sich nicht abspielen</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesPage</name>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a speed</comment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>a speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>a speed</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>To suit the theme</source>
        <translation>Wie das Aussehen</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>a set of sounds</comment>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Show tips for new players</source>
        <translation>Hinweise für Neulinge zeigen</translation>
    </message>
    <message>
        <source>Reduced motion: pieces jump to their places</source>
        <translation>Weniger Bewegung: Alles springt an seinen Platz</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>1984 beeps</source>
        <translation>Piepen wie 1984</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionLayer</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
</context>
<context>
    <name>parlour::RulesPage</name>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Helped games</source>
        <translation>Partien mit Hilfe</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
</context>
<context>
    <name>parlour::SavedGame</name>
    <message>
        <source>it holds another kind of game</source>
        <translation>sie enthält ein anderes Spiel</translation>
    </message>
    <message>
        <source>A saved game cannot be used (%1). It is kept as %2.</source>
        <translation>Eine gespeicherte Partie ist unbrauchbar (%1). Sie bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>A saved game cannot be read (%1).</source>
        <translation>Eine gespeicherte Partie lässt sich nicht lesen (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::Session</name>
    <message>
        <source>Wait for your turn</source>
        <translation>Warte, bis du dran bist</translation>
    </message>
</context>
<context>
    <name>parlour::SettingsFile</name>
    <message>
        <source>Your settings were damaged, so the usual ones are back. The old file is kept as %1.</source>
        <translation>Deine Einstellungen waren beschädigt, daher gelten wieder die Vorgaben. Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Your settings cannot be read (%1).</source>
        <translation>Deine Einstellungen lassen sich nicht lesen (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::TableLayer</name>
    <message>
        <source>Deal %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Unnumbered deal</source>
        <translation>Spiel ohne Nummer</translation>
    </message>
    <message>
        <source>Start this deal again?</source>
        <translation>Dieses Spiel neu beginnen?</translation>
    </message>
</context>
<context>
    <name>parlour::TextPrompt</name>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Your results are kept under this name.</source>
        <translation>Unter diesem Namen werden deine Ergebnisse geführt.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>parlour::TodayStrip</name>
    <message>
        <source>ddd d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>ddd d.M.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Today&apos;s game of %1</source>
        <translation>Tagesspiel: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>in Folge</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n Medaille</numerusform>
            <numerusform>%n Medaillen</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>on a small tile</comment>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>parlour::TutorLayer</name>
    <message>
        <source>Wait! That would be a big mistake. Cost: %1.</source>
        <translation>Halt! Das wäre ein großer Fehler. Verlust: %1.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Überlegen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Trotzdem</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesChooser</name>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>First to %1 points</source>
        <translation>Bis %1 Punkte</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Several of us</source>
        <translation>Wir zu mehreren</translation>
    </message>
    <message>
        <source>Two of us, as rivals</source>
        <translation>Zu zweit gegeneinander</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Nur ich</translation>
    </message>
    <message>
        <source>Two of us, as a team</source>
        <translation>Zu zweit im Team</translation>
    </message>
    <message>
        <source>Two as a team</source>
        <translation>Als Team</translation>
    </message>
    <message>
        <source>As rivals</source>
        <translation>Als Gegner</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>If nothing fits, you miss a turn.</source>
        <translation>Passt nichts, setzt du aus.</translation>
    </message>
    <message>
        <source>If nothing fits, you take more tiles.</source>
        <translation>Passt nichts, ziehst du Steine.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>4, in two teams</source>
        <translation>4, in zwei Teams</translation>
    </message>
    <message>
        <source>Our tiles</source>
        <translation>Unsere Steine</translation>
    </message>
    <message>
        <source>Open to each other</source>
        <translation>Für beide offen</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Match to %1</source>
        <translation>Partie bis %1</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Gib eine Zahl von 1 bis %1 ein.</translation>
    </message>
    <message>
        <source>A match cannot be played to that.</source>
        <translation>Bis dahin kann keine Partie gehen.</translation>
    </message>
    <message>
        <source>How many points win?</source>
        <translation>Mit wie vielen Punkten siegt man?</translation>
    </message>
    <message>
        <source>Change the name or the portrait</source>
        <translation>Namen oder Porträt ändern</translation>
    </message>
    <message>
        <source>As in 1984: you may pass even if a tile fits.</source>
        <translation>Wie 1984: Du darfst auch freiwillig passen.</translation>
    </message>
    <message>
        <source>Score when the ends make 5, 10, 15 and so on.</source>
        <translation>Punkte, wenn die Enden 5, 10, 15 usw. ergeben.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Other score</source>
        <translation>Anderes Ziel</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Your house rules are set aside: %1.</source>
        <translation>Deine Hausregeln gelten jetzt nicht: %1.</translation>
    </message>
    <message>
        <source>Exactly %1 points wins</source>
        <translation>Genau %1 Punkte siegen</translation>
    </message>
    <message>
        <source>Two teams try to win six hands in a row.</source>
        <translation>Zwei Teams wollen sechs Runden in Folge.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>That score will not work: %1.</source>
        <translation>Dieses Ziel geht nicht: %1.</translation>
    </message>
    <message>
        <source>The pub game: make the ends divide by 5 or 3.</source>
        <translation>Das Pub-Spiel: Enden teilbar durch 5 oder 3.</translation>
    </message>
    <message>
        <source>The winning team scores every pip left.</source>
        <translation>Das Siegerteam erhält alle übrigen Augen.</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesGame</name>
    <message>
        <source>the record needs “deal” or “hands”</source>
        <translation>die Aufzeichnung braucht „deal“ oder „hands“</translation>
    </message>
    <message>
        <source>The hand must open with one of the doubles dealt</source>
        <translation>Die Runde muss mit einem der ausgeteilten Pasche beginnen</translation>
    </message>
    <message>
        <source>The hand must open with %1</source>
        <translation>Die Runde muss mit %1 beginnen</translation>
    </message>
    <message>
        <source>%1 needs an end, A or B</source>
        <translation>%1 braucht ein Ende, A oder B</translation>
    </message>
    <message>
        <source>%1 is not in the player&apos;s hand</source>
        <translation>%1 ist nicht in der Hand des Spielers</translation>
    </message>
    <message>
        <source>%1 does not fit end %2</source>
        <translation>%1 passt nicht an Ende %2</translation>
    </message>
    <message>
        <source>Everyone else has passed, so you must play</source>
        <translation>Alle anderen haben gepasst: Du musst legen</translation>
    </message>
    <message>
        <source>A tile fits, so you must play</source>
        <translation>Ein Stein passt: Du musst legen</translation>
    </message>
    <message>
        <source>The hand must open with a tile, at no end</source>
        <translation>Die Runde muss mit einem Stein ohne Angabe eines Endes beginnen</translation>
    </message>
    <message>
        <source>%1 needs an end, A to D</source>
        <translation>%1 braucht ein Ende, A bis D</translation>
    </message>
    <message>
        <source>End %1 opens once both sides of the spinner are covered</source>
        <translation>Ende %1 öffnet sich, wenn beide Seiten des Kreuzpaschs belegt sind</translation>
    </message>
    <message>
        <source>Only All Fives has an end %1</source>
        <translation>Ein Ende %1 gibt es nur im Fünfer-Domino</translation>
    </message>
    <message>
        <source>You must draw until a tile fits</source>
        <translation>Du musst ziehen, bis ein Stein passt</translation>
    </message>
    <message>
        <source>The boneyard is empty</source>
        <translation>Der Vorrat ist leer</translation>
    </message>
    <message>
        <source>Nobody draws under these rules</source>
        <translation>Nach diesen Regeln wird nicht gezogen</translation>
    </message>
    <message>
        <source>The hand is over; the next must be dealt</source>
        <translation>Die Runde ist vorbei; die nächste muss ausgeteilt werden</translation>
    </message>
    <message>
        <source>The hand is not over yet</source>
        <translation>Die Runde ist noch nicht vorbei</translation>
    </message>
    <message>
        <source>Without a spinner there is no end %1</source>
        <translation>Ohne Kreuzpasch gibt es kein Ende %1</translation>
    </message>
    <message>
        <source>You must draw a tile before you pass</source>
        <translation>Du musst einen Stein ziehen, bevor du passt</translation>
    </message>
    <message>
        <source>The last two tiles stay in the boneyard</source>
        <translation>Die letzten zwei Steine bleiben im Vorrat</translation>
    </message>
    <message>
        <source>You may draw only one tile in a turn</source>
        <translation>Du darfst je Zug nur einen Stein ziehen</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesNarrator</name>
    <message>
        <source>You drew %1</source>
        <translation>Du ziehst %1</translation>
    </message>
    <message>
        <source>Click a bright tile to lay it next to the same number. Or press its key, then Enter.</source>
        <translation>Klicke auf einen hellen Stein, um ihn an dieselbe Zahl zu legen. Oder drücke seine Taste, dann Enter.</translation>
    </message>
    <message>
        <source>You score when the ends add up to 5, 10, 15 and so on. A double counts both halves.</source>
        <translation>Du punktest, wenn die Enden 5, 10, 15 und so weiter ergeben. Ein Pasch zählt mit beiden Hälften.</translation>
    </message>
    <message>
        <source>Be the first to lay all your tiles. If nobody can play, the fewest pips win.</source>
        <translation>Wer zuerst alle Steine legt, gewinnt. Kann niemand mehr, gewinnen die wenigsten Augen.</translation>
    </message>
    <message>
        <source>You can drag your tiles into any order, or press G to sort them.</source>
        <translation>Du kannst deine Steine mit der Maus umstellen oder mit G sortieren.</translation>
    </message>
    <message>
        <source>You score when the two ends add up to a total that divides by five or by three.</source>
        <translation>Du punktest, wenn die Summe der beiden Enden durch fünf oder drei teilbar ist.</translation>
    </message>
    <message>
        <source>You need exactly %1 points. A play that would go past scores nothing.</source>
        <translation>Du brauchst genau %1 Punkte. Ein Zug, der darüber führt, zählt nicht.</translation>
    </message>
    <message>
        <source>Win hands in a row. If the other side wins one, the score goes back to nothing.</source>
        <translation>Gewinne Runden in Folge. Gewinnt die andere Seite eine, geht es zurück auf null.</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesReplayLayer</name>
    <message>
        <source>Hide hands</source>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>In a replay, show or hide every hand</source>
        <translation>In einer Wiederholung alle Steine zeigen oder verdecken</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play This Deal &amp;Again</source>
        <translation>Dieses Spiel &amp;noch einmal spielen</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Andere Seite</translation>
    </message>
    <message>
        <source>Play from the O&amp;ther Side</source>
        <translation>Von der &amp;anderen Seite spielen</translation>
    </message>
    <message>
        <source>Show hands</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Show All Hands in a Repla&amp;y</source>
        <translation>Alle &amp;Hände in der Wiederholung zeigen</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesResultLayer</name>
    <message>
        <source>Next hand</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Another hand</source>
        <translation>Noch eine Runde</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>Noch eine Partie</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesTableLayer</name>
    <message>
        <source>Choose the rules and the players</source>
        <translation>Regeln und Spieler wählen</translation>
    </message>
    <message>
        <source>The list of this hand&apos;s moves</source>
        <translation>Die Liste der Züge dieser Runde</translation>
    </message>
    <message>
        <source>&amp;List of Moves</source>
        <translation>&amp;Zugliste</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The score sheet</source>
        <translation>Der Punktezettel</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>P&amp;unktezettel</translation>
    </message>
    <message>
        <source>Take back your turn, unless hands are covered</source>
        <translation>Deinen Zug zurücknehmen, außer bei verdeckten Händen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::HousePage</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Eine Hausregel</translation>
    </message>
    <message>
        <source>The usual rule</source>
        <translation>Die übliche Regel</translation>
    </message>
    <message>
        <source>Give them a name</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>These rules do not go together: %1.</source>
        <translation>Diese Regeln passen nicht zusammen: %1.</translation>
    </message>
    <message>
        <source>What do you call these rules?</source>
        <translation>Wie heißen diese Regeln?</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>Please change a rule</source>
        <translation>Bitte ändere eine Regel</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Back to the usual rules</source>
        <translation>Übliche Regeln</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::LineGuide</name>
    <message>
        <source>Scores %1</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>Keine Punkte</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Ende %1</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Zeigt %1</translation>
    </message>
    <message>
        <source>%1 is too many</source>
        <translation>%1 ist zu viel</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::SeatPage</name>
    <message>
        <source>Seat %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Wer sitzt hier?</translation>
    </message>
    <message>
        <source>A person at this computer.</source>
        <translation>Ein Mensch an diesem Computer.</translation>
    </message>
    <message>
        <source>Computer. Lays any tile that fits.</source>
        <translation>Computer. Legt irgendeinen Stein an.</translation>
    </message>
    <message>
        <source>Computer. Plays sensibly.</source>
        <translation>Computer. Spielt vernünftig.</translation>
    </message>
    <message>
        <source>Computer. Thinks ahead, but never peeks.</source>
        <translation>Computer. Denkt voraus, spickt aber nie.</translation>
    </message>
    <message>
        <source>Which portrait?</source>
        <translation>Welches Porträt?</translation>
    </message>
    <message>
        <source>Portrait %1</source>
        <translation>Porträt %1</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::SheetLayer</name>
    <message>
        <source>Earlier</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Vor</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::TurnInput</name>
    <message>
        <source>Show my tiles</source>
        <translation>Meine Steine zeigen</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Tipp: %1</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::Viewpoint</name>
    <message>
        <source>Show your tiles first</source>
        <translation>Lass dir erst deine Steine zeigen</translation>
    </message>
</context>
<context>
    <name>parlour::golf::CourseLayer</name>
    <message>
        <source>Map</source>
        <translation>Lageplan</translation>
    </message>
    <message>
        <source>Opens the coach</source>
        <translation>Öffnet den Trainer</translation>
    </message>
    <message>
        <source>Play hole %1</source>
        <translation>Loch %1 spielen</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Back to hole %1</source>
        <translation>Zurück zu Loch %1</translation>
    </message>
    <message>
        <source>Coach for hole %1</source>
        <translation>Trainer für Loch %1</translation>
    </message>
    <message>
        <source>Coach for a hole</source>
        <translation>Trainer für ein Loch</translation>
    </message>
    <message>
        <source>See a hole</source>
        <translation>Loch ansehen</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfChooser</name>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>What would you like?</source>
        <translation>Was möchtest du spielen?</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>Clear all seven columns.</source>
        <translation>Räume alle sieben Spalten ab.</translation>
    </message>
    <message>
        <source>Nine holes</source>
        <translation>Neun Löcher</translation>
    </message>
    <message>
        <source>The same cards for everyone.</source>
        <translation>Dieselben Karten für alle.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>See the computer play.</source>
        <translation>Der Computer spielt dir vor.</translation>
    </message>
    <message>
        <source>Which rules?</source>
        <translation>Welche Regeln?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n point(s)</source>
        <translation>
            <numerusform>Par ist %n Punkt</numerusform>
            <numerusform>Par sind %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>It may be impossible</source>
        <translation>Vielleicht unlösbar</translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation>Es ist lösbar</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Any, even impossible</source>
        <translation>Auch unlösbare</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Nine deals. Aim for a low total.</source>
        <translation>Neun Spiele. Wenige Punkte sind gut.</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Nine holes of different shapes, for a medal.</source>
        <translation>Neun Löcher in vielen Formen, um eine Medaille.</translation>
    </message>
    <message>
        <source>Which course?</source>
        <translation>Welcher Platz?</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Bestwert: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>Tagesspiel</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfGame</name>
    <message>
        <source>Column %1 is empty</source>
        <translation>Spalte %1 ist leer</translation>
    </message>
    <message>
        <source>This hole is over</source>
        <translation>Dieses Loch ist zu Ende</translation>
    </message>
    <message>
        <source>This hole is not over yet</source>
        <translation>Dieses Loch ist noch nicht zu Ende</translation>
    </message>
    <message>
        <source>This game is not a round</source>
        <translation>Diese Partie ist keine Runde</translation>
    </message>
    <message numerus="yes">
        <source>This board is in mid-game, with %n card(s) gone.</source>
        <translation>
            <numerusform>Diese Auslage ist angespielt: %n Karte ist weg.</numerusform>
            <numerusform>Diese Auslage ist angespielt: %n Karten sind weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under these rules nothing fits on a king</source>
        <translation>Nach diesen Regeln passt nichts auf einen König</translation>
    </message>
    <message>
        <source>Under these rules an ace does not fit on a king</source>
        <translation>Nach diesen Regeln passt kein Ass auf einen König</translation>
    </message>
    <message>
        <source>Under these rules a king does not fit on an ace</source>
        <translation>Nach diesen Regeln passt kein König auf ein Ass</translation>
    </message>
    <message>
        <source>The %1 is not one higher or lower than the %2</source>
        <translation>%1 ist nicht eins höher oder tiefer als %2</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfHelp</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show a hint; press it again to make the move</source>
        <translation>Einen Tipp zeigen; nochmals drücken macht den Zug</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>While “Cannot be won” shows: go back to where it could be won</source>
        <translation>Bei „Nicht zu gewinnen“: zurück, bis es zu gewinnen ist</translation>
    </message>
    <message>
        <source>Go &amp;Back to Where It Could Be Won (Peeks at the Stock)</source>
        <translation>&amp;Zurück, bis es zu gewinnen ist (spickt in den Talon)</translation>
    </message>
    <message>
        <source>&amp;Show Me the Solution (Peeks at the Stock)</source>
        <translation>&amp;Lösung zeigen (spickt in den Talon)</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfNarrator</name>
    <message numerus="yes">
        <source>Played the %1: %n in a row!</source>
        <translation>
            <numerusform>%1 gelegt: %n in Folge!</numerusform>
            <numerusform>%1 gelegt: %n in Folge!</numerusform>
        </translation>
    </message>
    <message>
        <source>Played the %1</source>
        <translation>%1 gelegt</translation>
    </message>
    <message>
        <source>Turned the %1</source>
        <translation>%1 aufgedeckt</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>U takes a move back, and F1 has all the rules.</source>
        <translation>U nimmt einen Zug zurück, F1 zeigt alle Regeln.</translation>
    </message>
    <message>
        <source>This deal could not be won, even from the start</source>
        <translation>Dieses Spiel war von Anfang an nicht zu gewinnen</translation>
    </message>
    <message>
        <source>The deal can still be won from here</source>
        <translation>Von hier aus kannst du noch gewinnen</translation>
    </message>
    <message numerus="yes">
        <source>Took back %n move(s). From here the deal can be won.</source>
        <translation>
            <numerusform>%n Zug zurückgenommen. Von hier aus kannst du gewinnen.</numerusform>
            <numerusform>%n Züge zurückgenommen. Von hier aus kannst du gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card one higher or lower than the pile, or press its column&apos;s number.</source>
        <translation>Klicke eine Karte an, die eins höher oder tiefer ist als die Ablage.</translation>
    </message>
    <message>
        <source>No card fits. Turn the stock: click it, or press Space.</source>
        <translation>Keine Karte passt. Klicke auf den Talon oder drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Play as many cards in a row as you can, to make the stock last.</source>
        <translation>Lege möglichst viele Karten in Folge, damit der Talon reicht.</translation>
    </message>
    <message>
        <source>Not sure? Press H for a hint. The game is then marked Helped.</source>
        <translation>Unsicher? H gibt einen Tipp. Die Partie gilt dann als „Mit Hilfe“.</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfResultLayer</name>
    <message>
        <source>Next hole</source>
        <translation>Nächstes Loch</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Gleiche Karten</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Scorekarte</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfTableLayer</name>
    <message>
        <source>Start the whole round again?</source>
        <translation>Die ganze Runde neu beginnen?</translation>
    </message>
    <message>
        <source>The scorecard of a round</source>
        <translation>Die Scorekarte einer Runde</translation>
    </message>
    <message>
        <source>Score&amp;card</source>
        <translation>Score&amp;karte</translation>
    </message>
    <message>
        <source>Choose the rules, a round, or easier or harder deals</source>
        <translation>Die Regeln, eine Runde oder leichtere oder schwerere Spiele wählen</translation>
    </message>
    <message>
        <source>Restart this deal, or the whole round</source>
        <translation>Dieses Spiel oder die ganze Runde neu beginnen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Legen</translation>
    </message>
    <message>
        <source>Play that column&apos;s card</source>
        <translation>Die Karte dieser Spalte legen</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Turn the stock, or give up when it is empty</source>
        <translation>Vom Talon aufdecken, oder aufgeben, wenn er leer ist</translation>
    </message>
    <message>
        <source>Choose a column or the stock, and play it</source>
        <translation>Eine Spalte oder den Talon wählen und spielen</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Pfeile, Enter</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message numerus="yes">
        <source>This game starts with %n card(s) already played.</source>
        <translation>
            <numerusform>In dieser Partie ist schon %n Karte gelegt.</numerusform>
            <numerusform>In dieser Partie sind schon %n Karten gelegt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) already played</source>
        <translation>
            <numerusform>%n Karte schon gelegt</numerusform>
            <numerusform>%n Karten schon gelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Scorekarte</translation>
    </message>
    <message>
        <source>The stock is empty, but a card still fits.</source>
        <translation>Der Talon ist leer, aber eine Karte passt noch.</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksChooser</name>
    <message>
        <source>Practice, from %1</source>
        <translation>Übung ab %1</translation>
    </message>
    <message>
        <source>From one jack to seven</source>
        <translation>Von einem bis sieben</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Two of us</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>See the computer play.</source>
        <translation>Der Computer spielt dir vor.</translation>
    </message>
    <message>
        <source>Plenty of time.</source>
        <translation>Reichlich Zeit.</translation>
    </message>
    <message>
        <source>Enough time, if you plan.</source>
        <translation>Genug Zeit, wenn du planst.</translation>
    </message>
    <message>
        <source>Hardly a moment to spare.</source>
        <translation>Kaum ein Moment zu verlieren.</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>Wie schnell?</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>There is no clock. Find a short route.</source>
        <translation>Ohne Uhr. Finde einen kurzen Weg.</translation>
    </message>
    <message>
        <source>Practise a level</source>
        <translation>Eine Stufe üben</translation>
    </message>
    <message>
        <source>No, a full game</source>
        <translation>Nein, ganzes Spiel</translation>
    </message>
    <message>
        <source>As in 1984: one grab for each level, from 1 to 7.</source>
        <translation>Wie 1984: ein Griff je Stufe, von 1 bis 7.</translation>
    </message>
    <message>
        <source>Clear the floor in ones, then in twos, and so on.</source>
        <translation>Alle sieben: erst einzeln, dann zu zweit und so fort.</translation>
    </message>
    <message>
        <source>Practice, from stage %1</source>
        <translation>Übung ab Etappe %1</translation>
    </message>
    <message>
        <source>Three balls, three laps</source>
        <translation>3 Bälle, 3 Runden</translation>
    </message>
    <message>
        <source>Five tricks and three balls. How far can you get?</source>
        <translation>Fünf Tricks, drei Bälle. Wie weit kommst du?</translation>
    </message>
    <message>
        <source>Two people race through Playground, a bounce each in turn.</source>
        <translation>Zwei spielen Schulhof um die Wette, immer abwechselnd.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Race the computer through Playground, a bounce each in turn.</source>
        <translation>Spiele Schulhof gegen den Computer, immer abwechselnd.</translation>
    </message>
    <message>
        <source>Practise a stage</source>
        <translation>Eine Etappe üben</translation>
    </message>
    <message>
        <source>How good is the rival?</source>
        <translation>Wie gut ist der Gegner?</translation>
    </message>
    <message>
        <source>Game to watch</source>
        <translation>Zuschauen bei</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksGame</name>
    <message>
        <source>the record needs “deal” or a throw</source>
        <translation>die Aufzeichnung braucht „deal“ oder einen Wurf</translation>
    </message>
    <message>
        <source>The jacks and the ball need eight different cells of the floor, and some time</source>
        <translation>Die Jacks und der Ball brauchen acht verschiedene Felder des Bodens und etwas Zeit</translation>
    </message>
    <message>
        <source>Tick %1 is too soon after the last move</source>
        <translation>Takt %1 folgt zu früh auf den letzten Zug</translation>
    </message>
    <message>
        <source>The ball lands at tick %1</source>
        <translation>Der Ball landet bei Takt %1</translation>
    </message>
    <message>
        <source>The hand cannot go through the wall</source>
        <translation>Die Hand kann nicht durch die Wand</translation>
    </message>
    <message>
        <source>Throw the jacks first</source>
        <translation>Wirf zuerst die Jacks</translation>
    </message>
    <message>
        <source>Bounce the ball first</source>
        <translation>Prelle zuerst den Ball</translation>
    </message>
    <message>
        <source>The ball is still in the air</source>
        <translation>Der Ball ist noch in der Luft</translation>
    </message>
    <message>
        <source>This throw does not suit stage %1 of Fancies</source>
        <translation>Dieser Wurf passt nicht zu Etappe %1 der Tricks</translation>
    </message>
    <message>
        <source>Only Fancies has such a throw</source>
        <translation>So einen Wurf gibt es nur bei den Tricks</translation>
    </message>
    <message>
        <source>The trick needs free cells of the floor, a number of jacks that can be taken, and a low bounce that fits within the flight</source>
        <translation>Der Trick braucht freie Felder, eine mögliche Zahl von Jacks und ein flaches Prellen, das in die Flugzeit passt</translation>
    </message>
    <message>
        <source>Only Fancies has a low bounce</source>
        <translation>Flach geprellt wird nur bei den Tricks</translation>
    </message>
    <message>
        <source>In Fancies the throw says how long the ball stays up</source>
        <translation>Bei den Tricks legt der Wurf fest, wie lange der Ball fliegt</translation>
    </message>
    <message>
        <source>This player has jacks left on the floor, so the next move is “resume”</source>
        <translation>Dieser Spieler hat noch Jacks am Boden, also ist der nächste Zug „resume“</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksLessonLayer</name>
    <message>
        <source>New stage: %1</source>
        <translation>Neue Etappe: %1</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Werfen</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksNarrator</name>
    <message>
        <source>Avoid the jack %1</source>
        <comment>such as 1 left, 2 up</comment>
        <translation>Meide den Jack: %1</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksPromptLayer</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksResultLayer</name>
    <message>
        <source>A new best score!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksScoresLayer</name>
    <message>
        <source>Best scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Es gibt noch keine Rekorde.</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksTableLayer</name>
    <message>
        <source>Best score %L1</source>
        <translation>Rekord: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::progress::GamesLayer</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number or a player&apos;s name. Leave it empty to see every game.</source>
        <translation>Gib die Nummer eines Spiels oder einen Namen ein. Lass das Feld leer, um alle Spiele zu sehen.</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Mit Stern</translation>
    </message>
    <message>
        <source>Star removed</source>
        <translation>Stern entfernt</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games will be listed here.</source>
        <translation>Hier werden deine Spiele stehen.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Kein Spiel passt dazu.</translation>
    </message>
    <message>
        <source>Choose a game to see it again.</source>
        <translation>Wähle ein Spiel, um es anzusehen.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>parlour::progress::PlayersLayer</name>
    <message>
        <source>Against each other</source>
        <translation>Gegeneinander</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ProgressScreen</name>
    <message>
        <source>All ways to play</source>
        <translation>Alle Spielarten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Spielart</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medaillen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Dein Verlauf lässt sich gerade nicht lesen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Delete these games?</source>
        <translation>Diese Spiele löschen?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>All your past games of “%1: %2” will be deleted for good, whatever the list is filtered by. So will their daily results. You keep your medals.</source>
        <translation>Alle deine bisherigen Spiele von „%1: %2“ werden endgültig gelöscht, egal wie die Liste gefiltert ist. Ihre Tagesergebnisse auch. Deine Medaillen behältst du.</translation>
    </message>
    <message>
        <source>De&amp;lete These Games…</source>
        <translation>Diese Spiele &amp;löschen…</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ResultNews</name>
    <message>
        <source>Your best result so far!</source>
        <translation>Dein bisher bestes Ergebnis!</translation>
    </message>
    <message>
        <source>Your best result so far! Before: %1.</source>
        <translation>Dein bisher bestes Ergebnis! Vorher: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row, your most so far!</source>
        <translation>
            <numerusform>%n Sieg in Folge, so viele wie nie!</numerusform>
            <numerusform>%n Siege in Folge, so viele wie nie!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>%n Sieg in Folge!</numerusform>
            <numerusform>%n Siege in Folge!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new medal(s) on your shelf!</source>
        <translation>
            <numerusform>%n neue Medaille in deinem Regal!</numerusform>
            <numerusform>%n neue Medaillen in deinem Regal!</numerusform>
        </translation>
    </message>
    <message>
        <source>New medal: %1</source>
        <translation>Neue Medaille: %1</translation>
    </message>
    <message>
        <source>New medals: %1 and %2</source>
        <translation>Neue Medaillen: %1 und %2</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ResultsLayer</name>
    <message>
        <source>You have won %L1 of %L2</source>
        <translation>%L1 von %L2 gewonnen</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Siege mit Hilfe</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Best result</source>
        <translation>Bestes Ergebnis</translation>
    </message>
    <message>
        <source>An unfinished game counts as a loss until you finish it from History. Practice games do not count.</source>
        <translation>Ein offenes Spiel gilt als verloren, bis du es im Verlauf beendest. Übungsspiele zählen nicht.</translation>
    </message>
    <message>
        <source>Your games will be charted here.</source>
        <translation>Hier erscheinen deine Spiele als Diagramm.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Your results will be shown here. Practice games do not count.</source>
        <translation>Hier erscheinen deine Ergebnisse. Übungsspiele zählen nicht.</translation>
    </message>
    <message>
        <source>The coach goes through your latest games and marks your choices. The best choice every time is 100%. Luck plays no part in it.</source>
        <translation>Der Trainer bewertet deine Entscheidungen in den letzten Spielen. Immer die beste Wahl ergibt 100&#xa0;%. Glück spielt keine Rolle.</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ShelfLayer</name>
    <message>
        <source>Earned on %1</source>
        <translation>Verdient am %1</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>Noch nicht verdient</translation>
    </message>
    <message numerus="yes">
        <source>You have earned %L1 of %Ln medal(s).</source>
        <translation>
            <numerusform>Du hast %L1 von %Ln Medaille verdient.</numerusform>
            <numerusform>Du hast %L1 von %Ln Medaillen verdient.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Helped and practice games earn no medals.</source>
        <translation>Spiele mit Hilfe und Übungsspiele bringen keine Medaillen.</translation>
    </message>
</context>
</TS>
