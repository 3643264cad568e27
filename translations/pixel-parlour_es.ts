<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutText</name>
    <message>
        <source>Type-in BASIC games of the 1980s, written anew.</source>
        <translation>Juegos en BASIC de los listados de los años 80, escritos de nuevo.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>A past game cannot be used (%1). It is kept as %2.</source>
        <translation>No se puede usar una partida anterior (%1). Se conserva como %2.</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>this is not an exported history</source>
        <translation>esto no es un historial exportado</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to %1.</source>
        <translation>
            <numerusform>Se ha exportado %Ln partida a %1.</numerusform>
            <numerusform>Se han exportado %Ln partidas a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot be read.</source>
        <translation>
            <numerusform>Se ha omitido %Ln partida ilegible.</numerusform>
            <numerusform>Se han omitido %Ln partidas ilegibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your history.</source>
        <translation>
            <numerusform>Se ha añadido %Ln partida a tu historial.</numerusform>
            <numerusform>Se han añadido %Ln partidas a tu historial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It already had %Ln game(s) from this file.</source>
        <translation>
            <numerusform>Ya tenía %Ln partida de este archivo.</numerusform>
            <numerusform>Ya tenía %Ln partidas de este archivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) that cannot be used (%1).</source>
        <translation>
            <numerusform>Se ha saltado %Ln línea inservible (%1).</numerusform>
            <numerusform>Se han saltado %Ln líneas inservibles (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>el texto no está en UTF-8</translation>
    </message>
    <message>
        <source>this is a database; import the file that Export History makes of it</source>
        <translation>esto es una base de datos; importa el archivo que crea «Exportar historial»</translation>
    </message>
</context>
<context>
    <name>Batch</name>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>%1 is playing</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Click a jack to walk there, or step with the arrow keys</source>
        <translation>Haz clic en una matatena para ir allí, o avanza con las flechas</translation>
    </message>
    <message>
        <source>Bounces in %1 s</source>
        <translation>Bota en %1 s</translation>
    </message>
    <message>
        <source>Double points</source>
        <translation>Puntos dobles</translation>
    </message>
    <message numerus="yes">
        <source>Better: %n step(s)</source>
        <translation>
            <numerusform>Mejor: %n paso</numerusform>
            <numerusform>Mejor: %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played: %n step(s)</source>
        <translation>
            <numerusform>Jugado: %n paso</numerusform>
            <numerusform>Jugado: %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n step(s)</source>
        <translation>
            <numerusform>Tú: %n paso</numerusform>
            <numerusform>Tú: %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Now click the ring to bounce</source>
        <translation>Haz clic en el aro para botar</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Column %1, playable</source>
        <translation>Columna %1, se puede jugar</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message numerus="yes">
        <source>Column %1, under %n card(s)</source>
        <translation>
            <numerusform>Columna %1, bajo %n carta</numerusform>
            <numerusform>Columna %1, bajo %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), face down</source>
        <translation>
            <numerusform>%n carta, boca abajo</numerusform>
            <numerusform>%n cartas, boca abajo</numerusform>
        </translation>
    </message>
    <message>
        <source>Pile, on top of: %1</source>
        <translation>Pila, encima de: %1</translation>
    </message>
    <message>
        <source>Stock: %1</source>
        <translation>Mazo: %1</translation>
    </message>
    <message>
        <source>This is the card to play next</source>
        <translation>Esta es la carta que toca jugar</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>%1 is not a card</source>
        <translation>%1 no es una carta</translation>
    </message>
    <message>
        <source>%1 is already on line %2</source>
        <translation>%1 ya está en la línea %2</translation>
    </message>
    <message>
        <source>the board lacks %1</source>
        <translation>en el tablero falta: %1</translation>
    </message>
    <message>
        <source>too long: a board may have %1 characters at most</source>
        <translation>demasiado largo: un tablero admite %1 caracteres como máximo</translation>
    </message>
    <message>
        <source>a board has only seven columns</source>
        <translation>un tablero solo tiene siete columnas</translation>
    </message>
    <message>
        <source>there is more after the first board</source>
        <translation>hay algo más después del primer tablero</translation>
    </message>
    <message>
        <source>these cards stand apart from the board</source>
        <translation>estas cartas están separadas del tablero</translation>
    </message>
    <message>
        <source>the board is cut short: it has %1 of its seven columns. An empty column is a blank line or a lone colon</source>
        <translation>el tablero está cortado: tiene %1 de sus siete columnas. Una columna vacía es una línea en blanco o solo dos puntos</translation>
    </message>
    <message>
        <source>it is not clear which blank lines are empty columns; write each empty column as a lone colon</source>
        <translation>no está claro qué líneas en blanco son columnas vacías; escribe solo dos puntos por cada columna vacía</translation>
    </message>
    <message numerus="yes">
        <source>it may have %n card(s) at most, not %1</source>
        <translation>
            <numerusform>puede tener %n carta como máximo, no %1</numerusform>
            <numerusform>puede tener %n cartas como máximo, no %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the board is cut short: it lacks %1</source>
        <translation>el tablero está cortado: falta %1</translation>
    </message>
    <message>
        <source>a board needs one “Foundations:” line with one card, and one “Talon:” line at most</source>
        <translation>un tablero necesita una línea «Foundations:» con una carta y, como máximo, una línea «Talon:»</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>diez</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de tréboles</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de diamantes</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de corazones</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de picas</translation>
    </message>
    <message>
        <source>A</source>
        <comment>on an ace</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>J</source>
        <comment>on a jack</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>on a queen</comment>
        <translation>Q</translation>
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
        <translation>no existe el juego %1; elige entre %2</translation>
    </message>
</context>
<context>
    <name>ChallengeCommands</name>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Copiar un r&amp;eto</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message>
        <source>Copy a challenge for a friend, once the game is over</source>
        <translation>Copiar un reto para alguien, al acabar la partida</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Your friends see it on the challenges that you send.</source>
        <translation>Tus amigos lo verán en los retos que envíes.</translation>
    </message>
    <message>
        <source>&amp;Name on Challenges…</source>
        <translation>&amp;Nombre en los retos…</translation>
    </message>
    <message>
        <source>The challenge is copied. Paste it into a message to a friend.</source>
        <translation>El reto está copiado. Pégalo en un mensaje a un amigo.</translation>
    </message>
    <message>
        <source>Your score goes with it.</source>
        <translation>Incluye tu resultado.</translation>
    </message>
    <message>
        <source>A score goes with it only if you finish without help.</source>
        <translation>Solo incluye un resultado si terminas sin ayuda.</translation>
    </message>
    <message>
        <source>You can add your name in the Edit menu.</source>
        <translation>Puedes añadir tu nombre en el menú Editar.</translation>
    </message>
    <message>
        <source>This game cannot be a challenge</source>
        <translation>Esta partida no puede ser un reto</translation>
    </message>
</context>
<context>
    <name>ChallengeFault</name>
    <message>
        <source>the challenge is cut short; copy the whole line</source>
        <translation>el reto está cortado; copia la línea entera</translation>
    </message>
    <message>
        <source>the challenge has %1 twice</source>
        <translation>el reto tiene %1 dos veces</translation>
    </message>
    <message>
        <source>%1 is not a score</source>
        <translation>%1 no es un resultado</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 no es una fecha</translation>
    </message>
    <message>
        <source>the challenge names no deal; copy the whole line</source>
        <translation>el reto no indica ningún reparto; copia la línea entera</translation>
    </message>
    <message>
        <source>the challenge has no seat for you</source>
        <translation>el reto no tiene asiento para ti</translation>
    </message>
    <message>
        <source>this is not the daily game of %1</source>
        <translation>esta no es la partida del día %1</translation>
    </message>
    <message>
        <source>nobody can score %1 in this game</source>
        <translation>nadie puede obtener %1 en esta partida</translation>
    </message>
    <message>
        <source>this deal has no number, and writing it out would give it away</source>
        <translation>este reparto no tiene número, y escribirlo entero lo revelaría</translation>
    </message>
    <message>
        <source>the challenge has %1, which is unknown here; it is damaged, or from a later version</source>
        <translation>el reto tiene %1, que aquí no se conoce; está dañado o es de una versión posterior</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>La mejor elección</translation>
    </message>
    <message>
        <source>A good choice</source>
        <translation>Una buena elección</translation>
    </message>
    <message>
        <source>A small mistake</source>
        <translation>Un error pequeño</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>A big mistake</source>
        <translation>Un error grave</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que repasar</translation>
    </message>
    <message>
        <source>Checking %1 of %2</source>
        <translation>Revisando %1 de %2</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Precisión %1</translation>
    </message>
    <message>
        <source>You had no real choice to make.</source>
        <translation>No tuviste nada que decidir.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>No cometiste errores.</translation>
    </message>
    <message>
        <source>You played well.</source>
        <translation>Jugaste bien.</translation>
    </message>
    <message>
        <source>You played fairly well.</source>
        <translation>Jugaste bastante bien.</translation>
    </message>
    <message>
        <source>Your mistakes made a big difference.</source>
        <translation>Tus errores pesaron mucho.</translation>
    </message>
    <message>
        <source>Each choice is judged only on what you could know at the time.</source>
        <translation>Cada decisión se juzga solo por lo que podías saber.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Find a better way, and play it on the table. Anything nearly as good as the best will do.</source>
        <translation>Busca algo mejor y juégalo en la mesa. Basta con que sea casi tan bueno como lo mejor.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>That is what you did in the game. Try something else.</source>
        <translation>Eso es lo que hiciste en la partida. Prueba otra cosa.</translation>
    </message>
    <message>
        <source>There is something better than that. Try again, or ask to be shown.</source>
        <translation>Hay algo mejor. Inténtalo otra vez o pide verlo.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>¡Eso es!</translation>
    </message>
    <message>
        <source>Good enough!</source>
        <translation>¡Vale!</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Coste: %1</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1 has no board to print</source>
        <translation>%1 no tiene tablero que mostrar</translation>
    </message>
    <message>
        <source>the game is over, so there is no move to hint at</source>
        <translation>la partida ha terminado, así que no hay jugada que proponer</translation>
    </message>
    <message>
        <source>%1 has no solver</source>
        <translation>%1 no tiene solucionador</translation>
    </message>
    <message>
        <source>%1 has no coach</source>
        <translation>%1 no tiene entrenador</translation>
    </message>
</context>
<context>
    <name>CornerPanels</name>
    <message numerus="yes">
        <source>Boneyard: %n tile(s)</source>
        <translation>
            <numerusform>Pozo: %n ficha</numerusform>
            <numerusform>Pozo: %n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Boneyard: %1</source>
        <translation>Pozo: %1</translation>
    </message>
    <message>
        <source>Ends now: %1</source>
        <translation>Suman %1</translation>
    </message>
    <message>
        <source>The ends would add up to</source>
        <translation>Los extremos sumarían</translation>
    </message>
    <message>
        <source>The ends add up to</source>
        <translation>Los extremos suman</translation>
    </message>
    <message>
        <source>Ends now</source>
        <translation>Suman</translation>
    </message>
    <message>
        <source>Unseen tiles with each number</source>
        <translation>Fichas sin ver por número</translation>
    </message>
    <message>
        <source>Unseen tiles</source>
        <translation>Fichas sin ver</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen tile(s) with a %1</source>
        <translation>
            <numerusform>%n ficha sin ver con un %1</numerusform>
            <numerusform>%n fichas sin ver con un %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Would be: %1</source>
        <translation>Sumarían %1</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Sumarían</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día de racha</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>a deal is a whole number from 1 to %1, not %2</source>
        <translation>un reparto es un número entero de 1 a %1, no %2</translation>
    </message>
    <message>
        <source>there is no deal %1: ours run from 1 to %2, and from %3 on PySolFC&apos;s numbers are not ours</source>
        <translation>no existe el reparto %1: los nuestros van del 1 al %2, y a partir del %3 los números de PySolFC no son los nuestros</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>%1 is not a tile</source>
        <translation>%1 no es una ficha</translation>
    </message>
    <message>
        <source>%1 is dealt twice</source>
        <translation>%1 se reparte dos veces</translation>
    </message>
    <message>
        <source>%1 seats need as many hands, not %2</source>
        <translation>%1 asientos necesitan otras tantas manos, no %2</translation>
    </message>
    <message>
        <source>hand %1</source>
        <translation>mano %1</translation>
    </message>
    <message>
        <source>it should have %1 tiles, not %2</source>
        <translation>debería tener %1 fichas, no %2</translation>
    </message>
    <message>
        <source>boneyard</source>
        <translation>pozo</translation>
    </message>
    <message>
        <source>classic opens with a double, and no hand has one</source>
        <translation>en classic se sale con un doble, y ninguna mano lo tiene</translation>
    </message>
    <message>
        <source>%1 is not a leader; choose a seat from 0 to %2</source>
        <translation>%1 no puede salir; elige un asiento de 0 a %2</translation>
    </message>
</context>
<context>
    <name>DominoesAnalyst</name>
    <message>
        <source>Chance to win the hand</source>
        <translation>Opciones en la mano</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Previous hand</source>
        <translation>Mano anterior</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Otra mano</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Mano %1</translation>
    </message>
    <message>
        <source>The luck was about even.</source>
        <translation>La suerte estuvo repartida.</translation>
    </message>
    <message>
        <source>The boneyard was kind to you.</source>
        <translation>El pozo te favoreció.</translation>
    </message>
    <message>
        <source>The boneyard was against you.</source>
        <translation>El pozo estuvo en tu contra.</translation>
    </message>
    <message>
        <source>The deal was kind to you.</source>
        <translation>El reparto te favoreció.</translation>
    </message>
    <message>
        <source>The deal was against you.</source>
        <translation>El reparto estuvo en tu contra.</translation>
    </message>
    <message>
        <source>At move %1, %2 held %3.</source>
        <translation>En la jugada %1, %2 tenía %3.</translation>
    </message>
    <message>
        <source>%1 was dealt %2.</source>
        <translation>%1 recibió %2.</translation>
    </message>
</context>
<context>
    <name>DominoesChronicler</name>
    <message>
        <source>Domino!</source>
        <translation>¡Dominó!</translation>
    </message>
    <message>
        <source>Win a game of Dominoes against the computer.</source>
        <translation>Gana al ordenador al dominó.</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>Cerrojazo</translation>
    </message>
    <message>
        <source>Lay the tile that blocks a hand, and win that hand.</source>
        <translation>Pon la ficha que cierra una mano, y gana esa mano.</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Matagigantes</translation>
    </message>
    <message>
        <source>Win a full match against an expert.</source>
        <translation>Gana una partida completa contra un experto.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Choca esos cinco</translation>
    </message>
    <message>
        <source>Score 20 or more with one tile in All Fives.</source>
        <translation>Anota 20 o más con una sola ficha en Todos los cincos.</translation>
    </message>
    <message>
        <source>Pegged Out</source>
        <translation>Rey de la taberna</translation>
    </message>
    <message>
        <source>Win a full match of Fives and Threes, the pub game.</source>
        <translation>Gana una partida completa de Cincos y treses, el juego de taberna.</translation>
    </message>
    <message>
        <source>Good Partners</source>
        <translation>Buena pareja</translation>
    </message>
    <message>
        <source>Win a full match of the Latin partnership game.</source>
        <translation>Gana una partida completa del juego latino por parejas.</translation>
    </message>
    <message>
        <source>Six Love</source>
        <translation>Seis a cero</translation>
    </message>
    <message>
        <source>Win a Jamaican match by six hands to none.</source>
        <translation>Gana una partida jamaicana por seis manos a cero.</translation>
    </message>
</context>
<context>
    <name>DominoesIllustrations</name>
    <message>
        <source>No 3 and no 2</source>
        <translation>Ningún 3 y ningún 2</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Roba una ficha</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>The opponents are left with 17 pips</source>
        <translation>A los rivales les quedan 17 puntos</translation>
    </message>
    <message>
        <source>Wins the hand</source>
        <translation>Gana la mano</translation>
    </message>
    <message>
        <source>Scores %1</source>
        <translation>Anota %1</translation>
    </message>
    <message numerus="yes">
        <source>You have %n point(s)</source>
        <translation>
            <numerusform>Tienes %n punto</numerusform>
            <numerusform>Tienes %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>A play worth %1 wins</source>
        <translation>Una jugada que vale %1 gana</translation>
    </message>
    <message>
        <source>A play worth %1 scores nothing</source>
        <translation>Una jugada que vale %1 no puntúa</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Mano %1</translation>
    </message>
    <message>
        <source>The other players are left with 17 pips</source>
        <translation>A los demás les quedan 17 puntos</translation>
    </message>
    <message>
        <source>They do not count</source>
        <translation>No cuentan</translation>
    </message>
    <message numerus="yes">
        <source>The winner scores %n point(s)</source>
        <translation>
            <numerusform>El ganador anota %n punto</numerusform>
            <numerusform>El ganador anota %n puntos</numerusform>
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
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>pasar</translation>
    </message>
    <message>
        <source>It is your last tile</source>
        <translation>Es tu última ficha</translation>
    </message>
    <message>
        <source>It scores %1</source>
        <translation>Anota %1</translation>
    </message>
    <message>
        <source>No other tile fits</source>
        <translation>No casa ninguna otra ficha</translation>
    </message>
    <message>
        <source>The hand is over</source>
        <translation>La mano ha terminado</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Nada casa</translation>
    </message>
    <message>
        <source>It opens the hand</source>
        <translation>Abre la mano</translation>
    </message>
    <message>
        <source>It wins most often in trial games</source>
        <translation>Es la que más gana en manos de prueba</translation>
    </message>
    <message>
        <source>The next player cannot win from it</source>
        <translation>El siguiente no puede ganar con ella</translation>
    </message>
    <message>
        <source>The next player cannot score from it</source>
        <translation>El siguiente no podrá anotar</translation>
    </message>
    <message>
        <source>The next player can score %1 at most</source>
        <translation>El siguiente anota %1 como mucho</translation>
    </message>
    <message>
        <source>It blocks the hand</source>
        <translation>Cierra la mano</translation>
    </message>
    <message>
        <source>It leaves only numbers that %1 lacks</source>
        <translation>Solo deja números que %1 no tiene</translation>
    </message>
    <message>
        <source>It leaves a %1, which %2 lacks</source>
        <translation>Deja un %1, que %2 no tiene</translation>
    </message>
    <message>
        <source>It leaves no %1, which your partner lacks</source>
        <translation>No deja ningún %1, que tu pareja no tiene</translation>
    </message>
    <message>
        <source>Only you can play on the %1 that it leaves</source>
        <translation>Solo tú puedes jugar en el %1 que deja</translation>
    </message>
    <message>
        <source>A double is the hardest tile to lay later</source>
        <translation>Un doble cuesta más de colocar luego</translation>
    </message>
    <message>
        <source>It leaves an end for your %1</source>
        <translation>Deja un extremo para tu %1</translation>
    </message>
    <message numerus="yes">
        <source>It leaves ends that %n of your tiles fit</source>
        <translation>
            <numerusform>Después casa %n ficha tuya</numerusform>
            <numerusform>Después casan %n fichas tuyas</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps your last tile with a %1</source>
        <translation>Conservas tu última ficha con un %1</translation>
    </message>
    <message>
        <source>The next player cannot follow it</source>
        <translation>El siguiente no puede jugar</translation>
    </message>
    <message>
        <source>Few tiles can help the next player</source>
        <translation>Pocas fichas le sirven al siguiente</translation>
    </message>
    <message>
        <source>It leaves a %1, which your partner has played</source>
        <translation>Deja un %1, que tu pareja ha jugado</translation>
    </message>
    <message numerus="yes">
        <source>It gets rid of %n pip(s)</source>
        <translation>
            <numerusform>Te quitas %n punto</numerusform>
            <numerusform>Te quitas %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Well chosen</source>
        <translation>Bien elegido</translation>
    </message>
    <message>
        <source>%1 is about as good.</source>
        <translation>%1 es casi igual.</translation>
    </message>
    <message>
        <source>A close choice</source>
        <translation>Elección reñida</translation>
    </message>
    <message numerus="yes">
        <source>No simple rule shows it, but in trial games %1 did about %n point(s) better than %2.</source>
        <translation>
            <numerusform>No hay una regla sencilla, pero en partidas de prueba %1 dio %n punto más que %2.</numerusform>
            <numerusform>No hay una regla sencilla, pero en partidas de prueba %1 dio unos %n puntos más que %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No simple rule shows it, but %1 won the hand in %3% of trial games, and %2 in %4%.</source>
        <translation>No hay una regla sencilla, pero %1 ganó la mano en el %3 % de las pruebas, y %2 en el %4 %.</translation>
    </message>
    <message>
        <source>No simple rule shows it, but in trial games %1 did better than %2.</source>
        <translation>No hay una regla sencilla, pero en partidas de prueba %1 fue mejor que %2.</translation>
    </message>
    <message>
        <source>A weaker move</source>
        <translation>Jugada más floja</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1 % de opción</translation>
    </message>
    <message>
        <source>Missed the win</source>
        <translation>Victoria perdida</translation>
    </message>
    <message>
        <source>%1 scores %2, which wins the match at once.</source>
        <translation>%1 anota %2 y gana la partida en el acto.</translation>
    </message>
    <message>
        <source>Went too far</source>
        <translation>Te pasaste</translation>
    </message>
    <message>
        <source>%2 would take you past the target, so it scores nothing. %1 scores %3 and stays within it.</source>
        <translation>Con %2 te pasas de la meta, así que no anota nada. %1 anota %3 sin pasarse.</translation>
    </message>
    <message>
        <source>Missed points</source>
        <translation>Puntos perdidos</translation>
    </message>
    <message>
        <source>Risked the match</source>
        <translation>Partida en riesgo</translation>
    </message>
    <message>
        <source>After %2, the right tile wins the match for %3. After %1, no tile does.</source>
        <translation>Tras %2, %3 gana la partida si tiene la ficha justa. Tras %1, ninguna le sirve.</translation>
    </message>
    <message>
        <source>Offered points</source>
        <translation>Puntos regalados</translation>
    </message>
    <message>
        <source>After %2, %3 could score as much as %4. After %1, %3 cannot score.</source>
        <translation>Tras %2, %3 podría anotar hasta %4. Tras %1, %3 no puede anotar.</translation>
    </message>
    <message>
        <source>After %2, %3 could score as much as %4. After %1, the most is %5.</source>
        <translation>Tras %2, %3 podría anotar hasta %4. Tras %1, %5 como mucho.</translation>
    </message>
    <message>
        <source>After %2, %3 could score with any of %4 unseen tiles. %1 cuts that to %5.</source>
        <translation>Tras %2, %3 podría anotar con %4 de las fichas ocultas. Tras %1, solo con %5.</translation>
    </message>
    <message>
        <source>Gave a way out</source>
        <translation>Diste una salida</translation>
    </message>
    <message>
        <source>%1 leaves only numbers on which %3 was stuck before. %2 gives %3 another number to play on.</source>
        <translation>%1 solo deja números en los que %3 ya se atascó. %2 le da a %3 otro número donde jugar.</translation>
    </message>
    <message>
        <source>Missed a weak spot</source>
        <translation>Punto débil</translation>
    </message>
    <message>
        <source>%3 was stuck on a %4 before, so leave a %4 at an end. %1 does that, and %2 does not.</source>
        <translation>%3 ya se atascó en un %4, así que deja un %4 en un extremo. %1 lo hace, y %2 no.</translation>
    </message>
    <message>
        <source>Shut partner out</source>
        <translation>Pareja bloqueada</translation>
    </message>
    <message>
        <source>Your partner was stuck on a %3 before, and %2 leaves a %3 at an end. %1 does not.</source>
        <translation>Tu pareja ya se atascó en un %3, y %2 deja un %3 en un extremo. %1 no lo hace.</translation>
    </message>
    <message>
        <source>Gave up your end</source>
        <translation>Extremo cedido</translation>
    </message>
    <message>
        <source>Nobody else has a %3 left. %1 leaves a %3 at an end, which saves a move for you. %2 does not.</source>
        <translation>Nadie más tiene un %3. %1 deja un %3 en un extremo y te reserva una jugada. %2 no lo hace.</translation>
    </message>
    <message>
        <source>Made it easy</source>
        <translation>Demasiado fácil</translation>
    </message>
    <message numerus="yes">
        <source>After %2, %n tile(s) that %3 may have would fit. %1 cuts that to %4, so %3 is more likely to be stuck.</source>
        <translation>
            <numerusform>Tras %2 encaja %n ficha que %3 puede tener; tras %1, %4. Así es más fácil que %3 se atasque.</numerusform>
            <numerusform>Tras %2 encajan %n fichas que %3 puede tener; tras %1, solo %4. Así es más fácil que %3 se atasque.</numerusform>
        </translation>
    </message>
    <message>
        <source>No help to partner</source>
        <translation>Pareja olvidada</translation>
    </message>
    <message>
        <source>Your partner brought a %3 into play, and may have more. %1 leaves a %3 for them, and %2 does not.</source>
        <translation>Tu pareja sacó un %3 y puede tener más. %1 le deja un %3, y %2 no.</translation>
    </message>
    <message>
        <source>Helped a rival</source>
        <translation>Ayuda al rival</translation>
    </message>
    <message>
        <source>%3 brought a %4 into play, and may have more, so leave no %4 at an end. %2 leaves one, and %1 does not.</source>
        <translation>%3 sacó un %4 y puede tener más, así que no dejes un %4 en un extremo. %2 deja uno, y %1 no.</translation>
    </message>
    <message>
        <source>Needless pass</source>
        <translation>Pase innecesario</translation>
    </message>
    <message>
        <source>You could have laid %1. A pass brings you no nearer to your last tile.</source>
        <translation>Podías haber puesto %1. Pasar no te acerca a tu última ficha.</translation>
    </message>
    <message>
        <source>Missed a block</source>
        <translation>Cierre perdido</translation>
    </message>
    <message numerus="yes">
        <source>After %1 nobody can play, so the fewest pips win. With %n pip(s) left, that was your best chance.</source>
        <translation>
            <numerusform>Tras %1 nadie puede jugar, y gana quien tenga menos puntos. Con %n punto, era tu mejor opción.</numerusform>
            <numerusform>Tras %1 nadie puede jugar, y gana quien tenga menos puntos. Con %n puntos, era tu mejor opción.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked too soon</source>
        <translation>Cierre prematuro</translation>
    </message>
    <message numerus="yes">
        <source>After %2 nobody can play, and you still hold %n pip(s). %1 leaves an end open.</source>
        <translation>
            <numerusform>Tras %2 nadie puede jugar, y aún tienes %n punto. %1 deja un extremo abierto.</numerusform>
            <numerusform>Tras %2 nadie puede jugar, y aún tienes %n puntos. %1 deja un extremo abierto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept a double</source>
        <translation>Doble guardado</translation>
    </message>
    <message>
        <source>A double fits only one number, so it is easily stranded. Lay %1 while you can, and keep %2.</source>
        <translation>Un doble solo encaja en un número y es fácil quedarse con él. Pon %1 mientras puedas y guarda %2.</translation>
    </message>
    <message>
        <source>Stranded a double</source>
        <translation>Doble sin salida</translation>
    </message>
    <message>
        <source>%1 leaves an end ready for your %3. After %2, that double has nowhere to go.</source>
        <translation>%1 deja un extremo listo para tu %3. Tras %2, ese doble no tiene dónde ir.</translation>
    </message>
    <message>
        <source>Hard to follow</source>
        <translation>Difícil de seguir</translation>
    </message>
    <message numerus="yes">
        <source>After %2, none of your tiles fits, so you may be stuck next turn. After %1, you have %n that would.</source>
        <translation>
            <numerusform>Tras %2 no encaja ninguna ficha tuya, y puedes atascarte. Tras %1 encaja %n.</numerusform>
            <numerusform>Tras %2 no encaja ninguna ficha tuya, y puedes atascarte. Tras %1 encajan %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gave up a number</source>
        <translation>Número cedido</translation>
    </message>
    <message>
        <source>%2 was your last tile with a %3, so that number can now stop you. %1 keeps more different numbers.</source>
        <translation>%2 era tu última ficha con un %3, y ese número ya puede frenarte. Con %1 conservas más números distintos.</translation>
    </message>
    <message>
        <source>Kept heavy pips</source>
        <translation>Puntos de más</translation>
    </message>
    <message>
        <source>%1 gets rid of %3 pips, and %2 of only %4. Pips left in your hand count against you.</source>
        <translation>Con %1 te quitas %3 puntos, y con %2 solo %4. Los que te quedan cuentan en tu contra.</translation>
    </message>
    <message>
        <source>It leaves a place for your %1 or your %2</source>
        <translation>Deja sitio para tu %1 o tu %2</translation>
    </message>
    <message>
        <source>%1 scores %3, and %2 scores nothing.</source>
        <translation>%1 anota %3, y %2 nada.</translation>
    </message>
    <message>
        <source>%1 scores %3, and %2 only %4.</source>
        <translation>%1 anota %3, y %2 solo %4.</translation>
    </message>
    <message>
        <source>%1 leaves ends that fit %3 of your tiles, and %2 only %4.</source>
        <translation>Tras %1 encajan %3 de tus fichas, y tras %2 solo %4.</translation>
    </message>
    <message>
        <source>%1 is a little better.</source>
        <translation>%1 es algo mejor.</translation>
    </message>
</context>
<context>
    <name>DominoesRulePages</name>
    <message>
        <source>Partners sit opposite each other and share one score.</source>
        <translation>Los compañeros se sientan enfrente y suman juntos.</translation>
    </message>
    <message>
        <source>Everyone plays alone.</source>
        <translation>Cada uno juega por su cuenta.</translation>
    </message>
    <message>
        <source>One of the doubles that were dealt starts the line.</source>
        <translation>Uno de los dobles repartidos abre la cadena.</translation>
    </message>
    <message>
        <source>The highest double, or else the tile with the most pips, starts the game.</source>
        <translation>Abre el doble más alto o, si no hay, la ficha con más puntos.</translation>
    </message>
    <message>
        <source>Your tiles stay covered until it is your turn.</source>
        <translation>Tus fichas siguen tapadas hasta tu turno.</translation>
    </message>
    <message>
        <source>The people at the screen see each other&apos;s tiles.</source>
        <translation>Las personas ante la pantalla se ven las fichas.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Los jugadores</translation>
    </message>
    <message>
        <source>If none of your tiles fits, draw from the boneyard, the spare tiles, until one does. Once the boneyard is empty, you pass.</source>
        <translation>Si ninguna de tus fichas encaja, roba del pozo, las fichas sobrantes, hasta que una encaje. Si el pozo está vacío, pasas.</translation>
    </message>
    <message>
        <source>If none of your tiles fits, you pass. Nobody draws more tiles.</source>
        <translation>Si ninguna de tus fichas encaja, pasas. Nadie roba más fichas.</translation>
    </message>
    <message>
        <source>You may also pass when a tile fits, unless everyone else has just passed.</source>
        <translation>También puedes pasar aunque una ficha encaje, salvo si todos los demás acaban de pasar.</translation>
    </message>
    <message>
        <source>If a tile fits, you must play.</source>
        <translation>Si una ficha encaja, tienes que jugar.</translation>
    </message>
    <message>
        <source>When nothing fits</source>
        <translation>Si nada encaja</translation>
    </message>
    <message>
        <source>Score with fives</source>
        <translation>Anota con cincos</translation>
    </message>
    <message>
        <source>After you lay a tile, add up the ends of the line. If they come to 5, 10, 15 or another multiple of five, you score that many points. A double at an end counts both its halves.</source>
        <translation>Tras colocar una ficha, suma los extremos de la cadena. Si dan 5, 10, 15 u otro múltiplo de cinco, te anotas esos puntos. Un doble en un extremo cuenta sus dos mitades.</translation>
    </message>
    <message>
        <source>The spinner</source>
        <translation>El doble de cruce</translation>
    </message>
    <message>
        <source>The first double is the spinner. Once it has a tile on both sides, it no longer counts, and two more ends open: C and D. Each of them counts once a tile lies there.</source>
        <translation>El primer doble es el doble de cruce. Cuando tiene una ficha a cada lado, deja de contar y se abren dos extremos más: C y D. Cada uno cuenta en cuanto tiene una ficha.</translation>
    </message>
    <message>
        <source>Whoever lays their last tile wins the hand for their team.</source>
        <translation>Quien coloca su última ficha gana la mano para su equipo.</translation>
    </message>
    <message>
        <source>Whoever lays their last tile wins the hand.</source>
        <translation>Quien coloca su última ficha gana la mano.</translation>
    </message>
    <message>
        <source>The winner scores the pips, or dots, on the opponents&apos; tiles.</source>
        <translation>Se anota los puntos de las fichas rivales.</translation>
    </message>
    <message>
        <source>The first to reach %1 points wins the match.</source>
        <translation>Gana la partida quien llega antes a %1 puntos.</translation>
    </message>
    <message>
        <source>Then the most points win the game.</source>
        <translation>Gana el juego quien tenga entonces más puntos.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>The winner scores the opponents&apos; pips, less their own.</source>
        <translation>Se anota los puntos de los rivales, menos los suyos.</translation>
    </message>
    <message>
        <source>When nobody can play</source>
        <translation>Si nadie puede jugar</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>Reglas de la casa: %1</translation>
    </message>
    <message>
        <source>This table has changed some of the usual rules</source>
        <translation>Esta mesa ha cambiado algunas de las reglas habituales</translation>
    </message>
    <message>
        <source>A player chosen by lot starts the game, with any tile.</source>
        <translation>Sale un jugador elegido por sorteo, con cualquier ficha.</translation>
    </message>
    <message>
        <source>Play goes to the right.</source>
        <translation>El turno pasa a la derecha.</translation>
    </message>
    <message>
        <source>If none of your tiles fits, draw one from the boneyard, the spare tiles. If that does not fit either, you pass.</source>
        <translation>Si ninguna de tus fichas encaja, roba una del pozo, las fichas sobrantes. Si tampoco encaja, pasas.</translation>
    </message>
    <message>
        <source>Score with fives and threes</source>
        <translation>Puntúa con cincos y treses</translation>
    </message>
    <message>
        <source>After you lay a tile, add up the two ends. A double counts both its halves. If the total divides by five or by three, score a point for each five or three in it. So 10 scores 2, 12 scores 4, and 15, which is both, scores 8.</source>
        <translation>Tras poner una ficha, suma los dos extremos. Un doble cuenta sus dos mitades. Si el total es divisible entre cinco o tres, anota un punto por cada cinco o tres que contenga. Así, 10 vale 2, 12 vale 4 y 15, que es ambas cosas, vale 8.</translation>
    </message>
    <message>
        <source>A hand ends when someone lays their last tile, or when nobody can play.</source>
        <translation>Una mano termina cuando alguien pone su última ficha o nadie puede jugar.</translation>
    </message>
    <message>
        <source>The pips on the tiles that are left never count.</source>
        <translation>Los puntos de las fichas que quedan nunca cuentan.</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>El final de una mano</translation>
    </message>
    <message>
        <source>Finish on exactly %1</source>
        <translation>Termina con %1 exactos</translation>
    </message>
    <message>
        <source>The first to reach exactly %1 points wins the match, even in the middle of a hand. A play that would take you past %1 scores nothing at all.</source>
        <translation>Gana la partida quien llegue primero a %1 puntos exactos, incluso en mitad de una mano. Una jugada que pasaría de %1 no puntúa nada.</translation>
    </message>
    <message>
        <source>Back to nothing</source>
        <translation>Vuelta a cero</translation>
    </message>
    <message numerus="yes">
        <source>Only one side can have points. If the other side wins a hand, both go back to nothing, and the next hand begins as the first one did. So you must win %n hand(s) in a row.</source>
        <translation>
            <numerusform>Solo un bando puede tener puntos. Si el otro gana una mano, ambos vuelven a cero y la siguiente empieza como la primera. Así que debes ganar %n mano.</numerusform>
            <numerusform>Solo un bando puede tener puntos. Si el otro gana una mano, ambos vuelven a cero y la siguiente empieza como la primera. Así que debes ganar %n manos seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The winner scores the pips, or dots, on all the tiles that anyone still holds.</source>
        <translation>El ganador anota los puntos de todas las fichas que queden a cualquiera.</translation>
    </message>
    <message>
        <source>They are rounded to the nearest five.</source>
        <translation>Se redondean al cinco más cercano.</translation>
    </message>
    <message>
        <source>A double is no capicúa.</source>
        <translation>Un doble no es capicúa.</translation>
    </message>
    <message>
        <source>Whichever of the two has fewer wins.</source>
        <translation>Gana el que tenga menos de los dos.</translation>
    </message>
    <message>
        <source>The winner scores as usual.</source>
        <translation>El ganador anota como siempre.</translation>
    </message>
    <message>
        <source>Try to score with the numbers at the ends.</source>
        <translation>Intenta puntuar con los números de los extremos.</translation>
    </message>
    <message>
        <source>Try to be the first to lay all your tiles.</source>
        <translation>Intenta colocar todas tus fichas antes que nadie.</translation>
    </message>
    <message>
        <source>%1: match an end</source>
        <translation>%1: encajar</translation>
    </message>
    <message>
        <source>Take turns to add one tile to the line. One of its halves must match the number at an end.</source>
        <translation>Por turnos, cada uno añade una ficha a la cadena. Una de sus mitades debe coincidir con el número de un extremo.</translation>
    </message>
</context>
<context>
    <name>DominoesSheet</name>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Nobody could play</source>
        <translation>Nadie pudo jugar</translation>
    </message>
    <message>
        <source>Still in play</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Match to %1 points</source>
        <translation>Partida a %1 puntos</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>Total de puntos</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Scored with the ends</source>
        <translation>Con los extremos</translation>
    </message>
    <message>
        <source>%1 laid every tile</source>
        <translation>%1 colocó todas</translation>
    </message>
    <message>
        <source>Back to nothing</source>
        <translation>Vuelta a cero</translation>
    </message>
    <message>
        <source>Hands won so far</source>
        <translation>Manos ganadas</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>se pasa</translation>
    </message>
</context>
<context>
    <name>DominoesUi</name>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1: partidas</translation>
    </message>
    <message>
        <source>Show Tiles That &amp;Fit</source>
        <translation>Mostrar las &amp;fichas que casan</translation>
    </message>
    <message>
        <source>Show Numbers &amp;Passed On</source>
        <translation>Mostrar a qué &amp;números se pasó</translation>
    </message>
    <message>
        <source>Count &amp;Unseen Tiles</source>
        <translation>&amp;Contar las fichas sin ver</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Dominoes comes from Mike Rains&apos;s program for the ZX Spectrum, September 1984.</source>
        <translation>Dominó procede del programa de Mike Rains para el ZX Spectrum, de septiembre de 1984.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) laid</source>
        <translation>
            <numerusform>%n ficha colocada</numerusform>
            <numerusform>%n fichas colocadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand %1, points %2</source>
        <translation>Mano %1, puntos %2</translation>
    </message>
    <message>
        <source>&amp;Draw and Pass Automatically</source>
        <translation>&amp;Robar y pasar automáticamente</translation>
    </message>
    <message>
        <source>Click a tile to lay it; if it fits both ends, click the place too. To steer it, drag it to an outline. Drag tiles along your rack to rearrange them.</source>
        <translation>Haz clic en una ficha para colocarla; si casa en ambos extremos, haz clic también en el sitio. Para orientarla, arrástrala a un contorno. Arrastra las fichas por tu atril para ordenarlas.</translation>
    </message>
    <message>
        <source>For one to four people</source>
        <translation>De una a cuatro personas</translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation>%1, reglas de la casa</translation>
    </message>
    <message>
        <source>Brighten the tiles that I can lay</source>
        <translation>Resaltar las fichas que puedo colocar</translation>
    </message>
    <message>
        <source>Remind me which numbers each player could not match</source>
        <translation>Recordarme qué números le faltan a cada jugador</translation>
    </message>
    <message>
        <source>Count how many tiles with each number are still hidden</source>
        <translation>Contar cuántas fichas de cada número siguen ocultas</translation>
    </message>
    <message>
        <source>Draw or pass for me when nothing fits</source>
        <translation>Robar o pasar por mí cuando nada encaja</translation>
    </message>
    <message>
        <source>Outscore the computer in one hand of All Fives.</source>
        <translation>Supera al ordenador en una mano de Todos los cincos.</translation>
    </message>
</context>
<context>
    <name>DominoesWords</name>
    <message>
        <source>Hand %1</source>
        <translation>Mano %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sin robo</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Con robo</translation>
    </message>
    <message>
        <source>All Fives</source>
        <translation>Todos los cincos</translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>drew</source>
        <translation>robó</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>pasó</translation>
    </message>
    <message>
        <source>%1 scored %2 with %3 at %4</source>
        <translation>%1 anotó %2 con %3 en %4</translation>
    </message>
    <message>
        <source>%1 drew a tile</source>
        <translation>%1 robó una ficha</translation>
    </message>
    <message>
        <source>No tile is laid yet</source>
        <translation>Aún no hay ninguna ficha colocada</translation>
    </message>
    <message>
        <source>End A shows %1, and end B shows %2</source>
        <translation>El extremo A muestra %1 y el extremo B muestra %2</translation>
    </message>
    <message>
        <source>End C shows %1, and end D shows %2</source>
        <translation>El extremo C muestra %1 y el extremo D muestra %2</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>Turno de %1</translation>
    </message>
    <message numerus="yes">
        <source>The boneyard has %n tile(s)</source>
        <translation>
            <numerusform>El pozo tiene %n ficha</numerusform>
            <numerusform>El pozo tiene %n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n tile(s)</source>
        <translation>
            <numerusform>%1 tiene %n ficha</numerusform>
            <numerusform>%1 tiene %n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 tiene %2</translation>
    </message>
    <message>
        <source>Lay %1 at %2, to the left</source>
        <translation>Colocar %1 en %2, hacia la izquierda</translation>
    </message>
    <message>
        <source>Lay %1 at %2, to the right</source>
        <translation>Colocar %1 en %2, hacia la derecha</translation>
    </message>
    <message>
        <source>Lay %1 at %2, upwards</source>
        <translation>Colocar %1 en %2, hacia arriba</translation>
    </message>
    <message>
        <source>Lay %1 at %2, downwards</source>
        <translation>Colocar %1 en %2, hacia abajo</translation>
    </message>
    <message>
        <source>Lay %1 at %2</source>
        <translation>Colocar %1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1</source>
        <translation>
            <numerusform>%n punto para %1</numerusform>
            <numerusform>%n puntos para %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 laid %2&#xa0;at&#xa0;%3</source>
        <translation>%1 colocó %2&#xa0;en&#xa0;%3</translation>
    </message>
    <message>
        <source>Hand %1 is dealt</source>
        <translation>Se reparte la mano %1</translation>
    </message>
    <message>
        <source>%1 passed on %2</source>
        <translation>%1 pasó a %2</translation>
    </message>
    <message>
        <source>%1 could not play on %2</source>
        <translation>%1 no pudo jugar a %2</translation>
    </message>
    <message>
        <source>%1 has passed on %2</source>
        <translation>%1 ha pasado a %2</translation>
    </message>
    <message>
        <source>The ends add up to %1</source>
        <translation>Los extremos suman %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordenador: %1</translation>
    </message>
    <message>
        <source>Partner of %1</source>
        <translation>Pareja de %1</translation>
    </message>
    <message>
        <source>%1 opened with %2 and scored %3</source>
        <translation>%1 salió con %2 y anotó %3</translation>
    </message>
    <message>
        <source>%1 opened with %2</source>
        <translation>%1 salió con %2</translation>
    </message>
    <message>
        <source>Fives and Threes</source>
        <translation>Cincos y treses</translation>
    </message>
    <message>
        <source>Latin partners</source>
        <translation>Parejas latinas</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <translation>Jamaicano</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>Draw, in short</comment>
        <translation>Robo</translation>
    </message>
    <message>
        <source>Fives</source>
        <comment>All Fives, in short</comment>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Latino</translation>
    </message>
    <message>
        <source>Jamaica</source>
        <translation>Jamaica</translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %2, but %n point(s) would go past %3, so none count</source>
        <translation>
            <numerusform>%1 puso %2, pero con %n punto pasaría de %3: no anota</numerusform>
            <numerusform>%1 puso %2, pero con %n puntos pasaría de %3: no anota</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had to open with %2</source>
        <translation>%1 tuvo que salir con %2</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n point(s) to go for %1</source>
        <translation>
            <numerusform>Falta exactamente %n punto para %1</numerusform>
            <numerusform>Faltan exactamente %n puntos para %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) won so far by %1</source>
        <translation>
            <numerusform>%n mano ganada hasta ahora por %1</numerusform>
            <numerusform>%n manos ganadas hasta ahora por %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocking</source>
        <comment>Block, in short</comment>
        <translation>Bloqueo</translation>
    </message>
</context>
<context>
    <name>EarlierPlay</name>
    <message>
        <source>“%1” must be a number from %2 to %3</source>
        <translation>«%1» debe ser un número de %2 a %3</translation>
    </message>
    <message>
        <source>a run of Fancies always begins at its first throw</source>
        <translation>una partida de Figuras empieza siempre por su primer lanzamiento</translation>
    </message>
</context>
<context>
    <name>FanciesRules</name>
    <message>
        <source>Three jacks, but not the fourth</source>
        <translation>Tres matatenas, pero no la cuarta</translation>
    </message>
    <message>
        <source>The ball moves only when the hand does, and later laps have fewer steps to spare.</source>
        <translation>La pelota solo se mueve con la mano, y en las últimas vueltas sobran menos pasos.</translation>
    </message>
    <message>
        <source>Later laps give less time, and the ball bounces by itself if you look for too long.</source>
        <translation>Las últimas vueltas dan menos tiempo, y la pelota bota sola si miras demasiado.</translation>
    </message>
    <message>
        <source>Three balls, three laps</source>
        <translation>3 pelotas, 3 vueltas</translation>
    </message>
    <message>
        <source>A lap has five stages, each with three bounces. A miss costs one of your three balls. Finish three laps to win.</source>
        <translation>Una vuelta tiene cinco etapas de tres botes. Un fallo cuesta una de tus tres pelotas. Ganas con tres vueltas.</translation>
    </message>
    <message>
        <source>Throw the jacks, plan a route, and bounce the ball. Move the hand over exactly as many jacks as you need, and be back on the ring when the ball lands. One jack too many is a miss.</source>
        <translation>Lanza las matatenas, planea una ruta y bota la pelota. Recoge justo las que necesitas y vuelve al aro antes de que caiga la pelota. Una de más es un fallo.</translation>
    </message>
    <message>
        <source>Pick up all the jacks that you need, and then move the hand over the basket to drop them in. Then get back to the ring.</source>
        <translation>Recoge todas las matatenas que necesitas y pasa la mano sobre la cesta para dejarlas. Luego vuelve al aro.</translation>
    </message>
    <message>
        <source>Pick up one jack and carry it to the pen before you fetch the next. Holding two at once is a miss. When enough are in the pen, get back to the ring.</source>
        <translation>Lleva cada matatena al corral antes de ir por la siguiente. Llevar dos a la vez es un fallo. Cuando haya bastantes en el corral, vuelve al aro.</translation>
    </message>
    <message>
        <source>Pick up the jacks, and then touch the four marks round the ring in order, going clockwise. Then step into the ring.</source>
        <translation>Recoge las matatenas y toca en orden las cuatro marcas que rodean el aro, en el sentido del reloj. Luego entra en el aro.</translation>
    </message>
    <message>
        <source>The ball first comes down at another ring. Get there with the first jacks to pat it up again. Then pick up the rest, and catch it where you started.</source>
        <translation>La pelota cae primero en otro aro. Llega allí con las primeras matatenas para darle un toque. Luego recoge el resto y atrápala donde empezaste.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Harder tricks and later laps score more, and so do time left and catches in a row. Before any bounce you may choose a low one. It gives less time, and doubles the points.</source>
        <translation>Las figuras difíciles, las últimas vueltas, el tiempo que sobra y las rachas dan más puntos. Siempre puedes elegir un bote bajo. Da menos tiempo y dobla los puntos.</translation>
    </message>
    <message>
        <source>Three balls, one lap</source>
        <translation>3 pelotas, 1 vuelta</translation>
    </message>
    <message>
        <source>A lap has five stages, each with three bounces. A miss costs one of your three balls. Finish the lap to win.</source>
        <translation>Una vuelta tiene cinco etapas, cada una con tres botes. Un fallo cuesta una de tus tres pelotas. Termina la vuelta para ganar.</translation>
    </message>
    <message>
        <source>Throw, then bounce</source>
        <translation>Lanzar, y luego botar</translation>
    </message>
    <message>
        <source>This stage is called %1.</source>
        <translation>Esta etapa se llama «%1».</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1: another program is using it</source>
        <translation>%1: otro programa lo está usando</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made</source>
        <translation>%1: no se puede crear la carpeta</translation>
    </message>
</context>
<context>
    <name>FloorMarks</name>
    <message>
        <source>1 Pat</source>
        <translation>1 Toque</translation>
    </message>
    <message>
        <source>2 Catch</source>
        <translation>2 Atrapar</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marca %1</translation>
    </message>
</context>
<context>
    <name>FormPainter</name>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Previous choice</source>
        <translation>Opción anterior</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>move %1</source>
        <translation>jugada %1</translation>
    </message>
    <message>
        <source>%1 has no rules %2; choose from %3</source>
        <translation>%1 no tiene las reglas %2; elige entre %3</translation>
    </message>
</context>
<context>
    <name>GameTool</name>
    <message>
        <source>%1 has no player %2; choose from %3</source>
        <translation>%1 no tiene el jugador %2; elige entre %3</translation>
    </message>
    <message>
        <source>%1 is for one player</source>
        <translation>%1 es para un jugador</translation>
    </message>
    <message>
        <source>%1 is not played to a target</source>
        <translation>%1 no se juega hasta una meta</translation>
    </message>
    <message>
        <source>%1 has no house rules</source>
        <translation>%1 no tiene reglas de la casa</translation>
    </message>
    <message>
        <source>%1 has no courses</source>
        <translation>%1 no tiene campos</translation>
    </message>
    <message>
        <source>there is no course %1; choose from %2</source>
        <translation>no existe el campo %1; elige entre %2</translation>
    </message>
    <message>
        <source>each hole of a course has its own rules, so leave out --rules</source>
        <translation>cada hoyo de un campo tiene sus reglas, así que omite --rules</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>Tutor Stops Big Mista&amp;kes (Counts as Help)</source>
        <translation>Un t&amp;utor frena los errores graves (es ayuda)</translation>
    </message>
    <message>
        <source>A tutor stops me before a big mistake. This counts as help.</source>
        <translation>Un tutor me frena antes de un error grave. Cuenta como ayuda.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfAnalyst</name>
    <message>
        <source>The stock was kind to you.</source>
        <translation>El mazo te favoreció.</translation>
    </message>
    <message>
        <source>The stock was against you.</source>
        <translation>El mazo estuvo en tu contra.</translation>
    </message>
    <message>
        <source>The deal was hard from the start.</source>
        <translation>El reparto era difícil desde el principio.</translation>
    </message>
    <message>
        <source>Luck played little part.</source>
        <translation>La suerte influyó poco.</translation>
    </message>
    <message>
        <source>No way of playing this deal scores better than yours.</source>
        <translation>En este reparto no era posible un resultado mejor.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody could win this deal. The best play leaves %n card(s).</source>
        <translation>
            <numerusform>Nadie podía ganar este reparto. Como mínimo queda %n carta.</numerusform>
            <numerusform>Nadie podía ganar este reparto. Como mínimo quedan %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance to clear the hole</source>
        <translation>Opción de vaciarlo</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Opción de ganar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Previous hole</source>
        <translation>Hoyo anterior</translation>
    </message>
    <message>
        <source>Next hole</source>
        <translation>Siguiente hoyo</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Hoyo %1</translation>
    </message>
    <message numerus="yes">
        <source>This stock allowed a win with %n card(s) to spare, if you had known its order.</source>
        <translation>
            <numerusform>Conociendo el mazo, se podía ganar ahorrando %n carta.</numerusform>
            <numerusform>Conociendo el mazo, se podía ganar ahorrando %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This stock allowed a win until move %1, if you had known its order.</source>
        <translation>Conociendo el mazo, se podía ganar hasta la jugada %1.</translation>
    </message>
</context>
<context>
    <name>GolfChronicler</name>
    <message>
        <source>Clean Sweep</source>
        <translation>Mesa limpia</translation>
    </message>
    <message>
        <source>Clear all the columns of a deal.</source>
        <translation>Vacía todas las columnas de un reparto.</translation>
    </message>
    <message>
        <source>Long Drive</source>
        <translation>Golpe largo</translation>
    </message>
    <message>
        <source>Play twelve cards in a row without turning the stock.</source>
        <translation>Juega doce cartas seguidas sin robar del mazo.</translation>
    </message>
    <message>
        <source>Out of the Rough</source>
        <translation>Fuera de la maleza</translation>
    </message>
    <message>
        <source>Win a single deal that is rated hard.</source>
        <translation>Gana un reparto suelto de nivel difícil.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>A rajatabla</translation>
    </message>
    <message>
        <source>Win a single deal under the Strict rules, where nothing fits on a king.</source>
        <translation>Gana un reparto suelto con las reglas estrictas, en las que nada encaja sobre un rey.</translation>
    </message>
    <message>
        <source>On Par</source>
        <translation>Al par</translation>
    </message>
    <message>
        <source>Finish a round of nine holes at par or better.</source>
        <translation>Termina una vuelta de nueve hoyos al par o mejor.</translation>
    </message>
    <message>
        <source>Club Member</source>
        <translation>Socio del club</translation>
    </message>
    <message>
        <source>Finish a course with bronze or better.</source>
        <translation>Termina un campo con bronce o mejor.</translation>
    </message>
    <message>
        <source>Course Record</source>
        <translation>Récord del campo</translation>
    </message>
    <message>
        <source>Finish a course with gold.</source>
        <translation>Termina un campo con oro.</translation>
    </message>
</context>
<context>
    <name>GolfCourse</name>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Costa</translation>
    </message>
    <message>
        <source>Pinewood</source>
        <translation>Pinar</translation>
    </message>
    <message>
        <source>Moorland</source>
        <translation>Páramo</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Desierto</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>The Fairway</source>
        <translation>La calle</translation>
    </message>
    <message>
        <source>The Arch</source>
        <translation>El arco</translation>
    </message>
    <message>
        <source>The Hollow</source>
        <translation>La hondonada</translation>
    </message>
    <message>
        <source>The Steps</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>The Slope</source>
        <translation>La ladera</translation>
    </message>
    <message>
        <source>The Rake</source>
        <translation>El rastrillo</translation>
    </message>
    <message>
        <source>The Gate</source>
        <translation>La puerta</translation>
    </message>
    <message>
        <source>The Ripples</source>
        <translation>Las ondas</translation>
    </message>
    <message>
        <source>The Dogleg</source>
        <translation>El recodo</translation>
    </message>
    <message>
        <source>The Bridge</source>
        <translation>El puente</translation>
    </message>
    <message>
        <source>The Needle</source>
        <translation>La aguja</translation>
    </message>
    <message>
        <source>The Wall</source>
        <translation>El muro</translation>
    </message>
</context>
<context>
    <name>GolfCourseMap</name>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 sobre</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1 bajo</translation>
    </message>
</context>
<context>
    <name>GolfCoursePanels</name>
    <message>
        <source>Stock: %1</source>
        <translation>Mazo: %1</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Hoyo %1</translation>
    </message>
    <message>
        <source>Cards in each column: %1</source>
        <translation>Cartas en cada columna: %1</translation>
    </message>
    <message>
        <source>This hole is played without the clubs.</source>
        <translation>Este hoyo se juega sin los tréboles.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>El total es %1.</translation>
    </message>
    <message>
        <source>Finish on this total or less</source>
        <translation>Acaba con este total o menos</translation>
    </message>
    <message>
        <source>%1: a total of %2 or less</source>
        <translation>%1: un total de %2 o menos</translation>
    </message>
    <message>
        <source>Three suits</source>
        <translation>Tres palos</translation>
    </message>
</context>
<context>
    <name>GolfCourseWords</name>
    <message>
        <source>%1 course</source>
        <translation>Campo %1</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <translation>Muy suave</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Moderado</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Exigente</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Duro</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Muy duro</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message numerus="yes">
        <source>For par, leave at most %n card(s).</source>
        <translation>
            <numerusform>Para el par, deja %n carta como mucho.</numerusform>
            <numerusform>Para el par, deja %n cartas como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>For par, clear the columns.</source>
        <translation>Para el par, vacía las columnas.</translation>
    </message>
    <message>
        <source>%1, heading for bronze</source>
        <translation>%1, camino del bronce</translation>
    </message>
    <message>
        <source>%1, heading for silver</source>
        <translation>%1, camino de la plata</translation>
    </message>
    <message>
        <source>%1, heading for gold</source>
        <translation>%1, camino del oro</translation>
    </message>
    <message>
        <source>Bronze medal!</source>
        <translation>¡Medalla de bronce!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>¡Medalla de plata!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>¡Medalla de oro!</translation>
    </message>
    <message>
        <source>No medal this time</source>
        <translation>Esta vez no hay medalla</translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for bronze.</source>
        <translation>
            <numerusform>Sobra %n punto para el bronce.</numerusform>
            <numerusform>Sobran %n puntos para el bronce.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for silver.</source>
        <translation>
            <numerusform>Sobra %n punto para la plata.</numerusform>
            <numerusform>Sobran %n puntos para la plata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for gold.</source>
        <translation>
            <numerusform>Sobra %n punto para el oro.</numerusform>
            <numerusform>Sobran %n puntos para el oro.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no better medal.</source>
        <translation>No hay medalla mejor.</translation>
    </message>
    <message numerus="yes">
        <source>For par, clear the hole with %n card(s) still in the stock.</source>
        <translation>
            <numerusform>Para el par, vacía el hoyo con %n carta aún en el mazo.</numerusform>
            <numerusform>Para el par, vacía el hoyo con %n cartas aún en el mazo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfHint</name>
    <message>
        <source>Turn the stock</source>
        <translation>Roba del mazo</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s), then turn the stock</source>
        <translation>
            <numerusform>Juega %n carta y luego roba del mazo</numerusform>
            <numerusform>Juega %n cartas y luego roba del mazo</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Play the %n card(s) with a ribbon</source>
        <translation>
            <numerusform>Juega %n carta con cinta</numerusform>
            <numerusform>Juega las %n cartas con cinta</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfMarksPainter</name>
    <message>
        <source>%1 from column %2</source>
        <translation>%1 de la columna %2</translation>
    </message>
    <message>
        <source>the stock</source>
        <translation>el mazo</translation>
    </message>
    <message>
        <source>You played: %1</source>
        <translation>Tu jugada: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>You played</source>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
</context>
<context>
    <name>GolfRemarks</name>
    <message>
        <source>No other move does better from here.</source>
        <translation>Aquí no hay ninguna jugada mejor.</translation>
    </message>
    <message>
        <source>Your move and column %1 are about equally good.</source>
        <translation>Tu jugada y la columna %1 son casi igual de buenas.</translation>
    </message>
    <message>
        <source>Your move and turning the stock are about equally good.</source>
        <translation>Tu jugada es casi igual de buena que robar del mazo.</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1&#xa0;% menos</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock instead.</source>
        <translation>Mejor roba del mazo.</translation>
    </message>
    <message>
        <source>Play column %1 instead.</source>
        <translation>Mejor juega la columna %1.</translation>
    </message>
    <message numerus="yes">
        <source>On average that saves %n card(s).</source>
        <translation>
            <numerusform>Así ahorras de media %n carta.</numerusform>
            <numerusform>Así ahorras de media %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is worth keeping: it is the last card that the %2 can go on.</source>
        <translation>Carta que guardar: %1. Es la última sobre la que encaja otra: %2.</translation>
    </message>
    <message>
        <source>The %1 is worth keeping: it is one of only %3 cards that the %2 can go on.</source>
        <translation>Carta que guardar: %1. Es una de las %3 únicas sobre las que encaja otra: %2.</translation>
    </message>
    <message>
        <source>That sets up a run of %2 cards from the %1, for when the right stock card comes.</source>
        <translation>Así preparas una serie de %2 cartas (primera: %1), por si sale la carta justa.</translation>
    </message>
    <message>
        <source>Missed the finish</source>
        <translation>Final no visto</translation>
    </message>
    <message>
        <source>Turned too early</source>
        <translation>Robaste muy pronto</translation>
    </message>
    <message>
        <source>Missed a run</source>
        <translation>Serie no vista</translation>
    </message>
    <message>
        <source>Used a key card</source>
        <translation>Carta clave gastada</translation>
    </message>
    <message>
        <source>Left a hard card</source>
        <translation>Dejaste una difícil</translation>
    </message>
    <message>
        <source>Left a card buried</source>
        <translation>Carta sin destapar</translation>
    </message>
    <message>
        <source>Broke up a run</source>
        <translation>Serie rota</translation>
    </message>
    <message>
        <source>Missed a later run</source>
        <translation>Serie sin preparar</translation>
    </message>
    <message>
        <source>Left a tall column</source>
        <translation>Queda columna larga</translation>
    </message>
    <message>
        <source>Played too soon</source>
        <translation>Jugada prematura</translation>
    </message>
    <message>
        <source>Turning the stock is a little better.</source>
        <translation>Robar es algo mejor.</translation>
    </message>
    <message>
        <source>Column %1 is a little better.</source>
        <translation>La columna %1 es algo mejor.</translation>
    </message>
    <message>
        <source>Play column %1 before you turn the stock.</source>
        <translation>Juega la columna %1 antes de robar.</translation>
    </message>
    <message>
        <source>Your chance to win is then about %1%, and after your move %2%.</source>
        <translation>Tu opción de ganar ronda entonces el %1&#xa0;%, y tras tu jugada el %2&#xa0;%.</translation>
    </message>
    <message>
        <source>That run clears the table.</source>
        <translation>Esa serie vacía la mesa.</translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of %n card(s) without using up the stock.</source>
        <translation>
            <numerusform>Así quitas %n carta sin gastar el mazo.</numerusform>
            <numerusform>Así quitas %n cartas sin gastar el mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>That starts a run of %1 cards. From column %2 the run ends after %3.</source>
        <translation>Así empieza una serie de %1 cartas. Con la columna %2 se acaba tras %3.</translation>
    </message>
    <message>
        <source>That run is the last chance to get rid of the %1.</source>
        <translation>Esa serie es la última ocasión de quitar esta carta: %1.</translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of the %1 while you can. Later it has only %n card(s) to go on.</source>
        <translation>
            <numerusform>Así quitas a tiempo esta carta: %1. Después solo encaja sobre %n carta.</numerusform>
            <numerusform>Así quitas a tiempo esta carta: %1. Después solo encaja sobre %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That uncovers the %1, which must be ready early: it has only %n card(s) left to go on.</source>
        <translation>
            <numerusform>Así destapas esta carta: %1. Urge, porque ya solo encaja sobre %n carta.</numerusform>
            <numerusform>Así destapas esta carta: %1. Urge, porque ya solo encaja sobre %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is worth keeping: after the right stock card, it is part of a run of %2 cards.</source>
        <translation>Carta que guardar: %1. Con la carta justa del mazo, entra en una serie de %2.</translation>
    </message>
    <message>
        <source>That uncovers the %1. Stock cards that then give you a move: %2, instead of %3.</source>
        <translation>Así destapas esta carta: %1. Cartas del mazo que te dan jugada: %2 en vez de %3.</translation>
    </message>
    <message>
        <source>That shortens column %1, which has %2 cards. Column %3 has only %4, and tall columns are harder to clear.</source>
        <translation>Así acortas la columna %1, de %2 cartas. La %3 solo tiene %4, y las largas cuestan más de vaciar.</translation>
    </message>
    <message>
        <source>The %1 can wait: it covers no other card, and may be of use later.</source>
        <translation>Esta carta puede esperar: %1. No tapa ninguna otra y puede servir después.</translation>
    </message>
    <message numerus="yes">
        <source>That still gets rid of %n card(s).</source>
        <translation>
            <numerusform>Así aún te libras de %n carta.</numerusform>
            <numerusform>Así aún te libras de %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gave up too early</source>
        <translation>Te rendiste pronto</translation>
    </message>
    <message>
        <source>A weaker move</source>
        <translation>Jugada más floja</translation>
    </message>
</context>
<context>
    <name>GolfResult</name>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>¡Despejado!</translation>
    </message>
    <message>
        <source>Scorecard of round %1</source>
        <translation>Tarjeta de la vuelta %1</translation>
    </message>
    <message>
        <source>A winning round!</source>
        <translation>¡Vuelta ganada!</translation>
    </message>
    <message>
        <source>This deal is lost</source>
        <translation>Reparto perdido</translation>
    </message>
    <message>
        <source>The stock is empty, and no card fits.</source>
        <translation>El mazo está vacío y ninguna carta encaja.</translation>
    </message>
    <message>
        <source>Every column is clear.</source>
        <translation>Todas las columnas están despejadas.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Has abandonado.</translation>
    </message>
    <message>
        <source>The player gave up.</source>
        <translation>El jugador abandonó.</translation>
    </message>
    <message>
        <source>Finish at or under par to win.</source>
        <translation>Ganas si terminas al par o por debajo.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Hasta ahora: %1</translation>
    </message>
    <message>
        <source>This round is lost</source>
        <translation>Vuelta perdida</translation>
    </message>
    <message>
        <source>This hole: %1</source>
        <translation>Este hoyo: %1</translation>
    </message>
</context>
<context>
    <name>GolfRulePages</name>
    <message>
        <source>Fits</source>
        <translation>Encaja</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>No encaja</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Clear the columns</source>
        <translation>Despeja las columnas</translation>
    </message>
    <message>
        <source>Seven columns of five cards lie face up. Move them all to the pile, and you win. Only the uncovered card of each column can be played.</source>
        <translation>Hay siete columnas de cinco cartas boca arriba. Si las llevas todas a la pila, ganas. De cada columna solo se puede jugar la carta que está libre.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <translation>Uno más o uno menos</translation>
    </message>
    <message>
        <source>A card fits if it is one higher or one lower than the top card of the pile: on a 7 you can play a 6 or an 8. Suits and colours do not matter. The more cards you play in a row, the better.</source>
        <translation>Una carta encaja si vale uno más o uno menos que la de encima de la pila: sobre un 7 puedes jugar un 6 o un 8. El palo y el color no importan. Cuantas más cartas juegues seguidas, mejor.</translation>
    </message>
    <message>
        <source>An ace fits on a king, and a king fits on an ace. So you can play queen, king, ace and two in a row.</source>
        <translation>Un as encaja sobre un rey, y un rey sobre un as. Así que puedes jugar reina, rey, as y dos seguidos.</translation>
    </message>
    <message>
        <source>Nothing fits on a king, so after a king you must turn the stock. Only a two fits on an ace.</source>
        <translation>Nada encaja sobre un rey, así que después de un rey tienes que robar del mazo. Sobre un as solo encaja un dos.</translation>
    </message>
    <message>
        <source>Only a queen fits on a king, and only a two fits on an ace.</source>
        <translation>Sobre un rey solo encaja una reina, y sobre un as solo un dos.</translation>
    </message>
    <message>
        <source>Kings and aces</source>
        <translation>Reyes y ases</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>El mazo</translation>
    </message>
    <message>
        <source>When no card fits, or whenever you like, turn a card from the stock onto the pile. There are only 16. Once they are gone and no card fits, the deal is over. The fewer cards left, the better.</source>
        <translation>Cuando ninguna carta encaje, o cuando quieras, roba una carta del mazo a la pila. Solo hay 16. Si se acaban y ninguna carta encaja, el reparto termina. Cuantas menos cartas queden, mejor.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>A hint puts ribbons on the cards to play, in order. It knows no more about the stock than you do. After a hint the game is marked Helped: you can still win, but you set no best score.</source>
        <translation>Una pista pone cintas en las cartas que conviene jugar, por orden. No sabe del mazo más que tú. Después, la partida se marca «Con ayuda»: puedes ganar, pero no batir tu mejor resultado.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Una vuelta</translation>
    </message>
    <message>
        <source>A round is nine deals, called holes. Each card left in the columns adds a point. If you clear them, each card to spare in the stock takes a point off. You win the round with %1 points or fewer, which is called par.</source>
        <translation>Una vuelta son nueve repartos, llamados hoyos. Cada carta que queda en las columnas suma un punto. Si las despejas, cada carta ahorrada en el mazo resta uno. Ganas la vuelta con %1 puntos o menos; esa cifra se llama par.</translation>
    </message>
    <message>
        <source>Seven columns of up to five cards lie face up. Try to move them all to the pile. Only the uncovered card of each column can be played.</source>
        <translation>Hay siete columnas de hasta cinco cartas boca arriba. Intenta llevarlas todas a la pila. Solo se puede jugar la carta libre de cada columna.</translation>
    </message>
    <message>
        <source>Each hole names its rules at the top. Under Wrap-around, aces and kings fit on each other. Under Queens on kings, shown here, they do not. Under Strict, nothing fits on a king.</source>
        <translation>Cada hoyo indica arriba sus reglas. Con «Circular», ases y reyes encajan entre sí. Con «Reina sobre rey», como aquí, no. Con «Estricto», nada encaja sobre un rey.</translation>
    </message>
    <message>
        <source>When no card fits, or whenever you like, turn a card from the stock onto the pile. It holds the rest of the pack, which on shorter holes has no clubs. Once it is empty and no card fits, the hole is over.</source>
        <translation>Si no encaja nada, o cuando quieras, saca una carta del mazo. Contiene el resto de la baraja, que en los hoyos cortos no tiene tréboles. Si se acaba y nada encaja, el hoyo termina.</translation>
    </message>
    <message>
        <source>A course</source>
        <translation>Un campo</translation>
    </message>
    <message>
        <source>A course is nine holes, each with its own shape, stock and rules. The cards are new in every round, and every hole can be cleared. Press S for the map, and choose a finished hole to go through it with the coach.</source>
        <translation>Un campo tiene nueve hoyos, cada uno con su forma y sus reglas. Las cartas cambian en cada vuelta y todo hoyo se puede vaciar. Pulsa S para ver el mapa, y elige un hoyo jugado para repasarlo.</translation>
    </message>
    <message>
        <source>Par and medals</source>
        <translation>Par y medallas</translation>
    </message>
    <message>
        <source>Each card left in the columns adds a point. If you clear them, each card to spare in the stock takes a point off. Par is a good score for a hole. A low total earns a medal, and any medal wins the round.</source>
        <translation>Cada carta que queda en las columnas suma un punto. Si las vacías, cada carta ahorrada resta uno. El par es un buen resultado. Un total bajo da una medalla, y con ella ganas la vuelta.</translation>
    </message>
</context>
<context>
    <name>GolfScorecard</name>
    <message>
        <source>A card left is 1 point. A card to spare is −1.</source>
        <translation>Carta que queda: 1 punto. Carta ahorrada: −1.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Hoyo</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Hole %1, par %2</source>
        <translation>Hoyo %1, par %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>aún sin jugar</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Van</translation>
    </message>
</context>
<context>
    <name>GolfSetup</name>
    <message>
        <source>the record needs “deal” or “board”</source>
        <translation>el registro necesita «deal» o «board»</translation>
    </message>
    <message>
        <source>board</source>
        <translation>tablero</translation>
    </message>
    <message>
        <source>“holes” must be 1 or 9, not %1</source>
        <translation>«holes» debe ser 1 o 9, no %1</translation>
    </message>
    <message>
        <source>a round needs “deal”, not “board”</source>
        <translation>una vuelta necesita «deal», no «board»</translation>
    </message>
    <message>
        <source>there is no course %1; choose from %2</source>
        <translation>no existe el campo %1; elige entre %2</translation>
    </message>
</context>
<context>
    <name>GolfStatusPanel</name>
    <message>
        <source>Cards in stock: %1</source>
        <translation>Cartas en mazo: %1</translation>
    </message>
    <message>
        <source>In a row: %1</source>
        <translation>Seguidas: %1</translation>
    </message>
    <message>
        <source>Most in a row: %1</source>
        <translation>Máximo seguidas: %1</translation>
    </message>
    <message>
        <source>The best way to play, found by peeking at the stock</source>
        <translation>La mejor forma de jugar, hallada espiando el mazo</translation>
    </message>
    <message>
        <source>Ask again, and the move is made for you</source>
        <translation>Pídela otra vez y se jugará sola</translation>
    </message>
</context>
<context>
    <name>GolfTableStyle</name>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Granate</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>Cuadros</translation>
    </message>
    <message>
        <source>Felt (Parlour theme)</source>
        <translation>Tapete (tema «Salón»)</translation>
    </message>
    <message>
        <source>Card backs (Parlour theme)</source>
        <translation>Dorsos (tema «Salón»)</translation>
    </message>
</context>
<context>
    <name>GolfTally</name>
    <message>
        <source>Cards not yet seen</source>
        <translation>Cartas que faltan por salir</translation>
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
        <translation>Solitario de cartas</translation>
    </message>
    <message>
        <source>%1, rounds</source>
        <translation>%1, vueltas</translation>
    </message>
    <message>
        <source>Golf comes from Solitaire for the Timex/Sinclair 2068, whose title screen credits the magazine VideoSpectrum, no. 1.</source>
        <translation>Golf procede de Solitaire para el Timex/Sinclair 2068, cuya pantalla de título cita la revista VideoSpectrum, número 1.</translation>
    </message>
    <message>
        <source>&amp;Mark Playable Cards</source>
        <translation>&amp;Marcar las cartas jugables</translation>
    </message>
    <message>
        <source>Click a column, or drag its card to the pile. To turn the stock, click it, drag it to the pile, or press the right button anywhere.</source>
        <translation>Haz clic en una columna, o arrastra su carta a la pila. Para robar, haz clic en el mazo, arrástralo a la pila o pulsa el botón derecho en cualquier sitio.</translation>
    </message>
    <message>
        <source>Co&amp;unt the Cards Not Yet Seen</source>
        <translation>&amp;Contar las cartas que faltan por salir</translation>
    </message>
    <message>
        <source>L&amp;eft-Handed Table</source>
        <translation>Mesa para &amp;zurdos</translation>
    </message>
    <message>
        <source>Show If It Can Still Be &amp;Won (Peeks at the Stock)</source>
        <translation>Indicar si aún se puede &amp;ganar (espía el mazo)</translation>
    </message>
    <message>
        <source>Mark the cards that fit on the pile</source>
        <translation>Marcar las cartas que encajan en la pila</translation>
    </message>
    <message>
        <source>Count how many of each rank have not been seen yet</source>
        <translation>Contar cuántas cartas de cada valor faltan por ver</translation>
    </message>
    <message>
        <source>Put the stock on the left, for left-handed play</source>
        <translation>Poner el mazo a la izquierda, para zurdos</translation>
    </message>
    <message>
        <source>%1, hole %2 of %3</source>
        <translation>%1, hoyo %2 de %3</translation>
    </message>
    <message>
        <source>Clear the columns with cards to spare.</source>
        <translation>Vacía las columnas y ahorra todas las cartas que puedas.</translation>
    </message>
    <message>
        <source>Show whether I can still win. This peeks, and counts as help.</source>
        <translation>Mostrar si aún puedo ganar. Mira el mazo y cuenta como ayuda.</translation>
    </message>
</context>
<context>
    <name>GolfWords</name>
    <message>
        <source>Wrap-around</source>
        <translation>Circular</translation>
    </message>
    <message>
        <source>Queens on kings</source>
        <translation>Reina sobre rey</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Estricto</translation>
    </message>
    <message>
        <source>Pile: %1</source>
        <translation>Pila: %1</translation>
    </message>
    <message>
        <source>Column %1: %2, playable</source>
        <translation>Columna %1: %2, se puede jugar</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stock</source>
        <translation>
            <numerusform>%n carta en el mazo</numerusform>
            <numerusform>%n cartas en el mazo</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Ya no se gana</translation>
    </message>
    <message>
        <source>An ace fits on a king, and a king on an ace.</source>
        <translation>El as va sobre el rey, y el rey sobre el as.</translation>
    </message>
    <message>
        <source>A queen fits on a king, but an ace does not.</source>
        <translation>La reina va sobre el rey, pero el as no.</translation>
    </message>
    <message>
        <source>Nothing fits on a king, and only a two on an ace.</source>
        <translation>Nada va sobre el rey; sobre el as, solo el dos.</translation>
    </message>
    <message>
        <source>Chance to win: %1</source>
        <translation>Opción de ganar: %1</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.ª</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>%1st</source>
        <comment>21 or 31</comment>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>%1.ª</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartas que quedan: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Queda %n carta</numerusform>
            <numerusform>Quedan %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to spare</source>
        <translation>
            <numerusform>%n carta ahorrada</numerusform>
            <numerusform>%n cartas ahorradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hole %1 of %2</source>
        <translation>Hoyo %1 de %2</translation>
    </message>
    <message>
        <source>Hole %1: %2</source>
        <translation>Hoyo %1: %2</translation>
    </message>
    <message>
        <source>Level with par</source>
        <translation>Al par</translation>
    </message>
    <message>
        <source>%1 over par</source>
        <translation>%1 sobre par</translation>
    </message>
    <message>
        <source>%1 under par</source>
        <translation>%1 bajo par</translation>
    </message>
    <message>
        <source>No card fits. Turn the stock.</source>
        <translation>Ninguna carta encaja. Roba del mazo.</translation>
    </message>
    <message>
        <source>Play a card that is one higher or lower than the pile.</source>
        <translation>Juega una carta que valga uno más o uno menos que la pila.</translation>
    </message>
    <message>
        <source>Can still be won</source>
        <translation>Se puede ganar</translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message>
        <source>%1: version %2 is too new for this program</source>
        <translation>%1: la versión %2 es demasiado nueva para este programa</translation>
    </message>
    <message>
        <source>%1: a new history cannot be made</source>
        <translation>%1: no se puede crear un historial nuevo</translation>
    </message>
    <message numerus="yes">
        <source>Your history was damaged. %Ln game(s) were rescued. The old file is kept as %1.</source>
        <translation>
            <numerusform>Tu historial estaba dañado. Se ha recuperado %Ln partida. El archivo anterior se conserva como %1.</numerusform>
            <numerusform>Tu historial estaba dañado. Se han recuperado %Ln partidas. El archivo anterior se conserva como %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseText</name>
    <message>
        <source>“%1” cannot be %2; choose from %3</source>
        <translation>«%1» no puede ser %2; elige entre %3</translation>
    </message>
    <message>
        <source>a capicúa needs a line with two ends, and a spinner gives four</source>
        <translation>una capicúa necesita una cadena con dos extremos, y el doble de cruce da cuatro</translation>
    </message>
    <message>
        <source>under these rules nobody scores for winning a hand</source>
        <translation>con estas reglas nadie puntúa por ganar una mano</translation>
    </message>
    <message>
        <source>under these rules nobody draws</source>
        <translation>con estas reglas nadie roba</translation>
    </message>
    <message>
        <source>only All Fives has a spinner</source>
        <translation>solo Todos los cincos tiene doble de cruce</translation>
    </message>
    <message>
        <source>only Fives and Threes gives a point for going out</source>
        <translation>solo Cincos y treses da un punto por la última ficha</translation>
    </message>
    <message>
        <source>going back to nothing needs two sides, and one point a hand</source>
        <translation>volver a cero requiere dos bandos y un punto por mano</translation>
    </message>
    <message>
        <source>%1 hands of %2 need %3 tiles, and there are 28</source>
        <translation>%1 jugadores con %2 necesitan %3 fichas, y hay 28</translation>
    </message>
    <message>
        <source>the deal leaves too few tiles to keep two in the boneyard</source>
        <translation>el reparto no deja fichas para guardar dos en el pozo</translation>
    </message>
    <message>
        <source>one point a hand means nothing beside the points for fives</source>
        <translation>un punto por mano no significa nada junto a los puntos por cincos</translation>
    </message>
    <message>
        <source>where a hand is worth one point, a capicúa can add only one</source>
        <translation>si una mano vale un punto, una capicúa solo puede añadir uno</translation>
    </message>
    <message>
        <source>with scores going back to nothing, a match to %1 might never end; play to %2 at most</source>
        <translation>si el marcador vuelve a cero, una partida a %1 podría no acabar nunca; juega a %2 como mucho</translation>
    </message>
    <message>
        <source>it should look like %1</source>
        <translation>debería tener esta forma: %1</translation>
    </message>
    <message>
        <source>there is no rule %1; choose from %2</source>
        <translation>no existe la regla %1; elige entre %2</translation>
    </message>
    <message>
        <source>with one tile each, the sides would take turns to win for ever</source>
        <translation>con una ficha cada uno, los bandos ganarían por turnos sin fin</translation>
    </message>
</context>
<context>
    <name>HouseWords</name>
    <message>
        <source>Our rules</source>
        <translation>Nuestras reglas</translation>
    </message>
    <message numerus="yes">
        <source>Each player is dealt %n tile(s)</source>
        <translation>
            <numerusform>Cada jugador recibe %n ficha</numerusform>
            <numerusform>Cada jugador recibe %n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>A last tile that fits both ends scores nothing extra</source>
        <translation>Una última ficha que encaja en ambos extremos no da más</translation>
    </message>
    <message numerus="yes">
        <source>A last tile that fits both ends, a capicúa, adds %n point(s)</source>
        <translation>
            <numerusform>Acabar con ficha para ambos extremos, capicúa, da %n punto</numerusform>
            <numerusform>Acabar con ficha para ambos extremos, capicúa, da %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>If nothing fits, you draw one tile, and then play or pass</source>
        <translation>Si nada encaja, robas una ficha y luego juegas o pasas</translation>
    </message>
    <message>
        <source>If nothing fits, you draw until a tile does</source>
        <translation>Si nada encaja, robas hasta que una ficha encaje</translation>
    </message>
    <message>
        <source>The last two tiles stay in the boneyard</source>
        <translation>Las dos últimas fichas se quedan en el pozo</translation>
    </message>
    <message>
        <source>Every tile of the boneyard may be drawn</source>
        <translation>Se pueden robar todas las fichas del pozo</translation>
    </message>
    <message>
        <source>The first double is a spinner, with four ends</source>
        <translation>El primer doble es de cruce, con cuatro extremos</translation>
    </message>
    <message>
        <source>There is no spinner, so the line has two ends</source>
        <translation>No hay doble de cruce: la cadena tiene dos extremos</translation>
    </message>
    <message>
        <source>Laying your last tile scores one more point</source>
        <translation>Poner tu última ficha da un punto más</translation>
    </message>
    <message>
        <source>Laying your last tile scores nothing extra</source>
        <translation>Poner tu última ficha no da nada más</translation>
    </message>
    <message>
        <source>Points are never taken away</source>
        <translation>Los puntos nunca se pierden</translation>
    </message>
    <message>
        <source>The winner of a hand begins the next, with any tile</source>
        <translation>Quien gana una mano sale en la siguiente, con cualquier ficha</translation>
    </message>
    <message>
        <source>Every hand begins as the first one did</source>
        <translation>Cada mano empieza como la primera</translation>
    </message>
    <message>
        <source>If nobody can play, the player with the fewest pips wins</source>
        <translation>Si nadie puede jugar, gana el jugador con menos puntos</translation>
    </message>
    <message>
        <source>If nobody can play, the team with the fewest pips wins</source>
        <translation>Si nadie puede jugar, gana el equipo con menos puntos</translation>
    </message>
    <message>
        <source>If nobody can play, the player with fewest pips wins for the team</source>
        <translation>Si nadie puede jugar, quien tenga menos gana para su equipo</translation>
    </message>
    <message>
        <source>A tie on pips goes to the side that began the hand</source>
        <translation>Un empate a puntos lo gana el bando que salió</translation>
    </message>
    <message>
        <source>A tie on pips goes to the side that laid the last tile</source>
        <translation>Un empate a puntos lo gana el bando que puso la última ficha</translation>
    </message>
    <message>
        <source>After a tie on pips, nobody wins the hand</source>
        <translation>Con un empate a puntos, nadie gana la mano</translation>
    </message>
    <message>
        <source>The winner of a hand scores one point</source>
        <translation>Quien gana una mano anota un punto</translation>
    </message>
    <message>
        <source>The winner scores the pips on everyone&apos;s tiles</source>
        <translation>El ganador anota los puntos de las fichas de todos</translation>
    </message>
    <message>
        <source>The winner scores the pips on the opponents&apos; tiles</source>
        <translation>El ganador anota los puntos de las fichas rivales</translation>
    </message>
    <message>
        <source>If the side with no points wins a hand, both go back to 0</source>
        <translation>Si gana el bando sin puntos, ambos vuelven a 0</translation>
    </message>
    <message>
        <source>Whoever lays all their tiles begins the next hand</source>
        <translation>Quien coloca todas sus fichas abre la mano siguiente</translation>
    </message>
    <message>
        <source>If stuck, whoever laid last or the next player wins, on fewer pips</source>
        <translation>Cierre: gana quien cerró o el siguiente, con menos puntos</translation>
    </message>
    <message>
        <source>After the first hand, the players take turns to begin</source>
        <translation>Tras la primera mano, se sale por turnos</translation>
    </message>
</context>
<context>
    <name>JacksAnalyst</name>
    <message>
        <source>Chance to catch</source>
        <translation>Opción de atrapar</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Bote %1</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1 % de opción</translation>
    </message>
    <message>
        <source>the catch</source>
        <translation>la pelota</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>The throws were kind to you.</source>
        <translation>Las tiradas te favorecieron.</translation>
    </message>
    <message>
        <source>The throws were against you.</source>
        <translation>Las tiradas no te favorecieron.</translation>
    </message>
    <message>
        <source>The throws were about as hard as usual.</source>
        <translation>Las tiradas fueron de dificultad normal.</translation>
    </message>
</context>
<context>
    <name>JacksChronicler</name>
    <message>
        <source>Threesies</source>
        <translation>De tres en tres</translation>
    </message>
    <message>
        <source>Clear the threes, in any game of Jacks but Fancies.</source>
        <translation>Supera los Treses, en cualquier juego de Matatena salvo las Figuras.</translation>
    </message>
    <message>
        <source>One Up on Coy</source>
        <translation>Mejor que Coy</translation>
    </message>
    <message>
        <source>Finish the Ladder&apos;s sevens, which its author Coy Ison never did.</source>
        <translation>Termina los Sietes de la Escalera, algo que su autor, Coy Ison, nunca logró.</translation>
    </message>
    <message>
        <source>Steady Hand</source>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>Finish sevens without a single miss.</source>
        <translation>Termina los Sietes sin un solo fallo.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Como un rayo</translation>
    </message>
    <message>
        <source>Finish sevens at the Expert pace.</source>
        <translation>Termina los Sietes al ritmo Experto.</translation>
    </message>
    <message>
        <source>Fancy That</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Complete a lap of Fancies, with all five tricks.</source>
        <translation>Completa una vuelta de Figuras, con los cinco trucos.</translation>
    </message>
    <message>
        <source>King of the Yard</source>
        <translation>Rey del patio</translation>
    </message>
    <message>
        <source>Beat the Champion in a contest.</source>
        <translation>Vence al Campeón en un duelo.</translation>
    </message>
</context>
<context>
    <name>JacksCommands</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Choose the game, the pace and the players, or practise a level</source>
        <translation>Elegir el juego, el ritmo y los jugadores, o practicar un nivel</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Tap for one step, or hold to keep going. Two keys at once move diagonally</source>
        <translation>Pulsa para dar un paso, o mantén para seguir. Dos teclas a la vez mueven en diagonal</translation>
    </message>
    <message>
        <source>Arrows, WASD</source>
        <translation>Flechas, WASD</translation>
    </message>
    <message>
        <source>Move in eight directions</source>
        <translation>Moverse en ocho direcciones</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Teclado numérico</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>Añadir parada</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>At the Puzzle pace, give up this try</source>
        <translation>Al ritmo Puzle, renunciar a este intento</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Describir</translation>
    </message>
    <message>
        <source>At the Puzzle pace, say where the jacks lie</source>
        <translation>Al ritmo Puzle, decir dónde están las matatenas</translation>
    </message>
    <message>
        <source>At the Puzzle pace, take back a step</source>
        <translation>Al ritmo Puzle, deshacer un paso</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Botar</translation>
    </message>
    <message>
        <source>Throw the jacks, then bounce the ball</source>
        <translation>Lanzar las matatenas y luego botar la pelota</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espacio, Intro</translation>
    </message>
    <message>
        <source>Low bounce ×2</source>
        <translation>Bote bajo ×2</translation>
    </message>
    <message>
        <source>Bounce the ball low: less time, for double points</source>
        <translation>Botar bajo la pelota: menos tiempo, puntos dobles</translation>
    </message>
    <message>
        <source>B, Tab</source>
        <translation>B, Tab</translation>
    </message>
    <message>
        <source>Show route</source>
        <translation>Ver ruta</translation>
    </message>
    <message>
        <source>After a miss, show the shortest route</source>
        <translation>Tras un fallo, mostrar la ruta más corta</translation>
    </message>
    <message>
        <source>S&amp;how the Shortest Route</source>
        <translation>&amp;Mostrar la ruta más corta</translation>
    </message>
    <message>
        <source>P&amp;ractise This Level</source>
        <translation>Practicar este &amp;nivel</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Show the best scores, before a throw (not after a miss)</source>
        <translation>Mostrar los récords antes de lanzar (no tras un fallo)</translation>
    </message>
    <message>
        <source>&amp;Best Scores</source>
        <translation>Mejores &amp;puntuaciones</translation>
    </message>
</context>
<context>
    <name>JacksRemarks</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>You went to the ring with the jacks still in your hand. Drop them in the basket first.</source>
        <translation>Fuiste al aro con las matatenas aún en la mano. Déjalas primero en la cesta.</translation>
    </message>
    <message>
        <source>You went to the ring with a jack still in your hand. Carry it to the pen first.</source>
        <translation>Fuiste al aro con una matatena aún en la mano. Llévala primero al corral.</translation>
    </message>
    <message>
        <source>You waited on the wrong ring. The ball comes down on the other one first, so meet it there.</source>
        <translation>Esperaste en el aro equivocado. La pelota cae primero en el otro, así que ve allí.</translation>
    </message>
    <message>
        <source>You went to the ring before you had been round it. Touch the four marks in their order first.</source>
        <translation>Fuiste al aro antes de darle la vuelta. Toca primero las cuatro marcas en orden.</translation>
    </message>
    <message>
        <source>One jack too many</source>
        <translation>Una matatena de más</translation>
    </message>
    <message>
        <source>A jack too soon</source>
        <translation>Una matatena a destiempo</translation>
    </message>
    <message>
        <source>Too few jacks</source>
        <translation>Faltan matatenas</translation>
    </message>
    <message numerus="yes">
        <source>You waited on the ring, but still needed %n jack(s). Count them as you go, and turn back only when you have them all.</source>
        <translation>
            <numerusform>Esperaste en el aro, pero aún necesitabas %n matatena. Cuéntalas y vuelve solo cuando las tengas todas.</numerusform>
            <numerusform>Esperaste en el aro, pero aún necesitabas %n matatenas. Cuéntalas y vuelve solo cuando las tengas todas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A stop left out</source>
        <translation>Faltó una parada</translation>
    </message>
    <message>
        <source>The bounce was too low</source>
        <translation>Bote demasiado bajo</translation>
    </message>
    <message>
        <source>An ordinary bounce lasts %1 longer, which would have been enough. Save low bounces for easy throws.</source>
        <translation>Un bote normal dura %1 más, y habría bastado. Deja los botes bajos para las tiradas fáciles.</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Te rendiste</translation>
    </message>
    <message>
        <source>There were still enough steps left to catch the ball. Count them before you give up.</source>
        <translation>Aún quedaban pasos suficientes para atrapar la pelota. Cuéntalos antes de rendirte.</translation>
    </message>
    <message>
        <source>A far jack first</source>
        <translation>Primero una lejana</translation>
    </message>
    <message>
        <source>The wrong jack</source>
        <translation>La matatena equivocada</translation>
    </message>
    <message>
        <source>Past the ring</source>
        <translation>Te pasaste del aro</translation>
    </message>
    <message>
        <source>You went past the ring, which cost %1. Aim for its middle, and stop there.</source>
        <translation>Te pasaste del aro, y eso costó %1. Apunta al centro y quédate allí.</translation>
    </message>
    <message>
        <source>A step too far</source>
        <translation>Un paso de más</translation>
    </message>
    <message>
        <source>No diagonal steps</source>
        <translation>Sin diagonales</translation>
    </message>
    <message>
        <source>Going only straight cost %1 on one stretch. Cut the corner: a diagonal step, with two arrows at once, is just as quick.</source>
        <translation>Ir solo en recto costó %1 en un tramo. Ataja: un paso en diagonal, con dos flechas a la vez, es igual de rápido.</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Un rodeo</translation>
    </message>
    <message>
        <source>You lost %1 on the way back to the ring. Head straight for it.</source>
        <translation>Perdiste %1 al volver al aro. Ve directo hacia él.</translation>
    </message>
    <message>
        <source>A slow start</source>
        <translation>Una salida lenta</translation>
    </message>
    <message>
        <source>Your hand stood still for %1 after the bounce. Choose your first jack before you bounce, and set off at once.</source>
        <translation>Tu mano estuvo quieta %1 tras el bote. Elige la primera matatena antes de botar y sal enseguida.</translation>
    </message>
    <message>
        <source>You stood still</source>
        <translation>Te detuviste</translation>
    </message>
    <message>
        <source>Many short pauses</source>
        <translation>Muchas pausas cortas</translation>
    </message>
    <message>
        <source>Your hand paused %1 times, for %2 in all. Look for the next turn while it is still moving, or click your stops ahead.</source>
        <translation>Tu mano se paró %1 veces, %2 en total. Busca el siguiente giro mientras avanza, o marca antes las paradas con clics.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Sin tiempo</translation>
    </message>
    <message numerus="yes">
        <source>The ball landed before you were back. The shortest route has %n step(s).</source>
        <translation>
            <numerusform>La pelota cayó antes de que volvieras. La ruta más corta tiene %n paso.</numerusform>
            <numerusform>La pelota cayó antes de que volvieras. La ruta más corta tiene %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation>La ruta más corta</translation>
    </message>
    <message numerus="yes">
        <source>You took the shortest route: %n step(s).</source>
        <translation>
            <numerusform>Tomaste la ruta más corta: %n paso.</numerusform>
            <numerusform>Tomaste la ruta más corta: %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer route</source>
        <translation>Una ruta más larga</translation>
    </message>
    <message>
        <source>You took %1 steps, and the shortest route has %2.</source>
        <translation>Diste %1 pasos, y la ruta más corta tiene %2.</translation>
    </message>
    <message>
        <source>You went from your last jack straight into the marked one. Stop or turn away as soon as your hand is full.</source>
        <translation>Pasaste de tu última matatena directo a la marcada. Para o gira en cuanto tengas la mano llena.</translation>
    </message>
    <message>
        <source>Your hand was full when it touched the marked jack. Go round it, and leave a little room.</source>
        <translation>Tenías la mano llena cuando tocaste la matatena marcada. Rodéala dejando un poco de espacio.</translation>
    </message>
    <message>
        <source>You touched the marked jack before you had patted the ball. Go round it to the first ring.</source>
        <translation>Tocaste la matatena marcada antes de tocar la pelota. Rodéala para ir al primer aro.</translation>
    </message>
    <message>
        <source>You touched the marked jack with one still in your hand. Go round it to the pen first.</source>
        <translation>Tocaste la matatena marcada con otra aún en la mano. Rodéala y ve primero al corral.</translation>
    </message>
    <message>
        <source>You took a far jack first, which cost %1. Start with the marked one, which is nearer.</source>
        <translation>Tomaste primero una matatena lejana, y eso costó %1. Empieza por la marcada, que está más cerca.</translation>
    </message>
    <message>
        <source>Go for the marked jack, as the solid line does. The one that you chose cost %1 more.</source>
        <translation>Ve a por la matatena marcada, como indica la línea. La que elegiste costó %1 más.</translation>
    </message>
    <message>
        <source>You went past the marked place, which cost %1. Turn a little sooner.</source>
        <translation>Te pasaste del sitio marcado, y eso costó %1. Gira un poco antes.</translation>
    </message>
    <message>
        <source>You lost %1 on the way to the marked place. Head straight for it.</source>
        <translation>Perdiste %1 de camino al sitio marcado. Ve directo hacia él.</translation>
    </message>
    <message>
        <source>Your hand stood still for %1 at the marked place. Plan the whole route before you bounce.</source>
        <translation>Tu mano estuvo quieta %1 en el sitio marcado. Planea toda la ruta antes de botar.</translation>
    </message>
</context>
<context>
    <name>JacksReport</name>
    <message>
        <source>No balls left</source>
        <translation>No quedan pelotas</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>All three laps cleared!</source>
        <translation>¡Tres vueltas superadas!</translation>
    </message>
    <message>
        <source>Sevens cleared!</source>
        <translation>¡Sietes superados!</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
    <message>
        <source>Too few jacks</source>
        <translation>Faltan matatenas</translation>
    </message>
    <message>
        <source>Too many jacks</source>
        <translation>Sobran matatenas</translation>
    </message>
    <message>
        <source>Missed the ball</source>
        <translation>Se escapó la pelota</translation>
    </message>
    <message>
        <source>Trick not finished</source>
        <translation>Figura sin terminar</translation>
    </message>
    <message>
        <source>Missed the pat</source>
        <translation>Faltó el toque</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>¡Por los pelos!</translation>
    </message>
    <message>
        <source>Perfect route!</source>
        <translation>¡Ruta perfecta!</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>¡Atrapada!</translation>
    </message>
    <message numerus="yes">
        <source>While the ball is up, pick up %n jack(s) and get back to the ring.</source>
        <translation>
            <numerusform>Con la pelota en el aire, recoge %n matatena y vuelve al aro.</numerusform>
            <numerusform>Con la pelota en el aire, recoge %n matatenas y vuelve al aro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounce again until the floor is clear.</source>
        <translation>Sigue botando hasta despejar el suelo.</translation>
    </message>
    <message>
        <source>The turn passes after every bounce.</source>
        <translation>El turno cambia tras cada bote.</translation>
    </message>
    <message>
        <source>The ball moves only when you do.</source>
        <translation>La pelota solo se mueve contigo.</translation>
    </message>
    <message>
        <source>Both cleared Sevens with the same score, so the first to finish wins.</source>
        <translation>Los dos acabaron con los mismos puntos: gana quien acabó antes.</translation>
    </message>
    <message>
        <source>Both cleared Sevens, so the higher score wins.</source>
        <translation>Los dos acabaron, así que deciden los puntos.</translation>
    </message>
    <message>
        <source>%L1 for a short route</source>
        <translation>%L1 por la ruta corta</translation>
    </message>
    <message>
        <source>%L1 for time left</source>
        <translation>%L1 por el tiempo</translation>
    </message>
    <message>
        <source>%L1 for catches in a row</source>
        <translation>%L1 por aciertos seguidos</translation>
    </message>
    <message>
        <source>%1, doubled for the low bounce</source>
        <translation>%1, el doble por el bote bajo</translation>
    </message>
    <message>
        <source>The hand was not on the ring.</source>
        <translation>La mano no estaba en el aro.</translation>
    </message>
    <message numerus="yes">
        <source>The ball came down at the other ring before you got there with %n jack(s).</source>
        <translation>
            <numerusform>La pelota cayó en el otro aro antes de que llegaras con %n matatena.</numerusform>
            <numerusform>La pelota cayó en el otro aro antes de que llegaras con %n matatenas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The jacks were not in the basket.</source>
        <translation>Las matatenas no estaban en la cesta.</translation>
    </message>
    <message>
        <source>The last jack was not in the pen.</source>
        <translation>La última matatena no estaba en el corral.</translation>
    </message>
    <message>
        <source>The hand did not touch all four marks in order.</source>
        <translation>La mano no tocó las cuatro marcas en orden.</translation>
    </message>
    <message>
        <source>You may carry only one jack at a time.</source>
        <translation>Solo puedes llevar una matatena cada vez.</translation>
    </message>
    <message numerus="yes">
        <source>You needed only %n jack(s) before the pat.</source>
        <translation>
            <numerusform>Solo necesitabas %n matatena antes del toque.</numerusform>
            <numerusform>Solo necesitabas %n matatenas antes del toque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>El ordenador necesitaba %n matatena y tenía %1.</numerusform>
            <numerusform>El ordenador necesitaba %n matatenas y tenía %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>Necesitabas %n matatena y tenías %1.</numerusform>
            <numerusform>Necesitabas %n matatenas y tenías %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has one last bounce to draw level.</source>
        <translation>%1 tiene un último bote para igualar.</translation>
    </message>
    <message>
        <source>Next: %1, on %2.</source>
        <translation>Le toca a %1, en %2.</translation>
    </message>
    <message>
        <source>%1 again.</source>
        <translation>%1 otra vez.</translation>
    </message>
    <message>
        <source>Back to %1.</source>
        <translation>Vuelves a los %1.</translation>
    </message>
    <message numerus="yes">
        <source>Now %1: pick up %n jack(s).</source>
        <translation>
            <numerusform>Ahora, %1: recoge %n matatena.</numerusform>
            <numerusform>Ahora, %1: recoge %n matatenas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %1: clear the floor, %n at a time.</source>
        <translation>
            <numerusform>Ahora, %1: despeja el suelo, %n cada vez.</numerusform>
            <numerusform>Ahora, %1: despeja el suelo, %n cada vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lap %1 is next, and it is harder.</source>
        <translation>Ahora viene la vuelta %1, que es más difícil.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Ahora: %1.</translation>
    </message>
    <message>
        <source>Lap cleared!</source>
        <translation>¡Vuelta superada!</translation>
    </message>
    <message>
        <source>The hand was not yet in the middle of the ring.</source>
        <translation>La mano aún no estaba en el centro del aro.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n ball(s) left.</source>
        <translation>
            <numerusform>Te queda %n pelota.</numerusform>
            <numerusform>Te quedan %n pelotas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pace</source>
        <translation>Ritmo: %1</translation>
    </message>
    <message>
        <source>%1 cleared</source>
        <translation>%1 superados</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Puntos: %L1</translation>
    </message>
    <message>
        <source>%1 is on %2</source>
        <translation>%1 está en %2</translation>
    </message>
    <message numerus="yes">
        <source>The ball bounces by itself in %n second(s)</source>
        <translation>
            <numerusform>La pelota bota sola en %n segundo</numerusform>
            <numerusform>La pelota bota sola en %n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You scored %Ln point(s) and reached stage %1 of lap %2.</source>
        <translation>
            <numerusform>Hiciste %Ln punto y llegaste a la etapa %1 de la vuelta %2.</numerusform>
            <numerusform>Hiciste %Ln puntos y llegaste a la etapa %1 de la vuelta %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2</source>
        <comment>a name, and a sum of points</comment>
        <translation>%1 gana %2</translation>
    </message>
    <message numerus="yes">
        <source>That costs %Ln point(s).</source>
        <translation>
            <numerusform>Eso cuesta %Ln punto.</numerusform>
            <numerusform>Eso cuesta %Ln puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 for steps left</source>
        <translation>%L1 por los pasos de sobra</translation>
    </message>
</context>
<context>
    <name>JacksRules</name>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Recoge %n matatena</numerusform>
            <numerusform>Recoge %n matatenas</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the ring</source>
        <translation>Vuelve al aro</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Bote %1</translation>
    </message>
    <message>
        <source>Plenty of time</source>
        <translation>Hay tiempo</translation>
    </message>
    <message>
        <source>Hurry back</source>
        <translation>Vuelve ya</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>¡Atrapada!</translation>
    </message>
    <message>
        <source>Every step counts</source>
        <translation>Cada paso cuenta</translation>
    </message>
    <message>
        <source>After a miss it is the other player&apos;s turn.</source>
        <translation>Tras un fallo le toca a la otra persona.</translation>
    </message>
    <message>
        <source>A miss sends you down one level.</source>
        <translation>Con un fallo bajas un nivel.</translation>
    </message>
    <message>
        <source>After a miss you try the level again.</source>
        <translation>Tras un fallo repites el nivel.</translation>
    </message>
    <message>
        <source>Seven levels</source>
        <translation>Siete niveles</translation>
    </message>
    <message>
        <source>The first level, Ones, needs one jack. Twos needs two, and so on. Finish Sevens to win.</source>
        <translation>En el primer nivel, los Unos, necesitas una matatena; en los Doses, dos, y así sucesivamente. Supera los Sietes para ganar.</translation>
    </message>
    <message>
        <source>Clear the floor</source>
        <translation>Despeja el suelo</translation>
    </message>
    <message>
        <source>On each level you pick up all seven jacks: one for each bounce on Ones, two on Twos, and so on. Any that are left over come last. Finish Sevens to win.</source>
        <translation>En cada nivel recoges las siete matatenas: una por bote en los Unos, dos en los Doses, etc. Las que sobren van al final. Supera los Sietes para ganar.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>At the Puzzle pace the ball moves only when the hand does, so take your time. You have two steps more than the shortest route needs. A diagonal step counts as one.</source>
        <translation>Al ritmo Puzle la pelota solo se mueve con la mano, así que no hay prisa. Tienes dos pasos más de los que pide la ruta más corta. Un paso en diagonal cuenta como uno.</translation>
    </message>
    <message>
        <source>Watch the ball</source>
        <translation>Vigila la pelota</translation>
    </message>
    <message>
        <source>Throw, then bounce</source>
        <translation>Lanzar, y luego botar</translation>
    </message>
    <message>
        <source>Throw the seven jacks, and look at them for as long as you like. When you have planned your route, bounce the ball. It will come down on the ring.</source>
        <translation>Lanza las siete matatenas y míralas el tiempo que quieras. Cuando hayas planeado tu ruta, bota la pelota. Caerá en el aro.</translation>
    </message>
    <message>
        <source>Pick up and get back</source>
        <translation>Recoge y vuelve</translation>
    </message>
    <message>
        <source>While the ball is up, move the hand over jacks to pick them up. Be back on the ring when the ball lands. Too few jacks, too many or a dropped ball is a miss.</source>
        <translation>Con la pelota en el aire, pasa la mano sobre las matatenas para recogerlas. Vuelve al aro antes de que caiga. Recoger de menos o de más, o perder la pelota, es un fallo.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Higher levels score more, but each only once. The shortest route doubles the points, and catches in a row add a bonus. A miss costs %1 points.</source>
        <translation>Los niveles altos dan más puntos, pero cada uno solo una vez. La ruta más corta los duplica, y los aciertos seguidos dan un extra. Un fallo cuesta %1 puntos.</translation>
    </message>
    <message>
        <source>A bounce each</source>
        <translation>Un bote cada uno</translation>
    </message>
    <message>
        <source>Each player has their own jacks, and the turn passes after every bounce. The first through Sevens wins. If the second player finishes with the very next bounce, the higher score wins.</source>
        <translation>Cada cual tiene sus matatenas, y el turno cambia tras cada bote. Gana quien supere antes los Sietes. Si el segundo jugador acaba en el bote siguiente, deciden los puntos.</translation>
    </message>
    <message>
        <source>The bar above the floor shows the time left. The ball stays up longer when the jacks lie further away, so there is always time for the shortest route. A diagonal step is as quick as a straight one.</source>
        <translation>La barra encima del suelo muestra el tiempo que queda. Si las matatenas están lejos, la pelota tarda más en caer: siempre da tiempo a la ruta más corta. Un paso en diagonal es tan rápido como uno recto.</translation>
    </message>
</context>
<context>
    <name>JacksUi</name>
    <message>
        <source>Jacks</source>
        <translation>Matatena</translation>
    </message>
    <message>
        <source>Sound the Ball&apos;s Hei&amp;ght</source>
        <translation>Hacer sonar la &amp;altura de la pelota</translation>
    </message>
    <message>
        <source>Jacks comes from Coy Ison&apos;s program for Atari computers, Antic, October 1984.</source>
        <translation>Matatena procede del programa de Coy Ison para ordenadores Atari, publicado en Antic en octubre de 1984.</translation>
    </message>
    <message>
        <source>%1, level %2 of %3</source>
        <translation>%1, nivel %2 de %3</translation>
    </message>
    <message>
        <source>Click to throw the jacks, and again to bounce the ball. The hand then follows the mouse. At the Puzzle pace, click where the hand should go. The right button pauses.</source>
        <translation>Haz clic para lanzar las matatenas y otra vez para botar la pelota. Luego la mano sigue al ratón. Al ritmo Puzle, haz clic donde deba ir. El botón derecho pausa.</translation>
    </message>
    <message>
        <source>Grab them before the ball lands</source>
        <translation>Recógelas antes de que caiga la pelota</translation>
    </message>
    <message>
        <source>Play a tone that rises and falls with the ball</source>
        <translation>Tocar un tono que sube y baja con la pelota</translation>
    </message>
    <message>
        <source>%1, lap %2 of %3</source>
        <translation>%1, vuelta %2 de %3</translation>
    </message>
    <message>
        <source>Finish one lap of Fancies with three balls.</source>
        <translation>Termina una vuelta de Figuras con tres pelotas.</translation>
    </message>
</context>
<context>
    <name>JacksWords</name>
    <message>
        <source>Ones</source>
        <translation>Unos</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Doses</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treses</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Cuatros</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seises</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Sietes</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Recreo</translation>
    </message>
    <message>
        <source>Ladder, by level</source>
        <translation>Escalera, por nivel</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Up-left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Up-right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Down-left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Down-right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>cells to the left</comment>
        <translation>%1 a la izquierda</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 a la derecha</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 arriba</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 abajo</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Columna %1, fila %2</translation>
    </message>
    <message>
        <source>Held %1 of %2</source>
        <translation>Llevabas %1 de %2</translation>
    </message>
    <message>
        <source>Holding %1 of %2</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Queda %n paso</numerusform>
            <numerusform>Quedan %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>No misses</source>
        <translation>Sin fallos</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n fallo</numerusform>
            <numerusform>%n fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>Jack</source>
        <comment>the metal piece</comment>
        <translation>Matatena</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>which picks up the jacks</comment>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Ring</source>
        <comment>where the ball lands</comment>
        <translation>Aro</translation>
    </message>
    <message numerus="yes">
        <source>Shortest: %n step(s)</source>
        <translation>
            <numerusform>Mínimo: %n paso</numerusform>
            <numerusform>Mínimo: %n pasos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan a route to %n jack(s) and back</source>
        <translation>
            <numerusform>Planea tu ruta para %n matatena</numerusform>
            <numerusform>Planea tu ruta para %n matatenas</numerusform>
        </translation>
    </message>
    <message>
        <source>Two arrow keys at once move the hand diagonally. That takes no longer than a straight step.</source>
        <translation>Dos flechas a la vez mueven la mano en diagonal. Tarda lo mismo que un paso recto.</translation>
    </message>
    <message>
        <source>Fancies</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a thing on the floor, and the way to it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Plainsies</source>
        <translation>La sencilla</translation>
    </message>
    <message>
        <source>Eggs in the basket</source>
        <translation>Huevos a la cesta</translation>
    </message>
    <message>
        <source>Pigs in the pen</source>
        <translation>Cerditos al corral</translation>
    </message>
    <message>
        <source>Around the world</source>
        <translation>La vuelta al mundo</translation>
    </message>
    <message>
        <source>Double bounce</source>
        <translation>Doble bote</translation>
    </message>
    <message>
        <source>Pick up exactly enough jacks, and get back to the ring.</source>
        <translation>Recoge las matatenas justas y vuelve al aro.</translation>
    </message>
    <message>
        <source>Pick up the jacks, drop them in the basket, and get back to the ring.</source>
        <translation>Recoge las matatenas, déjalas en la cesta y vuelve al aro.</translation>
    </message>
    <message>
        <source>Carry the jacks to the pen one at a time, and get back to the ring.</source>
        <translation>Lleva las matatenas al corral de una en una y vuelve al aro.</translation>
    </message>
    <message>
        <source>Pick up the jacks, touch the four marks in order, and get back to the ring.</source>
        <translation>Recoge las matatenas, toca las cuatro marcas en orden y vuelve al aro.</translation>
    </message>
    <message>
        <source>Pick up some jacks and pat the ball at the other ring. Then get the rest and come back.</source>
        <translation>Recoge las primeras y toca la pelota en el otro aro. Luego recoge el resto y vuelve.</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>Cesta</translation>
    </message>
    <message>
        <source>Pen</source>
        <comment>for the pigs</comment>
        <translation>Corral</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>on the way round the ring</comment>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Other ring</source>
        <translation>Otro aro</translation>
    </message>
    <message>
        <source>In the pen: %1 of %2</source>
        <translation>En el corral: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) to the basket</source>
        <translation>
            <numerusform>Lleva %n matatena a la cesta</numerusform>
            <numerusform>Lleva %n matatenas a la cesta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carry %n jack(s) to the pen, one at a time</source>
        <translation>
            <numerusform>Lleva %n matatena al corral</numerusform>
            <numerusform>Lleva %n matatenas al corral, una a una</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) round the ring</source>
        <translation>
            <numerusform>Rodea el aro con %n matatena</numerusform>
            <numerusform>Rodea el aro con %n matatenas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s), pat the ball, and take %1 more</source>
        <translation>
            <numerusform>Recoge %n matatena, toca y recoge %1 más</numerusform>
            <numerusform>Recoge %n matatenas, toca y recoge %1 más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Recoge %n matatena</numerusform>
            <numerusform>Recoge %n matatenas</numerusform>
        </translation>
    </message>
    <message>
        <source>Now to the basket</source>
        <translation>Ahora a la cesta</translation>
    </message>
    <message>
        <source>Now to the pen</source>
        <translation>Ahora al corral</translation>
    </message>
    <message>
        <source>Now round the ring</source>
        <translation>Ahora rodea el aro</translation>
    </message>
    <message>
        <source>Now pat the ball</source>
        <translation>Ahora toca la pelota</translation>
    </message>
    <message>
        <source>Back to the ring</source>
        <translation>Vuelve al aro</translation>
    </message>
    <message>
        <source>Lap %1, stage %2 of %3</source>
        <translation>Vuelta %1, etapa %2 de %3</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) left</source>
        <translation>
            <numerusform>Queda %n pelota</numerusform>
            <numerusform>Quedan %n pelotas</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few steps are left to catch the ball</source>
        <translation>No quedan pasos para atrapar la pelota</translation>
    </message>
    <message>
        <source>One lap, %1</source>
        <translation>Una vuelta, %1</translation>
    </message>
    <message>
        <source>You can plan with the mouse: click each stop now, and then the ring to bounce.</source>
        <translation>Puedes planear con el ratón: haz clic ahora en cada parada y luego en el aro para botar.</translation>
    </message>
    <message>
        <source>Press Space or click the ring to bounce. Then step with the arrow keys, or click where the hand should go.</source>
        <translation>Bota con Espacio o un clic en el aro. Luego avanza con las flechas o haz clic donde deba ir la mano.</translation>
    </message>
    <message>
        <source>Press Space or click the ring to bounce. Then move the hand with the arrow keys or the mouse.</source>
        <translation>Bota con Espacio o un clic en el aro. Luego mueve la mano con las flechas o el ratón.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>RePág</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>AvPág</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of this translation&apos;s language</comment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>In the line, the opening tile</source>
        <translation>En la cadena, la ficha de salida</translation>
    </message>
    <message>
        <source>In the line, towards end %1</source>
        <translation>En la cadena, hacia el extremo %1</translation>
    </message>
    <message>
        <source>%1, laid by %2</source>
        <translation>%1, jugada por %2</translation>
    </message>
</context>
<context>
    <name>LoadText</name>
    <message>
        <source>there is more after the first record; a game is one record</source>
        <translation>hay algo más tras el primer registro; una partida es un solo registro</translation>
    </message>
    <message>
        <source>this is neither a record nor a board</source>
        <translation>esto no es ni un registro ni un tablero</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>there are several challenges in it; copy only one</source>
        <translation>contiene varios retos; copia solo uno</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>All-Rounder</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Win each of the parlour&apos;s games.</source>
        <translation>Gana a cada uno de los juegos del salón.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Madrugador</translation>
    </message>
    <message>
        <source>Win a daily game at the first attempt.</source>
        <translation>Gana una partida del día al primer intento.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Día perfecto</translation>
    </message>
    <message>
        <source>Win all of one day&apos;s daily games at the first attempt.</source>
        <translation>Gana todas las partidas de un mismo día al primer intento.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Win a daily game on seven days in a row. Days that you catch up on count too.</source>
        <translation>Gana una partida del día siete días seguidos. También cuentan los días que recuperes.</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Guante recogido</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s challenge, and beat the score in it.</source>
        <translation>Pega el reto de un amigo y supera su resultado.</translation>
    </message>
    <message>
        <source>Coach&apos;s Pet</source>
        <translation>Alumno modelo</translation>
    </message>
    <message>
        <source>Finish a game of at least ten real choices with an accuracy of 100%.</source>
        <translation>Termina un juego con al menos diez decisiones reales y una precisión del 100&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>MoveLabel</name>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>You played</source>
        <translation>Jugaste</translation>
    </message>
    <message>
        <source>You passed</source>
        <translation>Pasaste</translation>
    </message>
</context>
<context>
    <name>OccasionWords</name>
    <message>
        <source>Challenge from %1</source>
        <translation>Reto de %1</translation>
    </message>
    <message>
        <source>A friend&apos;s challenge</source>
        <translation>Reto de un amigo</translation>
    </message>
    <message>
        <source>Daily game, %1</source>
        <translation>Partida del %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>%1 with help: %2</source>
        <translation>%1 con ayuda: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>In your place the computer won: %1.</source>
        <translation>En tu lugar, el ordenador ganó: %1.</translation>
    </message>
    <message>
        <source>In your place the computer lost: %1.</source>
        <translation>En tu lugar, el ordenador perdió: %1.</translation>
    </message>
    <message>
        <source>Your first attempt is the day&apos;s result. %1.</source>
        <translation>Tu primer intento es el resultado del día. %1.</translation>
    </message>
    <message>
        <source>The challenge came with no score to beat.</source>
        <translation>El reto llegó sin resultado que superar.</translation>
    </message>
    <message>
        <source>You and your friend did equally well.</source>
        <translation>Los dos habéis quedado igual.</translation>
    </message>
    <message>
        <source>You and %1 did equally well.</source>
        <translation>Tú y %1 habéis quedado igual.</translation>
    </message>
    <message>
        <source>You did better than your friend (%1).</source>
        <translation>Lo has hecho mejor que tu amigo (%1).</translation>
    </message>
    <message>
        <source>You did better than %1 (%2).</source>
        <translation>Lo has hecho mejor que %1 (%2).</translation>
    </message>
    <message>
        <source>Your friend did better (%1).</source>
        <translation>Tu amigo lo hizo mejor (%1).</translation>
    </message>
    <message>
        <source>%1 did better (%2).</source>
        <translation>%1 lo hizo mejor (%2).</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Has tenido ayuda.</translation>
    </message>
    <message>
        <source>In your place the computer tied: %1.</source>
        <translation>En tu lugar, el ordenador empató: %1.</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>Victoria</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>cannot write the output: %1</source>
        <translation>no se puede escribir la salida: %1</translation>
    </message>
</context>
<context>
    <name>PastGameRow</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <comment>a time&apos;s format</comment>
        <translation>H:mm</translation>
    </message>
    <message>
        <source>%1, practice</source>
        <translation>%1, práctica</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n hole(s)</source>
        <translation>
            <numerusform>%1 tras %n hoyo</numerusform>
            <numerusform>%1 tras %n hoyos</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Reparto %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Daily game, %1</source>
        <translation>Partida del %1</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Precisión %1</translation>
    </message>
</context>
<context>
    <name>PegBoard</name>
    <message>
        <source>Cribbage board</source>
        <translation>Tablero de cribbage</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>faltan %1</translation>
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
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Speed ×%L1</source>
        <translation>Ritmo ×%L1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Juego siguiente</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
</context>
<context>
    <name>ProgressControls</name>
    <message>
        <source>Chosen</source>
        <translation>Elegido</translation>
    </message>
    <message>
        <source>Previous choice</source>
        <translation>Opción anterior</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>RackPainter</name>
    <message>
        <source>or click</source>
        <translation>o clic</translation>
    </message>
    <message>
        <source>%2&apos;s tile %1</source>
        <translation>Ficha %1 de %2</translation>
    </message>
    <message>
        <source>%2&apos;s tile %1, which fits %3</source>
        <translation>Ficha %1 de %2, encaja en %3</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Domino!</source>
        <translation>¡Dominó!</translation>
    </message>
    <message>
        <source>Knock!</source>
        <translation>¡Paso!</translation>
    </message>
    <message>
        <source>%1 for me!</source>
        <translation>¡Anoto %1!</translation>
    </message>
    <message>
        <source>One left!</source>
        <translation>¡Última!</translation>
    </message>
    <message>
        <source>At last!</source>
        <translation>¡Por fin!</translation>
    </message>
    <message>
        <source>Capicúa!</source>
        <translation>¡Capicúa!</translation>
    </message>
    <message>
        <source>Too many!</source>
        <translation>¡Me paso!</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>“%1” is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>version %1 is too new; this program reads up to version %2</source>
        <translation>la versión %1 es demasiado nueva; este programa lee hasta la versión %2</translation>
    </message>
    <message>
        <source>%1 is not a version</source>
        <translation>%1 no es una versión</translation>
    </message>
    <message>
        <source>the format is %1, not “%2”</source>
        <translation>el formato es %1, no «%2»</translation>
    </message>
    <message>
        <source>“%1” must be text or a number</source>
        <translation>«%1» debe ser un texto o un número</translation>
    </message>
    <message>
        <source>“%1” must be true or false</source>
        <translation>«%1» debe ser true o false</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>«%1» debe ser una lista</translation>
    </message>
    <message>
        <source>item %1 of “%2” must be text or a number</source>
        <translation>el elemento %1 de «%2» debe ser un texto o un número</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>the game is too long for a record</source>
        <translation>la partida es demasiado larga para un registro</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>damaged JSON (%1)</source>
        <translation>JSON dañado (%1)</translation>
    </message>
    <message>
        <source>the record is cut short</source>
        <translation>el registro está incompleto</translation>
    </message>
    <message>
        <source>too large: a record may be 4 MiB at most</source>
        <translation>demasiado grande: un registro admite 4 MiB como máximo</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>no contiene nada</translation>
    </message>
    <message>
        <source>the record&apos;s start is missing</source>
        <translation>falta el principio del registro</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so a name in it may be wrong. Save it as UTF-8 and open it again.</source>
        <translation>El archivo no está en UTF-8, así que algún nombre puede estar mal. Guárdalo como UTF-8 y vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>%1; if the file is UTF-16, save it as UTF-8 and open it again</source>
        <translation>%1; si el archivo está en UTF-16, guárdalo como UTF-8 y vuelve a abrirlo</translation>
    </message>
</context>
<context>
    <name>ReminderText</name>
    <message>
        <source>Ends of %1 score %2</source>
        <translation>Extremos de %1 dan %2</translation>
    </message>
    <message>
        <source>What the ends score</source>
        <translation>Lo que dan los extremos</translation>
    </message>
    <message>
        <source>Play goes to the right</source>
        <translation>Se juega a la derecha</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Nobody wins this hand</source>
        <translation>Nadie gana esta mano</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>¡%1 gana la partida!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 wins the hand</source>
        <translation>%1 gana la mano</translation>
    </message>
    <message>
        <source>%1 and %2 win the match!</source>
        <translation>¡Partida para %1 y %2!</translation>
    </message>
    <message>
        <source>%1 and %2 win!</source>
        <translation>¡Ganan %1 y %2!</translation>
    </message>
    <message>
        <source>%1 and %2 win the hand</source>
        <translation>Mano para %1 y %2</translation>
    </message>
    <message>
        <source>That reaches the target of %1 points</source>
        <translation>Así alcanza la meta de %1 puntos</translation>
    </message>
    <message>
        <source>%1 has no tiles left</source>
        <translation>A %1 no le quedan fichas</translation>
    </message>
    <message>
        <source>Nobody can play, and it is a tie for the fewest pips, with %1 each</source>
        <translation>Nadie puede jugar, y las manos más bajas empatan a %1</translation>
    </message>
    <message>
        <source>Nobody can play, so the fewest pips win: %1 against %2</source>
        <translation>Nadie puede jugar, así que gana la mano más baja: %1 contra %2</translation>
    </message>
    <message>
        <source>%1 still holds %2</source>
        <translation>Las fichas de %1 suman %2</translation>
    </message>
    <message>
        <source>That makes %1 for %2</source>
        <translation>Eso da %1 a %2</translation>
    </message>
    <message>
        <source>To the nearest five, %1 makes %2 for %3</source>
        <translation>Redondeando a cincos, %1 da %2 a %3</translation>
    </message>
    <message>
        <source>It is a tie for the most points, with %1 each</source>
        <translation>Hay empate en el tanteo, a %1</translation>
    </message>
    <message>
        <source>The most points win: %1 against %2</source>
        <translation>Gana el tanteo más alto: %1 contra %2</translation>
    </message>
    <message>
        <source>Hand %1 is over</source>
        <translation>La mano %1 ha terminado</translation>
    </message>
    <message>
        <source>Nobody can play, and the pips that are left do not count</source>
        <translation>Nadie puede jugar, y los puntos que quedan no cuentan</translation>
    </message>
    <message>
        <source>Nobody can play. %1 laid the last tile and holds %2, and %3 is next and holds %4</source>
        <translation>Nadie puede jugar. %1 puso la última ficha y tiene %2, y %3 le sigue y tiene %4</translation>
    </message>
    <message>
        <source>Nobody can play, so the one player with the fewest pips wins: %1 against %2</source>
        <translation>Nadie puede jugar, así que gana el jugador con menos puntos: %1 contra %2</translation>
    </message>
    <message numerus="yes">
        <source>The last play is worth %n point(s), which would go past %1, so none count</source>
        <translation>
            <numerusform>La última jugada vale %n punto y pasaría de %1, así que no cuenta</numerusform>
            <numerusform>La última jugada vale %n puntos y pasaría de %1, así que no cuenta</numerusform>
        </translation>
    </message>
    <message>
        <source>The last tile scores %1</source>
        <translation>La última ficha anota %1</translation>
    </message>
    <message>
        <source>The last tile scores %1, and finishing first adds 1</source>
        <translation>La última ficha anota %1, y acabar primero añade 1</translation>
    </message>
    <message>
        <source>Finishing first scores 1 point</source>
        <translation>Acabar primero da 1 punto</translation>
    </message>
    <message>
        <source>That makes exactly %1 points</source>
        <translation>Eso suma exactamente %1 puntos</translation>
    </message>
    <message>
        <source>All the tiles left hold %1</source>
        <translation>Todas las fichas que quedan suman %1</translation>
    </message>
    <message>
        <source>%1 still hold %2</source>
        <translation>A %1 les quedan %2</translation>
    </message>
    <message>
        <source>The others still hold %1</source>
        <translation>A los demás les quedan %1</translation>
    </message>
    <message>
        <source>The last tile fitted both ends, a capicúa, which adds %1</source>
        <translation>La última ficha encajaba en ambos extremos, una capicúa, que añade %1</translation>
    </message>
    <message numerus="yes">
        <source>The other side had %n point(s), so the score goes back to nothing</source>
        <translation>
            <numerusform>El otro bando tenía %n punto, así que el marcador vuelve a cero</numerusform>
            <numerusform>El otro bando tenía %n puntos, así que el marcador vuelve a cero</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 minus the winner&apos;s %2 makes %3 for %4</source>
        <translation>%1 menos los %2 propios da %3 para %4</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message numerus="yes">
        <source>%n step(s): too far</source>
        <translation>
            <numerusform>%n paso: muy lejos</numerusform>
            <numerusform>%n pasos: muy lejos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Time left +%L1</source>
        <translation>Tiempo restante +%L1</translation>
    </message>
    <message>
        <source>Low bounce ×2</source>
        <translation>Bote bajo ×2</translation>
    </message>
    <message>
        <source>The jacks are hidden until you go on.</source>
        <translation>Las matatenas quedan ocultas hasta que sigas.</translation>
    </message>
    <message>
        <source>The coach&apos;s mark is %1 from the ring.</source>
        <comment>such as 1 left, 2 up</comment>
        <translation>Desde el aro, la marca está a %1.</translation>
    </message>
    <message>
        <source>Steps left +%L1</source>
        <translation>Pasos de sobra +%L1</translation>
    </message>
</context>
<context>
    <name>ScorePadText</name>
    <message>
        <source>Points: first to %1 wins</source>
        <translation>Puntos: se gana con %1</translation>
    </message>
    <message>
        <source>Points, to %1</source>
        <translation>Puntos, a %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
</context>
<context>
    <name>ScoreboardText</name>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points: first to %1 wins</source>
        <translation>Puntos: se gana con %1</translation>
    </message>
    <message>
        <source>Points, to %1</source>
        <translation>Puntos, a %1</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Manos de hoy</translation>
    </message>
    <message>
        <source>Points: exactly %1 wins</source>
        <translation>Puntos: gana %1 exactos</translation>
    </message>
    <message>
        <source>Exactly %1 wins</source>
        <translation>A %1 exactos</translation>
    </message>
    <message numerus="yes">
        <source>Win %n hand(s) in a row</source>
        <translation>
            <numerusform>Gana %n mano</numerusform>
            <numerusform>Gana %n manos seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Win %1 in a row</source>
        <translation>%1 seguidas</translation>
    </message>
    <message>
        <source>Hands won so far</source>
        <translation>Manos ganadas</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll up</source>
        <translation>Desplazar hacia arriba</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Desplazar hacia abajo</translation>
    </message>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplazamiento</translation>
    </message>
    <message>
        <source>Rows %L1 to %L2 of %L3</source>
        <translation>Filas %L1 a %L2 de %L3</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Bajar</translation>
    </message>
</context>
<context>
    <name>SeatPainter</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Juega</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>Sin</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>it should look like %1</source>
        <translation>debería tener esta forma: %1</translation>
    </message>
    <message>
        <source>there is no player %1</source>
        <translation>no existe el jugador %1</translation>
    </message>
    <message>
        <source>dominoes needs two to four seats, not %1</source>
        <translation>el dominó necesita de dos a cuatro asientos, no %1</translation>
    </message>
    <message>
        <source>partners need four seats, not %1</source>
        <translation>las parejas necesitan cuatro asientos, no %1</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>asiento %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>there is no pace %1; choose from %2</source>
        <translation>no existe el ritmo %1; elige entre %2</translation>
    </message>
    <message>
        <source>%1 is not a level from 1 to 7</source>
        <translation>%1 no es un nivel del 1 al 7</translation>
    </message>
    <message>
        <source>jacks is for one or two players, not %1</source>
        <translation>jacks es para uno o dos jugadores, no %1</translation>
    </message>
    <message>
        <source>%1 is not a target; choose from 1 to %2, or 0 for one hand</source>
        <translation>%1 no es una meta; elige de 1 a %2, o 0 para una sola mano</translation>
    </message>
    <message>
        <source>%1 (computer)</source>
        <translation>%1 (ordenador)</translation>
    </message>
    <message>
        <source>%1 is for four seats, as partners</source>
        <translation>%1 es para cuatro asientos, por parejas</translation>
    </message>
    <message>
        <source>house rule “%1”</source>
        <translation>regla de la casa «%1»</translation>
    </message>
    <message>
        <source>%1 should look like %2</source>
        <translation>%1 debería tener la forma %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>%1 is not a stage from 1 to 5</source>
        <translation>%1 no es una etapa del 1 al 5</translation>
    </message>
    <message>
        <source>there is no rival %1; choose from %2</source>
        <translation>no hay ningún rival %1; elige entre %2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>“laps” must be 1 or 3, not %1</source>
        <translation>«laps» debe ser 1 o 3, no %1</translation>
    </message>
</context>
<context>
    <name>StandardCommands</name>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Empezar una nueva partida</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>&amp;Restart This Deal</source>
        <translation>&amp;Repetir este reparto</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Choose a Deal…</source>
        <translation>&amp;Elegir un reparto…</translation>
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
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Deshacer tu última jugada</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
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
        <translation>Inicio</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>&amp;Reglas y teclas</translation>
    </message>
    <message>
        <source>&amp;Watch a Demonstration</source>
        <translation>&amp;Ver una demostración</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>&amp;More Ways to Play</source>
        <translation>&amp;Más modos de juego</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pre&amp;ferencias</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Play the move that you took back</source>
        <translation>Repetir la jugada que has deshecho</translation>
    </message>
    <message>
        <source>Go to the home screen. Your game is kept.</source>
        <translation>Ir al inicio. Tu partida se guarda.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Progre&amp;ss</source>
        <translation>Pr&amp;ogreso</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1 has the turn</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Nivel %1 de %2</translation>
    </message>
    <message>
        <source>Score (best: %L1)</source>
        <translation>Puntos (récord: %L1)</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Your history could not be exported (%1).</source>
        <translation>No se ha podido exportar tu historial (%1).</translation>
    </message>
    <message>
        <source>Nothing was imported (%1).</source>
        <translation>No se ha importado nada (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot join the history just now.</source>
        <translation>
            <numerusform>Se omitió %Ln partida que ahora no puede añadirse al historial.</numerusform>
            <numerusform>Se omitieron %Ln partidas que ahora no pueden añadirse al historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>some games are still waiting to be deleted</source>
        <translation>aún hay partidas pendientes de borrar</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>Parlour</source>
        <translation>Salón</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
</context>
<context>
    <name>TileChooser</name>
    <message>
        <source>%1 fits no end</source>
        <translation>%1 no casa en ningún extremo</translation>
    </message>
    <message>
        <source>%1 fits neither end</source>
        <translation>%1 no casa en ningún extremo</translation>
    </message>
    <message>
        <source>There is no end %1 yet</source>
        <translation>Aún no hay extremo %1</translation>
    </message>
    <message>
        <source>The line cannot turn at a double</source>
        <translation>La cadena no puede girar en un doble</translation>
    </message>
    <message>
        <source>The line cannot turn that way here</source>
        <translation>Aquí la cadena no puede girar hacia ahí</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>--deals takes N or A-B, not %1</source>
        <translation>--deals espera N o A-B, no %1</translation>
    </message>
    <message>
        <source>--deals %1 runs backwards</source>
        <translation>--deals %1 va hacia atrás</translation>
    </message>
    <message>
        <source>deal takes a game and a number, as in: deal golf 1</source>
        <translation>deal espera un juego y un número, por ejemplo: deal golf 1</translation>
    </message>
    <message>
        <source>replay takes one or more files, or - for standard input</source>
        <translation>replay espera uno o más archivos, o - para la entrada estándar</translation>
    </message>
    <message>
        <source>autoplay takes a game and --deals, as in: autoplay golf --deals 1-10</source>
        <translation>autoplay espera un juego y --deals, por ejemplo: autoplay golf --deals 1-10</translation>
    </message>
    <message>
        <source>hint takes one file, or - for standard input</source>
        <translation>hint espera un archivo, o - para la entrada estándar</translation>
    </message>
    <message>
        <source>Print the board of deal N.</source>
        <translation>Muestra el tablero del reparto N.</translation>
    </message>
    <message>
        <source>Print each record&apos;s result.</source>
        <translation>Muestra el resultado de cada registro.</translation>
    </message>
    <message>
        <source>Print a finished record for each of --deals.</source>
        <translation>Muestra un registro terminado por cada uno de --deals.</translation>
    </message>
    <message>
        <source>Print a move for whoever is to move.</source>
        <translation>Propone una jugada a quien tiene el turno.</translation>
    </message>
    <message>
        <source>Pixel Parlour&apos;s games without a window.</source>
        <translation>Los juegos de Pixel Parlour sin ventana.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad file or illegal move, 2 bad usage.</source>
        <translation>Estado de salida: 0 hecho, 1 archivo erróneo o jugada ilegal, 2 uso incorrecto.</translation>
    </message>
    <message>
        <source>%1: rules %2; players %3</source>
        <translation>%1: reglas %2; jugadores %3</translation>
    </message>
    <message>
        <source>name a command: %1; see --help</source>
        <translation>indica una orden: %1; consulta --help</translation>
    </message>
    <message>
        <source>there is no command %1; choose from %2</source>
        <translation>no existe la orden %1; elige entre %2</translation>
    </message>
    <message>
        <source>%1 does not take --%2</source>
        <translation>%1 no admite --%2</translation>
    </message>
    <message>
        <source>command</source>
        <translation>orden</translation>
    </message>
    <message>
        <source>One of the commands above, and what it takes.</source>
        <translation>Una de las órdenes anteriores, con sus argumentos.</translation>
    </message>
    <message>
        <source>The deals to play.</source>
        <translation>Los repartos que se juegan.</translation>
    </message>
    <message>
        <source>The rule set.</source>
        <translation>Las reglas.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>A computer player for each seat.</source>
        <translation>Un jugador del ordenador para cada asiento.</translation>
    </message>
    <message>
        <source>Four seats play as two pairs.</source>
        <translation>Cuatro asientos juegan como dos parejas.</translation>
    </message>
    <message>
        <source>Who gives the hint; by default the strongest.</source>
        <translation>Quién da la pista; por omisión, el más fuerte.</translation>
    </message>
    <message>
        <source>solve takes either --deals or files, as in: solve --deals 1-10</source>
        <translation>solve espera --deals o archivos, por ejemplo: solve --deals 1-10</translation>
    </message>
    <message>
        <source>Solve each file, or each of --deals, seeing every card.</source>
        <translation>Resuelve cada archivo, o cada uno de --deals, viendo todas las cartas.</translation>
    </message>
    <message>
        <source>Solve for the best score, not only for a win.</source>
        <translation>Busca la mejor puntuación, no solo una victoria.</translation>
    </message>
    <message>
        <source>Play whole matches, to this score.</source>
        <translation>Jugar partidas enteras, hasta esta puntuación.</translation>
    </message>
    <message>
        <source>House rules for Dominoes.</source>
        <translation>Reglas de la casa para el dominó.</translation>
    </message>
    <message>
        <source>courses takes nothing after it</source>
        <translation>courses no admite nada detrás</translation>
    </message>
    <message>
        <source>review takes one or more files, or - for standard input</source>
        <translation>review necesita uno o más archivos, o - para la entrada estándar</translation>
    </message>
    <message>
        <source>Print each Golf course, with its par and medals.</source>
        <translation>Mostrar cada campo de Golf, con su par y sus medallas.</translation>
    </message>
    <message>
        <source>Grade each real choice in each record.</source>
        <translation>Califica cada decisión real de cada registro.</translation>
    </message>
    <message>
        <source>Play rounds of Golf on this course.</source>
        <translation>Jugar vueltas de Golf en este campo.</translation>
    </message>
    <message>
        <source>daily takes a date, as in: daily 2027-01-31</source>
        <translation>daily necesita una fecha, como en: daily 2027-01-31</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2027-01-31</source>
        <translation>%1 no es una fecha como 2027-01-31</translation>
    </message>
    <message>
        <source>Print that day&apos;s game of each kind.</source>
        <translation>Imprimir la partida de ese día de cada juego.</translation>
    </message>
    <message>
        <source>FILE may be - for standard input, or a challenge.</source>
        <translation>FILE puede ser - para la entrada estándar, o un reto.</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>Getting better</source>
        <translation>Vas mejorando</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>Más o menos igual</translation>
    </message>
    <message>
        <source>Not as good lately</source>
        <translation>Algo peor ahora</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s): %1. Before that: %2.</source>
        <translation>
            <numerusform>Última %n: %1. Antes: %2.</numerusform>
            <numerusform>Últimas %n: %1. Antes: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n more game(s).</source>
        <translation>
            <numerusform>Falta %n partida para ver la tendencia.</numerusform>
            <numerusform>Faltan %n partidas para ver la tendencia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, del %2 al %3</translation>
    </message>
</context>
<context>
    <name>TurnCommands</name>
    <message>
        <source>Everyone else, look away!</source>
        <translation>¡Que nadie más mire!</translation>
    </message>
    <message>
        <source>%1, look away!</source>
        <translation>¡%1, no mires!</translation>
    </message>
    <message>
        <source>Lay a %1 at A or a %2 at B</source>
        <translation>Coloca un %1 en A o un %2 en B</translation>
    </message>
    <message>
        <source>Lay a tile with a %1</source>
        <translation>Coloca una ficha con un %1</translation>
    </message>
    <message>
        <source>Nothing fits, so you must draw</source>
        <translation>Nada casa: tienes que robar</translation>
    </message>
    <message>
        <source>Nothing fits, so you must pass</source>
        <translation>Nada casa: tienes que pasar</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Prueba %1</translation>
    </message>
    <message>
        <source>Lay any tile to begin</source>
        <translation>Sal con cualquier ficha</translation>
    </message>
    <message>
        <source>Choose an end for %1</source>
        <translation>Elige un extremo para %1</translation>
    </message>
    <message>
        <source>Lay it there</source>
        <translation>Colócala ahí</translation>
    </message>
    <message>
        <source>Choose a tile for end %1</source>
        <translation>Elige ficha para el extremo %1</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Elige una ficha</translation>
    </message>
    <message>
        <source>1–21, Left, Right</source>
        <translation>1–21, Izquierda, Derecha</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>Choose the end; again, to lay the tile</source>
        <translation>Elegir el extremo; otra vez, para colocar la ficha</translation>
    </message>
    <message>
        <source>Lay</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Lay the tile</source>
        <translation>Colocar la ficha</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Orientar</translation>
    </message>
    <message>
        <source>Steer the tile that you have chosen</source>
        <translation>Orientar la ficha elegida</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Get a hint; again, to follow it</source>
        <translation>Pedir una pista; otra vez, para seguirla</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Robar</translation>
    </message>
    <message>
        <source>Draw a tile, when nothing fits</source>
        <translation>Robar una ficha cuando ninguna encaja</translation>
    </message>
    <message>
        <source>Pass anyway?</source>
        <translation>¿Pasar de todos modos?</translation>
    </message>
    <message>
        <source>You have a tile that fits.</source>
        <translation>Tienes una ficha que casa.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Pass your turn</source>
        <translation>Pasar el turno</translation>
    </message>
    <message>
        <source>Sort your tiles; again, to sort them another way</source>
        <translation>Ordenar tus fichas; otra vez, para ordenarlas de otro modo</translation>
    </message>
    <message>
        <source>So&amp;rt My Tiles</source>
        <translation>Or&amp;denar mis fichas</translation>
    </message>
    <message>
        <source>%1 is now tile %2</source>
        <translation>%1 es ahora la ficha %2</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Move the chosen tile left in your rack</source>
        <translation>Mover la ficha elegida a la izquierda en tu atril</translation>
    </message>
    <message>
        <source>Move the chosen tile right in your rack</source>
        <translation>Mover la ficha elegida a la derecha en tu atril</translation>
    </message>
    <message>
        <source>Your tiles are in order of number</source>
        <translation>Tus fichas van por número</translation>
    </message>
    <message>
        <source>Your tiles with the most pips come first</source>
        <translation>Tus fichas más altas van primero</translation>
    </message>
    <message>
        <source>Your doubles come first</source>
        <translation>Tus dobles van primero</translation>
    </message>
    <message>
        <source>Lay a tile with a %1 or %2</source>
        <translation>Coloca un %1 o un %2</translation>
    </message>
    <message>
        <source>Lay it there, or on an outline</source>
        <translation>Colócala ahí o en un contorno</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>only one file can be opened at a time</source>
        <translation>solo se puede abrir un archivo a la vez</translation>
    </message>
    <message>
        <source>a file cannot go with --game, --deal, --rules or --demo</source>
        <translation>un archivo no se puede combinar con --game, --deal, --rules ni --demo</translation>
    </message>
    <message>
        <source>%1 is not a language code, such as en</source>
        <translation>%1 no es un código de idioma, como es</translation>
    </message>
    <message>
        <source>Three games from the type-in years.</source>
        <translation>Tres juegos de la época de los listados.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[archivo]</translation>
    </message>
    <message>
        <source>Skip the home screen: %1.</source>
        <translation>Se salta la pantalla de inicio: %1.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>juego</translation>
    </message>
    <message>
        <source>Start this numbered deal.</source>
        <translation>Empieza el reparto con este número.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>Start a game under these rules.</source>
        <translation>Empieza una partida con estas reglas.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>Watch the computer play.</source>
        <translation>Muestra cómo juega el ordenador.</translation>
    </message>
    <message>
        <source>Start with the sound off.</source>
        <translation>Empieza sin sonido.</translation>
    </message>
    <message>
        <source>Use this language, if there is a translation.</source>
        <translation>Usa este idioma, si hay traducción.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>código</translation>
    </message>
    <message>
        <source>A record, a challenge or a Golf board to open.</source>
        <translation>Un registro, un reto o un tablero de Golf para abrir.</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>A gamepad is in use</source>
        <translation>Se está usando un mando</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Copy Board (Peeks at the Stock)</source>
        <translation>&amp;Copiar el tablero (revela el mazo)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Describe the Table</source>
        <translation>&amp;Describir la mesa</translation>
    </message>
    <message>
        <source>&amp;About Pixel Parlour</source>
        <translation>&amp;Acerca de Pixel Parlour</translation>
    </message>
    <message>
        <source>E&amp;xport History…</source>
        <translation>E&amp;xportar historial…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>Im&amp;portar historial…</translation>
    </message>
    <message>
        <source>&amp;Daily Game</source>
        <translation>Partida del &amp;día</translation>
    </message>
    <message>
        <source>&amp;Paste a Challenge, Game or Deal Number</source>
        <translation>&amp;Pegar un reto, una partida o un número de reparto</translation>
    </message>
</context>
<context>
    <name>parlour::CalendarPage</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Calendar of Dail&amp;y Games</source>
        <translation>&amp;Calendario de partidas del día</translation>
    </message>
    <message>
        <source>Daily games</source>
        <translation>Partidas del día</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Iguales para todos</translation>
    </message>
    <message>
        <source>Play one game a day to start a streak. You can catch up on any day.</source>
        <translation>Juega una partida al día para iniciar una racha. Puedes recuperar cualquier día.</translation>
    </message>
    <message numerus="yes">
        <source>Your longest streak is %n day(s).</source>
        <translation>
            <numerusform>Tu racha más larga es de %n día.</numerusform>
            <numerusform>Tu racha más larga es de %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir juego</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>parlour::Chooser</name>
    <message>
        <source>Ways to play</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Choose a deal by number</source>
        <translation>Elegir por número</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Número</translation>
    </message>
</context>
<context>
    <name>parlour::CoachLayer</name>
    <message>
        <source>Try it again</source>
        <translation>Intentarlo otra vez</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñamelo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>Verlo otra vez</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Other player</source>
        <translation>Otro jugador</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>parlour::DayPanel</name>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The computer is playing it now.</source>
        <translation>El ordenador la está jugando.</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date&apos;s format</comment>
        <translation>dddd d MMM</translation>
    </message>
</context>
<context>
    <name>parlour::DealPrompt</name>
    <message>
        <source>Which deal?</source>
        <translation>¿Qué reparto?</translation>
    </message>
    <message>
        <source>Type a number from 1 to %L1. The same number always gives the same deal.</source>
        <translation>Escribe un número del 1 al %L1. El mismo número da siempre el mismo reparto.</translation>
    </message>
    <message>
        <source>That cannot be dealt: %1.</source>
        <translation>Eso no se puede repartir: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::DiskQueue</name>
    <message>
        <source>Saving failed (%1). You can play on; saving resumes as soon as it can.</source>
        <translation>No se pudo guardar (%1). Puedes seguir jugando; se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Your history cannot be read just now (%1).</source>
        <translation>Tu historial no se puede leer ahora mismo (%1).</translation>
    </message>
    <message>
        <source>Your history cannot be written just now (%1). Finished games are kept, and join it as soon as they can.</source>
        <translation>Ahora no se puede escribir en tu historial (%1). Las partidas terminadas se conservan y se añadirán en cuanto sea posible.</translation>
    </message>
</context>
<context>
    <name>parlour::FileActions</name>
    <message>
        <source>Open a Game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Games and Golf boards (*.parlour *.txt *.board);;All files (*)</source>
        <translation>Partidas y tableros de Golf (*.parlour *.txt *.board);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Guardar la partida como</translation>
    </message>
    <message>
        <source>Games (*.parlour)</source>
        <translation>Partidas (*.parlour)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>Copied the board as it was dealt</source>
        <translation>Tablero copiado tal como se repartió</translation>
    </message>
    <message>
        <source>Exported histories (*.jsonl);;All files (*)</source>
        <translation>Historiales exportados (*.jsonl);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>Import a History</source>
        <translation>Importar un historial</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>No se puede abrir la partida</translation>
    </message>
    <message>
        <source>The game cannot be saved there</source>
        <translation>No se puede guardar ahí</translation>
    </message>
    <message>
        <source>The text that you pasted</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>No hay nada que pegar</translation>
    </message>
    <message>
        <source>First copy a friend&apos;s challenge, a saved game or a deal&apos;s number.</source>
        <translation>Copia primero el reto de un amigo, una partida guardada o un número de reparto.</translation>
    </message>
    <message>
        <source>The text that you dropped</source>
        <translation>El texto arrastrado</translation>
    </message>
</context>
<context>
    <name>parlour::FormPage</name>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
</context>
<context>
    <name>parlour::Game</name>
    <message>
        <source>The game is over</source>
        <translation>La partida ha terminado</translation>
    </message>
    <message>
        <source>%1 is not a move in this game</source>
        <translation>%1 no es una jugada de este juego</translation>
    </message>
</context>
<context>
    <name>parlour::GameLauncher</name>
    <message>
        <source>Replace your game of %1?</source>
        <translation>¿Reemplazar tu partida de %1?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>it is the daily game of %1, which is still to come</source>
        <translation>es la partida del día %1, que aún no ha llegado</translation>
    </message>
    <message>
        <source>Play this daily game again?</source>
        <translation>¿Repetir esta partida del día?</translation>
    </message>
    <message>
        <source>You have already begun this daily game. Finish it, then paste the challenge again to see who did better.</source>
        <translation>Ya has empezado esta partida del día. Termínala y vuelve a pegar el reto para ver quién lo hizo mejor.</translation>
    </message>
    <message>
        <source>Put your game of %1 aside?</source>
        <translation>¿Apartar tu partida de %1?</translation>
    </message>
    <message>
        <source>It will wait. When this one is over, choose Continue on the home screen.</source>
        <translation>Te esperará. Cuando acabe esta, puedes continuarla desde la pantalla de inicio.</translation>
    </message>
</context>
<context>
    <name>parlour::GameScreen</name>
    <message>
        <source>Start a new game?</source>
        <translation>¿Empezar otra partida?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Jugada deshecha</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Jugada rehecha</translation>
    </message>
    <message>
        <source>Watch the game again, once it is over</source>
        <translation>Volver a ver la partida cuando ha terminado</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>This game counts as helped, so it sets no best score</source>
        <translation>Esta partida cuenta como jugada con ayuda, así que no marca ningún récord</translation>
    </message>
    <message>
        <source>A second go at a deal that you have seen counts as helped.</source>
        <translation>Un segundo intento con un reparto ya visto cuenta como «Con ayuda».</translation>
    </message>
    <message>
        <source>You may take a hint, undo a move that showed you something new, or play a deal that you have seen before. The game is then marked Helped. A win still counts, but it cannot be your best score.</source>
        <translation>Puedes pedir una pista, deshacer una jugada que te mostró algo nuevo o jugar un reparto que ya has visto. La partida se marca entonces «Con ayuda». La victoria cuenta, pero no puede ser tu mejor resultado.</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver de nuevo</translation>
    </message>
    <message>
        <source>Your unfinished practice game is kept in History.</source>
        <translation>Tu partida de práctica sin terminar se guarda en el Historial.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History. It counts as a loss until you finish it.</source>
        <translation>Tu partida sin terminar se guarda en el Historial. Cuenta como perdida hasta que la termines.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Go through your play with the coach, afterwards</source>
        <translation>Repasar después tu juego con el entrenador</translation>
    </message>
    <message>
        <source>Go Through &amp;It with the Coach</source>
        <translation>Repasar con el &amp;entrenador</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <translation>A superar: %1</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History. The day&apos;s result is your first attempt, and the calendar leads back to that one.</source>
        <translation>Tu partida sin terminar se guarda en el Historial. El resultado del día es tu primer intento, y el calendario te lleva de vuelta a él.</translation>
    </message>
    <message>
        <source>Watching the game again</source>
        <translation>Repetición de la partida</translation>
    </message>
</context>
<context>
    <name>parlour::HomeScreen</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>You have won %L1 of %L2</source>
        <translation>Has ganado %L1 de %L2</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Más modos de juego</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>F2 describes the table, and F1 lists the keys</source>
        <translation>F2 describe la mesa y F1 enumera las teclas</translation>
    </message>
</context>
<context>
    <name>parlour::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
</context>
<context>
    <name>parlour::MessageLayer</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>parlour::Navigator</name>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Tu historial no se puede leer ahora mismo.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Cerrar</translation>
    </message>
</context>
<context>
    <name>parlour::OccasionNews</name>
    <message numerus="yes">
        <source>You have played %n day(s) in a row.</source>
        <translation>
            <numerusform>Has jugado %n día seguido.</numerusform>
            <numerusform>Has jugado %n días seguidos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>parlour::PageOpener</name>
    <message>
        <source>That game cannot be replayed</source>
        <translation>No se puede repetir la partida</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesPage</name>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a speed</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>a speed</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>a speed</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>To suit the theme</source>
        <translation>Según el tema</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>a set of sounds</comment>
        <translation>Suaves</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Show tips for new players</source>
        <translation>Mostrar consejos para principiantes</translation>
    </message>
    <message>
        <source>Reduced motion: pieces jump to their places</source>
        <translation>Menos movimiento: las piezas saltan a su sitio</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>1984 beeps</source>
        <translation>Pitidos de 1984</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionLayer</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
</context>
<context>
    <name>parlour::RulesPage</name>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Helped games</source>
        <translation>Partidas con ayuda</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Ratón y teclas</translation>
    </message>
</context>
<context>
    <name>parlour::SavedGame</name>
    <message>
        <source>it holds another kind of game</source>
        <translation>contiene otro tipo de juego</translation>
    </message>
    <message>
        <source>A saved game cannot be used (%1). It is kept as %2.</source>
        <translation>No se puede usar una partida guardada (%1). Se conserva como %2.</translation>
    </message>
    <message>
        <source>A saved game cannot be read (%1).</source>
        <translation>No se puede leer una partida guardada (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::Session</name>
    <message>
        <source>Wait for your turn</source>
        <translation>Espera tu turno</translation>
    </message>
</context>
<context>
    <name>parlour::SettingsFile</name>
    <message>
        <source>Your settings were damaged, so the usual ones are back. The old file is kept as %1.</source>
        <translation>Tus preferencias estaban dañadas, así que vuelven las predeterminadas. El archivo anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be read (%1).</source>
        <translation>No se pueden leer tus preferencias (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::TableLayer</name>
    <message>
        <source>Deal %1</source>
        <translation>Reparto %1</translation>
    </message>
    <message>
        <source>Unnumbered deal</source>
        <translation>Reparto sin número</translation>
    </message>
    <message>
        <source>Start this deal again?</source>
        <translation>¿Repetir este reparto?</translation>
    </message>
</context>
<context>
    <name>parlour::TextPrompt</name>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Your results are kept under this name.</source>
        <translation>Tus resultados se guardan con este nombre.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>parlour::TodayStrip</name>
    <message>
        <source>ddd d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Today&apos;s game of %1</source>
        <translation>Partida de hoy: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>de racha</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n medalla</numerusform>
            <numerusform>%n medallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>on a small tile</comment>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>parlour::TutorLayer</name>
    <message>
        <source>Wait! That would be a big mistake. Cost: %1.</source>
        <translation>¡Espera! Sería un error grave. Coste: %1.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Pensarlo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jugar igual</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesChooser</name>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>First to %1 points</source>
        <translation>A %1 puntos</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>Una mano</translation>
    </message>
    <message>
        <source>Several of us</source>
        <translation>Somos varios</translation>
    </message>
    <message>
        <source>Two of us, as rivals</source>
        <translation>Dos, como rivales</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Solo yo</translation>
    </message>
    <message>
        <source>Two of us, as a team</source>
        <translation>Dos, en equipo</translation>
    </message>
    <message>
        <source>Two as a team</source>
        <translation>En equipo</translation>
    </message>
    <message>
        <source>As rivals</source>
        <translation>Como rivales</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>If nothing fits, you miss a turn.</source>
        <translation>Si nada encaja, pierdes el turno.</translation>
    </message>
    <message>
        <source>If nothing fits, you take more tiles.</source>
        <translation>Si nada encaja, robas fichas.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>4, in two teams</source>
        <translation>4, por parejas</translation>
    </message>
    <message>
        <source>Our tiles</source>
        <translation>Nuestras fichas</translation>
    </message>
    <message>
        <source>Open to each other</source>
        <translation>A la vista de ambos</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Tapadas</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Match to %1</source>
        <translation>Partida a %1</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Escribe un número del 1 al %1.</translation>
    </message>
    <message>
        <source>A match cannot be played to that.</source>
        <translation>No se puede jugar una partida a eso.</translation>
    </message>
    <message>
        <source>How many points win?</source>
        <translation>¿Con cuántos puntos se gana?</translation>
    </message>
    <message>
        <source>Change the name or the portrait</source>
        <translation>Cambiar el nombre o el retrato</translation>
    </message>
    <message>
        <source>As in 1984: you may pass even if a tile fits.</source>
        <translation>Como en 1984: puedes pasar si quieres.</translation>
    </message>
    <message>
        <source>Score when the ends make 5, 10, 15 and so on.</source>
        <translation>Puntúas si los extremos suman 5, 10, 15, etc.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Other score</source>
        <translation>Otra meta</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Your house rules are set aside: %1.</source>
        <translation>Tus reglas de la casa no se aplican: %1.</translation>
    </message>
    <message>
        <source>Exactly %1 points wins</source>
        <translation>Gana con %1 exactos</translation>
    </message>
    <message>
        <source>Two teams try to win six hands in a row.</source>
        <translation>Dos equipos buscan seis manos seguidas.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituales</translation>
    </message>
    <message>
        <source>That score will not work: %1.</source>
        <translation>Esa meta no sirve: %1.</translation>
    </message>
    <message>
        <source>The pub game: make the ends divide by 5 or 3.</source>
        <translation>El del pub: extremos divisibles por 5 o 3.</translation>
    </message>
    <message>
        <source>The winning team scores every pip left.</source>
        <translation>La pareja ganadora suma lo que queda.</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesGame</name>
    <message>
        <source>the record needs “deal” or “hands”</source>
        <translation>el registro necesita «deal» o «hands»</translation>
    </message>
    <message>
        <source>The hand must open with one of the doubles dealt</source>
        <translation>Hay que salir con uno de los dobles repartidos</translation>
    </message>
    <message>
        <source>The hand must open with %1</source>
        <translation>Hay que salir con %1</translation>
    </message>
    <message>
        <source>%1 needs an end, A or B</source>
        <translation>%1 necesita un extremo, A o B</translation>
    </message>
    <message>
        <source>%1 is not in the player&apos;s hand</source>
        <translation>%1 no está en la mano del jugador</translation>
    </message>
    <message>
        <source>%1 does not fit end %2</source>
        <translation>%1 no casa en el extremo %2</translation>
    </message>
    <message>
        <source>Everyone else has passed, so you must play</source>
        <translation>Los demás han pasado: tienes que jugar</translation>
    </message>
    <message>
        <source>A tile fits, so you must play</source>
        <translation>Una ficha casa: tienes que jugar</translation>
    </message>
    <message>
        <source>The hand must open with a tile, at no end</source>
        <translation>La mano debe abrirse con una ficha, sin extremo</translation>
    </message>
    <message>
        <source>%1 needs an end, A to D</source>
        <translation>%1 necesita un extremo, de A a D</translation>
    </message>
    <message>
        <source>End %1 opens once both sides of the spinner are covered</source>
        <translation>El extremo %1 se abre al cubrir los dos lados del doble de cruce</translation>
    </message>
    <message>
        <source>Only All Fives has an end %1</source>
        <translation>Solo «Todos los cincos» tiene un extremo %1</translation>
    </message>
    <message>
        <source>You must draw until a tile fits</source>
        <translation>Tienes que robar hasta que case una ficha</translation>
    </message>
    <message>
        <source>The boneyard is empty</source>
        <translation>El pozo está vacío</translation>
    </message>
    <message>
        <source>Nobody draws under these rules</source>
        <translation>Con estas reglas no se roba</translation>
    </message>
    <message>
        <source>The hand is over; the next must be dealt</source>
        <translation>La mano ha terminado; hay que repartir la siguiente</translation>
    </message>
    <message>
        <source>The hand is not over yet</source>
        <translation>La mano aún no ha terminado</translation>
    </message>
    <message>
        <source>Without a spinner there is no end %1</source>
        <translation>Sin doble de cruce no hay extremo %1</translation>
    </message>
    <message>
        <source>You must draw a tile before you pass</source>
        <translation>Debes robar una ficha antes de pasar</translation>
    </message>
    <message>
        <source>The last two tiles stay in the boneyard</source>
        <translation>Las dos últimas fichas se quedan en el pozo</translation>
    </message>
    <message>
        <source>You may draw only one tile in a turn</source>
        <translation>Solo puedes robar una ficha por turno</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesNarrator</name>
    <message>
        <source>You drew %1</source>
        <translation>Has robado %1</translation>
    </message>
    <message>
        <source>Click a bright tile to lay it next to the same number. Or press its key, then Enter.</source>
        <translation>Haz clic en una ficha clara para ponerla junto al mismo número. O pulsa su tecla y luego Intro.</translation>
    </message>
    <message>
        <source>You score when the ends add up to 5, 10, 15 and so on. A double counts both halves.</source>
        <translation>Anotas cuando los extremos suman 5, 10, 15, etcétera. Un doble cuenta sus dos mitades.</translation>
    </message>
    <message>
        <source>Be the first to lay all your tiles. If nobody can play, the fewest pips win.</source>
        <translation>Gana quien coloque antes todas sus fichas. Si nadie puede jugar, gana la mano más baja.</translation>
    </message>
    <message>
        <source>You can drag your tiles into any order, or press G to sort them.</source>
        <translation>Puedes arrastrar tus fichas para ordenarlas a tu gusto, o pulsar G.</translation>
    </message>
    <message>
        <source>You score when the two ends add up to a total that divides by five or by three.</source>
        <translation>Puntúas cuando la suma de los dos extremos es divisible entre cinco o tres.</translation>
    </message>
    <message>
        <source>You need exactly %1 points. A play that would go past scores nothing.</source>
        <translation>Necesitas %1 puntos exactos. Una jugada que se pase no puntúa.</translation>
    </message>
    <message>
        <source>Win hands in a row. If the other side wins one, the score goes back to nothing.</source>
        <translation>Gana manos seguidas. Si el otro bando gana una, el marcador vuelve a cero.</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesReplayLayer</name>
    <message>
        <source>Hide hands</source>
        <translation>Tapar manos</translation>
    </message>
    <message>
        <source>In a replay, show or hide every hand</source>
        <translation>En una repetición, mostrar u ocultar todas las fichas</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>Play This Deal &amp;Again</source>
        <translation>&amp;Volver a jugar este reparto</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Otro lado</translation>
    </message>
    <message>
        <source>Play from the O&amp;ther Side</source>
        <translation>Jugar desde el &amp;otro lado</translation>
    </message>
    <message>
        <source>Show hands</source>
        <translation>Ver manos</translation>
    </message>
    <message>
        <source>Show All Hands in a Repla&amp;y</source>
        <translation>&amp;Mostrar todas las manos en la repetición</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesResultLayer</name>
    <message>
        <source>Next hand</source>
        <translation>Otra mano</translation>
    </message>
    <message>
        <source>Another hand</source>
        <translation>Otra mano</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesTableLayer</name>
    <message>
        <source>Choose the rules and the players</source>
        <translation>Elegir las reglas y los jugadores</translation>
    </message>
    <message>
        <source>The list of this hand&apos;s moves</source>
        <translation>La lista de jugadas de esta mano</translation>
    </message>
    <message>
        <source>&amp;List of Moves</source>
        <translation>&amp;Lista de jugadas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Tanteo</translation>
    </message>
    <message>
        <source>The score sheet</source>
        <translation>La hoja de tanteo</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>&amp;Hoja de tanteo</translation>
    </message>
    <message>
        <source>Take back your turn, unless hands are covered</source>
        <translation>Deshacer tu turno, salvo con las manos tapadas</translation>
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
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Una regla de la casa</translation>
    </message>
    <message>
        <source>The usual rule</source>
        <translation>La regla habitual</translation>
    </message>
    <message>
        <source>Give them a name</source>
        <translation>Darles un nombre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>These rules do not go together: %1.</source>
        <translation>Estas reglas no van juntas: %1.</translation>
    </message>
    <message>
        <source>What do you call these rules?</source>
        <translation>¿Cómo se llaman estas reglas?</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>Please change a rule</source>
        <translation>Cambia una regla</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Back to the usual rules</source>
        <translation>Reglas habituales</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::LineGuide</name>
    <message>
        <source>Scores %1</source>
        <translation>Anota %1</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>No anota</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Extremo %1</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Muestra %1</translation>
    </message>
    <message>
        <source>%1 is too many</source>
        <translation>%1 es demasiado</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::SeatPage</name>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>¿Quién se sienta aquí?</translation>
    </message>
    <message>
        <source>A person at this computer.</source>
        <translation>Una persona en este ordenador.</translation>
    </message>
    <message>
        <source>Computer. Lays any tile that fits.</source>
        <translation>Ordenador. Pone cualquier ficha.</translation>
    </message>
    <message>
        <source>Computer. Plays sensibly.</source>
        <translation>Ordenador. Juega con sensatez.</translation>
    </message>
    <message>
        <source>Computer. Thinks ahead, but never peeks.</source>
        <translation>Ordenador. Calcula, pero nunca espía.</translation>
    </message>
    <message>
        <source>Which portrait?</source>
        <translation>¿Qué retrato?</translation>
    </message>
    <message>
        <source>Portrait %1</source>
        <translation>Retrato %1</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::SheetLayer</name>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::TurnInput</name>
    <message>
        <source>Show my tiles</source>
        <translation>Ver mis fichas</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Prueba %1</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::Viewpoint</name>
    <message>
        <source>Show your tiles first</source>
        <translation>Primero destapa tus fichas</translation>
    </message>
</context>
<context>
    <name>parlour::golf::CourseLayer</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Opens the coach</source>
        <translation>Abre el entrenador</translation>
    </message>
    <message>
        <source>Play hole %1</source>
        <translation>Jugar el hoyo %1</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nueva vuelta</translation>
    </message>
    <message>
        <source>Back to hole %1</source>
        <translation>Volver al hoyo %1</translation>
    </message>
    <message>
        <source>Coach for hole %1</source>
        <translation>Repasar el hoyo %1</translation>
    </message>
    <message>
        <source>Coach for a hole</source>
        <translation>Repasar un hoyo</translation>
    </message>
    <message>
        <source>See a hole</source>
        <translation>Ver un hoyo</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfChooser</name>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>What would you like?</source>
        <translation>¿Qué te apetece?</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>Un reparto</translation>
    </message>
    <message>
        <source>Clear all seven columns.</source>
        <translation>Vacía las siete columnas.</translation>
    </message>
    <message>
        <source>Nine holes</source>
        <translation>Nueve hoyos</translation>
    </message>
    <message>
        <source>The same cards for everyone.</source>
        <translation>Las mismas cartas para todos.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>See the computer play.</source>
        <translation>Mira cómo juega el ordenador.</translation>
    </message>
    <message>
        <source>Which rules?</source>
        <translation>¿Qué reglas?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n point(s)</source>
        <translation>
            <numerusform>El par es %n punto</numerusform>
            <numerusform>El par son %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>It may be impossible</source>
        <translation>Puede ser imposible</translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variada</translation>
    </message>
    <message>
        <source>Any, even impossible</source>
        <translation>Incluso imposibles</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Nine deals. Aim for a low total.</source>
        <translation>Nueve repartos. Busca un total bajo.</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Campos</translation>
    </message>
    <message>
        <source>Nine holes of different shapes, for a medal.</source>
        <translation>Nueve hoyos de formas distintas, por una medalla.</translation>
    </message>
    <message>
        <source>Which course?</source>
        <translation>¿Qué campo?</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Tu mejor vuelta: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>Partida del día</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfGame</name>
    <message>
        <source>Column %1 is empty</source>
        <translation>La columna %1 está vacía</translation>
    </message>
    <message>
        <source>This hole is over</source>
        <translation>Este hoyo ha terminado</translation>
    </message>
    <message>
        <source>This hole is not over yet</source>
        <translation>Este hoyo aún no ha terminado</translation>
    </message>
    <message>
        <source>This game is not a round</source>
        <translation>Esta partida no es una vuelta</translation>
    </message>
    <message numerus="yes">
        <source>This board is in mid-game, with %n card(s) gone.</source>
        <translation>
            <numerusform>Tablero a media partida: falta %n carta.</numerusform>
            <numerusform>Tablero a media partida: faltan %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under these rules nothing fits on a king</source>
        <translation>Con estas reglas nada encaja sobre un rey</translation>
    </message>
    <message>
        <source>Under these rules an ace does not fit on a king</source>
        <translation>Con estas reglas un as no encaja sobre un rey</translation>
    </message>
    <message>
        <source>Under these rules a king does not fit on an ace</source>
        <translation>Con estas reglas un rey no encaja sobre un as</translation>
    </message>
    <message>
        <source>The %1 is not one higher or lower than the %2</source>
        <translation>No van seguidas: %1 y %2</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfHelp</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show a hint; press it again to make the move</source>
        <translation>Mostrar una pista; otra pulsación hace la jugada</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>While “Cannot be won” shows: go back to where it could be won</source>
        <translation>Si pone «Ya no se gana»: volver a donde se podía ganar</translation>
    </message>
    <message>
        <source>Go &amp;Back to Where It Could Be Won (Peeks at the Stock)</source>
        <translation>&amp;Volver a donde se podía ganar (espía el mazo)</translation>
    </message>
    <message>
        <source>&amp;Show Me the Solution (Peeks at the Stock)</source>
        <translation>Mostrar la &amp;solución (espía el mazo)</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfNarrator</name>
    <message numerus="yes">
        <source>Played the %1: %n in a row!</source>
        <translation>
            <numerusform>Jugada: %1. ¡%n seguida!</numerusform>
            <numerusform>Jugada: %1. ¡%n seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>Played the %1</source>
        <translation>Jugada: %1</translation>
    </message>
    <message>
        <source>Turned the %1</source>
        <translation>Del mazo: %1</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Te has rendido</translation>
    </message>
    <message>
        <source>U takes a move back, and F1 has all the rules.</source>
        <translation>U deshace una jugada y F1 muestra todas las reglas.</translation>
    </message>
    <message>
        <source>This deal could not be won, even from the start</source>
        <translation>Este reparto no se podía ganar, ni desde el principio</translation>
    </message>
    <message>
        <source>The deal can still be won from here</source>
        <translation>Desde aquí aún se puede ganar</translation>
    </message>
    <message numerus="yes">
        <source>Took back %n move(s). From here the deal can be won.</source>
        <translation>
            <numerusform>%n jugada deshecha. Desde aquí se puede ganar.</numerusform>
            <numerusform>%n jugadas deshechas. Desde aquí se puede ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card one higher or lower than the pile, or press its column&apos;s number.</source>
        <translation>Haz clic en una carta que valga uno más o uno menos que la pila.</translation>
    </message>
    <message>
        <source>No card fits. Turn the stock: click it, or press Space.</source>
        <translation>Ninguna carta encaja. Haz clic en el mazo o pulsa Espacio.</translation>
    </message>
    <message>
        <source>Play as many cards in a row as you can, to make the stock last.</source>
        <translation>Juega todas las cartas seguidas que puedas, para que dure el mazo.</translation>
    </message>
    <message>
        <source>Not sure? Press H for a hint. The game is then marked Helped.</source>
        <translation>¿Dudas? Pulsa H para una pista. La partida se marca «Con ayuda».</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfResultLayer</name>
    <message>
        <source>Next hole</source>
        <translation>Siguiente hoyo</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nueva vuelta</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Mismas cartas</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfTableLayer</name>
    <message>
        <source>Start the whole round again?</source>
        <translation>¿Repetir toda la vuelta?</translation>
    </message>
    <message>
        <source>The scorecard of a round</source>
        <translation>La tarjeta de una vuelta</translation>
    </message>
    <message>
        <source>Score&amp;card</source>
        <translation>&amp;Tarjeta</translation>
    </message>
    <message>
        <source>Choose the rules, a round, or easier or harder deals</source>
        <translation>Elegir las reglas, una vuelta o repartos más fáciles o difíciles</translation>
    </message>
    <message>
        <source>Restart this deal, or the whole round</source>
        <translation>Repetir este reparto, o toda la vuelta</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play that column&apos;s card</source>
        <translation>Jugar la carta de esa columna</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Turn the stock, or give up when it is empty</source>
        <translation>Robar del mazo, o rendirse si está vacío</translation>
    </message>
    <message>
        <source>Choose a column or the stock, and play it</source>
        <translation>Elegir una columna o el mazo, y jugar</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Flechas, Intro</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>¿Te rindes?</translation>
    </message>
    <message numerus="yes">
        <source>This game starts with %n card(s) already played.</source>
        <translation>
            <numerusform>Esta partida empieza con %n carta ya jugada.</numerusform>
            <numerusform>Esta partida empieza con %n cartas ya jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) already played</source>
        <translation>
            <numerusform>%n carta ya jugada</numerusform>
            <numerusform>%n cartas ya jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>The stock is empty, but a card still fits.</source>
        <translation>El mazo está vacío, pero aún encaja una carta.</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksChooser</name>
    <message>
        <source>Practice, from %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>From one jack to seven</source>
        <translation>De una a siete</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>Two of us</source>
        <translation>Somos dos</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>See the computer play.</source>
        <translation>Mira cómo juega el ordenador.</translation>
    </message>
    <message>
        <source>Plenty of time.</source>
        <translation>Tiempo de sobra.</translation>
    </message>
    <message>
        <source>Enough time, if you plan.</source>
        <translation>Da tiempo, si lo planeas.</translation>
    </message>
    <message>
        <source>Hardly a moment to spare.</source>
        <translation>Apenas sobra un instante.</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>¿A qué ritmo?</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>There is no clock. Find a short route.</source>
        <translation>Sin reloj. Busca una ruta corta.</translation>
    </message>
    <message>
        <source>Practise a level</source>
        <translation>Practicar un nivel</translation>
    </message>
    <message>
        <source>No, a full game</source>
        <translation>No, partida entera</translation>
    </message>
    <message>
        <source>As in 1984: one grab for each level, from 1 to 7.</source>
        <translation>Como en 1984: un intento por nivel, del 1 al 7.</translation>
    </message>
    <message>
        <source>Clear the floor in ones, then in twos, and so on.</source>
        <translation>Las siete: de una en una, de dos en dos, etc.</translation>
    </message>
    <message>
        <source>Practice, from stage %1</source>
        <translation>Práctica: etapa %1</translation>
    </message>
    <message>
        <source>Three balls, three laps</source>
        <translation>3 pelotas, 3 vueltas</translation>
    </message>
    <message>
        <source>Five tricks and three balls. How far can you get?</source>
        <translation>Cinco figuras y tres pelotas. ¿Hasta dónde llegarás?</translation>
    </message>
    <message>
        <source>Two people race through Playground, a bounce each in turn.</source>
        <translation>Dos personas compiten en Recreo, un bote cada una.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Race the computer through Playground, a bounce each in turn.</source>
        <translation>Compite con el ordenador en Recreo, un bote cada uno.</translation>
    </message>
    <message>
        <source>Practise a stage</source>
        <translation>Practicar una etapa</translation>
    </message>
    <message>
        <source>How good is the rival?</source>
        <translation>¿Qué nivel tiene el rival?</translation>
    </message>
    <message>
        <source>Game to watch</source>
        <translation>Juego que ver</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksGame</name>
    <message>
        <source>the record needs “deal” or a throw</source>
        <translation>el registro necesita «deal» o una tirada</translation>
    </message>
    <message>
        <source>The jacks and the ball need eight different cells of the floor, and some time</source>
        <translation>Las matatenas y la pelota necesitan ocho casillas distintas del suelo, y algo de tiempo</translation>
    </message>
    <message>
        <source>Tick %1 is too soon after the last move</source>
        <translation>El instante %1 está demasiado cerca de la última jugada</translation>
    </message>
    <message>
        <source>The ball lands at tick %1</source>
        <translation>La pelota cae en el instante %1</translation>
    </message>
    <message>
        <source>The hand cannot go through the wall</source>
        <translation>La mano no puede atravesar la pared</translation>
    </message>
    <message>
        <source>Throw the jacks first</source>
        <translation>Primero lanza las matatenas</translation>
    </message>
    <message>
        <source>Bounce the ball first</source>
        <translation>Primero bota la pelota</translation>
    </message>
    <message>
        <source>The ball is still in the air</source>
        <translation>La pelota sigue en el aire</translation>
    </message>
    <message>
        <source>This throw does not suit stage %1 of Fancies</source>
        <translation>Este lanzamiento no corresponde a la etapa %1 de Figuras</translation>
    </message>
    <message>
        <source>Only Fancies has such a throw</source>
        <translation>Solo Figuras tiene un lanzamiento así</translation>
    </message>
    <message>
        <source>The trick needs free cells of the floor, a number of jacks that can be taken, and a low bounce that fits within the flight</source>
        <translation>La figura necesita casillas libres, un número posible de matatenas y un bote bajo que quepa en el vuelo</translation>
    </message>
    <message>
        <source>Only Fancies has a low bounce</source>
        <translation>Solo Figuras tiene bote bajo</translation>
    </message>
    <message>
        <source>In Fancies the throw says how long the ball stays up</source>
        <translation>En Figuras, el lanzamiento fija cuánto vuela la pelota</translation>
    </message>
    <message>
        <source>This player has jacks left on the floor, so the next move is “resume”</source>
        <translation>A este jugador le quedan matatenas, así que la siguiente jugada es «resume»</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksLessonLayer</name>
    <message>
        <source>New stage: %1</source>
        <translation>Nueva etapa: %1</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lanzar</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksNarrator</name>
    <message>
        <source>Avoid the jack %1</source>
        <comment>such as 1 left, 2 up</comment>
        <translation>Evita la matatena: %1</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksPromptLayer</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksResultLayer</name>
    <message>
        <source>A new best score!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksScoresLayer</name>
    <message>
        <source>Best scores</source>
        <translation>Mejores puntuaciones</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aún no hay ninguna.</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksTableLayer</name>
    <message>
        <source>Best score %L1</source>
        <translation>Récord: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::progress::GamesLayer</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number or a player&apos;s name. Leave it empty to see every game.</source>
        <translation>Escribe el número de un reparto o un nombre. Déjalo vacío para ver todas las partidas.</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Favoritas</translation>
    </message>
    <message>
        <source>Star removed</source>
        <translation>Estrella quitada</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games will be listed here.</source>
        <translation>Aquí aparecerán tus partidas.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Ninguna partida coincide.</translation>
    </message>
    <message>
        <source>Choose a game to see it again.</source>
        <translation>Elige una partida para verla.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Del día</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
</context>
<context>
    <name>parlour::progress::PlayersLayer</name>
    <message>
        <source>Against each other</source>
        <translation>Entre personas</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra el ordenador</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ProgressScreen</name>
    <message>
        <source>All ways to play</source>
        <translation>Todas las modalidades</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Modalidad</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Medallas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Tu historial no se puede leer ahora mismo.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Delete these games?</source>
        <translation>¿Borrar estas partidas?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>All your past games of “%1: %2” will be deleted for good, whatever the list is filtered by. So will their daily results. You keep your medals.</source>
        <translation>Se borrarán para siempre todas tus partidas de «%1: %2», sean cuales sean los filtros. Sus resultados diarios también. Conservas tus medallas.</translation>
    </message>
    <message>
        <source>De&amp;lete These Games…</source>
        <translation>&amp;Borrar estas partidas…</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ResultNews</name>
    <message>
        <source>Your best result so far!</source>
        <translation>¡Tu mejor resultado hasta ahora!</translation>
    </message>
    <message>
        <source>Your best result so far! Before: %1.</source>
        <translation>¡Tu mejor resultado! Antes: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row, your most so far!</source>
        <translation>
            <numerusform>¡%n victoria seguida, tu mejor racha!</numerusform>
            <numerusform>¡%n victorias seguidas, tu mejor racha!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>¡%n victoria seguida!</numerusform>
            <numerusform>¡%n victorias seguidas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new medal(s) on your shelf!</source>
        <translation>
            <numerusform>¡%n medalla nueva en tu estante!</numerusform>
            <numerusform>¡%n medallas nuevas en tu estante!</numerusform>
        </translation>
    </message>
    <message>
        <source>New medal: %1</source>
        <translation>Medalla nueva: %1</translation>
    </message>
    <message>
        <source>New medals: %1 and %2</source>
        <translation>Medallas nuevas: %1 y %2</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ResultsLayer</name>
    <message>
        <source>You have won %L1 of %L2</source>
        <translation>Has ganado %L1 de %L2</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Ganadas con ayuda</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Best result</source>
        <translation>Mejor resultado</translation>
    </message>
    <message>
        <source>An unfinished game counts as a loss until you finish it from History. Practice games do not count.</source>
        <translation>Una partida sin terminar es una derrota hasta que la acabes en el Historial. La práctica no cuenta.</translation>
    </message>
    <message>
        <source>Your games will be charted here.</source>
        <translation>Aquí verás el gráfico de tus partidas.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Your results will be shown here. Practice games do not count.</source>
        <translation>Aquí verás tus resultados. La práctica no cuenta.</translation>
    </message>
    <message>
        <source>The coach goes through your latest games and marks your choices. The best choice every time is 100%. Luck plays no part in it.</source>
        <translation>El entrenador puntúa las decisiones de tus últimas partidas. Elegir siempre lo mejor da un 100&#xa0;%. La suerte no influye.</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ShelfLayer</name>
    <message>
        <source>Earned on %1</source>
        <translation>Conseguida el %1</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>Aún sin conseguir</translation>
    </message>
    <message numerus="yes">
        <source>You have earned %L1 of %Ln medal(s).</source>
        <translation>
            <numerusform>Has conseguido %L1 de %Ln medalla.</numerusform>
            <numerusform>Has conseguido %L1 de %Ln medallas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Helped and practice games earn no medals.</source>
        <translation>Las partidas con ayuda y las de práctica no dan medallas.</translation>
    </message>
</context>
</TS>
