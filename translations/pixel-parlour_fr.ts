<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutText</name>
    <message>
        <source>Type-in BASIC games of the 1980s, written anew.</source>
        <translation>Des jeux en BASIC à recopier des années 1980, entièrement réécrits.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>Logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>A past game cannot be used (%1). It is kept as %2.</source>
        <translation>Une ancienne partie est inutilisable (%1). Elle est conservée sous %2.</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>le fichier est endommagé</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>this is not an exported history</source>
        <translation>ce n&apos;est pas un historique exporté</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to %1.</source>
        <translation>
            <numerusform>%Ln partie exportée vers %1.</numerusform>
            <numerusform>%Ln parties exportées vers %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot be read.</source>
        <translation>
            <numerusform>%Ln partie illisible a été omise.</numerusform>
            <numerusform>%Ln parties illisibles ont été omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your history.</source>
        <translation>
            <numerusform>%Ln partie ajoutée à votre historique.</numerusform>
            <numerusform>%Ln parties ajoutées à votre historique.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It already had %Ln game(s) from this file.</source>
        <translation>
            <numerusform>Il contenait déjà %Ln partie de ce fichier.</numerusform>
            <numerusform>Il contenait déjà %Ln parties de ce fichier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln line(s) that cannot be used (%1).</source>
        <translation>
            <numerusform>%Ln ligne inutilisable a été ignorée (%1).</numerusform>
            <numerusform>%Ln lignes inutilisables ont été ignorées (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>le texte n&apos;est pas en UTF-8</translation>
    </message>
    <message>
        <source>this is a database; import the file that Export History makes of it</source>
        <translation>ceci est une base de données&#xa0;; importez le fichier que crée «&#xa0;Exporter l&apos;historique&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Batch</name>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>%1 is playing</source>
        <translation>%1 joue</translation>
    </message>
    <message>
        <source>Click a jack to walk there, or step with the arrow keys</source>
        <translation>Cliquez sur un osselet pour y aller, ou avancez avec les flèches</translation>
    </message>
    <message>
        <source>Bounces in %1 s</source>
        <translation>Rebond dans %1 s</translation>
    </message>
    <message>
        <source>Double points</source>
        <translation>Points doublés</translation>
    </message>
    <message numerus="yes">
        <source>Better: %n step(s)</source>
        <translation>
            <numerusform>Mieux : %n pas</numerusform>
            <numerusform>Mieux : %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played: %n step(s)</source>
        <translation>
            <numerusform>Joué : %n pas</numerusform>
            <numerusform>Joué : %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n step(s)</source>
        <translation>
            <numerusform>Vous&#xa0;: %n pas</numerusform>
            <numerusform>Vous&#xa0;: %n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>Now click the ring to bounce</source>
        <translation>Cliquez sur le cercle pour le rebond</translation>
    </message>
</context>
<context>
    <name>BoardPainter</name>
    <message>
        <source>Column %1, playable</source>
        <translation>Colonne %1, jouable</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Column %1, under %n card(s)</source>
        <translation>
            <numerusform>Colonne %1, sous %n carte</numerusform>
            <numerusform>Colonne %1, sous %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Finir</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), face down</source>
        <translation>
            <numerusform>%n carte, face cachée</numerusform>
            <numerusform>%n cartes, face cachée</numerusform>
        </translation>
    </message>
    <message>
        <source>Pile, on top of: %1</source>
        <translation>Pile, par-dessus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stock: %1</source>
        <translation>Talon&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is the card to play next</source>
        <translation>C&apos;est la prochaine carte à jouer</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>%1 is not a card</source>
        <translation>%1 n&apos;est pas une carte</translation>
    </message>
    <message>
        <source>%1 is already on line %2</source>
        <translation>%1 figure déjà à la ligne %2</translation>
    </message>
    <message>
        <source>the board lacks %1</source>
        <translation>il manque au tableau&#xa0;: %1</translation>
    </message>
    <message>
        <source>too long: a board may have %1 characters at most</source>
        <translation>trop long&#xa0;: un tableau compte au plus %1 caractères</translation>
    </message>
    <message>
        <source>a board has only seven columns</source>
        <translation>un tableau n&apos;a que sept colonnes</translation>
    </message>
    <message>
        <source>there is more after the first board</source>
        <translation>il y a autre chose après le premier tableau</translation>
    </message>
    <message>
        <source>these cards stand apart from the board</source>
        <translation>ces cartes sont séparées du tableau</translation>
    </message>
    <message>
        <source>the board is cut short: it has %1 of its seven columns. An empty column is a blank line or a lone colon</source>
        <translation>le tableau est tronqué&#xa0;: il a %1 de ses sept colonnes. Une colonne vide est une ligne vide ou un deux-points seul</translation>
    </message>
    <message>
        <source>it is not clear which blank lines are empty columns; write each empty column as a lone colon</source>
        <translation>on ne sait pas quelles lignes vides sont des colonnes vides&#xa0;; écrivez un deux-points seul pour chaque colonne vide</translation>
    </message>
    <message numerus="yes">
        <source>it may have %n card(s) at most, not %1</source>
        <translation>
            <numerusform>elle peut avoir %n carte au plus, et non %1</numerusform>
            <numerusform>elle peut avoir %n cartes au plus, et non %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the board is cut short: it lacks %1</source>
        <translation>le tableau est tronqué&#xa0;: il manque %1</translation>
    </message>
    <message>
        <source>a board needs one “Foundations:” line with one card, and one “Talon:” line at most</source>
        <translation>un tableau doit avoir une ligne «&#xa0;Foundations:&#xa0;» avec une carte, et au plus une ligne «&#xa0;Talon:&#xa0;»</translation>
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
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dix</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de trèfle</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de carreau</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de cœur</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de pique</translation>
    </message>
    <message>
        <source>A</source>
        <comment>on an ace</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>J</source>
        <comment>on a jack</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>on a queen</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>on a king</comment>
        <translation>R</translation>
    </message>
</context>
<context>
    <name>Catalog</name>
    <message>
        <source>there is no game %1; choose from %2</source>
        <translation>le jeu %1 n&apos;existe pas&#xa0;; choisissez parmi %2</translation>
    </message>
</context>
<context>
    <name>ChallengeCommands</name>
    <message>
        <source>Copy C&amp;hallenge</source>
        <translation>Copier un &amp;défi</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Lancer un défi</translation>
    </message>
    <message>
        <source>Copy a challenge for a friend, once the game is over</source>
        <translation>Copier un défi pour un ami, une fois la partie finie</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom&#xa0;?</translation>
    </message>
    <message>
        <source>Your friends see it on the challenges that you send.</source>
        <translation>Vos amis le verront sur les défis que vous envoyez.</translation>
    </message>
    <message>
        <source>&amp;Name on Challenges…</source>
        <translation>&amp;Nom sur les défis…</translation>
    </message>
    <message>
        <source>The challenge is copied. Paste it into a message to a friend.</source>
        <translation>Le défi est copié. Collez-le dans un message à un ami.</translation>
    </message>
    <message>
        <source>Your score goes with it.</source>
        <translation>Votre score y figure.</translation>
    </message>
    <message>
        <source>A score goes with it only if you finish without help.</source>
        <translation>Un score n&apos;y figure que si vous finissez sans aide.</translation>
    </message>
    <message>
        <source>You can add your name in the Edit menu.</source>
        <translation>Vous pouvez ajouter votre nom dans le menu Édition.</translation>
    </message>
    <message>
        <source>This game cannot be a challenge</source>
        <translation>Cette partie ne peut pas être un défi</translation>
    </message>
</context>
<context>
    <name>ChallengeFault</name>
    <message>
        <source>the challenge is cut short; copy the whole line</source>
        <translation>le défi est tronqué&#xa0;; copiez toute la ligne</translation>
    </message>
    <message>
        <source>the challenge has %1 twice</source>
        <translation>le défi contient deux fois %1</translation>
    </message>
    <message>
        <source>%1 is not a score</source>
        <translation>%1 n&apos;est pas un score</translation>
    </message>
    <message>
        <source>%1 is not a date</source>
        <translation>%1 n&apos;est pas une date</translation>
    </message>
    <message>
        <source>the challenge names no deal; copy the whole line</source>
        <translation>le défi n&apos;indique aucune donne&#xa0;; copiez toute la ligne</translation>
    </message>
    <message>
        <source>the challenge has no seat for you</source>
        <translation>le défi n&apos;a pas de place pour vous</translation>
    </message>
    <message>
        <source>this is not the daily game of %1</source>
        <translation>ce n&apos;est pas la partie du jour du %1</translation>
    </message>
    <message>
        <source>nobody can score %1 in this game</source>
        <translation>personne ne peut obtenir %1 dans cette partie</translation>
    </message>
    <message>
        <source>this deal has no number, and writing it out would give it away</source>
        <translation>cette donne n&apos;a pas de numéro, et l&apos;écrire en entier la révélerait</translation>
    </message>
    <message>
        <source>the challenge has %1, which is unknown here; it is damaged, or from a later version</source>
        <translation>le défi contient %1, inconnu ici&#xa0;; il est abîmé ou vient d&apos;une version plus récente</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Le meilleur choix</translation>
    </message>
    <message>
        <source>A good choice</source>
        <translation>Un bon choix</translation>
    </message>
    <message>
        <source>A small mistake</source>
        <translation>Une petite erreur</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Une erreur</translation>
    </message>
    <message>
        <source>A big mistake</source>
        <translation>Une grosse erreur</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Rien à revoir</translation>
    </message>
    <message>
        <source>Checking %1 of %2</source>
        <translation>Examen %1 sur %2</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Précision %1</translation>
    </message>
    <message>
        <source>You had no real choice to make.</source>
        <translation>Vous n&apos;avez eu aucun vrai choix.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Vous n&apos;avez fait aucune erreur.</translation>
    </message>
    <message>
        <source>You played well.</source>
        <translation>Vous avez bien joué.</translation>
    </message>
    <message>
        <source>You played fairly well.</source>
        <translation>Vous avez assez bien joué.</translation>
    </message>
    <message>
        <source>Your mistakes made a big difference.</source>
        <translation>Vos erreurs ont pesé lourd.</translation>
    </message>
    <message>
        <source>Each choice is judged only on what you could know at the time.</source>
        <translation>Chaque choix est jugé sur ce que vous pouviez savoir.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Find a better way, and play it on the table. Anything nearly as good as the best will do.</source>
        <translation>Trouvez mieux et jouez-le sur la table. Presque aussi bien que le meilleur suffit.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>That is what you did in the game. Try something else.</source>
        <translation>C&apos;est ce que vous aviez joué. Essayez autre chose.</translation>
    </message>
    <message>
        <source>There is something better than that. Try again, or ask to be shown.</source>
        <translation>Il y a mieux. Réessayez, ou demandez à voir.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>C&apos;est ça&#xa0;!</translation>
    </message>
    <message>
        <source>Good enough!</source>
        <translation>Assez bon&#xa0;!</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Coût&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1 has no board to print</source>
        <translation>%1 n&apos;a pas de tableau à afficher</translation>
    </message>
    <message>
        <source>the game is over, so there is no move to hint at</source>
        <translation>la partie est terminée, il n&apos;y a donc aucun coup à proposer</translation>
    </message>
    <message>
        <source>%1 has no solver</source>
        <translation>%1 n&apos;a pas de solveur</translation>
    </message>
    <message>
        <source>%1 has no coach</source>
        <translation>%1 n&apos;a pas d&apos;entraîneur</translation>
    </message>
</context>
<context>
    <name>CornerPanels</name>
    <message numerus="yes">
        <source>Boneyard: %n tile(s)</source>
        <translation>
            <numerusform>Pioche&#xa0;: %n domino</numerusform>
            <numerusform>Pioche&#xa0;: %n dominos</numerusform>
        </translation>
    </message>
    <message>
        <source>Boneyard: %1</source>
        <translation>Pioche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ends now: %1</source>
        <translation>Bouts&#xa0;: %1</translation>
    </message>
    <message>
        <source>The ends would add up to</source>
        <translation>Les bouts feraient</translation>
    </message>
    <message>
        <source>The ends add up to</source>
        <translation>Les bouts font</translation>
    </message>
    <message>
        <source>Ends now</source>
        <translation>Total des bouts</translation>
    </message>
    <message>
        <source>Unseen tiles with each number</source>
        <translation>Dominos cachés par numéro</translation>
    </message>
    <message>
        <source>Unseen tiles</source>
        <translation>Cachés</translation>
    </message>
    <message numerus="yes">
        <source>%n unseen tile(s) with a %1</source>
        <translation>
            <numerusform>%n domino caché avec un %1</numerusform>
            <numerusform>%n dominos cachés avec un %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Would be: %1</source>
        <translation>Ferait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Ferait</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore jouée</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DealNumber</name>
    <message>
        <source>a deal is a whole number from 1 to %1, not %2</source>
        <translation>une donne est un nombre entier de 1 à %1, et non %2</translation>
    </message>
    <message>
        <source>there is no deal %1: ours run from 1 to %2, and from %3 on PySolFC&apos;s numbers are not ours</source>
        <translation>la donne %1 n&apos;existe pas&#xa0;: les nôtres vont de 1 à %2, et à partir de %3 les numéros de PySolFC ne sont pas les nôtres</translation>
    </message>
</context>
<context>
    <name>DealText</name>
    <message>
        <source>%1 is not a tile</source>
        <translation>%1 n&apos;est pas un domino</translation>
    </message>
    <message>
        <source>%1 is dealt twice</source>
        <translation>%1 est distribué deux fois</translation>
    </message>
    <message>
        <source>%1 seats need as many hands, not %2</source>
        <translation>pour %1 places, il faut autant de mains, et non %2</translation>
    </message>
    <message>
        <source>hand %1</source>
        <translation>main %1</translation>
    </message>
    <message>
        <source>it should have %1 tiles, not %2</source>
        <translation>il faut %1 dominos, et non %2</translation>
    </message>
    <message>
        <source>boneyard</source>
        <translation>pioche</translation>
    </message>
    <message>
        <source>classic opens with a double, and no hand has one</source>
        <translation>classic s&apos;ouvre par un double, et aucune main n&apos;en a</translation>
    </message>
    <message>
        <source>%1 is not a leader; choose a seat from 0 to %2</source>
        <translation>%1 ne peut pas commencer&#xa0;; choisissez une place de 0 à %2</translation>
    </message>
</context>
<context>
    <name>DominoesAnalyst</name>
    <message>
        <source>Chance to win the hand</source>
        <translation>Chances dans la manche</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Previous hand</source>
        <translation>Manche d’avant</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>The luck was about even.</source>
        <translation>La chance était partagée.</translation>
    </message>
    <message>
        <source>The boneyard was kind to you.</source>
        <translation>La pioche vous a souri.</translation>
    </message>
    <message>
        <source>The boneyard was against you.</source>
        <translation>La pioche était contre vous.</translation>
    </message>
    <message>
        <source>The deal was kind to you.</source>
        <translation>La donne vous a souri.</translation>
    </message>
    <message>
        <source>The deal was against you.</source>
        <translation>La donne était contre vous.</translation>
    </message>
    <message>
        <source>At move %1, %2 held %3.</source>
        <translation>Au coup %1, %2 avait %3.</translation>
    </message>
    <message>
        <source>%1 was dealt %2.</source>
        <translation>%1 a reçu %2.</translation>
    </message>
</context>
<context>
    <name>DominoesChronicler</name>
    <message>
        <source>Domino!</source>
        <translation>Domino&#xa0;!</translation>
    </message>
    <message>
        <source>Win a game of Dominoes against the computer.</source>
        <translation>Gagnez aux dominos contre l&apos;ordinateur.</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>Porte close</translation>
    </message>
    <message>
        <source>Lay the tile that blocks a hand, and win that hand.</source>
        <translation>Posez le domino qui bloque une manche, et gagnez cette manche.</translation>
    </message>
    <message>
        <source>Giant Killer</source>
        <translation>Tombeur de géants</translation>
    </message>
    <message>
        <source>Win a full match against an expert.</source>
        <translation>Gagnez une partie entière contre un expert.</translation>
    </message>
    <message>
        <source>High Five</source>
        <translation>Cinq sur cinq</translation>
    </message>
    <message>
        <source>Score 20 or more with one tile in All Fives.</source>
        <translation>Marquez 20 ou plus avec un seul domino à Cinq partout.</translation>
    </message>
    <message>
        <source>Pegged Out</source>
        <translation>Pilier du pub</translation>
    </message>
    <message>
        <source>Win a full match of Fives and Threes, the pub game.</source>
        <translation>Gagnez une partie entière de Cinq et trois, le jeu des pubs.</translation>
    </message>
    <message>
        <source>Good Partners</source>
        <translation>Bons partenaires</translation>
    </message>
    <message>
        <source>Win a full match of the Latin partnership game.</source>
        <translation>Gagnez une partie entière du jeu latino en équipes.</translation>
    </message>
    <message>
        <source>Six Love</source>
        <translation>Six à zéro</translation>
    </message>
    <message>
        <source>Win a Jamaican match by six hands to none.</source>
        <translation>Gagnez une partie jamaïcaine par six manches à zéro.</translation>
    </message>
</context>
<context>
    <name>DominoesIllustrations</name>
    <message>
        <source>No 3 and no 2</source>
        <translation>Ni 3 ni 2</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Piochez un domino</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>The opponents are left with 17 pips</source>
        <translation>Il reste 17 points aux adversaires</translation>
    </message>
    <message>
        <source>Wins the hand</source>
        <translation>Gagne la manche</translation>
    </message>
    <message>
        <source>Scores %1</source>
        <translation>Marque %1</translation>
    </message>
    <message numerus="yes">
        <source>You have %n point(s)</source>
        <translation>
            <numerusform>Vous avez %n point</numerusform>
            <numerusform>Vous avez %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>A play worth %1 wins</source>
        <translation>Un coup qui vaut %1 gagne</translation>
    </message>
    <message>
        <source>A play worth %1 scores nothing</source>
        <translation>Un coup qui vaut %1 ne marque rien</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>The other players are left with 17 pips</source>
        <translation>Il reste 17 points aux autres joueurs</translation>
    </message>
    <message>
        <source>They do not count</source>
        <translation>Ils ne comptent pas</translation>
    </message>
    <message numerus="yes">
        <source>The winner scores %n point(s)</source>
        <translation>
            <numerusform>Le gagnant marque %n point</numerusform>
            <numerusform>Le gagnant marque %n points</numerusform>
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
        <translation>passer</translation>
    </message>
    <message>
        <source>It is your last tile</source>
        <translation>C&apos;est votre dernier domino</translation>
    </message>
    <message>
        <source>It scores %1</source>
        <translation>Il marque %1</translation>
    </message>
    <message>
        <source>No other tile fits</source>
        <translation>Aucun autre ne va</translation>
    </message>
    <message>
        <source>The hand is over</source>
        <translation>La manche est finie</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Aucun domino ne convient</translation>
    </message>
    <message>
        <source>It opens the hand</source>
        <translation>Il ouvre la manche</translation>
    </message>
    <message>
        <source>It wins most often in trial games</source>
        <translation>Il gagne le plus souvent aux essais</translation>
    </message>
    <message>
        <source>The next player cannot win from it</source>
        <translation>Le suivant ne peut pas gagner après</translation>
    </message>
    <message>
        <source>The next player cannot score from it</source>
        <translation>Le joueur suivant ne pourra pas marquer</translation>
    </message>
    <message>
        <source>The next player can score %1 at most</source>
        <translation>Le suivant marque %1 au plus</translation>
    </message>
    <message>
        <source>It blocks the hand</source>
        <translation>Il bloque la manche</translation>
    </message>
    <message>
        <source>It leaves only numbers that %1 lacks</source>
        <translation>%1 n’a aucun des nombres laissés</translation>
    </message>
    <message>
        <source>It leaves a %1, which %2 lacks</source>
        <translation>Il laisse un %1, que %2 n’a pas</translation>
    </message>
    <message>
        <source>It leaves no %1, which your partner lacks</source>
        <translation>Il évite le %1, que votre partenaire n’a pas</translation>
    </message>
    <message>
        <source>Only you can play on the %1 that it leaves</source>
        <translation>Il laisse un %1 que personne d’autre n’a</translation>
    </message>
    <message>
        <source>A double is the hardest tile to lay later</source>
        <translation>Un double est dur à poser plus tard</translation>
    </message>
    <message>
        <source>It leaves an end for your %1</source>
        <translation>Il laisse un bout pour votre %1</translation>
    </message>
    <message numerus="yes">
        <source>It leaves ends that %n of your tiles fit</source>
        <translation>
            <numerusform>Ensuite, %n de vos dominos va</numerusform>
            <numerusform>Ensuite, %n de vos dominos vont</numerusform>
        </translation>
    </message>
    <message>
        <source>It keeps your last tile with a %1</source>
        <translation>Vous gardez votre dernier %1</translation>
    </message>
    <message>
        <source>The next player cannot follow it</source>
        <translation>Le suivant ne peut pas jouer</translation>
    </message>
    <message>
        <source>Few tiles can help the next player</source>
        <translation>Peu de dominos aident le suivant</translation>
    </message>
    <message>
        <source>It leaves a %1, which your partner has played</source>
        <translation>Il laisse un %1, joué par votre partenaire</translation>
    </message>
    <message numerus="yes">
        <source>It gets rid of %n pip(s)</source>
        <translation>
            <numerusform>Il vous allège de %n point</numerusform>
            <numerusform>Il vous allège de %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Well chosen</source>
        <translation>Bien choisi</translation>
    </message>
    <message>
        <source>%1 is about as good.</source>
        <translation>%1 vaut à peu près autant.</translation>
    </message>
    <message>
        <source>A close choice</source>
        <translation>Choix serré</translation>
    </message>
    <message numerus="yes">
        <source>No simple rule shows it, but in trial games %1 did about %n point(s) better than %2.</source>
        <translation>
            <numerusform>Aucune règle simple ne le montre, mais à l’essai %1 a rapporté environ %n point de plus que %2.</numerusform>
            <numerusform>Aucune règle simple ne le montre, mais à l’essai %1 a rapporté environ %n points de plus que %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No simple rule shows it, but %1 won the hand in %3% of trial games, and %2 in %4%.</source>
        <translation>Aucune règle simple ne le montre, mais %1 a gagné la manche dans %3 % des essais, et %2 dans %4 %.</translation>
    </message>
    <message>
        <source>No simple rule shows it, but in trial games %1 did better than %2.</source>
        <translation>Aucune règle simple ne le montre, mais à l’essai %1 a fait mieux que %2.</translation>
    </message>
    <message>
        <source>A weaker move</source>
        <translation>Coup plus faible</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1 % de chances</translation>
    </message>
    <message>
        <source>Missed the win</source>
        <translation>Victoire manquée</translation>
    </message>
    <message>
        <source>%1 scores %2, which wins the match at once.</source>
        <translation>%1 marque %2 et gagne aussitôt la partie.</translation>
    </message>
    <message>
        <source>Went too far</source>
        <translation>Trop loin</translation>
    </message>
    <message>
        <source>%2 would take you past the target, so it scores nothing. %1 scores %3 and stays within it.</source>
        <translation>%2 dépasse le but et ne marque donc rien. %1 marque %3 sans le dépasser.</translation>
    </message>
    <message>
        <source>Missed points</source>
        <translation>Points manqués</translation>
    </message>
    <message>
        <source>Risked the match</source>
        <translation>Partie risquée</translation>
    </message>
    <message>
        <source>After %2, the right tile wins the match for %3. After %1, no tile does.</source>
        <translation>Après %2, le bon domino donne la partie à %3. Après %1, aucun ne le fait.</translation>
    </message>
    <message>
        <source>Offered points</source>
        <translation>Points offerts</translation>
    </message>
    <message>
        <source>After %2, %3 could score as much as %4. After %1, %3 cannot score.</source>
        <translation>Après %2, %3 peut marquer jusqu’à %4. Après %1, %3 ne peut pas marquer.</translation>
    </message>
    <message>
        <source>After %2, %3 could score as much as %4. After %1, the most is %5.</source>
        <translation>Après %2, %3 peut marquer jusqu’à %4. Après %1, %5 au plus.</translation>
    </message>
    <message>
        <source>After %2, %3 could score with any of %4 unseen tiles. %1 cuts that to %5.</source>
        <translation>Après %2, %3 peut marquer avec %4 des dominos cachés. Après %1, avec %5 seulement.</translation>
    </message>
    <message>
        <source>Gave a way out</source>
        <translation>Issue offerte</translation>
    </message>
    <message>
        <source>%1 leaves only numbers on which %3 was stuck before. %2 gives %3 another number to play on.</source>
        <translation>%1 ne laisse que des nombres qui ont déjà bloqué %3. %2 offre à %3 un autre nombre.</translation>
    </message>
    <message>
        <source>Missed a weak spot</source>
        <translation>Faille ignorée</translation>
    </message>
    <message>
        <source>%3 was stuck on a %4 before, so leave a %4 at an end. %1 does that, and %2 does not.</source>
        <translation>Le %4 a déjà bloqué %3 : laissez donc un %4 à un bout. %1 le fait, mais pas %2.</translation>
    </message>
    <message>
        <source>Shut partner out</source>
        <translation>Partenaire bloqué</translation>
    </message>
    <message>
        <source>Your partner was stuck on a %3 before, and %2 leaves a %3 at an end. %1 does not.</source>
        <translation>Le %3 a déjà bloqué votre partenaire, et %2 laisse un %3 à un bout. %1 n’en laisse pas.</translation>
    </message>
    <message>
        <source>Gave up your end</source>
        <translation>Bout abandonné</translation>
    </message>
    <message>
        <source>Nobody else has a %3 left. %1 leaves a %3 at an end, which saves a move for you. %2 does not.</source>
        <translation>Personne d’autre n’a de %3. %1 laisse un %3 à un bout, ce qui vous réserve un coup. %2 ne le fait pas.</translation>
    </message>
    <message>
        <source>Made it easy</source>
        <translation>Trop facile</translation>
    </message>
    <message numerus="yes">
        <source>After %2, %n tile(s) that %3 may have would fit. %1 cuts that to %4, so %3 is more likely to be stuck.</source>
        <translation>
            <numerusform>Après %2, %n domino que %3 peut avoir convient ; après %1, %4. %3 risque alors plus de ne pas jouer.</numerusform>
            <numerusform>Après %2, %n dominos que %3 peut avoir conviennent ; après %1, %4. %3 risque alors plus de ne pas jouer.</numerusform>
        </translation>
    </message>
    <message>
        <source>No help to partner</source>
        <translation>Partenaire oublié</translation>
    </message>
    <message>
        <source>Your partner brought a %3 into play, and may have more. %1 leaves a %3 for them, and %2 does not.</source>
        <translation>Votre partenaire a ouvert le %3 et en a peut-être d’autres. %1 lui laisse un %3, mais pas %2.</translation>
    </message>
    <message>
        <source>Helped a rival</source>
        <translation>Adversaire aidé</translation>
    </message>
    <message>
        <source>%3 brought a %4 into play, and may have more, so leave no %4 at an end. %2 leaves one, and %1 does not.</source>
        <translation>%3 a ouvert le %4 et en a peut-être d’autres : ne laissez pas de %4 à un bout. %2 en laisse un, mais pas %1.</translation>
    </message>
    <message>
        <source>Needless pass</source>
        <translation>Passe inutile</translation>
    </message>
    <message>
        <source>You could have laid %1. A pass brings you no nearer to your last tile.</source>
        <translation>Vous pouviez poser %1. Passer ne vous rapproche pas de votre dernier domino.</translation>
    </message>
    <message>
        <source>Missed a block</source>
        <translation>Blocage manqué</translation>
    </message>
    <message numerus="yes">
        <source>After %1 nobody can play, so the fewest pips win. With %n pip(s) left, that was your best chance.</source>
        <translation>
            <numerusform>Après %1, personne ne peut jouer, et le plus léger gagne. Avec %n point, c’était votre meilleure chance.</numerusform>
            <numerusform>Après %1, personne ne peut jouer, et le plus léger gagne. Avec %n points, c’était votre meilleure chance.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocked too soon</source>
        <translation>Bloqué trop tôt</translation>
    </message>
    <message numerus="yes">
        <source>After %2 nobody can play, and you still hold %n pip(s). %1 leaves an end open.</source>
        <translation>
            <numerusform>Après %2, personne ne peut jouer, et il vous reste %n point. %1 laisse un bout ouvert.</numerusform>
            <numerusform>Après %2, personne ne peut jouer, et il vous reste %n points. %1 laisse un bout ouvert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept a double</source>
        <translation>Double gardé</translation>
    </message>
    <message>
        <source>A double fits only one number, so it is easily stranded. Lay %1 while you can, and keep %2.</source>
        <translation>Un double ne va que sur un nombre et reste vite en main. Posez %1 tant que c’est possible, et gardez %2.</translation>
    </message>
    <message>
        <source>Stranded a double</source>
        <translation>Double coincé</translation>
    </message>
    <message>
        <source>%1 leaves an end ready for your %3. After %2, that double has nowhere to go.</source>
        <translation>%1 laisse un bout prêt pour votre %3. Après %2, ce double ne va nulle part.</translation>
    </message>
    <message>
        <source>Hard to follow</source>
        <translation>Suite difficile</translation>
    </message>
    <message numerus="yes">
        <source>After %2, none of your tiles fits, so you may be stuck next turn. After %1, you have %n that would.</source>
        <translation>
            <numerusform>Après %2, aucun de vos dominos ne convient, et vous risquez de ne pas jouer. Après %1, %n convient.</numerusform>
            <numerusform>Après %2, aucun de vos dominos ne convient, et vous risquez de ne pas jouer. Après %1, %n conviennent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gave up a number</source>
        <translation>Nombre perdu</translation>
    </message>
    <message>
        <source>%2 was your last tile with a %3, so that number can now stop you. %1 keeps more different numbers.</source>
        <translation>%2 était votre dernier %3 : ce nombre peut désormais vous bloquer. %1 garde plus de nombres différents.</translation>
    </message>
    <message>
        <source>Kept heavy pips</source>
        <translation>Points gardés</translation>
    </message>
    <message>
        <source>%1 gets rid of %3 pips, and %2 of only %4. Pips left in your hand count against you.</source>
        <translation>%1 vous allège de %3 points, et %2 de %4 seulement. Les points qui restent en main comptent contre vous.</translation>
    </message>
    <message>
        <source>It leaves a place for your %1 or your %2</source>
        <translation>Il laisse une place à votre %1 ou %2</translation>
    </message>
    <message>
        <source>%1 scores %3, and %2 scores nothing.</source>
        <translation>%1 marque %3, et %2 rien.</translation>
    </message>
    <message>
        <source>%1 scores %3, and %2 only %4.</source>
        <translation>%1 marque %3, et %2 seulement %4.</translation>
    </message>
    <message>
        <source>%1 leaves ends that fit %3 of your tiles, and %2 only %4.</source>
        <translation>Après %1, %3 de vos dominos conviennent, contre %4 après %2.</translation>
    </message>
    <message>
        <source>%1 is a little better.</source>
        <translation>%1 est un peu mieux.</translation>
    </message>
</context>
<context>
    <name>DominoesRulePages</name>
    <message>
        <source>Partners sit opposite each other and share one score.</source>
        <translation>Les partenaires se font face et marquent ensemble.</translation>
    </message>
    <message>
        <source>Everyone plays alone.</source>
        <translation>Chacun joue pour soi.</translation>
    </message>
    <message>
        <source>One of the doubles that were dealt starts the line.</source>
        <translation>Un des doubles distribués ouvre la chaîne.</translation>
    </message>
    <message>
        <source>The highest double, or else the tile with the most pips, starts the game.</source>
        <translation>Le plus fort double ouvre le jeu, ou sinon le plus fort domino.</translation>
    </message>
    <message>
        <source>Your tiles stay covered until it is your turn.</source>
        <translation>Vos dominos restent cachés jusqu&apos;à votre tour.</translation>
    </message>
    <message>
        <source>The people at the screen see each other&apos;s tiles.</source>
        <translation>Les personnes devant l&apos;écran voient leurs dominos respectifs.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>If none of your tiles fits, draw from the boneyard, the spare tiles, until one does. Once the boneyard is empty, you pass.</source>
        <translation>Si aucun de vos dominos ne va, tirez dans la pioche, les dominos restants, jusqu&apos;à en trouver un. Si la pioche est vide, vous passez.</translation>
    </message>
    <message>
        <source>If none of your tiles fits, you pass. Nobody draws more tiles.</source>
        <translation>Si aucun de vos dominos ne va, vous passez. Personne ne pioche.</translation>
    </message>
    <message>
        <source>You may also pass when a tile fits, unless everyone else has just passed.</source>
        <translation>Vous pouvez aussi passer quand un domino va, sauf si tous les autres viennent de passer.</translation>
    </message>
    <message>
        <source>If a tile fits, you must play.</source>
        <translation>Si un domino va, vous devez jouer.</translation>
    </message>
    <message>
        <source>When nothing fits</source>
        <translation>Quand rien ne va</translation>
    </message>
    <message>
        <source>Score with fives</source>
        <translation>Marquer avec les cinq</translation>
    </message>
    <message>
        <source>After you lay a tile, add up the ends of the line. If they come to 5, 10, 15 or another multiple of five, you score that many points. A double at an end counts both its halves.</source>
        <translation>Après avoir posé un domino, additionnez les bouts de la chaîne. S&apos;ils font 5, 10, 15 ou un autre multiple de cinq, vous marquez autant de points. Un double au bout compte ses deux moitiés.</translation>
    </message>
    <message>
        <source>The spinner</source>
        <translation>Le pivot</translation>
    </message>
    <message>
        <source>The first double is the spinner. Once it has a tile on both sides, it no longer counts, and two more ends open: C and D. Each of them counts once a tile lies there.</source>
        <translation>Le premier double est le pivot. Dès qu&apos;il a un domino de chaque côté, il ne compte plus, et deux autres bouts s&apos;ouvrent&#xa0;: C et D. Chacun compte dès qu&apos;un domino y est posé.</translation>
    </message>
    <message>
        <source>Whoever lays their last tile wins the hand for their team.</source>
        <translation>Qui pose son dernier domino gagne la manche pour son équipe.</translation>
    </message>
    <message>
        <source>Whoever lays their last tile wins the hand.</source>
        <translation>Qui pose son dernier domino gagne la manche.</translation>
    </message>
    <message>
        <source>The winner scores the pips, or dots, on the opponents&apos; tiles.</source>
        <translation>Le gagnant marque les points des dominos adverses.</translation>
    </message>
    <message>
        <source>The first to reach %1 points wins the match.</source>
        <translation>Le premier à %1 points gagne la partie.</translation>
    </message>
    <message>
        <source>Then the most points win the game.</source>
        <translation>Le plus haut score gagne alors le jeu.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>The winner scores the opponents&apos; pips, less their own.</source>
        <translation>Le gagnant marque les points adverses, moins les siens.</translation>
    </message>
    <message>
        <source>When nobody can play</source>
        <translation>Quand personne ne peut jouer</translation>
    </message>
    <message>
        <source>House rules: %1</source>
        <translation>Règles maison&#xa0;: %1</translation>
    </message>
    <message>
        <source>This table has changed some of the usual rules</source>
        <translation>Cette table a changé certaines des règles habituelles</translation>
    </message>
    <message>
        <source>A player chosen by lot starts the game, with any tile.</source>
        <translation>Un joueur tiré au sort commence, avec n&apos;importe quel domino.</translation>
    </message>
    <message>
        <source>Play goes to the right.</source>
        <translation>Le tour passe à droite.</translation>
    </message>
    <message>
        <source>If none of your tiles fits, draw one from the boneyard, the spare tiles. If that does not fit either, you pass.</source>
        <translation>Si aucun de vos dominos ne va, prenez-en un dans la pioche, les dominos restants. S&apos;il ne va pas non plus, vous passez.</translation>
    </message>
    <message>
        <source>Score with fives and threes</source>
        <translation>Marquer par cinq et par trois</translation>
    </message>
    <message>
        <source>After you lay a tile, add up the two ends. A double counts both its halves. If the total divides by five or by three, score a point for each five or three in it. So 10 scores 2, 12 scores 4, and 15, which is both, scores 8.</source>
        <translation>Après avoir posé, additionnez les deux bouts. Un double compte ses deux moitiés. Si le total se divise par cinq ou par trois, marquez un point par cinq ou par trois qu&apos;il contient. Ainsi 10 vaut 2, 12 vaut 4, et 15, qui est les deux, vaut 8.</translation>
    </message>
    <message>
        <source>A hand ends when someone lays their last tile, or when nobody can play.</source>
        <translation>Une manche finit quand un joueur pose son dernier domino ou que personne ne peut jouer.</translation>
    </message>
    <message>
        <source>The pips on the tiles that are left never count.</source>
        <translation>Les points des dominos restants ne comptent jamais.</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>La fin d&apos;une manche</translation>
    </message>
    <message>
        <source>Finish on exactly %1</source>
        <translation>Finir à %1 exactement</translation>
    </message>
    <message>
        <source>The first to reach exactly %1 points wins the match, even in the middle of a hand. A play that would take you past %1 scores nothing at all.</source>
        <translation>Le premier à atteindre exactement %1 points gagne la partie, même en pleine manche. Un coup qui dépasserait %1 ne marque rien du tout.</translation>
    </message>
    <message>
        <source>Back to nothing</source>
        <translation>Retour à zéro</translation>
    </message>
    <message numerus="yes">
        <source>Only one side can have points. If the other side wins a hand, both go back to nothing, and the next hand begins as the first one did. So you must win %n hand(s) in a row.</source>
        <translation>
            <numerusform>Un seul camp peut avoir des points. Si l&apos;autre gagne une manche, les deux reviennent à zéro, et la suivante commence comme la première. Il faut donc gagner %n manche de suite.</numerusform>
            <numerusform>Un seul camp peut avoir des points. Si l&apos;autre gagne une manche, les deux reviennent à zéro, et la suivante commence comme la première. Il faut donc gagner %n manches de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>The winner scores the pips, or dots, on all the tiles that anyone still holds.</source>
        <translation>Le gagnant marque les points de tous les dominos qui restent à chacun.</translation>
    </message>
    <message>
        <source>They are rounded to the nearest five.</source>
        <translation>Ils sont arrondis au cinq le plus proche.</translation>
    </message>
    <message>
        <source>A double is no capicúa.</source>
        <translation>Un double n&apos;est pas une capicúa.</translation>
    </message>
    <message>
        <source>Whichever of the two has fewer wins.</source>
        <translation>Celui des deux qui en a le moins gagne.</translation>
    </message>
    <message>
        <source>The winner scores as usual.</source>
        <translation>Le gagnant marque comme d&apos;habitude.</translation>
    </message>
    <message>
        <source>Try to score with the numbers at the ends.</source>
        <translation>Essayez de marquer avec les nombres des bouts.</translation>
    </message>
    <message>
        <source>Try to be the first to lay all your tiles.</source>
        <translation>Essayez de poser tous vos dominos en premier.</translation>
    </message>
    <message>
        <source>%1: match an end</source>
        <translation>%1&#xa0;: poser</translation>
    </message>
    <message>
        <source>Take turns to add one tile to the line. One of its halves must match the number at an end.</source>
        <translation>À tour de rôle, ajoutez un domino à la chaîne. Une de ses moitiés doit porter le même nombre qu&apos;un bout.</translation>
    </message>
</context>
<context>
    <name>DominoesSheet</name>
    <message>
        <source>Hand</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Nobody could play</source>
        <translation>Jeu bloqué</translation>
    </message>
    <message>
        <source>Still in play</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Match to %1 points</source>
        <translation>Partie en %1 points</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>Total des points</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Scored with the ends</source>
        <translation>Marqué aux bouts</translation>
    </message>
    <message>
        <source>%1 laid every tile</source>
        <translation>%1 a tout posé</translation>
    </message>
    <message>
        <source>Back to nothing</source>
        <translation>Retour à zéro</translation>
    </message>
    <message>
        <source>Hands won so far</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>trop</translation>
    </message>
</context>
<context>
    <name>DominoesUi</name>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1&#xa0;: parties</translation>
    </message>
    <message>
        <source>Show Tiles That &amp;Fit</source>
        <translation>Montrer les dominos &amp;jouables</translation>
    </message>
    <message>
        <source>Show Numbers &amp;Passed On</source>
        <translation>Montrer les &amp;numéros passés</translation>
    </message>
    <message>
        <source>Count &amp;Unseen Tiles</source>
        <translation>&amp;Compter les dominos cachés</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Dominoes comes from Mike Rains&apos;s program for the ZX Spectrum, September 1984.</source>
        <translation>Les dominos viennent du programme de Mike Rains pour le ZX Spectrum, de septembre 1984.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) laid</source>
        <translation>
            <numerusform>%n domino posé</numerusform>
            <numerusform>%n dominos posés</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand %1, points %2</source>
        <translation>Manche %1, points %2</translation>
    </message>
    <message>
        <source>&amp;Draw and Pass Automatically</source>
        <translation>&amp;Piocher et passer automatiquement</translation>
    </message>
    <message>
        <source>Click a tile to lay it; if it fits both ends, click the place too. To steer it, drag it to an outline. Drag tiles along your rack to rearrange them.</source>
        <translation>Cliquez sur un domino pour le poser&#xa0;; s&apos;il va aux deux bouts, cliquez aussi sur l&apos;emplacement. Pour l&apos;orienter, glissez-le sur un contour. Glissez les dominos sur votre chevalet pour les ranger.</translation>
    </message>
    <message>
        <source>For one to four people</source>
        <translation>De une à quatre personnes</translation>
    </message>
    <message>
        <source>%1, house rules</source>
        <translation>%1, règles maison</translation>
    </message>
    <message>
        <source>Brighten the tiles that I can lay</source>
        <translation>Éclairer les dominos que je peux poser</translation>
    </message>
    <message>
        <source>Remind me which numbers each player could not match</source>
        <translation>Me rappeler les nombres qui manquent à chaque joueur</translation>
    </message>
    <message>
        <source>Count how many tiles with each number are still hidden</source>
        <translation>Compter les dominos de chaque nombre encore cachés</translation>
    </message>
    <message>
        <source>Draw or pass for me when nothing fits</source>
        <translation>Piocher ou passer pour moi quand rien ne va</translation>
    </message>
    <message>
        <source>Outscore the computer in one hand of All Fives.</source>
        <translation>Battez l&apos;ordinateur en une manche de Cinq partout.</translation>
    </message>
</context>
<context>
    <name>DominoesWords</name>
    <message>
        <source>Hand %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sans pioche</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Avec pioche</translation>
    </message>
    <message>
        <source>All Fives</source>
        <translation>Cinq partout</translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>drew</source>
        <translation>a pioché</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>a passé</translation>
    </message>
    <message>
        <source>%1 scored %2 with %3 at %4</source>
        <translation>%1 marque %2 avec %3 en %4</translation>
    </message>
    <message>
        <source>%1 drew a tile</source>
        <translation>%1 a pioché</translation>
    </message>
    <message>
        <source>No tile is laid yet</source>
        <translation>Aucun domino n&apos;est encore posé</translation>
    </message>
    <message>
        <source>End A shows %1, and end B shows %2</source>
        <translation>Le bout A montre %1 et le bout B montre %2</translation>
    </message>
    <message>
        <source>End C shows %1, and end D shows %2</source>
        <translation>Le bout C montre %1 et le bout D montre %2</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 doit jouer</translation>
    </message>
    <message numerus="yes">
        <source>The boneyard has %n tile(s)</source>
        <translation>
            <numerusform>La pioche a %n domino</numerusform>
            <numerusform>La pioche a %n dominos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n tile(s)</source>
        <translation>
            <numerusform>%1 a %n domino</numerusform>
            <numerusform>%1 a %n dominos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Lay %1 at %2, to the left</source>
        <translation>Poser %1 en %2, vers la gauche</translation>
    </message>
    <message>
        <source>Lay %1 at %2, to the right</source>
        <translation>Poser %1 en %2, vers la droite</translation>
    </message>
    <message>
        <source>Lay %1 at %2, upwards</source>
        <translation>Poser %1 en %2, vers le haut</translation>
    </message>
    <message>
        <source>Lay %1 at %2, downwards</source>
        <translation>Poser %1 en %2, vers le bas</translation>
    </message>
    <message>
        <source>Lay %1 at %2</source>
        <translation>Poser %1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for %1</source>
        <translation>
            <numerusform>%n point pour %1</numerusform>
            <numerusform>%n points pour %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 laid %2&#xa0;at&#xa0;%3</source>
        <translation>%1 a posé %2&#xa0;en&#xa0;%3</translation>
    </message>
    <message>
        <source>Hand %1 is dealt</source>
        <translation>La manche %1 est distribuée</translation>
    </message>
    <message>
        <source>%1 passed on %2</source>
        <translation>%1 a passé sur %2</translation>
    </message>
    <message>
        <source>%1 could not play on %2</source>
        <translation>%1 n&apos;a pas pu jouer sur %2</translation>
    </message>
    <message>
        <source>%1 has passed on %2</source>
        <translation>%1 a passé sur %2</translation>
    </message>
    <message>
        <source>The ends add up to %1</source>
        <translation>Les bouts font %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Partner of %1</source>
        <translation>Partenaire de %1</translation>
    </message>
    <message>
        <source>%1 opened with %2 and scored %3</source>
        <translation>%1 a ouvert avec %2 et marqué %3</translation>
    </message>
    <message>
        <source>%1 opened with %2</source>
        <translation>%1 a ouvert avec %2</translation>
    </message>
    <message>
        <source>Fives and Threes</source>
        <translation>Cinq et trois</translation>
    </message>
    <message>
        <source>Latin partners</source>
        <translation>Paires latines</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <translation>Jamaïcain</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>Draw, in short</comment>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Fives</source>
        <comment>All Fives, in short</comment>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>Latino</translation>
    </message>
    <message>
        <source>Jamaica</source>
        <translation>Jam.</translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %2, but %n point(s) would go past %3, so none count</source>
        <translation>
            <numerusform>%1 pose %2, mais %n point dépasse %3&#xa0;: rien ne compte</numerusform>
            <numerusform>%1 pose %2, mais %n points dépassent %3&#xa0;: rien ne compte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had to open with %2</source>
        <translation>%1 a dû ouvrir avec %2</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n point(s) to go for %1</source>
        <translation>
            <numerusform>Encore exactement %n point pour %1</numerusform>
            <numerusform>Encore exactement %n points pour %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s) won so far by %1</source>
        <translation>
            <numerusform>%n manche gagnée jusqu&apos;ici par %1</numerusform>
            <numerusform>%n manches gagnées jusqu&apos;ici par %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocking</source>
        <comment>Block, in short</comment>
        <translation>Bloqué</translation>
    </message>
</context>
<context>
    <name>EarlierPlay</name>
    <message>
        <source>“%1” must be a number from %2 to %3</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre de %2 à %3</translation>
    </message>
    <message>
        <source>a run of Fancies always begins at its first throw</source>
        <translation>une partie de Figures commence toujours à son premier jet</translation>
    </message>
</context>
<context>
    <name>FanciesRules</name>
    <message>
        <source>Three jacks, but not the fourth</source>
        <translation>Trois osselets, pas le quatrième</translation>
    </message>
    <message>
        <source>The ball moves only when the hand does, and later laps have fewer steps to spare.</source>
        <translation>La balle ne bouge qu&apos;avec la main, et les tours suivants laissent moins de pas.</translation>
    </message>
    <message>
        <source>Later laps give less time, and the ball bounces by itself if you look for too long.</source>
        <translation>Les tours suivants sont plus serrés, et la balle rebondit seule si vous tardez.</translation>
    </message>
    <message>
        <source>Three balls, three laps</source>
        <translation>3 balles, 3 tours</translation>
    </message>
    <message>
        <source>A lap has five stages, each with three bounces. A miss costs one of your three balls. Finish three laps to win.</source>
        <translation>Un tour compte cinq étapes de trois rebonds. Une faute coûte une de vos trois balles. Finissez trois tours pour gagner.</translation>
    </message>
    <message>
        <source>Throw the jacks, plan a route, and bounce the ball. Move the hand over exactly as many jacks as you need, and be back on the ring when the ball lands. One jack too many is a miss.</source>
        <translation>Jetez les osselets, prévoyez un trajet et faites rebondir la balle. Ramassez juste le nombre demandé et revenez au cercle avant la balle. Un osselet de trop est une faute.</translation>
    </message>
    <message>
        <source>Pick up all the jacks that you need, and then move the hand over the basket to drop them in. Then get back to the ring.</source>
        <translation>Ramassez tous les osselets demandés, puis passez la main sur le panier pour les y déposer. Revenez ensuite au cercle.</translation>
    </message>
    <message>
        <source>Pick up one jack and carry it to the pen before you fetch the next. Holding two at once is a miss. When enough are in the pen, get back to the ring.</source>
        <translation>Portez chaque osselet à l&apos;enclos avant de chercher le suivant. En tenir deux est une faute. Quand il y en a assez dans l&apos;enclos, revenez au cercle.</translation>
    </message>
    <message>
        <source>Pick up the jacks, and then touch the four marks round the ring in order, going clockwise. Then step into the ring.</source>
        <translation>Ramassez les osselets, puis touchez dans l&apos;ordre les quatre repères autour du cercle, dans le sens horaire. Entrez ensuite dans le cercle.</translation>
    </message>
    <message>
        <source>The ball first comes down at another ring. Get there with the first jacks to pat it up again. Then pick up the rest, and catch it where you started.</source>
        <translation>La balle retombe d&apos;abord sur un autre cercle. Allez-y avec les premiers osselets pour la relancer. Ramassez ensuite le reste et rattrapez-la au départ.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Harder tricks and later laps score more, and so do time left and catches in a row. Before any bounce you may choose a low one. It gives less time, and doubles the points.</source>
        <translation>Les figures difficiles, les derniers tours, le temps restant et les séries rapportent plus. Vous pouvez toujours choisir un rebond bas. Il laisse moins de temps et double les points.</translation>
    </message>
    <message>
        <source>Three balls, one lap</source>
        <translation>3 balles, 1 tour</translation>
    </message>
    <message>
        <source>A lap has five stages, each with three bounces. A miss costs one of your three balls. Finish the lap to win.</source>
        <translation>Un tour compte cinq étapes de trois rebonds chacune. Une faute coûte l&apos;une de vos trois balles. Finissez le tour pour gagner.</translation>
    </message>
    <message>
        <source>Throw, then bounce</source>
        <translation>Jeter, puis faire rebondir</translation>
    </message>
    <message>
        <source>This stage is called %1.</source>
        <translation>Cette étape s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1: another program is using it</source>
        <translation>%1&#xa0;: un autre programme l&apos;utilise</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made</source>
        <translation>%1&#xa0;: impossible de créer le dossier</translation>
    </message>
</context>
<context>
    <name>FloorMarks</name>
    <message>
        <source>1 Pat</source>
        <translation>1 Taper</translation>
    </message>
    <message>
        <source>2 Catch</source>
        <translation>2 Attraper</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Repère %1</translation>
    </message>
</context>
<context>
    <name>FormPainter</name>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Previous choice</source>
        <translation>Choix précédent</translation>
    </message>
</context>
<context>
    <name>GameKind</name>
    <message>
        <source>move %1</source>
        <translation>coup %1</translation>
    </message>
    <message>
        <source>%1 has no rules %2; choose from %3</source>
        <translation>%1 n&apos;a pas de règles %2&#xa0;; choisissez parmi %3</translation>
    </message>
</context>
<context>
    <name>GameTool</name>
    <message>
        <source>%1 has no player %2; choose from %3</source>
        <translation>%1 n&apos;a pas de joueur %2&#xa0;; choisissez parmi %3</translation>
    </message>
    <message>
        <source>%1 is for one player</source>
        <translation>%1 se joue à un seul joueur</translation>
    </message>
    <message>
        <source>%1 is not played to a target</source>
        <translation>%1 ne se joue pas jusqu&apos;à un objectif</translation>
    </message>
    <message>
        <source>%1 has no house rules</source>
        <translation>%1 n&apos;a pas de règles maison</translation>
    </message>
    <message>
        <source>%1 has no courses</source>
        <translation>%1 n&apos;a pas de parcours</translation>
    </message>
    <message>
        <source>there is no course %1; choose from %2</source>
        <translation>il n&apos;y a pas de parcours %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>each hole of a course has its own rules, so leave out --rules</source>
        <translation>chaque trou d&apos;un parcours a ses règles, omettez donc --rules</translation>
    </message>
</context>
<context>
    <name>GameUi</name>
    <message>
        <source>Tutor Stops Big Mista&amp;kes (Counts as Help)</source>
        <translation>Un t&amp;uteur arrête les grosses erreurs (aide)</translation>
    </message>
    <message>
        <source>A tutor stops me before a big mistake. This counts as help.</source>
        <translation>Un tuteur m&apos;arrête avant une grosse erreur. C&apos;est une aide.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfAnalyst</name>
    <message>
        <source>The stock was kind to you.</source>
        <translation>Le talon vous a souri.</translation>
    </message>
    <message>
        <source>The stock was against you.</source>
        <translation>Le talon était contre vous.</translation>
    </message>
    <message>
        <source>The deal was hard from the start.</source>
        <translation>La donne était difficile dès le départ.</translation>
    </message>
    <message>
        <source>Luck played little part.</source>
        <translation>La chance a peu compté.</translation>
    </message>
    <message>
        <source>No way of playing this deal scores better than yours.</source>
        <translation>Cette donne ne permettait pas de meilleur résultat.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody could win this deal. The best play leaves %n card(s).</source>
        <translation>
            <numerusform>Personne ne pouvait gagner cette donne. Au mieux, il reste %n carte.</numerusform>
            <numerusform>Personne ne pouvait gagner cette donne. Au mieux, il reste %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance to clear the hole</source>
        <translation>Chances de tout vider</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Previous hole</source>
        <translation>Trou précédent</translation>
    </message>
    <message>
        <source>Next hole</source>
        <translation>Trou suivant</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Trou %1</translation>
    </message>
    <message numerus="yes">
        <source>This stock allowed a win with %n card(s) to spare, if you had known its order.</source>
        <translation>
            <numerusform>En connaissant le talon, on gagne avec %n carte d&apos;avance.</numerusform>
            <numerusform>En connaissant le talon, on gagne avec %n cartes d&apos;avance.</numerusform>
        </translation>
    </message>
    <message>
        <source>This stock allowed a win until move %1, if you had known its order.</source>
        <translation>En connaissant le talon, on pouvait gagner jusqu&apos;au coup %1.</translation>
    </message>
</context>
<context>
    <name>GolfChronicler</name>
    <message>
        <source>Clean Sweep</source>
        <translation>Table rase</translation>
    </message>
    <message>
        <source>Clear all the columns of a deal.</source>
        <translation>Videz toutes les colonnes d&apos;une donne.</translation>
    </message>
    <message>
        <source>Long Drive</source>
        <translation>Grand drive</translation>
    </message>
    <message>
        <source>Play twelve cards in a row without turning the stock.</source>
        <translation>Jouez douze cartes de suite sans retourner le talon.</translation>
    </message>
    <message>
        <source>Out of the Rough</source>
        <translation>Sorti du rough</translation>
    </message>
    <message>
        <source>Win a single deal that is rated hard.</source>
        <translation>Gagnez une donne seule classée difficile.</translation>
    </message>
    <message>
        <source>By the Book</source>
        <translation>Dans les règles</translation>
    </message>
    <message>
        <source>Win a single deal under the Strict rules, where nothing fits on a king.</source>
        <translation>Gagnez une donne seule avec les règles strictes, où rien ne convient sur un roi.</translation>
    </message>
    <message>
        <source>On Par</source>
        <translation>Dans le par</translation>
    </message>
    <message>
        <source>Finish a round of nine holes at par or better.</source>
        <translation>Terminez un parcours de neuf trous dans le par ou mieux.</translation>
    </message>
    <message>
        <source>Club Member</source>
        <translation>Membre du club</translation>
    </message>
    <message>
        <source>Finish a course with bronze or better.</source>
        <translation>Terminez un parcours avec le bronze ou mieux.</translation>
    </message>
    <message>
        <source>Course Record</source>
        <translation>Record du parcours</translation>
    </message>
    <message>
        <source>Finish a course with gold.</source>
        <translation>Terminez un parcours avec l&apos;or.</translation>
    </message>
</context>
<context>
    <name>GolfCourse</name>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Seaside</source>
        <translation>Littoral</translation>
    </message>
    <message>
        <source>Pinewood</source>
        <translation>Pinède</translation>
    </message>
    <message>
        <source>Moorland</source>
        <translation>Lande</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>The Fairway</source>
        <translation>L&apos;allée</translation>
    </message>
    <message>
        <source>The Arch</source>
        <translation>L&apos;arche</translation>
    </message>
    <message>
        <source>The Hollow</source>
        <translation>La cuvette</translation>
    </message>
    <message>
        <source>The Steps</source>
        <translation>L&apos;escalier</translation>
    </message>
    <message>
        <source>The Slope</source>
        <translation>La pente</translation>
    </message>
    <message>
        <source>The Rake</source>
        <translation>Le râteau</translation>
    </message>
    <message>
        <source>The Gate</source>
        <translation>Le portail</translation>
    </message>
    <message>
        <source>The Ripples</source>
        <translation>Les vaguelettes</translation>
    </message>
    <message>
        <source>The Dogleg</source>
        <translation>Le coude</translation>
    </message>
    <message>
        <source>The Bridge</source>
        <translation>Le pont</translation>
    </message>
    <message>
        <source>The Needle</source>
        <translation>L&apos;aiguille</translation>
    </message>
    <message>
        <source>The Wall</source>
        <translation>Le mur</translation>
    </message>
</context>
<context>
    <name>GolfCourseMap</name>
    <message>
        <source>You are here</source>
        <translation>Vous êtes ici</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>%1 under</source>
        <translation>%1 de moins</translation>
    </message>
</context>
<context>
    <name>GolfCoursePanels</name>
    <message>
        <source>Stock: %1</source>
        <translation>Talon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Trou %1</translation>
    </message>
    <message>
        <source>Cards in each column: %1</source>
        <translation>Cartes par colonne&#xa0;: %1</translation>
    </message>
    <message>
        <source>This hole is played without the clubs.</source>
        <translation>Ce trou se joue sans les trèfles.</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Le total est de %1.</translation>
    </message>
    <message>
        <source>Finish on this total or less</source>
        <translation>Finissez à ce total ou moins</translation>
    </message>
    <message>
        <source>%1: a total of %2 or less</source>
        <translation>%1&#xa0;: un total de %2 ou moins</translation>
    </message>
    <message>
        <source>Three suits</source>
        <translation>Trois couleurs</translation>
    </message>
</context>
<context>
    <name>GolfCourseWords</name>
    <message>
        <source>%1 course</source>
        <translation>Parcours %1</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <translation>Très doux</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Exigeant</translation>
    </message>
    <message>
        <source>Tough</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Très difficile</translation>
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
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message numerus="yes">
        <source>For par, leave at most %n card(s).</source>
        <translation>
            <numerusform>Pour le par, laissez %n carte au plus.</numerusform>
            <numerusform>Pour le par, laissez %n cartes au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>For par, clear the columns.</source>
        <translation>Pour le par, videz les colonnes.</translation>
    </message>
    <message>
        <source>%1, heading for bronze</source>
        <translation>%1, en route vers le bronze</translation>
    </message>
    <message>
        <source>%1, heading for silver</source>
        <translation>%1, en route vers l&apos;argent</translation>
    </message>
    <message>
        <source>%1, heading for gold</source>
        <translation>%1, en route vers l&apos;or</translation>
    </message>
    <message>
        <source>Bronze medal!</source>
        <translation>Médaille de bronze&#xa0;!</translation>
    </message>
    <message>
        <source>Silver medal!</source>
        <translation>Médaille d&apos;argent&#xa0;!</translation>
    </message>
    <message>
        <source>Gold medal!</source>
        <translation>Médaille d&apos;or&#xa0;!</translation>
    </message>
    <message>
        <source>No medal this time</source>
        <translation>Pas de médaille cette fois</translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for bronze.</source>
        <translation>
            <numerusform>C&apos;est %n point de trop pour le bronze.</numerusform>
            <numerusform>C&apos;est %n points de trop pour le bronze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for silver.</source>
        <translation>
            <numerusform>C&apos;est %n point de trop pour l&apos;argent.</numerusform>
            <numerusform>C&apos;est %n points de trop pour l&apos;argent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n point(s) too many for gold.</source>
        <translation>
            <numerusform>C&apos;est %n point de trop pour l&apos;or.</numerusform>
            <numerusform>C&apos;est %n points de trop pour l&apos;or.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no better medal.</source>
        <translation>Il n&apos;y a pas de meilleure médaille.</translation>
    </message>
    <message numerus="yes">
        <source>For par, clear the hole with %n card(s) still in the stock.</source>
        <translation>
            <numerusform>Pour le par, videz le trou avec %n carte encore au talon.</numerusform>
            <numerusform>Pour le par, videz le trou avec %n cartes encore au talon.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfHint</name>
    <message>
        <source>Turn the stock</source>
        <translation>Retournez une carte du talon</translation>
    </message>
    <message numerus="yes">
        <source>Play %n card(s), then turn the stock</source>
        <translation>
            <numerusform>Jouez %n carte, puis tirez au talon</numerusform>
            <numerusform>Jouez %n cartes, puis tirez au talon</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>Play the %n card(s) with a ribbon</source>
        <translation>
            <numerusform>Jouez %n carte à ruban</numerusform>
            <numerusform>Jouez les %n cartes à ruban</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GolfMarksPainter</name>
    <message>
        <source>%1 from column %2</source>
        <translation>%1 de la colonne %2</translation>
    </message>
    <message>
        <source>the stock</source>
        <translation>le talon</translation>
    </message>
    <message>
        <source>You played: %1</source>
        <translation>Votre coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
    <message>
        <source>You played</source>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
</context>
<context>
    <name>GolfRemarks</name>
    <message>
        <source>No other move does better from here.</source>
        <translation>Aucun autre coup ne fait mieux ici.</translation>
    </message>
    <message>
        <source>Your move and column %1 are about equally good.</source>
        <translation>Votre coup et la colonne %1 se valent à peu près.</translation>
    </message>
    <message>
        <source>Your move and turning the stock are about equally good.</source>
        <translation>Votre coup vaut à peu près autant que tirer du talon.</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1&#xa0;% de moins</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn the stock instead.</source>
        <translation>Tirez plutôt du talon.</translation>
    </message>
    <message>
        <source>Play column %1 instead.</source>
        <translation>Jouez plutôt la colonne %1.</translation>
    </message>
    <message numerus="yes">
        <source>On average that saves %n card(s).</source>
        <translation>
            <numerusform>Cela fait gagner %n carte en moyenne.</numerusform>
            <numerusform>Cela fait gagner %n cartes en moyenne.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is worth keeping: it is the last card that the %2 can go on.</source>
        <translation>Carte à garder&#xa0;: %1. C&apos;est la dernière à pouvoir recevoir celle-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The %1 is worth keeping: it is one of only %3 cards that the %2 can go on.</source>
        <translation>Carte à garder&#xa0;: %1. C&apos;est l&apos;une des %3 seules à pouvoir recevoir celle-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>That sets up a run of %2 cards from the %1, for when the right stock card comes.</source>
        <translation>Cela prépare une suite de %2 cartes (première&#xa0;: %1), si la bonne carte sort.</translation>
    </message>
    <message>
        <source>Missed the finish</source>
        <translation>Fin manquée</translation>
    </message>
    <message>
        <source>Turned too early</source>
        <translation>Talon tiré trop tôt</translation>
    </message>
    <message>
        <source>Missed a run</source>
        <translation>Suite manquée</translation>
    </message>
    <message>
        <source>Used a key card</source>
        <translation>Carte clé gaspillée</translation>
    </message>
    <message>
        <source>Left a hard card</source>
        <translation>Carte dure laissée</translation>
    </message>
    <message>
        <source>Left a card buried</source>
        <translation>Carte non dégagée</translation>
    </message>
    <message>
        <source>Broke up a run</source>
        <translation>Suite brisée</translation>
    </message>
    <message>
        <source>Missed a later run</source>
        <translation>Suite non préparée</translation>
    </message>
    <message>
        <source>Left a tall column</source>
        <translation>Colonne trop longue</translation>
    </message>
    <message>
        <source>Played too soon</source>
        <translation>Joué trop tôt</translation>
    </message>
    <message>
        <source>Turning the stock is a little better.</source>
        <translation>Tirer du talon est un peu mieux.</translation>
    </message>
    <message>
        <source>Column %1 is a little better.</source>
        <translation>La colonne %1 est un peu mieux.</translation>
    </message>
    <message>
        <source>Play column %1 before you turn the stock.</source>
        <translation>Jouez la colonne %1 avant de tirer du talon.</translation>
    </message>
    <message>
        <source>Your chance to win is then about %1%, and after your move %2%.</source>
        <translation>Vos chances sont alors d&apos;environ %1&#xa0;%, contre %2&#xa0;% après votre coup.</translation>
    </message>
    <message>
        <source>That run clears the table.</source>
        <translation>Cette suite vide le tableau.</translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of %n card(s) without using up the stock.</source>
        <translation>
            <numerusform>Cela enlève %n carte sans entamer le talon.</numerusform>
            <numerusform>Cela enlève %n cartes sans entamer le talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>That starts a run of %1 cards. From column %2 the run ends after %3.</source>
        <translation>Cela lance une suite de %1 cartes. Avec la colonne %2, elle s&apos;arrête à %3.</translation>
    </message>
    <message>
        <source>That run is the last chance to get rid of the %1.</source>
        <translation>Cette suite est la dernière occasion d&apos;enlever cette carte&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>That gets rid of the %1 while you can. Later it has only %n card(s) to go on.</source>
        <translation>
            <numerusform>Cela enlève à temps cette carte&#xa0;: %1. Ensuite, elle ne va plus que sur %n carte.</numerusform>
            <numerusform>Cela enlève à temps cette carte&#xa0;: %1. Ensuite, elle ne va plus que sur %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That uncovers the %1, which must be ready early: it has only %n card(s) left to go on.</source>
        <translation>
            <numerusform>Cela dégage cette carte&#xa0;: %1. C&apos;est urgent, elle ne va plus que sur %n carte.</numerusform>
            <numerusform>Cela dégage cette carte&#xa0;: %1. C&apos;est urgent, elle ne va plus que sur %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is worth keeping: after the right stock card, it is part of a run of %2 cards.</source>
        <translation>Carte à garder&#xa0;: %1. Avec la bonne carte du talon, elle entre dans une suite de %2.</translation>
    </message>
    <message>
        <source>That uncovers the %1. Stock cards that then give you a move: %2, instead of %3.</source>
        <translation>Cela dégage cette carte&#xa0;: %1. Cartes du talon qui offrent un coup&#xa0;: %2 au lieu de %3.</translation>
    </message>
    <message>
        <source>That shortens column %1, which has %2 cards. Column %3 has only %4, and tall columns are harder to clear.</source>
        <translation>Cela réduit la colonne %1, de %2 cartes. La %3 n&apos;en a que %4, et les longues sont plus dures à vider.</translation>
    </message>
    <message>
        <source>The %1 can wait: it covers no other card, and may be of use later.</source>
        <translation>Cette carte peut attendre&#xa0;: %1. Elle n&apos;en couvre aucune et peut servir plus tard.</translation>
    </message>
    <message numerus="yes">
        <source>That still gets rid of %n card(s).</source>
        <translation>
            <numerusform>Cela retire encore %n carte.</numerusform>
            <numerusform>Cela retire encore %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gave up too early</source>
        <translation>Abandon trop tôt</translation>
    </message>
    <message>
        <source>A weaker move</source>
        <translation>Coup plus faible</translation>
    </message>
</context>
<context>
    <name>GolfResult</name>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Cleared!</source>
        <translation>Tableau vidé&#xa0;!</translation>
    </message>
    <message>
        <source>Scorecard of round %1</source>
        <translation>Scores du parcours %1</translation>
    </message>
    <message>
        <source>A winning round!</source>
        <translation>Parcours gagné&#xa0;!</translation>
    </message>
    <message>
        <source>This deal is lost</source>
        <translation>Cette donne est perdue</translation>
    </message>
    <message>
        <source>The stock is empty, and no card fits.</source>
        <translation>Le talon est vide et aucune carte ne convient.</translation>
    </message>
    <message>
        <source>Every column is clear.</source>
        <translation>Toutes les colonnes sont vides.</translation>
    </message>
    <message>
        <source>You gave up.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>The player gave up.</source>
        <translation>Le joueur a abandonné.</translation>
    </message>
    <message>
        <source>Finish at or under par to win.</source>
        <translation>Finissez dans le par ou en dessous pour gagner.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Jusqu&apos;ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>This round is lost</source>
        <translation>Ce parcours est perdu</translation>
    </message>
    <message>
        <source>This hole: %1</source>
        <translation>Ce trou&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GolfRulePages</name>
    <message>
        <source>Fits</source>
        <translation>Convient</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Ne convient pas</translation>
    </message>
    <message>
        <source>Pile</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Clear the columns</source>
        <translation>Videz les colonnes</translation>
    </message>
    <message>
        <source>Seven columns of five cards lie face up. Move them all to the pile, and you win. Only the uncovered card of each column can be played.</source>
        <translation>Sept colonnes de cinq cartes sont étalées, face visible. Posez-les toutes sur la pile pour gagner. Seule la carte libre de chaque colonne peut être jouée.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <translation>Un de plus ou de moins</translation>
    </message>
    <message>
        <source>A card fits if it is one higher or one lower than the top card of the pile: on a 7 you can play a 6 or an 8. Suits and colours do not matter. The more cards you play in a row, the better.</source>
        <translation>Une carte convient si elle vaut un de plus ou un de moins que celle du dessus de la pile&#xa0;: sur un 7, vous pouvez jouer un 6 ou un 8. La couleur ne compte pas. Plus vous jouez de cartes d&apos;affilée, mieux c&apos;est.</translation>
    </message>
    <message>
        <source>An ace fits on a king, and a king fits on an ace. So you can play queen, king, ace and two in a row.</source>
        <translation>Un as va sur un roi, et un roi sur un as. Vous pouvez donc jouer dame, roi, as et deux d&apos;affilée.</translation>
    </message>
    <message>
        <source>Nothing fits on a king, so after a king you must turn the stock. Only a two fits on an ace.</source>
        <translation>Rien ne va sur un roi&#xa0;: après un roi, il faut retourner une carte du talon. Seul un deux va sur un as.</translation>
    </message>
    <message>
        <source>Only a queen fits on a king, and only a two fits on an ace.</source>
        <translation>Seule une dame va sur un roi, et seul un deux va sur un as.</translation>
    </message>
    <message>
        <source>Kings and aces</source>
        <translation>Les rois et les as</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Le talon</translation>
    </message>
    <message>
        <source>When no card fits, or whenever you like, turn a card from the stock onto the pile. There are only 16. Once they are gone and no card fits, the deal is over. The fewer cards left, the better.</source>
        <translation>Quand aucune carte ne convient, ou quand vous voulez, retournez une carte du talon sur la pile. Il n&apos;y en a que 16. Quand il est vide et qu&apos;aucune carte ne convient, la donne est finie. Moins il reste de cartes, mieux c&apos;est.</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Les indices</translation>
    </message>
    <message>
        <source>A hint puts ribbons on the cards to play, in order. It knows no more about the stock than you do. After a hint the game is marked Helped: you can still win, but you set no best score.</source>
        <translation>Un indice pose des rubans sur les cartes à jouer, dans l&apos;ordre. Il n&apos;en sait pas plus que vous sur le talon. La partie est ensuite marquée «&#xa0;Avec aide&#xa0;»&#xa0;: vous pouvez gagner, mais pas établir de meilleur score.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Un parcours</translation>
    </message>
    <message>
        <source>A round is nine deals, called holes. Each card left in the columns adds a point. If you clear them, each card to spare in the stock takes a point off. You win the round with %1 points or fewer, which is called par.</source>
        <translation>Un parcours compte neuf donnes, appelées trous. Chaque carte restante dans les colonnes ajoute un point. Si vous les videz, chaque carte d&apos;avance au talon en retire un. Vous gagnez avec %1 points ou moins&#xa0;: c&apos;est le par.</translation>
    </message>
    <message>
        <source>Seven columns of up to five cards lie face up. Try to move them all to the pile. Only the uncovered card of each column can be played.</source>
        <translation>Sept colonnes de cinq cartes au plus sont visibles. Essayez de toutes les poser sur la pile. Seule la carte libre de chaque colonne peut être jouée.</translation>
    </message>
    <message>
        <source>Each hole names its rules at the top. Under Wrap-around, aces and kings fit on each other. Under Queens on kings, shown here, they do not. Under Strict, nothing fits on a king.</source>
        <translation>Chaque trou indique ses règles en haut. Avec «&#xa0;En boucle&#xa0;», as et rois se suivent. Avec «&#xa0;Dame sur roi&#xa0;», comme ici, non. Avec «&#xa0;Strict&#xa0;», rien ne va sur un roi.</translation>
    </message>
    <message>
        <source>When no card fits, or whenever you like, turn a card from the stock onto the pile. It holds the rest of the pack, which on shorter holes has no clubs. Once it is empty and no card fits, the hole is over.</source>
        <translation>Si rien ne convient, ou quand vous voulez, tournez une carte du talon. Il contient le reste du jeu, sans trèfles sur les trous courts. S&apos;il est vide et que rien ne convient, le trou est fini.</translation>
    </message>
    <message>
        <source>A course</source>
        <translation>Un parcours</translation>
    </message>
    <message>
        <source>A course is nine holes, each with its own shape, stock and rules. The cards are new in every round, and every hole can be cleared. Press S for the map, and choose a finished hole to go through it with the coach.</source>
        <translation>Un parcours a neuf trous, chacun avec sa forme et ses règles. Les cartes changent à chaque fois, et tout trou peut être vidé. S ouvre le plan&#xa0;; choisissez-y un trou joué pour le revoir avec l&apos;entraîneur.</translation>
    </message>
    <message>
        <source>Par and medals</source>
        <translation>Par et médailles</translation>
    </message>
    <message>
        <source>Each card left in the columns adds a point. If you clear them, each card to spare in the stock takes a point off. Par is a good score for a hole. A low total earns a medal, and any medal wins the round.</source>
        <translation>Chaque carte restante ajoute un point. Si vous videz les colonnes, chaque carte d&apos;avance en retire un. Le par est un bon score. Un total bas vaut une médaille, et donc la victoire.</translation>
    </message>
</context>
<context>
    <name>GolfScorecard</name>
    <message>
        <source>A card left is 1 point. A card to spare is −1.</source>
        <translation>Carte restante&#xa0;: 1 point. Carte d&apos;avance&#xa0;: −1.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Hole %1, par %2</source>
        <translation>Trou %1, par %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>pas encore joué</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Cumul</translation>
    </message>
</context>
<context>
    <name>GolfSetup</name>
    <message>
        <source>the record needs “deal” or “board”</source>
        <translation>l&apos;enregistrement doit contenir «&#xa0;deal&#xa0;» ou «&#xa0;board&#xa0;»</translation>
    </message>
    <message>
        <source>board</source>
        <translation>tableau</translation>
    </message>
    <message>
        <source>“holes” must be 1 or 9, not %1</source>
        <translation>«&#xa0;holes&#xa0;» doit valoir 1 ou 9, et non %1</translation>
    </message>
    <message>
        <source>a round needs “deal”, not “board”</source>
        <translation>un parcours demande «&#xa0;deal&#xa0;», et non «&#xa0;board&#xa0;»</translation>
    </message>
    <message>
        <source>there is no course %1; choose from %2</source>
        <translation>il n&apos;y a pas de parcours %1&#xa0;; choisissez parmi %2</translation>
    </message>
</context>
<context>
    <name>GolfStatusPanel</name>
    <message>
        <source>Cards in stock: %1</source>
        <translation>Cartes au talon&#xa0;: %1</translation>
    </message>
    <message>
        <source>In a row: %1</source>
        <translation>D&apos;affilée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Most in a row: %1</source>
        <translation>Record d&apos;affilée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The best way to play, found by peeking at the stock</source>
        <translation>La meilleure façon de jouer, trouvée en regardant le talon</translation>
    </message>
    <message>
        <source>Ask again, and the move is made for you</source>
        <translation>Redemandez, et le coup sera joué</translation>
    </message>
</context>
<context>
    <name>GolfTableStyle</name>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine red</source>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treillis</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>Écossais</translation>
    </message>
    <message>
        <source>Felt (Parlour theme)</source>
        <translation>Tapis (thème «&#xa0;Salon&#xa0;»)</translation>
    </message>
    <message>
        <source>Card backs (Parlour theme)</source>
        <translation>Dos des cartes (thème «&#xa0;Salon&#xa0;»)</translation>
    </message>
</context>
<context>
    <name>GolfTally</name>
    <message>
        <source>Cards not yet seen</source>
        <translation>Cartes pas encore vues</translation>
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
        <translation>Une réussite</translation>
    </message>
    <message>
        <source>%1, rounds</source>
        <translation>%1, parcours</translation>
    </message>
    <message>
        <source>Golf comes from Solitaire for the Timex/Sinclair 2068, whose title screen credits the magazine VideoSpectrum, no. 1.</source>
        <translation>Le golf vient de Solitaire pour le Timex/Sinclair 2068, dont l&apos;écran-titre cite le magazine VideoSpectrum, numéro 1.</translation>
    </message>
    <message>
        <source>&amp;Mark Playable Cards</source>
        <translation>&amp;Marquer les cartes jouables</translation>
    </message>
    <message>
        <source>Click a column, or drag its card to the pile. To turn the stock, click it, drag it to the pile, or press the right button anywhere.</source>
        <translation>Cliquez sur une colonne, ou faites glisser sa carte sur la pile. Pour retourner une carte du talon, cliquez dessus, faites-la glisser sur la pile ou faites un clic droit n&apos;importe où.</translation>
    </message>
    <message>
        <source>Co&amp;unt the Cards Not Yet Seen</source>
        <translation>Com&amp;pter les cartes pas encore vues</translation>
    </message>
    <message>
        <source>L&amp;eft-Handed Table</source>
        <translation>Table pour &amp;gauchers</translation>
    </message>
    <message>
        <source>Show If It Can Still Be &amp;Won (Peeks at the Stock)</source>
        <translation>Dire si l&apos;on peut &amp;encore gagner (regarde le talon)</translation>
    </message>
    <message>
        <source>Mark the cards that fit on the pile</source>
        <translation>Marquer les cartes qui vont sur la pile</translation>
    </message>
    <message>
        <source>Count how many of each rank have not been seen yet</source>
        <translation>Compter les cartes de chaque valeur encore cachées</translation>
    </message>
    <message>
        <source>Put the stock on the left, for left-handed play</source>
        <translation>Mettre le talon à gauche, pour les gauchers</translation>
    </message>
    <message>
        <source>%1, hole %2 of %3</source>
        <translation>%1, trou %2 sur %3</translation>
    </message>
    <message>
        <source>Clear the columns with cards to spare.</source>
        <translation>Videz les colonnes avec le plus de cartes d&apos;avance.</translation>
    </message>
    <message>
        <source>Show whether I can still win. This peeks, and counts as help.</source>
        <translation>Montrer si je peux encore gagner. Cela compte comme une aide.</translation>
    </message>
</context>
<context>
    <name>GolfWords</name>
    <message>
        <source>Wrap-around</source>
        <translation>En boucle</translation>
    </message>
    <message>
        <source>Queens on kings</source>
        <translation>Dame sur roi</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Strict</translation>
    </message>
    <message>
        <source>Pile: %1</source>
        <translation>Pile&#xa0;: %1</translation>
    </message>
    <message>
        <source>Column %1: %2, playable</source>
        <translation>Colonne %1&#xa0;: %2, jouable</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stock</source>
        <translation>
            <numerusform>%n carte au talon</numerusform>
            <numerusform>%n cartes au talon</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Ingagnable</translation>
    </message>
    <message>
        <source>An ace fits on a king, and a king on an ace.</source>
        <translation>L&apos;as va sur le roi, et le roi sur l&apos;as.</translation>
    </message>
    <message>
        <source>A queen fits on a king, but an ace does not.</source>
        <translation>La dame va sur le roi, mais pas l&apos;as.</translation>
    </message>
    <message>
        <source>Nothing fits on a king, and only a two on an ace.</source>
        <translation>Rien ne va sur le roi&#xa0;; sur l&apos;as, seul le deux.</translation>
    </message>
    <message>
        <source>Chance to win: %1</source>
        <translation>Chances de gagner&#xa0;: %1</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1re</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1e</translation>
    </message>
    <message>
        <source>%1st</source>
        <comment>21 or 31</comment>
        <translation>%1e</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1e</translation>
    </message>
    <message>
        <source>%1rd</source>
        <translation>%1e</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartes restantes&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n carte restante</numerusform>
            <numerusform>%n cartes restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to spare</source>
        <translation>
            <numerusform>%n carte d&apos;avance</numerusform>
            <numerusform>%n cartes d&apos;avance</numerusform>
        </translation>
    </message>
    <message>
        <source>Hole %1 of %2</source>
        <translation>Trou %1 sur %2</translation>
    </message>
    <message>
        <source>Hole %1: %2</source>
        <translation>Trou %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Level with par</source>
        <translation>Dans le par</translation>
    </message>
    <message>
        <source>%1 over par</source>
        <translation>%1 au-dessus du par</translation>
    </message>
    <message>
        <source>%1 under par</source>
        <translation>%1 sous le par</translation>
    </message>
    <message>
        <source>No card fits. Turn the stock.</source>
        <translation>Aucune carte ne convient. Tirez au talon.</translation>
    </message>
    <message>
        <source>Play a card that is one higher or lower than the pile.</source>
        <translation>Jouez une carte qui vaut un de plus ou de moins que la pile.</translation>
    </message>
    <message>
        <source>Can still be won</source>
        <translation>Gagnable</translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message>
        <source>%1: version %2 is too new for this program</source>
        <translation>%1&#xa0;: la version %2 est trop récente pour ce programme</translation>
    </message>
    <message>
        <source>%1: a new history cannot be made</source>
        <translation>%1&#xa0;: impossible de créer un nouvel historique</translation>
    </message>
    <message numerus="yes">
        <source>Your history was damaged. %Ln game(s) were rescued. The old file is kept as %1.</source>
        <translation>
            <numerusform>Votre historique était endommagé. %Ln partie a été récupérée. L&apos;ancien fichier est conservé sous %1.</numerusform>
            <numerusform>Votre historique était endommagé. %Ln parties ont été récupérées. L&apos;ancien fichier est conservé sous %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseText</name>
    <message>
        <source>“%1” cannot be %2; choose from %3</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir %2&#xa0;; choisissez parmi %3</translation>
    </message>
    <message>
        <source>a capicúa needs a line with two ends, and a spinner gives four</source>
        <translation>une capicúa demande une chaîne à deux bouts, et un pivot en donne quatre</translation>
    </message>
    <message>
        <source>under these rules nobody scores for winning a hand</source>
        <translation>avec ces règles, gagner une manche ne rapporte rien</translation>
    </message>
    <message>
        <source>under these rules nobody draws</source>
        <translation>avec ces règles, personne ne pioche</translation>
    </message>
    <message>
        <source>only All Fives has a spinner</source>
        <translation>seul Cinq partout a un pivot</translation>
    </message>
    <message>
        <source>only Fives and Threes gives a point for going out</source>
        <translation>seul Cinq et trois donne un point pour le dernier domino</translation>
    </message>
    <message>
        <source>going back to nothing needs two sides, and one point a hand</source>
        <translation>le retour à zéro demande deux camps et un point par manche</translation>
    </message>
    <message>
        <source>%1 hands of %2 need %3 tiles, and there are 28</source>
        <translation>%1 mains de %2 demandent %3 dominos, et il y en a 28</translation>
    </message>
    <message>
        <source>the deal leaves too few tiles to keep two in the boneyard</source>
        <translation>la donne ne laisse pas deux dominos à garder dans la pioche</translation>
    </message>
    <message>
        <source>one point a hand means nothing beside the points for fives</source>
        <translation>un point par manche ne pèse rien à côté des points des cinq</translation>
    </message>
    <message>
        <source>where a hand is worth one point, a capicúa can add only one</source>
        <translation>quand une manche vaut un point, une capicúa ne peut en ajouter qu&apos;un</translation>
    </message>
    <message>
        <source>with scores going back to nothing, a match to %1 might never end; play to %2 at most</source>
        <translation>avec le retour à zéro, une partie en %1 pourrait ne jamais finir&#xa0;; jouez en %2 au plus</translation>
    </message>
    <message>
        <source>it should look like %1</source>
        <translation>la forme attendue est %1</translation>
    </message>
    <message>
        <source>there is no rule %1; choose from %2</source>
        <translation>il n&apos;y a pas de règle %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>with one tile each, the sides would take turns to win for ever</source>
        <translation>avec un domino chacun, les camps gagneraient à tour de rôle sans fin</translation>
    </message>
</context>
<context>
    <name>HouseWords</name>
    <message>
        <source>Our rules</source>
        <translation>Nos règles</translation>
    </message>
    <message numerus="yes">
        <source>Each player is dealt %n tile(s)</source>
        <translation>
            <numerusform>Chaque joueur reçoit %n domino</numerusform>
            <numerusform>Chaque joueur reçoit %n dominos</numerusform>
        </translation>
    </message>
    <message>
        <source>A last tile that fits both ends scores nothing extra</source>
        <translation>Un dernier domino qui va aux deux bouts n&apos;ajoute rien</translation>
    </message>
    <message numerus="yes">
        <source>A last tile that fits both ends, a capicúa, adds %n point(s)</source>
        <translation>
            <numerusform>Finir sur les deux bouts, une capicúa, ajoute %n point</numerusform>
            <numerusform>Finir sur les deux bouts, une capicúa, ajoute %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>If nothing fits, you draw one tile, and then play or pass</source>
        <translation>Si rien ne va, vous piochez une fois, puis jouez ou passez</translation>
    </message>
    <message>
        <source>If nothing fits, you draw until a tile does</source>
        <translation>Si rien ne va, vous piochez jusqu&apos;à pouvoir jouer</translation>
    </message>
    <message>
        <source>The last two tiles stay in the boneyard</source>
        <translation>Les deux derniers dominos restent dans la pioche</translation>
    </message>
    <message>
        <source>Every tile of the boneyard may be drawn</source>
        <translation>Tous les dominos de la pioche peuvent être pris</translation>
    </message>
    <message>
        <source>The first double is a spinner, with four ends</source>
        <translation>Le premier double est un pivot, à quatre bouts</translation>
    </message>
    <message>
        <source>There is no spinner, so the line has two ends</source>
        <translation>Il n&apos;y a pas de pivot&#xa0;: la chaîne a deux bouts</translation>
    </message>
    <message>
        <source>Laying your last tile scores one more point</source>
        <translation>Poser votre dernier domino donne un point de plus</translation>
    </message>
    <message>
        <source>Laying your last tile scores nothing extra</source>
        <translation>Poser votre dernier domino ne donne rien de plus</translation>
    </message>
    <message>
        <source>Points are never taken away</source>
        <translation>Les points ne sont jamais retirés</translation>
    </message>
    <message>
        <source>The winner of a hand begins the next, with any tile</source>
        <translation>Le gagnant d&apos;une manche commence la suivante, librement</translation>
    </message>
    <message>
        <source>Every hand begins as the first one did</source>
        <translation>Chaque manche commence comme la première</translation>
    </message>
    <message>
        <source>If nobody can play, the player with the fewest pips wins</source>
        <translation>Si tout est bloqué, le joueur qui a le moins de points gagne</translation>
    </message>
    <message>
        <source>If nobody can play, the team with the fewest pips wins</source>
        <translation>Si tout est bloqué, l&apos;équipe qui a le moins de points gagne</translation>
    </message>
    <message>
        <source>If nobody can play, the player with fewest pips wins for the team</source>
        <translation>Si tout est bloqué, la main la plus légère fait gagner l&apos;équipe</translation>
    </message>
    <message>
        <source>A tie on pips goes to the side that began the hand</source>
        <translation>À égalité de points, le camp qui a commencé gagne</translation>
    </message>
    <message>
        <source>A tie on pips goes to the side that laid the last tile</source>
        <translation>À égalité de points, le camp qui a posé en dernier gagne</translation>
    </message>
    <message>
        <source>After a tie on pips, nobody wins the hand</source>
        <translation>À égalité de points, personne ne gagne la manche</translation>
    </message>
    <message>
        <source>The winner of a hand scores one point</source>
        <translation>Le gagnant d&apos;une manche marque un point</translation>
    </message>
    <message>
        <source>The winner scores the pips on everyone&apos;s tiles</source>
        <translation>Le gagnant marque les points des dominos de tous</translation>
    </message>
    <message>
        <source>The winner scores the pips on the opponents&apos; tiles</source>
        <translation>Le gagnant marque les points des dominos adverses</translation>
    </message>
    <message>
        <source>If the side with no points wins a hand, both go back to 0</source>
        <translation>Si le camp sans points gagne, les deux reviennent à 0</translation>
    </message>
    <message>
        <source>Whoever lays all their tiles begins the next hand</source>
        <translation>Qui pose tous ses dominos ouvre la manche suivante</translation>
    </message>
    <message>
        <source>If stuck, whoever laid last or the next player wins, on fewer pips</source>
        <translation>Blocage&#xa0;: le dernier à poser ou le suivant, le plus léger gagne</translation>
    </message>
    <message>
        <source>After the first hand, the players take turns to begin</source>
        <translation>Après la première manche, on ouvre à tour de rôle</translation>
    </message>
</context>
<context>
    <name>JacksAnalyst</name>
    <message>
        <source>Chance to catch</source>
        <translation>Chance d&apos;attraper</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Rebond %1</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1 % de chance</translation>
    </message>
    <message>
        <source>the catch</source>
        <translation>la balle</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The throws were kind to you.</source>
        <translation>Les jets vous ont été favorables.</translation>
    </message>
    <message>
        <source>The throws were against you.</source>
        <translation>Les jets étaient contre vous.</translation>
    </message>
    <message>
        <source>The throws were about as hard as usual.</source>
        <translation>Les jets étaient de difficulté normale.</translation>
    </message>
</context>
<context>
    <name>JacksChronicler</name>
    <message>
        <source>Threesies</source>
        <translation>Jamais deux sans trois</translation>
    </message>
    <message>
        <source>Clear the threes, in any game of Jacks but Fancies.</source>
        <translation>Réussissez Par trois, dans tout jeu d&apos;Osselets sauf les Figures.</translation>
    </message>
    <message>
        <source>One Up on Coy</source>
        <translation>Mieux que Coy</translation>
    </message>
    <message>
        <source>Finish the Ladder&apos;s sevens, which its author Coy Ison never did.</source>
        <translation>Terminez Par sept à l&apos;Échelle, ce que son auteur Coy Ison n&apos;a jamais fait.</translation>
    </message>
    <message>
        <source>Steady Hand</source>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>Finish sevens without a single miss.</source>
        <translation>Terminez Par sept sans une seule faute.</translation>
    </message>
    <message>
        <source>Quicksilver</source>
        <translation>Vif-argent</translation>
    </message>
    <message>
        <source>Finish sevens at the Expert pace.</source>
        <translation>Terminez Par sept au rythme Expert.</translation>
    </message>
    <message>
        <source>Fancy That</source>
        <translation>Belle figure</translation>
    </message>
    <message>
        <source>Complete a lap of Fancies, with all five tricks.</source>
        <translation>Bouclez un tour de Figures, avec les cinq figures.</translation>
    </message>
    <message>
        <source>King of the Yard</source>
        <translation>Roi de la cour</translation>
    </message>
    <message>
        <source>Beat the Champion in a contest.</source>
        <translation>Battez le Champion dans un duel.</translation>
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
        <translation>Choisir le jeu, le rythme et les joueurs, ou s&apos;entraîner à un niveau</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bouger</translation>
    </message>
    <message>
        <source>Tap for one step, or hold to keep going. Two keys at once move diagonally</source>
        <translation>Appuyer pour un pas, maintenir pour continuer. Deux touches à la fois font une diagonale</translation>
    </message>
    <message>
        <source>Arrows, WASD</source>
        <translation>Flèches, WASD</translation>
    </message>
    <message>
        <source>Move in eight directions</source>
        <translation>Se déplacer dans huit directions</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Pavé numérique</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>Ajouter un arrêt</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Renoncer</translation>
    </message>
    <message>
        <source>At the Puzzle pace, give up this try</source>
        <translation>Au rythme Casse-tête, renoncer à cet essai</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Décrire</translation>
    </message>
    <message>
        <source>At the Puzzle pace, say where the jacks lie</source>
        <translation>Au rythme Casse-tête, dire où sont les osselets</translation>
    </message>
    <message>
        <source>At the Puzzle pace, take back a step</source>
        <translation>Au rythme Casse-tête, annuler un pas</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Throw the jacks, then bounce the ball</source>
        <translation>Jeter les osselets, puis faire rebondir la balle</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espace, Entrée</translation>
    </message>
    <message>
        <source>Low bounce ×2</source>
        <translation>Rebond bas ×2</translation>
    </message>
    <message>
        <source>Bounce the ball low: less time, for double points</source>
        <translation>Faire rebondir la balle bas : moins de temps, points doublés</translation>
    </message>
    <message>
        <source>B, Tab</source>
        <translation>B, Tab</translation>
    </message>
    <message>
        <source>Show route</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>After a miss, show the shortest route</source>
        <translation>Après une faute, montrer le trajet le plus court</translation>
    </message>
    <message>
        <source>S&amp;how the Shortest Route</source>
        <translation>&amp;Montrer le trajet le plus court</translation>
    </message>
    <message>
        <source>P&amp;ractise This Level</source>
        <translation>S&apos;entraîner à ce &amp;niveau</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Show the best scores, before a throw (not after a miss)</source>
        <translation>Afficher les records avant un jet (pas après une faute)</translation>
    </message>
    <message>
        <source>&amp;Best Scores</source>
        <translation>Meilleurs &amp;scores</translation>
    </message>
</context>
<context>
    <name>JacksRemarks</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>You went to the ring with the jacks still in your hand. Drop them in the basket first.</source>
        <translation>Vous avez rejoint le cercle avec les osselets en main. Déposez-les d&apos;abord dans le panier.</translation>
    </message>
    <message>
        <source>You went to the ring with a jack still in your hand. Carry it to the pen first.</source>
        <translation>Vous avez rejoint le cercle avec un osselet en main. Portez-le d&apos;abord à l&apos;enclos.</translation>
    </message>
    <message>
        <source>You waited on the wrong ring. The ball comes down on the other one first, so meet it there.</source>
        <translation>Vous avez attendu sur le mauvais cercle. La balle retombe d&apos;abord sur l&apos;autre&#xa0;: allez-y.</translation>
    </message>
    <message>
        <source>You went to the ring before you had been round it. Touch the four marks in their order first.</source>
        <translation>Vous avez rejoint le cercle sans en faire le tour. Touchez d&apos;abord les quatre repères dans l&apos;ordre.</translation>
    </message>
    <message>
        <source>One jack too many</source>
        <translation>Un osselet de trop</translation>
    </message>
    <message>
        <source>A jack too soon</source>
        <translation>Un osselet trop tôt</translation>
    </message>
    <message>
        <source>Too few jacks</source>
        <translation>Trop peu d&apos;osselets</translation>
    </message>
    <message numerus="yes">
        <source>You waited on the ring, but still needed %n jack(s). Count them as you go, and turn back only when you have them all.</source>
        <translation>
            <numerusform>Vous avez attendu sur le cercle, mais il manquait %n osselet. Comptez-les et ne revenez qu&apos;avec le compte.</numerusform>
            <numerusform>Vous avez attendu sur le cercle, mais il manquait %n osselets. Comptez-les et ne revenez qu&apos;avec le compte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A stop left out</source>
        <translation>Une étape oubliée</translation>
    </message>
    <message>
        <source>The bounce was too low</source>
        <translation>Rebond trop bas</translation>
    </message>
    <message>
        <source>An ordinary bounce lasts %1 longer, which would have been enough. Save low bounces for easy throws.</source>
        <translation>Un rebond normal dure %1 de plus, ce qui aurait suffi. Gardez les rebonds bas pour les jets faciles.</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>There were still enough steps left to catch the ball. Count them before you give up.</source>
        <translation>Il restait assez de pas pour attraper la balle. Comptez-les avant d&apos;abandonner.</translation>
    </message>
    <message>
        <source>A far jack first</source>
        <translation>Trop loin d&apos;abord</translation>
    </message>
    <message>
        <source>The wrong jack</source>
        <translation>Le mauvais osselet</translation>
    </message>
    <message>
        <source>Past the ring</source>
        <translation>Cercle dépassé</translation>
    </message>
    <message>
        <source>You went past the ring, which cost %1. Aim for its middle, and stop there.</source>
        <translation>Vous avez dépassé le cercle, ce qui a coûté %1. Visez son centre et restez-y.</translation>
    </message>
    <message>
        <source>A step too far</source>
        <translation>Un pas de trop</translation>
    </message>
    <message>
        <source>No diagonal steps</source>
        <translation>Pas de diagonales</translation>
    </message>
    <message>
        <source>Going only straight cost %1 on one stretch. Cut the corner: a diagonal step, with two arrows at once, is just as quick.</source>
        <translation>Aller seulement tout droit a coûté %1 sur un trajet. Coupez&#xa0;: un pas en diagonale, avec deux flèches à la fois, est aussi rapide.</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>Un détour</translation>
    </message>
    <message>
        <source>You lost %1 on the way back to the ring. Head straight for it.</source>
        <translation>Vous avez perdu %1 en revenant au cercle. Allez droit vers lui.</translation>
    </message>
    <message>
        <source>A slow start</source>
        <translation>Un départ lent</translation>
    </message>
    <message>
        <source>Your hand stood still for %1 after the bounce. Choose your first jack before you bounce, and set off at once.</source>
        <translation>Votre main est restée immobile %1 après le rebond. Choisissez le premier osselet avant, et partez aussitôt.</translation>
    </message>
    <message>
        <source>You stood still</source>
        <translation>Un arrêt</translation>
    </message>
    <message>
        <source>Many short pauses</source>
        <translation>Trop de pauses</translation>
    </message>
    <message>
        <source>Your hand paused %1 times, for %2 in all. Look for the next turn while it is still moving, or click your stops ahead.</source>
        <translation>Votre main s&apos;est arrêtée %1 fois, %2 en tout. Cherchez le prochain virage en avançant, ou cliquez vos étapes à l&apos;avance.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message numerus="yes">
        <source>The ball landed before you were back. The shortest route has %n step(s).</source>
        <translation>
            <numerusform>La balle est retombée avant votre retour. Le plus court trajet fait %n pas.</numerusform>
            <numerusform>La balle est retombée avant votre retour. Le plus court trajet fait %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest route</source>
        <translation>Le plus court trajet</translation>
    </message>
    <message numerus="yes">
        <source>You took the shortest route: %n step(s).</source>
        <translation>
            <numerusform>Vous avez pris le plus court trajet&#xa0;: %n pas.</numerusform>
            <numerusform>Vous avez pris le plus court trajet&#xa0;: %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A longer route</source>
        <translation>Un trajet plus long</translation>
    </message>
    <message>
        <source>You took %1 steps, and the shortest route has %2.</source>
        <translation>Vous avez fait %1 pas, et le plus court trajet en compte %2.</translation>
    </message>
    <message>
        <source>You went from your last jack straight into the marked one. Stop or turn away as soon as your hand is full.</source>
        <translation>Après le dernier osselet, vous avez touché celui qui est marqué. Arrêtez-vous ou tournez dès que la main est pleine.</translation>
    </message>
    <message>
        <source>Your hand was full when it touched the marked jack. Go round it, and leave a little room.</source>
        <translation>Votre main était pleine quand elle a touché l&apos;osselet marqué. Contournez-le en laissant un peu de place.</translation>
    </message>
    <message>
        <source>You touched the marked jack before you had patted the ball. Go round it to the first ring.</source>
        <translation>Vous avez touché l&apos;osselet marqué avant de relancer la balle. Contournez-le jusqu&apos;au premier cercle.</translation>
    </message>
    <message>
        <source>You touched the marked jack with one still in your hand. Go round it to the pen first.</source>
        <translation>Vous avez touché l&apos;osselet marqué avec un autre en main. Contournez-le et allez d&apos;abord à l&apos;enclos.</translation>
    </message>
    <message>
        <source>You took a far jack first, which cost %1. Start with the marked one, which is nearer.</source>
        <translation>Vous avez d&apos;abord pris un osselet lointain, ce qui a coûté %1. Commencez par l&apos;osselet marqué, plus proche.</translation>
    </message>
    <message>
        <source>Go for the marked jack, as the solid line does. The one that you chose cost %1 more.</source>
        <translation>Allez vers l&apos;osselet marqué, comme le montre la ligne. Celui que vous avez choisi a coûté %1 de plus.</translation>
    </message>
    <message>
        <source>You went past the marked place, which cost %1. Turn a little sooner.</source>
        <translation>Vous avez dépassé l&apos;endroit marqué, ce qui a coûté %1. Tournez un peu plus tôt.</translation>
    </message>
    <message>
        <source>You lost %1 on the way to the marked place. Head straight for it.</source>
        <translation>Vous avez perdu %1 en allant à l&apos;endroit marqué. Allez droit vers lui.</translation>
    </message>
    <message>
        <source>Your hand stood still for %1 at the marked place. Plan the whole route before you bounce.</source>
        <translation>Votre main est restée immobile %1 à l&apos;endroit marqué. Prévoyez tout le trajet avant le rebond.</translation>
    </message>
</context>
<context>
    <name>JacksReport</name>
    <message>
        <source>No balls left</source>
        <translation>Plus de balles</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>All three laps cleared!</source>
        <translation>Les trois tours sont finis&#xa0;!</translation>
    </message>
    <message>
        <source>Sevens cleared!</source>
        <translation>Les sept sont ramassés&#xa0;!</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Niveau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Too few jacks</source>
        <translation>Trop peu d&apos;osselets</translation>
    </message>
    <message>
        <source>Too many jacks</source>
        <translation>Trop d&apos;osselets</translation>
    </message>
    <message>
        <source>Missed the ball</source>
        <translation>Balle manquée</translation>
    </message>
    <message>
        <source>Trick not finished</source>
        <translation>Figure inachevée</translation>
    </message>
    <message>
        <source>Missed the pat</source>
        <translation>Relance manquée</translation>
    </message>
    <message>
        <source>Just in time!</source>
        <translation>De justesse&#xa0;!</translation>
    </message>
    <message>
        <source>Perfect route!</source>
        <translation>Trajet parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Rattrapée&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>While the ball is up, pick up %n jack(s) and get back to the ring.</source>
        <translation>
            <numerusform>Pendant que la balle est en l&apos;air, ramassez %n osselet et revenez au cercle.</numerusform>
            <numerusform>Pendant que la balle est en l&apos;air, ramassez %n osselets et revenez au cercle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bounce again until the floor is clear.</source>
        <translation>Recommencez jusqu&apos;à vider le sol.</translation>
    </message>
    <message>
        <source>The turn passes after every bounce.</source>
        <translation>On change après chaque rebond.</translation>
    </message>
    <message>
        <source>The ball moves only when you do.</source>
        <translation>La balle ne bouge qu&apos;avec vous.</translation>
    </message>
    <message>
        <source>Both cleared Sevens with the same score, so the first to finish wins.</source>
        <translation>Les deux ont fini à égalité&#xa0;: le premier arrivé gagne.</translation>
    </message>
    <message>
        <source>Both cleared Sevens, so the higher score wins.</source>
        <translation>Les deux ont fini&#xa0;: le meilleur score gagne.</translation>
    </message>
    <message>
        <source>%L1 for a short route</source>
        <translation>%L1 pour le trajet court</translation>
    </message>
    <message>
        <source>%L1 for time left</source>
        <translation>%L1 pour le temps</translation>
    </message>
    <message>
        <source>%L1 for catches in a row</source>
        <translation>%L1 pour la série</translation>
    </message>
    <message>
        <source>%1, doubled for the low bounce</source>
        <translation>%1, doublés pour le rebond bas</translation>
    </message>
    <message>
        <source>The hand was not on the ring.</source>
        <translation>La main n&apos;était pas sur le cercle.</translation>
    </message>
    <message numerus="yes">
        <source>The ball came down at the other ring before you got there with %n jack(s).</source>
        <translation>
            <numerusform>La balle est tombée sur l&apos;autre cercle avant votre arrivée avec %n osselet.</numerusform>
            <numerusform>La balle est tombée sur l&apos;autre cercle avant votre arrivée avec %n osselets.</numerusform>
        </translation>
    </message>
    <message>
        <source>The jacks were not in the basket.</source>
        <translation>Les osselets n&apos;étaient pas dans le panier.</translation>
    </message>
    <message>
        <source>The last jack was not in the pen.</source>
        <translation>Le dernier osselet n&apos;était pas dans l&apos;enclos.</translation>
    </message>
    <message>
        <source>The hand did not touch all four marks in order.</source>
        <translation>La main n&apos;a pas touché les quatre repères dans l&apos;ordre.</translation>
    </message>
    <message>
        <source>You may carry only one jack at a time.</source>
        <translation>Vous ne pouvez porter qu&apos;un osselet à la fois.</translation>
    </message>
    <message numerus="yes">
        <source>You needed only %n jack(s) before the pat.</source>
        <translation>
            <numerusform>Il ne fallait que %n osselet avant la relance.</numerusform>
            <numerusform>Il ne fallait que %n osselets avant la relance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>Il fallait %n osselet et l&apos;ordinateur en avait %1.</numerusform>
            <numerusform>Il fallait %n osselets et l&apos;ordinateur en avait %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You needed %n jack(s) and had %1.</source>
        <translation>
            <numerusform>Il fallait %n osselet, vous en aviez %1.</numerusform>
            <numerusform>Il fallait %n osselets, vous en aviez %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has one last bounce to draw level.</source>
        <translation>%1 a un dernier rebond pour égaliser.</translation>
    </message>
    <message>
        <source>Next: %1, on %2.</source>
        <translation>Au tour de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 again.</source>
        <translation>%1, encore une fois.</translation>
    </message>
    <message>
        <source>Back to %1.</source>
        <translation>Retour à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Now %1: pick up %n jack(s).</source>
        <translation>
            <numerusform>%1&#xa0;: ramassez %n osselet.</numerusform>
            <numerusform>%1&#xa0;: ramassez %n osselets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %1: clear the floor, %n at a time.</source>
        <translation>
            <numerusform>%1&#xa0;: videz le sol, %n à la fois.</numerusform>
            <numerusform>%1&#xa0;: videz le sol, %n à la fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lap %1 is next, and it is harder.</source>
        <translation>Voici le tour %1, plus difficile.</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>Ensuite&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Lap cleared!</source>
        <translation>Tour réussi&#xa0;!</translation>
    </message>
    <message>
        <source>The hand was not yet in the middle of the ring.</source>
        <translation>La main n&apos;était pas encore au centre du cercle.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n ball(s) left.</source>
        <translation>
            <numerusform>Il vous reste %n balle.</numerusform>
            <numerusform>Il vous reste %n balles.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pace</source>
        <translation>Rythme&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 cleared</source>
        <translation>%1&#xa0;: réussi</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Score&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%1 is on %2</source>
        <translation>%1 en est à&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>The ball bounces by itself in %n second(s)</source>
        <translation>
            <numerusform>La balle rebondit seule dans %n seconde</numerusform>
            <numerusform>La balle rebondit seule dans %n secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You scored %Ln point(s) and reached stage %1 of lap %2.</source>
        <translation>
            <numerusform>Vous avez marqué %Ln point et atteint l&apos;étape %1 du tour %2.</numerusform>
            <numerusform>Vous avez marqué %Ln points et atteint l&apos;étape %1 du tour %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2</source>
        <comment>a name, and a sum of points</comment>
        <translation>%1 marque %2</translation>
    </message>
    <message numerus="yes">
        <source>That costs %Ln point(s).</source>
        <translation>
            <numerusform>Cela coûte %Ln point.</numerusform>
            <numerusform>Cela coûte %Ln points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 for steps left</source>
        <translation>%L1 pour les pas restants</translation>
    </message>
</context>
<context>
    <name>JacksRules</name>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Ramassez %n osselet</numerusform>
            <numerusform>Ramassez %n osselets</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the ring</source>
        <translation>Revenez au cercle</translation>
    </message>
    <message>
        <source>Bounce %1</source>
        <translation>Rebond %1</translation>
    </message>
    <message>
        <source>Plenty of time</source>
        <translation>Rien ne presse</translation>
    </message>
    <message>
        <source>Hurry back</source>
        <translation>Revenez vite</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Rattrapée&#xa0;!</translation>
    </message>
    <message>
        <source>Every step counts</source>
        <translation>Chaque pas compte</translation>
    </message>
    <message>
        <source>After a miss it is the other player&apos;s turn.</source>
        <translation>Après une faute, c&apos;est à l&apos;autre de jouer.</translation>
    </message>
    <message>
        <source>A miss sends you down one level.</source>
        <translation>Une faute vous fait descendre d&apos;un niveau.</translation>
    </message>
    <message>
        <source>After a miss you try the level again.</source>
        <translation>Après une faute, vous recommencez le niveau.</translation>
    </message>
    <message>
        <source>Seven levels</source>
        <translation>Sept niveaux</translation>
    </message>
    <message>
        <source>The first level, Ones, needs one jack. Twos needs two, and so on. Finish Sevens to win.</source>
        <translation>Au premier niveau, «&#xa0;Par un&#xa0;», il faut un osselet. À «&#xa0;Par deux&#xa0;», il en faut deux, et ainsi de suite. Réussissez «&#xa0;Par sept&#xa0;» pour gagner.</translation>
    </message>
    <message>
        <source>Clear the floor</source>
        <translation>Videz le sol</translation>
    </message>
    <message>
        <source>On each level you pick up all seven jacks: one for each bounce on Ones, two on Twos, and so on. Any that are left over come last. Finish Sevens to win.</source>
        <translation>À chaque niveau, ramassez les sept osselets&#xa0;: un par rebond à «&#xa0;Par un&#xa0;», deux à «&#xa0;Par deux&#xa0;», etc. Le reste vient en dernier. Réussissez «&#xa0;Par sept&#xa0;» pour gagner.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>At the Puzzle pace the ball moves only when the hand does, so take your time. You have two steps more than the shortest route needs. A diagonal step counts as one.</source>
        <translation>Au rythme Casse-tête, la balle ne bouge qu&apos;avec la main&#xa0;: prenez votre temps. Vous avez deux pas de plus que le trajet le plus court. Une diagonale compte pour un pas.</translation>
    </message>
    <message>
        <source>Watch the ball</source>
        <translation>Surveillez la balle</translation>
    </message>
    <message>
        <source>Throw, then bounce</source>
        <translation>Jeter, puis faire rebondir</translation>
    </message>
    <message>
        <source>Throw the seven jacks, and look at them for as long as you like. When you have planned your route, bounce the ball. It will come down on the ring.</source>
        <translation>Jetez les sept osselets et regardez-les aussi longtemps que vous voulez. Une fois votre trajet prévu, faites rebondir la balle. Elle retombera sur le cercle.</translation>
    </message>
    <message>
        <source>Pick up and get back</source>
        <translation>Ramassez et revenez</translation>
    </message>
    <message>
        <source>While the ball is up, move the hand over jacks to pick them up. Be back on the ring when the ball lands. Too few jacks, too many or a dropped ball is a miss.</source>
        <translation>Pendant que la balle est en l&apos;air, passez la main sur les osselets pour les ramasser. Soyez sur le cercle quand elle retombe. Trop ou trop peu d&apos;osselets, ou une balle manquée, c&apos;est une faute.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Higher levels score more, but each only once. The shortest route doubles the points, and catches in a row add a bonus. A miss costs %1 points.</source>
        <translation>Les niveaux élevés rapportent plus, mais une seule fois chacun. Le trajet le plus court double les points, et les réussites de suite ajoutent un bonus. Une faute coûte %1 points.</translation>
    </message>
    <message>
        <source>A bounce each</source>
        <translation>Un rebond chacun</translation>
    </message>
    <message>
        <source>Each player has their own jacks, and the turn passes after every bounce. The first through Sevens wins. If the second player finishes with the very next bounce, the higher score wins.</source>
        <translation>Chacun a ses osselets, et on change après chaque rebond. Le premier à finir les sept gagne. Si le second joueur finit au rebond suivant, le meilleur score gagne.</translation>
    </message>
    <message>
        <source>The bar above the floor shows the time left. The ball stays up longer when the jacks lie further away, so there is always time for the shortest route. A diagonal step is as quick as a straight one.</source>
        <translation>La barre au-dessus du sol montre le temps restant. Plus les osselets sont loin, plus la balle reste en l&apos;air&#xa0;: le trajet le plus court est toujours possible. Un pas en diagonale est aussi rapide qu&apos;un pas droit.</translation>
    </message>
</context>
<context>
    <name>JacksUi</name>
    <message>
        <source>Jacks</source>
        <translation>Osselets</translation>
    </message>
    <message>
        <source>Sound the Ball&apos;s Hei&amp;ght</source>
        <translation>Faire entendre la &amp;hauteur de la balle</translation>
    </message>
    <message>
        <source>Jacks comes from Coy Ison&apos;s program for Atari computers, Antic, October 1984.</source>
        <translation>Les osselets viennent du programme de Coy Ison pour les ordinateurs Atari, paru dans Antic en octobre 1984.</translation>
    </message>
    <message>
        <source>%1, level %2 of %3</source>
        <translation>%1, niveau %2 sur %3</translation>
    </message>
    <message>
        <source>Click to throw the jacks, and again to bounce the ball. The hand then follows the mouse. At the Puzzle pace, click where the hand should go. The right button pauses.</source>
        <translation>Cliquez pour jeter les osselets, puis pour faire rebondir la balle. La main suit alors la souris. Au rythme Casse-tête, cliquez là où elle doit aller. Le bouton droit met en pause.</translation>
    </message>
    <message>
        <source>Grab them before the ball lands</source>
        <translation>À ramasser avant que la balle tombe</translation>
    </message>
    <message>
        <source>Play a tone that rises and falls with the ball</source>
        <translation>Jouer un son qui monte et descend avec la balle</translation>
    </message>
    <message>
        <source>%1, lap %2 of %3</source>
        <translation>%1, tour %2 sur %3</translation>
    </message>
    <message>
        <source>Finish one lap of Fancies with three balls.</source>
        <translation>Finissez un tour de Figures avec trois balles.</translation>
    </message>
</context>
<context>
    <name>JacksWords</name>
    <message>
        <source>Ones</source>
        <translation>Par un</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Par deux</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Par trois</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Par quatre</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Par cinq</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Par six</translation>
    </message>
    <message>
        <source>Sevens</source>
        <translation>Par sept</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Récré</translation>
    </message>
    <message>
        <source>Ladder, by level</source>
        <translation>Échelle, par niveau</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Up-left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Up-right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Down-left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Down-right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>cells to the left</comment>
        <translation>%1 à gauche</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 à droite</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 en haut</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 en bas</translation>
    </message>
    <message>
        <source>here</source>
        <translation>ici</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Colonne %1, rangée %2</translation>
    </message>
    <message>
        <source>Held %1 of %2</source>
        <translation>Pris&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Holding %1 of %2</source>
        <translation>Pris&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Encore %n pas</numerusform>
            <numerusform>Encore %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>No misses</source>
        <translation>Sans faute</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n faute</numerusform>
            <numerusform>%n fautes</numerusform>
        </translation>
    </message>
    <message>
        <source>Jack</source>
        <comment>the metal piece</comment>
        <translation>Osselet</translation>
    </message>
    <message>
        <source>Hand</source>
        <comment>which picks up the jacks</comment>
        <translation>Main</translation>
    </message>
    <message>
        <source>Ring</source>
        <comment>where the ball lands</comment>
        <translation>Cercle</translation>
    </message>
    <message numerus="yes">
        <source>Shortest: %n step(s)</source>
        <translation>
            <numerusform>Minimum&#xa0;: %n pas</numerusform>
            <numerusform>Minimum&#xa0;: %n pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan a route to %n jack(s) and back</source>
        <translation>
            <numerusform>Prévoyez le trajet pour %n osselet</numerusform>
            <numerusform>Prévoyez le trajet pour %n osselets</numerusform>
        </translation>
    </message>
    <message>
        <source>Two arrow keys at once move the hand diagonally. That takes no longer than a straight step.</source>
        <translation>Deux flèches à la fois déplacent la main en diagonale. C&apos;est aussi rapide qu&apos;un pas droit.</translation>
    </message>
    <message>
        <source>Fancies</source>
        <translation>Figures</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a thing on the floor, and the way to it</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Plainsies</source>
        <translation>La simple</translation>
    </message>
    <message>
        <source>Eggs in the basket</source>
        <translation>Les œufs au panier</translation>
    </message>
    <message>
        <source>Pigs in the pen</source>
        <translation>Cochons à l&apos;enclos</translation>
    </message>
    <message>
        <source>Around the world</source>
        <translation>Le tour du monde</translation>
    </message>
    <message>
        <source>Double bounce</source>
        <translation>Double rebond</translation>
    </message>
    <message>
        <source>Pick up exactly enough jacks, and get back to the ring.</source>
        <translation>Ramassez juste assez d&apos;osselets et revenez au cercle.</translation>
    </message>
    <message>
        <source>Pick up the jacks, drop them in the basket, and get back to the ring.</source>
        <translation>Ramassez les osselets, mettez-les au panier et revenez au cercle.</translation>
    </message>
    <message>
        <source>Carry the jacks to the pen one at a time, and get back to the ring.</source>
        <translation>Portez les osselets un par un à l&apos;enclos et revenez au cercle.</translation>
    </message>
    <message>
        <source>Pick up the jacks, touch the four marks in order, and get back to the ring.</source>
        <translation>Ramassez les osselets, touchez les quatre repères dans l&apos;ordre et revenez au cercle.</translation>
    </message>
    <message>
        <source>Pick up some jacks and pat the ball at the other ring. Then get the rest and come back.</source>
        <translation>Ramassez les premiers osselets et relancez la balle à l&apos;autre cercle. Prenez le reste et revenez.</translation>
    </message>
    <message>
        <source>Basket</source>
        <translation>Panier</translation>
    </message>
    <message>
        <source>Pen</source>
        <comment>for the pigs</comment>
        <translation>Enclos</translation>
    </message>
    <message>
        <source>Mark</source>
        <comment>on the way round the ring</comment>
        <translation>Repère</translation>
    </message>
    <message>
        <source>Other ring</source>
        <translation>Autre cercle</translation>
    </message>
    <message>
        <source>In the pen: %1 of %2</source>
        <translation>Enclos&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) to the basket</source>
        <translation>
            <numerusform>Portez %n osselet au panier</numerusform>
            <numerusform>Portez %n osselets au panier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Carry %n jack(s) to the pen, one at a time</source>
        <translation>
            <numerusform>Portez %n osselet à l&apos;enclos</numerusform>
            <numerusform>Portez %n osselets à l&apos;enclos, un par un</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s) round the ring</source>
        <translation>
            <numerusform>Faites le tour avec %n osselet</numerusform>
            <numerusform>Faites le tour avec %n osselets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n jack(s), pat the ball, and take %1 more</source>
        <translation>
            <numerusform>Prenez %n osselet, relancez, puis encore %1</numerusform>
            <numerusform>Prenez %n osselets, relancez, puis encore %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick up %n jack(s)</source>
        <translation>
            <numerusform>Ramassez %n osselet</numerusform>
            <numerusform>Ramassez %n osselets</numerusform>
        </translation>
    </message>
    <message>
        <source>Now to the basket</source>
        <translation>Allez au panier</translation>
    </message>
    <message>
        <source>Now to the pen</source>
        <translation>Allez à l&apos;enclos</translation>
    </message>
    <message>
        <source>Now round the ring</source>
        <translation>Faites le tour du cercle</translation>
    </message>
    <message>
        <source>Now pat the ball</source>
        <translation>Relancez la balle</translation>
    </message>
    <message>
        <source>Back to the ring</source>
        <translation>Revenez au cercle</translation>
    </message>
    <message>
        <source>Lap %1, stage %2 of %3</source>
        <translation>Tour %1, étape %2 sur %3</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) left</source>
        <translation>
            <numerusform>Il reste %n balle</numerusform>
            <numerusform>Il reste %n balles</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few steps are left to catch the ball</source>
        <translation>Il reste trop peu de pas pour la balle</translation>
    </message>
    <message>
        <source>One lap, %1</source>
        <translation>Un tour, %1</translation>
    </message>
    <message>
        <source>You can plan with the mouse: click each stop now, and then the ring to bounce.</source>
        <translation>Préparez le trajet à la souris : cliquez sur chaque arrêt, puis sur le cercle pour le rebond.</translation>
    </message>
    <message>
        <source>Press Space or click the ring to bounce. Then step with the arrow keys, or click where the hand should go.</source>
        <translation>Espace ou un clic sur le cercle fait rebondir. Avancez ensuite avec les flèches, ou cliquez là où aller.</translation>
    </message>
    <message>
        <source>Press Space or click the ring to bounce. Then move the hand with the arrow keys or the mouse.</source>
        <translation>Espace ou un clic sur le cercle fait rebondir. Guidez ensuite la main avec les flèches ou la souris.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>Page↑</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>Page↓</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>the name of this translation&apos;s language</comment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>In the line, the opening tile</source>
        <translation>Dans la chaîne, le domino d&apos;ouverture</translation>
    </message>
    <message>
        <source>In the line, towards end %1</source>
        <translation>Dans la chaîne, vers le bout %1</translation>
    </message>
    <message>
        <source>%1, laid by %2</source>
        <translation>%1, posé par %2</translation>
    </message>
</context>
<context>
    <name>LoadText</name>
    <message>
        <source>there is more after the first record; a game is one record</source>
        <translation>le premier enregistrement est suivi d&apos;autre chose&#xa0;; une partie est un seul enregistrement</translation>
    </message>
    <message>
        <source>this is neither a record nor a board</source>
        <translation>ce n&apos;est ni un enregistrement ni un tableau</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c&apos;est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lecture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>there are several challenges in it; copy only one</source>
        <translation>il y a plusieurs défis&#xa0;; n&apos;en copiez qu&apos;un</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>All-Rounder</source>
        <translation>Touche-à-tout</translation>
    </message>
    <message>
        <source>Win each of the parlour&apos;s games.</source>
        <translation>Gagnez à chacun des jeux du salon.</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Lève-tôt</translation>
    </message>
    <message>
        <source>Win a daily game at the first attempt.</source>
        <translation>Gagnez une partie du jour au premier essai.</translation>
    </message>
    <message>
        <source>Perfect Day</source>
        <translation>Journée parfaite</translation>
    </message>
    <message>
        <source>Win all of one day&apos;s daily games at the first attempt.</source>
        <translation>Gagnez toutes les parties d&apos;un même jour au premier essai.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habitué</translation>
    </message>
    <message>
        <source>Win a daily game on seven days in a row. Days that you catch up on count too.</source>
        <translation>Gagnez une partie du jour sept jours de suite. Les jours rattrapés comptent aussi.</translation>
    </message>
    <message>
        <source>Gauntlet</source>
        <translation>Gant relevé</translation>
    </message>
    <message>
        <source>Paste a friend&apos;s challenge, and beat the score in it.</source>
        <translation>Collez le défi d&apos;un ami, et battez son score.</translation>
    </message>
    <message>
        <source>Coach&apos;s Pet</source>
        <translation>Élève modèle</translation>
    </message>
    <message>
        <source>Finish a game of at least ten real choices with an accuracy of 100%.</source>
        <translation>Terminez un jeu d&apos;au moins dix vrais choix avec une précision de 100&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>MoveLabel</name>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>You played</source>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>You passed</source>
        <translation>Vous passez</translation>
    </message>
</context>
<context>
    <name>OccasionWords</name>
    <message>
        <source>Challenge from %1</source>
        <translation>Défi de %1</translation>
    </message>
    <message>
        <source>A friend&apos;s challenge</source>
        <translation>Défi d&apos;un ami</translation>
    </message>
    <message>
        <source>Daily game, %1</source>
        <translation>Partie du %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>dd/MM</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>%1 with help: %2</source>
        <translation>%1 avec aide&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>In your place the computer won: %1.</source>
        <translation>À votre place, l&apos;ordinateur a gagné&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In your place the computer lost: %1.</source>
        <translation>À votre place, l&apos;ordinateur a perdu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your first attempt is the day&apos;s result. %1.</source>
        <translation>Votre premier essai est le résultat du jour. %1.</translation>
    </message>
    <message>
        <source>The challenge came with no score to beat.</source>
        <translation>Le défi n&apos;avait pas de score à battre.</translation>
    </message>
    <message>
        <source>You and your friend did equally well.</source>
        <translation>Vous avez fait aussi bien que votre ami.</translation>
    </message>
    <message>
        <source>You and %1 did equally well.</source>
        <translation>Vous avez fait aussi bien que %1.</translation>
    </message>
    <message>
        <source>You did better than your friend (%1).</source>
        <translation>Vous avez fait mieux que votre ami (%1).</translation>
    </message>
    <message>
        <source>You did better than %1 (%2).</source>
        <translation>Vous avez fait mieux que %1 (%2).</translation>
    </message>
    <message>
        <source>Your friend did better (%1).</source>
        <translation>Votre ami a fait mieux (%1).</translation>
    </message>
    <message>
        <source>%1 did better (%2).</source>
        <translation>%1 a fait mieux (%2).</translation>
    </message>
    <message>
        <source>You had help.</source>
        <translation>Vous avez eu de l&apos;aide.</translation>
    </message>
    <message>
        <source>In your place the computer tied: %1.</source>
        <translation>À votre place, l&apos;ordinateur a fait match nul&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>one game</comment>
        <translation>Gagné</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>cannot write the output: %1</source>
        <translation>impossible d&apos;écrire la sortie&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>PastGameRow</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <comment>a time&apos;s format</comment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>%1, practice</source>
        <translation>%1, entraînement</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, avec aide</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n hole(s)</source>
        <translation>
            <numerusform>%1 après %n trou</numerusform>
            <numerusform>%1 après %n trous</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>Donne %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Daily game, %1</source>
        <translation>Partie du %1</translation>
    </message>
    <message>
        <source>Accuracy %1</source>
        <translation>Précision %1</translation>
    </message>
</context>
<context>
    <name>PegBoard</name>
    <message>
        <source>Cribbage board</source>
        <translation>Planche de cribbage</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>reste %1</translation>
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
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed ×%L1</source>
        <translation>Vitesse ×%L1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Jeu suivant</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d&apos;ici</translation>
    </message>
</context>
<context>
    <name>ProgressControls</name>
    <message>
        <source>Chosen</source>
        <translation>Choisi</translation>
    </message>
    <message>
        <source>Previous choice</source>
        <translation>Choix précédent</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date&apos;s format</comment>
        <translation>dd/MM</translation>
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
        <translation>ou clic</translation>
    </message>
    <message>
        <source>%2&apos;s tile %1</source>
        <translation>Domino %1 de %2</translation>
    </message>
    <message>
        <source>%2&apos;s tile %1, which fits %3</source>
        <translation>Domino %1 de %2, va en %3</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Domino!</source>
        <translation>Domino&#xa0;!</translation>
    </message>
    <message>
        <source>Knock!</source>
        <translation>Toc toc&#xa0;!</translation>
    </message>
    <message>
        <source>%1 for me!</source>
        <translation>Et %1&#xa0;!</translation>
    </message>
    <message>
        <source>One left!</source>
        <translation>Plus qu&apos;un&#xa0;!</translation>
    </message>
    <message>
        <source>At last!</source>
        <translation>Enfin&#xa0;!</translation>
    </message>
    <message>
        <source>Capicúa!</source>
        <translation>Capicúa&#xa0;!</translation>
    </message>
    <message>
        <source>Too many!</source>
        <translation>Trop&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>“%1” is missing</source>
        <translation>il manque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>version %1 is too new; this program reads up to version %2</source>
        <translation>la version %1 est trop récente&#xa0;; ce programme lit jusqu&apos;à la version %2</translation>
    </message>
    <message>
        <source>%1 is not a version</source>
        <translation>%1 n&apos;est pas une version</translation>
    </message>
    <message>
        <source>the format is %1, not “%2”</source>
        <translation>le format est %1, et non «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” must be text or a number</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte ou un nombre</translation>
    </message>
    <message>
        <source>“%1” must be true or false</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste</translation>
    </message>
    <message>
        <source>item %1 of “%2” must be text or a number</source>
        <translation>l&apos;élément %1 de «&#xa0;%2&#xa0;» doit être un texte ou un nombre</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the game is too long for a record</source>
        <translation>la partie est trop longue pour un enregistrement</translation>
    </message>
</context>
<context>
    <name>RecordReader</name>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>damaged JSON (%1)</source>
        <translation>JSON endommagé (%1)</translation>
    </message>
    <message>
        <source>the record is cut short</source>
        <translation>l&apos;enregistrement est tronqué</translation>
    </message>
    <message>
        <source>too large: a record may be 4 MiB at most</source>
        <translation>trop volumineux&#xa0;: un enregistrement fait au plus 4 Mio</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>il n&apos;y a rien dedans</translation>
    </message>
    <message>
        <source>the record&apos;s start is missing</source>
        <translation>le début de l&apos;enregistrement manque</translation>
    </message>
    <message>
        <source>The file is not UTF-8, so a name in it may be wrong. Save it as UTF-8 and open it again.</source>
        <translation>Le fichier n&apos;est pas en UTF-8, donc un nom peut y être faux. Enregistrez-le en UTF-8 et rouvrez-le.</translation>
    </message>
    <message>
        <source>%1; if the file is UTF-16, save it as UTF-8 and open it again</source>
        <translation>%1&#xa0;; si le fichier est en UTF-16, enregistrez-le en UTF-8 et rouvrez-le</translation>
    </message>
</context>
<context>
    <name>ReminderText</name>
    <message>
        <source>Ends of %1 score %2</source>
        <translation>Des bouts de %1 valent %2</translation>
    </message>
    <message>
        <source>What the ends score</source>
        <translation>Ce que valent les bouts</translation>
    </message>
    <message>
        <source>Play goes to the right</source>
        <translation>Le tour va à droite</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Nobody wins this hand</source>
        <translation>Personne ne gagne cette manche</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 gagne la partie&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the hand</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>%1 and %2 win the match!</source>
        <translation>Partie pour %1 et %2&#xa0;!</translation>
    </message>
    <message>
        <source>%1 and %2 win!</source>
        <translation>%1 et %2 gagnent&#xa0;!</translation>
    </message>
    <message>
        <source>%1 and %2 win the hand</source>
        <translation>Manche pour %1 et %2</translation>
    </message>
    <message>
        <source>That reaches the target of %1 points</source>
        <translation>L&apos;objectif de %1 points est atteint</translation>
    </message>
    <message>
        <source>%1 has no tiles left</source>
        <translation>%1 n&apos;a plus de dominos</translation>
    </message>
    <message>
        <source>Nobody can play, and it is a tie for the fewest pips, with %1 each</source>
        <translation>Personne ne peut jouer, et les mains les plus faibles sont à égalité, à %1</translation>
    </message>
    <message>
        <source>Nobody can play, so the fewest pips win: %1 against %2</source>
        <translation>Personne ne peut jouer, donc la main la plus faible gagne&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>%1 still holds %2</source>
        <translation>%1 a encore %2 en main</translation>
    </message>
    <message>
        <source>That makes %1 for %2</source>
        <translation>Cela fait %1 pour %2</translation>
    </message>
    <message>
        <source>To the nearest five, %1 makes %2 for %3</source>
        <translation>Arrondi à cinq près, %1 fait %2 pour %3</translation>
    </message>
    <message>
        <source>It is a tie for the most points, with %1 each</source>
        <translation>Les meilleurs scores sont à égalité, à %1</translation>
    </message>
    <message>
        <source>The most points win: %1 against %2</source>
        <translation>Le meilleur score gagne&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>Hand %1 is over</source>
        <translation>La manche %1 est finie</translation>
    </message>
    <message>
        <source>Nobody can play, and the pips that are left do not count</source>
        <translation>Personne ne peut jouer, et les points restants ne comptent pas</translation>
    </message>
    <message>
        <source>Nobody can play. %1 laid the last tile and holds %2, and %3 is next and holds %4</source>
        <translation>Personne ne peut jouer. %1 a posé en dernier et a %2, et %3, qui suit, a %4</translation>
    </message>
    <message>
        <source>Nobody can play, so the one player with the fewest pips wins: %1 against %2</source>
        <translation>Personne ne peut jouer, donc le joueur qui a le moins de points gagne&#xa0;: %1 contre %2</translation>
    </message>
    <message numerus="yes">
        <source>The last play is worth %n point(s), which would go past %1, so none count</source>
        <translation>
            <numerusform>Le dernier coup vaut %n point et dépasserait %1, donc il ne compte pas</numerusform>
            <numerusform>Le dernier coup vaut %n points et dépasserait %1, donc il ne compte pas</numerusform>
        </translation>
    </message>
    <message>
        <source>The last tile scores %1</source>
        <translation>Le dernier domino marque %1</translation>
    </message>
    <message>
        <source>The last tile scores %1, and finishing first adds 1</source>
        <translation>Le dernier domino marque %1, et finir en premier ajoute 1</translation>
    </message>
    <message>
        <source>Finishing first scores 1 point</source>
        <translation>Finir en premier vaut 1 point</translation>
    </message>
    <message>
        <source>That makes exactly %1 points</source>
        <translation>Cela fait exactement %1 points</translation>
    </message>
    <message>
        <source>All the tiles left hold %1</source>
        <translation>Tous les dominos restants font %1</translation>
    </message>
    <message>
        <source>%1 still hold %2</source>
        <translation>%1 ont encore %2</translation>
    </message>
    <message>
        <source>The others still hold %1</source>
        <translation>Les autres ont encore %1</translation>
    </message>
    <message>
        <source>The last tile fitted both ends, a capicúa, which adds %1</source>
        <translation>Le dernier domino allait aux deux bouts, une capicúa, qui ajoute %1</translation>
    </message>
    <message numerus="yes">
        <source>The other side had %n point(s), so the score goes back to nothing</source>
        <translation>
            <numerusform>L&apos;autre camp avait %n point, donc le score revient à zéro</numerusform>
            <numerusform>L&apos;autre camp avait %n points, donc le score revient à zéro</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 minus the winner&apos;s %2 makes %3 for %4</source>
        <translation>%1 moins les %2 du gagnant font %3 pour %4</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message numerus="yes">
        <source>%n step(s): too far</source>
        <translation>
            <numerusform>%n pas : trop loin</numerusform>
            <numerusform>%n pas : trop loin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n pas</numerusform>
            <numerusform>%n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>Time left +%L1</source>
        <translation>Temps restant +%L1</translation>
    </message>
    <message>
        <source>Low bounce ×2</source>
        <translation>Rebond bas ×2</translation>
    </message>
    <message>
        <source>The jacks are hidden until you go on.</source>
        <translation>Les osselets sont cachés jusqu&apos;à la reprise.</translation>
    </message>
    <message>
        <source>The coach&apos;s mark is %1 from the ring.</source>
        <comment>such as 1 left, 2 up</comment>
        <translation>Depuis le cercle, la marque est à %1.</translation>
    </message>
    <message>
        <source>Steps left +%L1</source>
        <translation>Pas restants +%L1</translation>
    </message>
</context>
<context>
    <name>ScorePadText</name>
    <message>
        <source>Points: first to %1 wins</source>
        <translation>Points&#xa0;: victoire à %1</translation>
    </message>
    <message>
        <source>Points, to %1</source>
        <translation>Points, en %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>En %1</translation>
    </message>
</context>
<context>
    <name>ScoreboardText</name>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Points: first to %1 wins</source>
        <translation>Points&#xa0;: victoire à %1</translation>
    </message>
    <message>
        <source>Points, to %1</source>
        <translation>Points, en %1</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Points: exactly %1 wins</source>
        <translation>Points&#xa0;: %1 pile gagne</translation>
    </message>
    <message>
        <source>Exactly %1 wins</source>
        <translation>%1 pile gagne</translation>
    </message>
    <message numerus="yes">
        <source>Win %n hand(s) in a row</source>
        <translation>
            <numerusform>Gagnez %n manche de suite</numerusform>
            <numerusform>Gagnez %n manches de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Win %1 in a row</source>
        <translation>%1 de suite</translation>
    </message>
    <message>
        <source>Hands won so far</source>
        <translation>Manches gagnées</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll up</source>
        <translation>Défiler vers le haut</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Défiler vers le bas</translation>
    </message>
    <message>
        <source>Scroll bar</source>
        <translation>Barre de défilement</translation>
    </message>
    <message>
        <source>Rows %L1 to %L2 of %L3</source>
        <translation>Lignes %L1 à %L2 sur %L3</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Descendre</translation>
    </message>
</context>
<context>
    <name>SeatPainter</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n domino</numerusform>
            <numerusform>%n dominos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>Lacks %1</source>
        <translation>Sans %1</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>Sans</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>it should look like %1</source>
        <translation>la forme attendue est %1</translation>
    </message>
    <message>
        <source>there is no player %1</source>
        <translation>le joueur %1 n&apos;existe pas</translation>
    </message>
    <message>
        <source>dominoes needs two to four seats, not %1</source>
        <translation>aux dominos, il faut de deux à quatre places, et non %1</translation>
    </message>
    <message>
        <source>partners need four seats, not %1</source>
        <translation>en équipes, il faut quatre places, et non %1</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>place %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>there is no pace %1; choose from %2</source>
        <translation>il n&apos;y a pas de rythme %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>%1 is not a level from 1 to 7</source>
        <translation>%1 n&apos;est pas un niveau de 1 à 7</translation>
    </message>
    <message>
        <source>jacks is for one or two players, not %1</source>
        <translation>jacks se joue à un ou deux, pas à %1</translation>
    </message>
    <message>
        <source>%1 is not a target; choose from 1 to %2, or 0 for one hand</source>
        <translation>%1 n&apos;est pas un objectif&#xa0;; choisissez de 1 à %2, ou 0 pour une seule manche</translation>
    </message>
    <message>
        <source>%1 (computer)</source>
        <translation>%1 (ordinateur)</translation>
    </message>
    <message>
        <source>%1 is for four seats, as partners</source>
        <translation>%1 se joue à quatre, par paires</translation>
    </message>
    <message>
        <source>house rule “%1”</source>
        <translation>règle maison «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 should look like %2</source>
        <translation>%1 devrait ressembler à %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 est donné deux fois</translation>
    </message>
    <message>
        <source>%1 is not a stage from 1 to 5</source>
        <translation>%1 n&apos;est pas une étape de 1 à 5</translation>
    </message>
    <message>
        <source>there is no rival %1; choose from %2</source>
        <translation>il n&apos;y a pas de rival %1&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>“laps” must be 1 or 3, not %1</source>
        <translation>«&#xa0;laps&#xa0;» doit valoir 1 ou 3, pas %1</translation>
    </message>
</context>
<context>
    <name>StandardCommands</name>
    <message>
        <source>New</source>
        <translation>Nouv.</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Commencer une nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>&amp;Restart This Deal</source>
        <translation>&amp;Recommencer cette donne</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Choose a Deal…</source>
        <translation>&amp;Choisir une donne…</translation>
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
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take back your last move</source>
        <translation>Annuler votre dernier coup</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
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
        <translation>Accueil</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>&amp;Règles et touches</translation>
    </message>
    <message>
        <source>&amp;Watch a Demonstration</source>
        <translation>Voir une &amp;démonstration</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>Modes de jeu</translation>
    </message>
    <message>
        <source>&amp;More Ways to Play</source>
        <translation>Autres &amp;modes de jeu</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pré&amp;férences</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Play the move that you took back</source>
        <translation>Rejouer le coup que vous avez annulé</translation>
    </message>
    <message>
        <source>Go to the home screen. Your game is kept.</source>
        <translation>Aller à l&apos;accueil. Votre partie est gardée.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Progre&amp;ss</source>
        <translation>Progrè&amp;s</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>%1 has the turn</source>
        <translation>C’est à %1 de jouer</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Niveau %1 sur %2</translation>
    </message>
    <message>
        <source>Score (best: %L1)</source>
        <translation>Score (record&#xa0;: %L1)</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>Your history could not be exported (%1).</source>
        <translation>Votre historique n&apos;a pas pu être exporté (%1).</translation>
    </message>
    <message>
        <source>Nothing was imported (%1).</source>
        <translation>Rien n&apos;a été importé (%1).</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln game(s) that cannot join the history just now.</source>
        <translation>
            <numerusform>%Ln partie qui ne peut pas rejoindre l&apos;historique pour le moment a été omise.</numerusform>
            <numerusform>%Ln parties qui ne peuvent pas rejoindre l&apos;historique pour le moment ont été omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>some games are still waiting to be deleted</source>
        <translation>des parties attendent encore d&apos;être effacées</translation>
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
        <translation>Contraste élevé</translation>
    </message>
</context>
<context>
    <name>TileChooser</name>
    <message>
        <source>%1 fits no end</source>
        <translation>%1 ne va à aucun bout</translation>
    </message>
    <message>
        <source>%1 fits neither end</source>
        <translation>%1 ne va à aucun bout</translation>
    </message>
    <message>
        <source>There is no end %1 yet</source>
        <translation>Il n&apos;y a pas encore de bout %1</translation>
    </message>
    <message>
        <source>The line cannot turn at a double</source>
        <translation>La chaîne ne tourne pas sur un double</translation>
    </message>
    <message>
        <source>The line cannot turn that way here</source>
        <translation>Ici la chaîne ne peut pas tourner par là</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>--deals takes N or A-B, not %1</source>
        <translation>--deals attend N ou A-B, et non %1</translation>
    </message>
    <message>
        <source>--deals %1 runs backwards</source>
        <translation>--deals %1 est à l&apos;envers</translation>
    </message>
    <message>
        <source>deal takes a game and a number, as in: deal golf 1</source>
        <translation>deal attend un jeu et un numéro, par exemple&#xa0;: deal golf 1</translation>
    </message>
    <message>
        <source>replay takes one or more files, or - for standard input</source>
        <translation>replay attend un ou plusieurs fichiers, ou - pour l&apos;entrée standard</translation>
    </message>
    <message>
        <source>autoplay takes a game and --deals, as in: autoplay golf --deals 1-10</source>
        <translation>autoplay attend un jeu et --deals, par exemple&#xa0;: autoplay golf --deals 1-10</translation>
    </message>
    <message>
        <source>hint takes one file, or - for standard input</source>
        <translation>hint attend un fichier, ou - pour l&apos;entrée standard</translation>
    </message>
    <message>
        <source>Print the board of deal N.</source>
        <translation>Affiche le tableau de la donne N.</translation>
    </message>
    <message>
        <source>Print each record&apos;s result.</source>
        <translation>Affiche le résultat de chaque enregistrement.</translation>
    </message>
    <message>
        <source>Print a finished record for each of --deals.</source>
        <translation>Affiche une partie terminée pour chaque donne de --deals.</translation>
    </message>
    <message>
        <source>Print a move for whoever is to move.</source>
        <translation>Propose un coup au joueur qui a le trait.</translation>
    </message>
    <message>
        <source>Pixel Parlour&apos;s games without a window.</source>
        <translation>Les jeux de Pixel Parlour sans fenêtre.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad file or illegal move, 2 bad usage.</source>
        <translation>Code de sortie&#xa0;: 0 terminé, 1 fichier incorrect ou coup illégal, 2 usage incorrect.</translation>
    </message>
    <message>
        <source>%1: rules %2; players %3</source>
        <translation>%1&#xa0;: règles %2&#xa0;; joueurs %3</translation>
    </message>
    <message>
        <source>name a command: %1; see --help</source>
        <translation>indiquez une commande&#xa0;: %1&#xa0;; voir --help</translation>
    </message>
    <message>
        <source>there is no command %1; choose from %2</source>
        <translation>la commande %1 n&apos;existe pas&#xa0;; choisissez parmi %2</translation>
    </message>
    <message>
        <source>%1 does not take --%2</source>
        <translation>%1 n&apos;accepte pas --%2</translation>
    </message>
    <message>
        <source>command</source>
        <translation>commande</translation>
    </message>
    <message>
        <source>One of the commands above, and what it takes.</source>
        <translation>L&apos;une des commandes ci-dessus, avec ses arguments.</translation>
    </message>
    <message>
        <source>The deals to play.</source>
        <translation>Les donnes à jouer.</translation>
    </message>
    <message>
        <source>The rule set.</source>
        <translation>Les règles.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>A computer player for each seat.</source>
        <translation>Un joueur artificiel pour chaque place.</translation>
    </message>
    <message>
        <source>Four seats play as two pairs.</source>
        <translation>Quatre places jouent en deux équipes.</translation>
    </message>
    <message>
        <source>Who gives the hint; by default the strongest.</source>
        <translation>Qui donne l&apos;indice&#xa0;; par défaut, le plus fort.</translation>
    </message>
    <message>
        <source>solve takes either --deals or files, as in: solve --deals 1-10</source>
        <translation>solve attend soit --deals, soit des fichiers, par exemple&#xa0;: solve --deals 1-10</translation>
    </message>
    <message>
        <source>Solve each file, or each of --deals, seeing every card.</source>
        <translation>Résout chaque fichier, ou chaque donne de --deals, en voyant toutes les cartes.</translation>
    </message>
    <message>
        <source>Solve for the best score, not only for a win.</source>
        <translation>Cherche le meilleur score, et pas seulement une victoire.</translation>
    </message>
    <message>
        <source>Play whole matches, to this score.</source>
        <translation>Jouer des parties entières, jusqu&apos;à ce score.</translation>
    </message>
    <message>
        <source>House rules for Dominoes.</source>
        <translation>Règles maison pour les dominos.</translation>
    </message>
    <message>
        <source>courses takes nothing after it</source>
        <translation>courses ne prend aucun argument</translation>
    </message>
    <message>
        <source>review takes one or more files, or - for standard input</source>
        <translation>review prend un ou plusieurs fichiers, ou - pour l&apos;entrée standard</translation>
    </message>
    <message>
        <source>Print each Golf course, with its par and medals.</source>
        <translation>Afficher chaque parcours de Golf, avec son par et ses médailles.</translation>
    </message>
    <message>
        <source>Grade each real choice in each record.</source>
        <translation>Note chaque vrai choix de chaque enregistrement.</translation>
    </message>
    <message>
        <source>Play rounds of Golf on this course.</source>
        <translation>Jouer au Golf sur ce parcours.</translation>
    </message>
    <message>
        <source>daily takes a date, as in: daily 2027-01-31</source>
        <translation>daily attend une date, par exemple&#xa0;: daily 2027-01-31</translation>
    </message>
    <message>
        <source>%1 is not a date such as 2027-01-31</source>
        <translation>%1 n&apos;est pas une date comme 2027-01-31</translation>
    </message>
    <message>
        <source>Print that day&apos;s game of each kind.</source>
        <translation>Afficher la partie de ce jour pour chaque jeu.</translation>
    </message>
    <message>
        <source>FILE may be - for standard input, or a challenge.</source>
        <translation>FILE peut être - pour l&apos;entrée standard, ou un défi.</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>Getting better</source>
        <translation>En progrès</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>À peu près stable</translation>
    </message>
    <message>
        <source>Not as good lately</source>
        <translation>En baisse</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s): %1. Before that: %2.</source>
        <translation>
            <numerusform>%n dernière&#xa0;: %1. Avant&#xa0;: %2.</numerusform>
            <numerusform>%n dernières&#xa0;: %1. Avant&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trend needs %n more game(s).</source>
        <translation>
            <numerusform>Encore %n partie pour voir la tendance.</numerusform>
            <numerusform>Encore %n parties pour voir la tendance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Graphique&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, du %2 au %3</translation>
    </message>
</context>
<context>
    <name>TurnCommands</name>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Les autres, ne regardez pas&#xa0;!</translation>
    </message>
    <message>
        <source>%1, look away!</source>
        <translation>%1, ne regardez pas&#xa0;!</translation>
    </message>
    <message>
        <source>Lay a %1 at A or a %2 at B</source>
        <translation>Posez un %1 en A ou un %2 en B</translation>
    </message>
    <message>
        <source>Lay a tile with a %1</source>
        <translation>Posez un domino avec un %1</translation>
    </message>
    <message>
        <source>Nothing fits, so you must draw</source>
        <translation>Rien ne va&#xa0;: il faut piocher</translation>
    </message>
    <message>
        <source>Nothing fits, so you must pass</source>
        <translation>Rien ne va&#xa0;: il faut passer</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Essayez %1</translation>
    </message>
    <message>
        <source>Lay any tile to begin</source>
        <translation>Ouvrez avec un domino au choix</translation>
    </message>
    <message>
        <source>Choose an end for %1</source>
        <translation>Choisissez un bout pour %1</translation>
    </message>
    <message>
        <source>Lay it there</source>
        <translation>Posez-le là</translation>
    </message>
    <message>
        <source>Choose a tile for end %1</source>
        <translation>Choisissez un domino pour le bout %1</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Choisissez un domino</translation>
    </message>
    <message>
        <source>1–21, Left, Right</source>
        <translation>1–21, Gauche, Droite</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Bout</translation>
    </message>
    <message>
        <source>Choose the end; again, to lay the tile</source>
        <translation>Choisir le bout&#xa0;; une seconde fois pour poser le domino</translation>
    </message>
    <message>
        <source>Lay</source>
        <translation>Poser</translation>
    </message>
    <message>
        <source>Lay the tile</source>
        <translation>Poser le domino</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Orienter</translation>
    </message>
    <message>
        <source>Steer the tile that you have chosen</source>
        <translation>Orienter le domino choisi</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Get a hint; again, to follow it</source>
        <translation>Demander un indice&#xa0;; une seconde fois pour le suivre</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Draw a tile, when nothing fits</source>
        <translation>Piocher un domino quand aucun ne va</translation>
    </message>
    <message>
        <source>Pass anyway?</source>
        <translation>Passer quand même&#xa0;?</translation>
    </message>
    <message>
        <source>You have a tile that fits.</source>
        <translation>Vous avez un domino qui convient.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Pass your turn</source>
        <translation>Passer votre tour</translation>
    </message>
    <message>
        <source>Sort your tiles; again, to sort them another way</source>
        <translation>Trier vos dominos&#xa0;; une seconde fois pour un autre ordre</translation>
    </message>
    <message>
        <source>So&amp;rt My Tiles</source>
        <translation>&amp;Trier mes dominos</translation>
    </message>
    <message>
        <source>%1 is now tile %2</source>
        <translation>%1 est maintenant le domino %2</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Move the chosen tile left in your rack</source>
        <translation>Déplacer le domino choisi vers la gauche sur votre chevalet</translation>
    </message>
    <message>
        <source>Move the chosen tile right in your rack</source>
        <translation>Déplacer le domino choisi vers la droite sur votre chevalet</translation>
    </message>
    <message>
        <source>Your tiles are in order of number</source>
        <translation>Vos dominos sont rangés par numéro</translation>
    </message>
    <message>
        <source>Your tiles with the most pips come first</source>
        <translation>Vos dominos les plus lourds sont en premier</translation>
    </message>
    <message>
        <source>Your doubles come first</source>
        <translation>Vos doubles sont en premier</translation>
    </message>
    <message>
        <source>Lay a tile with a %1 or %2</source>
        <translation>Posez un %1 ou un %2</translation>
    </message>
    <message>
        <source>Lay it there, or on an outline</source>
        <translation>Posez-le là ou sur un contour</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>only one file can be opened at a time</source>
        <translation>on ne peut ouvrir qu&apos;un fichier à la fois</translation>
    </message>
    <message>
        <source>a file cannot go with --game, --deal, --rules or --demo</source>
        <translation>un fichier ne se combine pas avec --game, --deal, --rules ou --demo</translation>
    </message>
    <message>
        <source>%1 is not a language code, such as en</source>
        <translation>%1 n&apos;est pas un code de langue, tel que fr</translation>
    </message>
    <message>
        <source>Three games from the type-in years.</source>
        <translation>Trois jeux du temps des listings.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>fichier</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[fichier]</translation>
    </message>
    <message>
        <source>Skip the home screen: %1.</source>
        <translation>Saute l&apos;écran d&apos;accueil&#xa0;: %1.</translation>
    </message>
    <message>
        <source>game</source>
        <translation>jeu</translation>
    </message>
    <message>
        <source>Start this numbered deal.</source>
        <translation>Commence la donne portant ce numéro.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>numéro</translation>
    </message>
    <message>
        <source>Start a game under these rules.</source>
        <translation>Commence une partie avec ces règles.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>Watch the computer play.</source>
        <translation>Montre l&apos;ordinateur en train de jouer.</translation>
    </message>
    <message>
        <source>Start with the sound off.</source>
        <translation>Démarre sans le son.</translation>
    </message>
    <message>
        <source>Use this language, if there is a translation.</source>
        <translation>Utilise cette langue, s&apos;il existe une traduction.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>code</translation>
    </message>
    <message>
        <source>A record, a challenge or a Golf board to open.</source>
        <translation>Un enregistrement, un défi ou un tableau de Golf à ouvrir.</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>A gamepad is in use</source>
        <translation>Une manette est utilisée</translation>
    </message>
</context>
<context>
    <name>WindowCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Copy Board (Peeks at the Stock)</source>
        <translation>&amp;Copier le tableau (révèle le talon)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Describe the Table</source>
        <translation>&amp;Décrire la table</translation>
    </message>
    <message>
        <source>&amp;About Pixel Parlour</source>
        <translation>À &amp;propos de Pixel Parlour</translation>
    </message>
    <message>
        <source>E&amp;xport History…</source>
        <translation>E&amp;xporter l&apos;historique…</translation>
    </message>
    <message>
        <source>&amp;Import History…</source>
        <translation>&amp;Importer un historique…</translation>
    </message>
    <message>
        <source>&amp;Daily Game</source>
        <translation>Partie du &amp;jour</translation>
    </message>
    <message>
        <source>&amp;Paste a Challenge, Game or Deal Number</source>
        <translation>C&amp;oller un défi, une partie ou un numéro de donne</translation>
    </message>
</context>
<context>
    <name>parlour::CalendarPage</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Calendar of Dail&amp;y Games</source>
        <translation>Ca&amp;lendrier des parties du jour</translation>
    </message>
    <message>
        <source>Daily games</source>
        <translation>Parties du jour</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Les mêmes pour tous</translation>
    </message>
    <message>
        <source>Play one game a day to start a streak. You can catch up on any day.</source>
        <translation>Une partie par jour lance une série. Tout jour passé peut se rattraper.</translation>
    </message>
    <message numerus="yes">
        <source>Your longest streak is %n day(s).</source>
        <translation>
            <numerusform>Votre plus longue série est de %n jour.</numerusform>
            <numerusform>Votre plus longue série est de %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>parlour::Chooser</name>
    <message>
        <source>Ways to play</source>
        <translation>Modes de jeu</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Choose a deal by number</source>
        <translation>Choisir par numéro</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numéro</translation>
    </message>
</context>
<context>
    <name>parlour::CoachLayer</name>
    <message>
        <source>Try it again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>Montrer encore</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Other player</source>
        <translation>Autre joueur</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d&apos;ici</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>parlour::DayPanel</name>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The computer is playing it now.</source>
        <translation>L&apos;ordinateur est en train de la jouer.</translation>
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
        <translation>Quelle donne&#xa0;?</translation>
    </message>
    <message>
        <source>Type a number from 1 to %L1. The same number always gives the same deal.</source>
        <translation>Tapez un nombre de 1 à %L1. Le même nombre donne toujours la même donne.</translation>
    </message>
    <message>
        <source>That cannot be dealt: %1.</source>
        <translation>Impossible de distribuer&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>parlour::DiskQueue</name>
    <message>
        <source>Saving failed (%1). You can play on; saving resumes as soon as it can.</source>
        <translation>La sauvegarde a échoué (%1). Vous pouvez continuer à jouer&#xa0;; elle reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Your history cannot be read just now (%1).</source>
        <translation>Votre historique est illisible pour le moment (%1).</translation>
    </message>
    <message>
        <source>Your history cannot be written just now (%1). Finished games are kept, and join it as soon as they can.</source>
        <translation>Impossible d&apos;écrire dans votre historique pour le moment (%1). Les parties terminées sont conservées et y seront ajoutées dès que possible.</translation>
    </message>
</context>
<context>
    <name>parlour::FileActions</name>
    <message>
        <source>Open a Game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Games and Golf boards (*.parlour *.txt *.board);;All files (*)</source>
        <translation>Parties et tableaux de golf (*.parlour *.txt *.board);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the Game As</source>
        <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
        <source>Games (*.parlour)</source>
        <translation>Parties (*.parlour)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Partie enregistrée</translation>
    </message>
    <message>
        <source>Copied the board as it was dealt</source>
        <translation>Tableau copié tel qu&apos;il a été distribué</translation>
    </message>
    <message>
        <source>Exported histories (*.jsonl);;All files (*)</source>
        <translation>Historiques exportés (*.jsonl);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Exporter l&apos;historique</translation>
    </message>
    <message>
        <source>Import a History</source>
        <translation>Importer un historique</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>Impossible d&apos;ouvrir cette partie</translation>
    </message>
    <message>
        <source>The game cannot be saved there</source>
        <translation>Impossible d&apos;enregistrer ici</translation>
    </message>
    <message>
        <source>The text that you pasted</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Il n&apos;y a rien à coller</translation>
    </message>
    <message>
        <source>First copy a friend&apos;s challenge, a saved game or a deal&apos;s number.</source>
        <translation>Copiez d&apos;abord le défi d&apos;un ami, une partie enregistrée ou un numéro de donne.</translation>
    </message>
    <message>
        <source>The text that you dropped</source>
        <translation>Le texte déposé</translation>
    </message>
</context>
<context>
    <name>parlour::FormPage</name>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
</context>
<context>
    <name>parlour::Game</name>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>%1 is not a move in this game</source>
        <translation>%1 n&apos;est pas un coup de ce jeu</translation>
    </message>
</context>
<context>
    <name>parlour::GameLauncher</name>
    <message>
        <source>Replace your game of %1?</source>
        <translation>Remplacer votre partie en cours (%1)&#xa0;?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>it is the daily game of %1, which is still to come</source>
        <translation>c&apos;est la partie du %1, qui est encore à venir</translation>
    </message>
    <message>
        <source>Play this daily game again?</source>
        <translation>Rejouer cette partie du jour&#xa0;?</translation>
    </message>
    <message>
        <source>You have already begun this daily game. Finish it, then paste the challenge again to see who did better.</source>
        <translation>Vous avez déjà commencé cette partie du jour. Terminez-la, puis collez à nouveau le défi pour voir qui a fait mieux.</translation>
    </message>
    <message>
        <source>Put your game of %1 aside?</source>
        <translation>Mettre de côté votre partie de %1&#xa0;?</translation>
    </message>
    <message>
        <source>It will wait. When this one is over, choose Continue on the home screen.</source>
        <translation>Elle vous attendra. Une fois celle-ci finie, reprenez-la depuis l&apos;écran d&apos;accueil.</translation>
    </message>
</context>
<context>
    <name>parlour::GameScreen</name>
    <message>
        <source>Start a new game?</source>
        <translation>Nouvelle partie&#xa0;?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Démo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Coup annulé</translation>
    </message>
    <message>
        <source>Redone</source>
        <translation>Coup rétabli</translation>
    </message>
    <message>
        <source>Watch the game again, once it is over</source>
        <translation>Revoir la partie une fois terminée</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>This game counts as helped, so it sets no best score</source>
        <translation>Cette partie compte comme jouée avec aide et n&apos;établit donc aucun record</translation>
    </message>
    <message>
        <source>A second go at a deal that you have seen counts as helped.</source>
        <translation>Un second essai sur une donne déjà vue compte comme «&#xa0;Avec aide&#xa0;».</translation>
    </message>
    <message>
        <source>You may take a hint, undo a move that showed you something new, or play a deal that you have seen before. The game is then marked Helped. A win still counts, but it cannot be your best score.</source>
        <translation>Vous pouvez prendre un indice, annuler un coup qui vous a montré du nouveau ou jouer une donne déjà vue. La partie est alors marquée «&#xa0;Avec aide&#xa0;». Une victoire compte, mais ne peut pas être votre meilleur score.</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Your unfinished practice game is kept in History.</source>
        <translation>Votre entraînement inachevé reste dans l&apos;Historique.</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History. It counts as a loss until you finish it.</source>
        <translation>Votre partie inachevée reste dans l&apos;Historique. Elle compte comme perdue tant que vous ne la finissez pas.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entraîneur</translation>
    </message>
    <message>
        <source>Go through your play with the coach, afterwards</source>
        <translation>Revoir ensuite votre jeu avec l&apos;entraîneur</translation>
    </message>
    <message>
        <source>Go Through &amp;It with the Coach</source>
        <translation>Re&amp;voir avec l&apos;entraîneur</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <translation>À battre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your unfinished game is kept in History. The day&apos;s result is your first attempt, and the calendar leads back to that one.</source>
        <translation>Votre partie inachevée reste dans l&apos;Historique. Le résultat du jour est votre premier essai, et le calendrier vous y ramène.</translation>
    </message>
    <message>
        <source>Watching the game again</source>
        <translation>Rediffusion de la partie</translation>
    </message>
</context>
<context>
    <name>parlour::HomeScreen</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>You have won %L1 of %L2</source>
        <translation>Victoires&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>Autres modes de jeu</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>parlour::MainWindow</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>F2 describes the table, and F1 lists the keys</source>
        <translation>F2 décrit la table et F1 donne la liste des touches</translation>
    </message>
</context>
<context>
    <name>parlour::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Table</translation>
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
        <translation>Votre historique est illisible pour le moment.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
</context>
<context>
    <name>parlour::NoticeBar</name>
    <message>
        <source>&amp;Dismiss</source>
        <translation>Fe&amp;rmer</translation>
    </message>
</context>
<context>
    <name>parlour::OccasionNews</name>
    <message numerus="yes">
        <source>You have played %n day(s) in a row.</source>
        <translation>
            <numerusform>Vous avez joué %n jour de suite.</numerusform>
            <numerusform>Vous avez joué %n jours de suite.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlour::Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>parlour::PageOpener</name>
    <message>
        <source>That game cannot be replayed</source>
        <translation>Impossible de revoir cette partie</translation>
    </message>
</context>
<context>
    <name>parlour::PreferencesPage</name>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>a speed</comment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>a speed</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <comment>a speed</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>To suit the theme</source>
        <translation>Selon le thème</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>a set of sounds</comment>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Show tips for new players</source>
        <translation>Afficher les conseils pour débuter</translation>
    </message>
    <message>
        <source>Reduced motion: pieces jump to their places</source>
        <translation>Moins de mouvement&#xa0;: les pièces sautent à leur place</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>1984 beeps</source>
        <translation>Bips de 1984</translation>
    </message>
</context>
<context>
    <name>parlour::QuestionLayer</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
</context>
<context>
    <name>parlour::RulesPage</name>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Helped games</source>
        <translation>Parties avec aide</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Souris et touches</translation>
    </message>
</context>
<context>
    <name>parlour::SavedGame</name>
    <message>
        <source>it holds another kind of game</source>
        <translation>elle contient un autre jeu</translation>
    </message>
    <message>
        <source>A saved game cannot be used (%1). It is kept as %2.</source>
        <translation>Une partie enregistrée est inutilisable (%1). Elle est conservée sous %2.</translation>
    </message>
    <message>
        <source>A saved game cannot be read (%1).</source>
        <translation>Impossible de lire une partie enregistrée (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::Session</name>
    <message>
        <source>Wait for your turn</source>
        <translation>Attendez votre tour</translation>
    </message>
</context>
<context>
    <name>parlour::SettingsFile</name>
    <message>
        <source>Your settings were damaged, so the usual ones are back. The old file is kept as %1.</source>
        <translation>Vos préférences étaient endommagées&#xa0;: celles par défaut sont rétablies. L&apos;ancien fichier est conservé sous %1.</translation>
    </message>
    <message>
        <source>Your settings cannot be read (%1).</source>
        <translation>Impossible de lire vos préférences (%1).</translation>
    </message>
</context>
<context>
    <name>parlour::TableLayer</name>
    <message>
        <source>Deal %1</source>
        <translation>Donne %1</translation>
    </message>
    <message>
        <source>Unnumbered deal</source>
        <translation>Donne sans numéro</translation>
    </message>
    <message>
        <source>Start this deal again?</source>
        <translation>Recommencer cette donne&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlour::TextPrompt</name>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom&#xa0;?</translation>
    </message>
    <message>
        <source>Your results are kept under this name.</source>
        <translation>Vos résultats sont gardés sous ce nom.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>dd/MM</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Ce jour</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Today&apos;s game of %1</source>
        <translation>Partie du jour&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>in a row</source>
        <translation>de suite</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message numerus="yes">
        <source>%n medal(s)</source>
        <translation>
            <numerusform>%n médaille</numerusform>
            <numerusform>%n médailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>on a small tile</comment>
        <translation>Finir</translation>
    </message>
</context>
<context>
    <name>parlour::TutorLayer</name>
    <message>
        <source>Wait! That would be a big mistake. Cost: %1.</source>
        <translation>Attendez&#xa0;! Grosse erreur. Coût&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Réfléchir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jouer quand même</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesChooser</name>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>First to %1 points</source>
        <translation>En %1 points</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>Une manche</translation>
    </message>
    <message>
        <source>Several of us</source>
        <translation>À plusieurs</translation>
    </message>
    <message>
        <source>Two of us, as rivals</source>
        <translation>À deux, en rivaux</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Moi seulement</translation>
    </message>
    <message>
        <source>Two of us, as a team</source>
        <translation>À deux, en équipe</translation>
    </message>
    <message>
        <source>Two as a team</source>
        <translation>En équipe</translation>
    </message>
    <message>
        <source>As rivals</source>
        <translation>En rivaux</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>If nothing fits, you miss a turn.</source>
        <translation>Si rien ne va, on passe son tour.</translation>
    </message>
    <message>
        <source>If nothing fits, you take more tiles.</source>
        <translation>Si rien ne va, on pioche.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>4, in two teams</source>
        <translation>4, en équipes</translation>
    </message>
    <message>
        <source>Our tiles</source>
        <translation>Nos dominos</translation>
    </message>
    <message>
        <source>Open to each other</source>
        <translation>Visibles pour nous</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Cachés</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Match to %1</source>
        <translation>Partie en %1</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Tapez un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>A match cannot be played to that.</source>
        <translation>Une partie ne peut pas se jouer ainsi.</translation>
    </message>
    <message>
        <source>How many points win?</source>
        <translation>En combien de points&#xa0;?</translation>
    </message>
    <message>
        <source>Change the name or the portrait</source>
        <translation>Changer le nom ou le portrait</translation>
    </message>
    <message>
        <source>As in 1984: you may pass even if a tile fits.</source>
        <translation>Comme en 1984&#xa0;: on peut choisir de passer.</translation>
    </message>
    <message>
        <source>Score when the ends make 5, 10, 15 and so on.</source>
        <translation>On marque si les bouts font 5, 10, 15, etc.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Other score</source>
        <translation>Autre score</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Your house rules are set aside: %1.</source>
        <translation>Vos règles maison sont écartées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Exactly %1 points wins</source>
        <translation>%1 points pile gagnent</translation>
    </message>
    <message>
        <source>Two teams try to win six hands in a row.</source>
        <translation>Deux équipes visent six manches de suite.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Habituelles</translation>
    </message>
    <message>
        <source>That score will not work: %1.</source>
        <translation>Ce score ne convient pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The pub game: make the ends divide by 5 or 3.</source>
        <translation>Le jeu du pub&#xa0;: bouts divisibles par 5 ou 3.</translation>
    </message>
    <message>
        <source>The winning team scores every pip left.</source>
        <translation>Le camp gagnant marque tout ce qui reste.</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesGame</name>
    <message>
        <source>the record needs “deal” or “hands”</source>
        <translation>l&apos;enregistrement doit contenir «&#xa0;deal&#xa0;» ou «&#xa0;hands&#xa0;»</translation>
    </message>
    <message>
        <source>The hand must open with one of the doubles dealt</source>
        <translation>Il faut ouvrir avec l&apos;un des doubles distribués</translation>
    </message>
    <message>
        <source>The hand must open with %1</source>
        <translation>Il faut ouvrir avec %1</translation>
    </message>
    <message>
        <source>%1 needs an end, A or B</source>
        <translation>Il faut un bout pour %1, A ou B</translation>
    </message>
    <message>
        <source>%1 is not in the player&apos;s hand</source>
        <translation>%1 n&apos;est pas dans la main du joueur</translation>
    </message>
    <message>
        <source>%1 does not fit end %2</source>
        <translation>%1 ne va pas au bout %2</translation>
    </message>
    <message>
        <source>Everyone else has passed, so you must play</source>
        <translation>Tous les autres ont passé&#xa0;: il faut jouer</translation>
    </message>
    <message>
        <source>A tile fits, so you must play</source>
        <translation>Un domino convient&#xa0;: il faut jouer</translation>
    </message>
    <message>
        <source>The hand must open with a tile, at no end</source>
        <translation>La manche doit s&apos;ouvrir par un domino, sans bout</translation>
    </message>
    <message>
        <source>%1 needs an end, A to D</source>
        <translation>%1 demande un bout, de A à D</translation>
    </message>
    <message>
        <source>End %1 opens once both sides of the spinner are covered</source>
        <translation>Le bout %1 s&apos;ouvre une fois les deux côtés du pivot couverts</translation>
    </message>
    <message>
        <source>Only All Fives has an end %1</source>
        <translation>Seul «&#xa0;Cinq partout&#xa0;» a un bout %1</translation>
    </message>
    <message>
        <source>You must draw until a tile fits</source>
        <translation>Il faut piocher jusqu&apos;à pouvoir jouer</translation>
    </message>
    <message>
        <source>The boneyard is empty</source>
        <translation>La pioche est vide</translation>
    </message>
    <message>
        <source>Nobody draws under these rules</source>
        <translation>On ne pioche pas avec ces règles</translation>
    </message>
    <message>
        <source>The hand is over; the next must be dealt</source>
        <translation>La manche est finie&#xa0;; il faut distribuer la suivante</translation>
    </message>
    <message>
        <source>The hand is not over yet</source>
        <translation>La manche n&apos;est pas encore finie</translation>
    </message>
    <message>
        <source>Without a spinner there is no end %1</source>
        <translation>Sans pivot, il n&apos;y a pas de bout %1</translation>
    </message>
    <message>
        <source>You must draw a tile before you pass</source>
        <translation>Vous devez piocher avant de passer</translation>
    </message>
    <message>
        <source>The last two tiles stay in the boneyard</source>
        <translation>Les deux derniers dominos restent dans la pioche</translation>
    </message>
    <message>
        <source>You may draw only one tile in a turn</source>
        <translation>Vous ne pouvez piocher qu&apos;une fois par tour</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesNarrator</name>
    <message>
        <source>You drew %1</source>
        <translation>Vous piochez %1</translation>
    </message>
    <message>
        <source>Click a bright tile to lay it next to the same number. Or press its key, then Enter.</source>
        <translation>Cliquez sur un domino clair pour le poser contre le même numéro. Ou tapez sa touche, puis Entrée.</translation>
    </message>
    <message>
        <source>You score when the ends add up to 5, 10, 15 and so on. A double counts both halves.</source>
        <translation>Vous marquez quand les bouts font 5, 10, 15, etc. Un double compte ses deux moitiés.</translation>
    </message>
    <message>
        <source>Be the first to lay all your tiles. If nobody can play, the fewest pips win.</source>
        <translation>Posez tous vos dominos avant les autres. Si personne ne peut jouer, la main la plus faible gagne.</translation>
    </message>
    <message>
        <source>You can drag your tiles into any order, or press G to sort them.</source>
        <translation>Vous pouvez ranger vos dominos à la souris, ou les trier avec G.</translation>
    </message>
    <message>
        <source>You score when the two ends add up to a total that divides by five or by three.</source>
        <translation>Vous marquez quand la somme des deux bouts se divise par cinq ou par trois.</translation>
    </message>
    <message>
        <source>You need exactly %1 points. A play that would go past scores nothing.</source>
        <translation>Il vous faut exactement %1 points. Un coup qui dépasse ne marque rien.</translation>
    </message>
    <message>
        <source>Win hands in a row. If the other side wins one, the score goes back to nothing.</source>
        <translation>Gagnez des manches de suite. Si l&apos;autre camp en gagne une, retour à zéro.</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesReplayLayer</name>
    <message>
        <source>Hide hands</source>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>In a replay, show or hide every hand</source>
        <translation>En relecture, montrer ou cacher tous les dominos</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>La jouer</translation>
    </message>
    <message>
        <source>Play This Deal &amp;Again</source>
        <translation>&amp;Rejouer cette donne</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Autre côté</translation>
    </message>
    <message>
        <source>Play from the O&amp;ther Side</source>
        <translation>Jouer de l&apos;&amp;autre côté</translation>
    </message>
    <message>
        <source>Show hands</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Show All Hands in a Repla&amp;y</source>
        <translation>&amp;Montrer toutes les mains en relecture</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesResultLayer</name>
    <message>
        <source>Next hand</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Another hand</source>
        <translation>Autre manche</translation>
    </message>
    <message>
        <source>Another match</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::DominoesTableLayer</name>
    <message>
        <source>Choose the rules and the players</source>
        <translation>Choisir les règles et les joueurs</translation>
    </message>
    <message>
        <source>The list of this hand&apos;s moves</source>
        <translation>La liste des coups de cette manche</translation>
    </message>
    <message>
        <source>&amp;List of Moves</source>
        <translation>&amp;Liste des coups</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>The score sheet</source>
        <translation>La feuille de marque</translation>
    </message>
    <message>
        <source>&amp;Score Sheet</source>
        <translation>&amp;Feuille de marque</translation>
    </message>
    <message>
        <source>Take back your turn, unless hands are covered</source>
        <translation>Annuler votre tour, sauf si les mains sont cachées</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::HousePage</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>Une règle maison</translation>
    </message>
    <message>
        <source>The usual rule</source>
        <translation>La règle habituelle</translation>
    </message>
    <message>
        <source>Give them a name</source>
        <translation>Leur donner un nom</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>These rules do not go together: %1.</source>
        <translation>Ces règles ne vont pas ensemble&#xa0;: %1.</translation>
    </message>
    <message>
        <source>What do you call these rules?</source>
        <translation>Quel est le nom de ces règles&#xa0;?</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Tapez un nom.</translation>
    </message>
    <message>
        <source>Please change a rule</source>
        <translation>Veuillez changer une règle</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Changer le nom</translation>
    </message>
    <message>
        <source>Back to the usual rules</source>
        <translation>Règles habituelles</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::LineGuide</name>
    <message>
        <source>Scores %1</source>
        <translation>Marque %1</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>Ne marque pas</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Bout %1</translation>
    </message>
    <message>
        <source>Shows %1</source>
        <translation>Montre %1</translation>
    </message>
    <message>
        <source>%1 is too many</source>
        <translation>%1, c&apos;est trop</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::SeatPage</name>
    <message>
        <source>Seat %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Changer le nom</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Qui s&apos;assoit ici&#xa0;?</translation>
    </message>
    <message>
        <source>A person at this computer.</source>
        <translation>Une personne à cet ordinateur.</translation>
    </message>
    <message>
        <source>Computer. Lays any tile that fits.</source>
        <translation>Ordinateur. Pose un domino au hasard.</translation>
    </message>
    <message>
        <source>Computer. Plays sensibly.</source>
        <translation>Ordinateur. Joue avec bon sens.</translation>
    </message>
    <message>
        <source>Computer. Thinks ahead, but never peeks.</source>
        <translation>Ordinateur. Calcule, mais ne triche pas.</translation>
    </message>
    <message>
        <source>Which portrait?</source>
        <translation>Quel portrait&#xa0;?</translation>
    </message>
    <message>
        <source>Portrait %1</source>
        <translation>Portrait %1</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::SheetLayer</name>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::TurnInput</name>
    <message>
        <source>Show my tiles</source>
        <translation>Voir mes dominos</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Essayez %1</translation>
    </message>
</context>
<context>
    <name>parlour::dominoes::Viewpoint</name>
    <message>
        <source>Show your tiles first</source>
        <translation>Affichez d&apos;abord vos dominos</translation>
    </message>
</context>
<context>
    <name>parlour::golf::CourseLayer</name>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Opens the coach</source>
        <translation>Ouvre l&apos;entraîneur</translation>
    </message>
    <message>
        <source>Play hole %1</source>
        <translation>Jouer le trou %1</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nouveau parcours</translation>
    </message>
    <message>
        <source>Back to hole %1</source>
        <translation>Retour au trou %1</translation>
    </message>
    <message>
        <source>Coach for hole %1</source>
        <translation>Revoir le trou %1</translation>
    </message>
    <message>
        <source>Coach for a hole</source>
        <translation>Revoir un trou</translation>
    </message>
    <message>
        <source>See a hole</source>
        <translation>Voir un trou</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfChooser</name>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>What would you like?</source>
        <translation>Que voulez-vous jouer&#xa0;?</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>Une donne</translation>
    </message>
    <message>
        <source>Clear all seven columns.</source>
        <translation>Videz les sept colonnes.</translation>
    </message>
    <message>
        <source>Nine holes</source>
        <translation>Neuf trous</translation>
    </message>
    <message>
        <source>The same cards for everyone.</source>
        <translation>Les mêmes cartes pour tous.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>See the computer play.</source>
        <translation>L&apos;ordinateur joue pour vous.</translation>
    </message>
    <message>
        <source>Which rules?</source>
        <translation>Quelles règles&#xa0;?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n point(s)</source>
        <translation>
            <numerusform>Le par est de %n point</numerusform>
            <numerusform>Le par est de %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>It may be impossible</source>
        <translation>Peut-être impossible</translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation>Elle est gagnable</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variée</translation>
    </message>
    <message>
        <source>Any, even impossible</source>
        <translation>Même impossibles</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Nine deals. Aim for a low total.</source>
        <translation>Neuf donnes. Visez un total bas.</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Nine holes of different shapes, for a medal.</source>
        <translation>Neuf trous de formes variées, pour une médaille.</translation>
    </message>
    <message>
        <source>Which course?</source>
        <translation>Quel parcours&#xa0;?</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Votre record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>Partie du jour</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfGame</name>
    <message>
        <source>Column %1 is empty</source>
        <translation>La colonne %1 est vide</translation>
    </message>
    <message>
        <source>This hole is over</source>
        <translation>Ce trou est terminé</translation>
    </message>
    <message>
        <source>This hole is not over yet</source>
        <translation>Ce trou n&apos;est pas encore terminé</translation>
    </message>
    <message>
        <source>This game is not a round</source>
        <translation>Cette partie n&apos;est pas un parcours</translation>
    </message>
    <message numerus="yes">
        <source>This board is in mid-game, with %n card(s) gone.</source>
        <translation>
            <numerusform>Tableau en cours de partie&#xa0;: %n carte en moins.</numerusform>
            <numerusform>Tableau en cours de partie&#xa0;: %n cartes en moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under these rules nothing fits on a king</source>
        <translation>Avec ces règles, rien ne va sur un roi</translation>
    </message>
    <message>
        <source>Under these rules an ace does not fit on a king</source>
        <translation>Avec ces règles, un as ne va pas sur un roi</translation>
    </message>
    <message>
        <source>Under these rules a king does not fit on an ace</source>
        <translation>Avec ces règles, un roi ne va pas sur un as</translation>
    </message>
    <message>
        <source>The %1 is not one higher or lower than the %2</source>
        <translation>Ces cartes ne se suivent pas&#xa0;: %1 et %2</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfHelp</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show a hint; press it again to make the move</source>
        <translation>Montrer un indice&#xa0;; un second appui joue le coup</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>While “Cannot be won” shows: go back to where it could be won</source>
        <translation>Si la table dit «&#xa0;Ingagnable&#xa0;»&#xa0;: revenir là où l&apos;on pouvait gagner</translation>
    </message>
    <message>
        <source>Go &amp;Back to Where It Could Be Won (Peeks at the Stock)</source>
        <translation>&amp;Revenir là où l&apos;on pouvait gagner (regarde le talon)</translation>
    </message>
    <message>
        <source>&amp;Show Me the Solution (Peeks at the Stock)</source>
        <translation>Montrer la &amp;solution (regarde le talon)</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfNarrator</name>
    <message numerus="yes">
        <source>Played the %1: %n in a row!</source>
        <translation>
            <numerusform>Carte jouée&#xa0;: %1. %n d&apos;affilée&#xa0;!</numerusform>
            <numerusform>Carte jouée&#xa0;: %1. %n d&apos;affilée&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Played the %1</source>
        <translation>Carte jouée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Turned the %1</source>
        <translation>Carte retournée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>U takes a move back, and F1 has all the rules.</source>
        <translation>U annule un coup et F1 donne toutes les règles.</translation>
    </message>
    <message>
        <source>This deal could not be won, even from the start</source>
        <translation>Cette donne était perdue dès le début</translation>
    </message>
    <message>
        <source>The deal can still be won from here</source>
        <translation>D&apos;ici, vous pouvez encore gagner</translation>
    </message>
    <message numerus="yes">
        <source>Took back %n move(s). From here the deal can be won.</source>
        <translation>
            <numerusform>%n coup annulé. D&apos;ici, vous pouvez gagner.</numerusform>
            <numerusform>%n coups annulés. D&apos;ici, vous pouvez gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card one higher or lower than the pile, or press its column&apos;s number.</source>
        <translation>Cliquez sur une carte qui vaut un de plus ou de moins que la pile.</translation>
    </message>
    <message>
        <source>No card fits. Turn the stock: click it, or press Space.</source>
        <translation>Aucune carte ne convient. Cliquez sur le talon ou appuyez sur Espace.</translation>
    </message>
    <message>
        <source>Play as many cards in a row as you can, to make the stock last.</source>
        <translation>Jouez un maximum de cartes d&apos;affilée, pour faire durer le talon.</translation>
    </message>
    <message>
        <source>Not sure? Press H for a hint. The game is then marked Helped.</source>
        <translation>Un doute&#xa0;? H donne un indice. La partie sera marquée «&#xa0;Avec aide&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfResultLayer</name>
    <message>
        <source>Next hole</source>
        <translation>Trou suivant</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nouveau parcours</translation>
    </message>
    <message>
        <source>Same cards</source>
        <translation>Mêmes cartes</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>parlour::golf::GolfTableLayer</name>
    <message>
        <source>Start the whole round again?</source>
        <translation>Refaire tout le parcours&#xa0;?</translation>
    </message>
    <message>
        <source>The scorecard of a round</source>
        <translation>La carte de score d&apos;un parcours</translation>
    </message>
    <message>
        <source>Score&amp;card</source>
        <translation>&amp;Carte de score</translation>
    </message>
    <message>
        <source>Choose the rules, a round, or easier or harder deals</source>
        <translation>Choisir les règles, un parcours, ou des donnes plus faciles ou plus difficiles</translation>
    </message>
    <message>
        <source>Restart this deal, or the whole round</source>
        <translation>Recommencer cette donne, ou tout le parcours</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play that column&apos;s card</source>
        <translation>Jouer la carte de cette colonne</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Turn the stock, or give up when it is empty</source>
        <translation>Retourner une carte du talon, ou abandonner s&apos;il est vide</translation>
    </message>
    <message>
        <source>Choose a column or the stock, and play it</source>
        <translation>Choisir une colonne ou le talon, et jouer</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Flèches, Entrée</translation>
    </message>
    <message>
        <source>Give up?</source>
        <translation>Abandonner&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>This game starts with %n card(s) already played.</source>
        <translation>
            <numerusform>Cette partie commence avec %n carte déjà jouée.</numerusform>
            <numerusform>Cette partie commence avec %n cartes déjà jouées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) already played</source>
        <translation>
            <numerusform>%n carte déjà jouée</numerusform>
            <numerusform>%n cartes déjà jouées</numerusform>
        </translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>The stock is empty, but a card still fits.</source>
        <translation>Le talon est vide, mais une carte convient encore.</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksChooser</name>
    <message>
        <source>Practice, from %1</source>
        <translation>Entraînement&#xa0;: %1</translation>
    </message>
    <message>
        <source>From one jack to seven</source>
        <translation>D&apos;un à sept osselets</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Two of us</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>See the computer play.</source>
        <translation>L&apos;ordinateur joue pour vous.</translation>
    </message>
    <message>
        <source>Plenty of time.</source>
        <translation>Tout votre temps.</translation>
    </message>
    <message>
        <source>Enough time, if you plan.</source>
        <translation>Assez de temps, avec un plan.</translation>
    </message>
    <message>
        <source>Hardly a moment to spare.</source>
        <translation>Pas un instant à perdre.</translation>
    </message>
    <message>
        <source>How fast?</source>
        <translation>À quel rythme&#xa0;?</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Changer le nom</translation>
    </message>
    <message>
        <source>There is no clock. Find a short route.</source>
        <translation>Sans chrono. Trouvez un trajet court.</translation>
    </message>
    <message>
        <source>Practise a level</source>
        <translation>S&apos;entraîner</translation>
    </message>
    <message>
        <source>No, a full game</source>
        <translation>Non, partie entière</translation>
    </message>
    <message>
        <source>As in 1984: one grab for each level, from 1 to 7.</source>
        <translation>Comme en 1984&#xa0;: une prise par niveau, de 1 à 7.</translation>
    </message>
    <message>
        <source>Clear the floor in ones, then in twos, and so on.</source>
        <translation>Les sept&#xa0;: un par un, puis par deux, etc.</translation>
    </message>
    <message>
        <source>Practice, from stage %1</source>
        <translation>Entraînement&#xa0;: étape %1</translation>
    </message>
    <message>
        <source>Three balls, three laps</source>
        <translation>3 balles, 3 tours</translation>
    </message>
    <message>
        <source>Five tricks and three balls. How far can you get?</source>
        <translation>Cinq figures et trois balles. Jusqu&apos;où irez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Two people race through Playground, a bounce each in turn.</source>
        <translation>Deux personnes font la course, un rebond chacune.</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Race the computer through Playground, a bounce each in turn.</source>
        <translation>Faites la course contre l&apos;ordinateur, un rebond chacun.</translation>
    </message>
    <message>
        <source>Practise a stage</source>
        <translation>S&apos;entraîner</translation>
    </message>
    <message>
        <source>How good is the rival?</source>
        <translation>Quel niveau a le rival&#xa0;?</translation>
    </message>
    <message>
        <source>Game to watch</source>
        <translation>Jeu à regarder</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksGame</name>
    <message>
        <source>the record needs “deal” or a throw</source>
        <translation>l&apos;enregistrement doit contenir «&#xa0;deal&#xa0;» ou un jet</translation>
    </message>
    <message>
        <source>The jacks and the ball need eight different cells of the floor, and some time</source>
        <translation>Il faut aux osselets et à la balle huit cases différentes du sol, et un peu de temps</translation>
    </message>
    <message>
        <source>Tick %1 is too soon after the last move</source>
        <translation>L&apos;instant %1 suit de trop près le dernier coup</translation>
    </message>
    <message>
        <source>The ball lands at tick %1</source>
        <translation>La balle retombe à l&apos;instant %1</translation>
    </message>
    <message>
        <source>The hand cannot go through the wall</source>
        <translation>La main ne peut pas traverser le mur</translation>
    </message>
    <message>
        <source>Throw the jacks first</source>
        <translation>Jetez d&apos;abord les osselets</translation>
    </message>
    <message>
        <source>Bounce the ball first</source>
        <translation>Faites d&apos;abord rebondir la balle</translation>
    </message>
    <message>
        <source>The ball is still in the air</source>
        <translation>La balle est encore en l&apos;air</translation>
    </message>
    <message>
        <source>This throw does not suit stage %1 of Fancies</source>
        <translation>Ce jet ne convient pas à l&apos;étape %1 de Figures</translation>
    </message>
    <message>
        <source>Only Fancies has such a throw</source>
        <translation>Un tel jet n&apos;existe que dans Figures</translation>
    </message>
    <message>
        <source>The trick needs free cells of the floor, a number of jacks that can be taken, and a low bounce that fits within the flight</source>
        <translation>La figure demande des cases libres, un nombre d&apos;osselets possible et un rebond bas qui tienne dans le vol</translation>
    </message>
    <message>
        <source>Only Fancies has a low bounce</source>
        <translation>Le rebond bas n&apos;existe que dans Figures</translation>
    </message>
    <message>
        <source>In Fancies the throw says how long the ball stays up</source>
        <translation>Dans Figures, le jet fixe la durée du vol de la balle</translation>
    </message>
    <message>
        <source>This player has jacks left on the floor, so the next move is “resume”</source>
        <translation>Ce joueur a encore des osselets au sol, donc le coup suivant est «&#xa0;resume&#xa0;»</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksLessonLayer</name>
    <message>
        <source>New stage: %1</source>
        <translation>Nouvelle étape : %1</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Jeter</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksNarrator</name>
    <message>
        <source>Avoid the jack %1</source>
        <comment>such as 1 left, 2 up</comment>
        <translation>Évitez l&apos;osselet&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksPromptLayer</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksResultLayer</name>
    <message>
        <source>A new best score!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksScoresLayer</name>
    <message>
        <source>Best scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aucun pour l&apos;instant.</translation>
    </message>
</context>
<context>
    <name>parlour::jacks::JacksTableLayer</name>
    <message>
        <source>Best score %L1</source>
        <translation>Record&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>parlour::progress::GamesLayer</name>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Type a deal&apos;s number or a player&apos;s name. Leave it empty to see every game.</source>
        <translation>Tapez le numéro d&apos;une donne ou un nom. Laissez vide pour voir toutes les parties.</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Favorites</translation>
    </message>
    <message>
        <source>Star removed</source>
        <translation>Étoile retirée</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games will be listed here.</source>
        <translation>Vos parties s&apos;afficheront ici.</translation>
    </message>
    <message>
        <source>No game matches.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>Choose a game to see it again.</source>
        <translation>Choisissez une partie à revoir.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>parlour::progress::PlayersLayer</name>
    <message>
        <source>Against each other</source>
        <translation>Entre vous</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contre l&apos;ordinateur</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ProgressScreen</name>
    <message>
        <source>All ways to play</source>
        <translation>Toutes les variantes</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Medals</source>
        <translation>Médailles</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Votre historique est illisible pour le moment.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Delete these games?</source>
        <translation>Effacer ces parties&#xa0;?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>All your past games of “%1: %2” will be deleted for good, whatever the list is filtered by. So will their daily results. You keep your medals.</source>
        <translation>Toutes vos parties de «&#xa0;%1&#xa0;: %2&#xa0;» seront supprimées pour de bon, quels que soient les filtres. Leurs résultats du jour aussi. Vous gardez vos médailles.</translation>
    </message>
    <message>
        <source>De&amp;lete These Games…</source>
        <translation>&amp;Supprimer ces parties…</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ResultNews</name>
    <message>
        <source>Your best result so far!</source>
        <translation>Votre meilleur résultat&#xa0;!</translation>
    </message>
    <message>
        <source>Your best result so far! Before: %1.</source>
        <translation>Votre meilleur résultat&#xa0;! Avant&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row, your most so far!</source>
        <translation>
            <numerusform>%n victoire de suite, votre record&#xa0;!</numerusform>
            <numerusform>%n victoires de suite, votre record&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row!</source>
        <translation>
            <numerusform>%n victoire de suite&#xa0;!</numerusform>
            <numerusform>%n victoires de suite&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new medal(s) on your shelf!</source>
        <translation>
            <numerusform>%n nouvelle médaille sur votre étagère&#xa0;!</numerusform>
            <numerusform>%n nouvelles médailles sur votre étagère&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>New medal: %1</source>
        <translation>Nouvelle médaille&#xa0;: %1</translation>
    </message>
    <message>
        <source>New medals: %1 and %2</source>
        <translation>Nouvelles médailles&#xa0;: %1 et %2</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ResultsLayer</name>
    <message>
        <source>You have won %L1 of %L2</source>
        <translation>Victoires&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Gagné avec aide</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Best result</source>
        <translation>Meilleur résultat</translation>
    </message>
    <message>
        <source>An unfinished game counts as a loss until you finish it from History. Practice games do not count.</source>
        <translation>Une partie inachevée est une défaite jusqu&apos;à sa reprise dans l&apos;Historique. L&apos;entraînement ne compte pas.</translation>
    </message>
    <message>
        <source>Your games will be charted here.</source>
        <translation>Le graphique de vos parties sera ici.</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Your results will be shown here. Practice games do not count.</source>
        <translation>Vos résultats seront ici. L&apos;entraînement ne compte pas.</translation>
    </message>
    <message>
        <source>The coach goes through your latest games and marks your choices. The best choice every time is 100%. Luck plays no part in it.</source>
        <translation>L&apos;entraîneur note les choix de vos dernières parties. Toujours le meilleur choix donne 100&#xa0;%. La chance n&apos;y est pour rien.</translation>
    </message>
</context>
<context>
    <name>parlour::progress::ShelfLayer</name>
    <message>
        <source>Earned on %1</source>
        <translation>Obtenue le %1</translation>
    </message>
    <message>
        <source>Not yet earned</source>
        <translation>Pas encore obtenue</translation>
    </message>
    <message numerus="yes">
        <source>You have earned %L1 of %Ln medal(s).</source>
        <translation>
            <numerusform>Vous avez obtenu %L1 sur %Ln médaille.</numerusform>
            <numerusform>Vous avez obtenu %L1 des %Ln médailles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any game</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Helped and practice games earn no medals.</source>
        <translation>Les parties aidées et l&apos;entraînement ne donnent pas de médaille.</translation>
    </message>
</context>
</TS>
