<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must start with a domain. The project has none, so this is a reserved one. -->
  <id>invalid.example.pixel_parlour</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Pixel Parlour</name>
  <summary>Golf solitaire, Dominoes and Jacks</summary>
  <summary xml:lang="de">Golf-Patience, Domino und Jacks</summary>
  <summary xml:lang="es">Solitario Golf, dominó y matatena</summary>
  <summary xml:lang="fr">Réussite Golf, dominos et osselets</summary>
  <description>
    <p>Three type-in BASIC games of the 1980s, written anew in pixel art. Clear the cards in Golf, lay your tiles before the computer does in Dominoes, and beat the falling ball in Jacks.</p>
    <p xml:lang="de">Drei BASIC-Spiele zum Abtippen aus den 1980ern, neu geschrieben in Pixelgrafik. Räume bei Golf die Karten ab, werde beim Domino deine Steine vor dem Computer los, und sei bei Jacks schneller als der fallende Ball.</p>
    <p xml:lang="es">Tres juegos en BASIC de los listados de los años 80, escritos de nuevo con gráficos de píxeles. Despeja las cartas en el Golf, coloca tus fichas antes que el ordenador en el dominó y gánale a la pelota en la matatena.</p>
    <p xml:lang="fr">Trois jeux en BASIC à recopier des années 1980, réécrits en pixel art. Videz le tableau au golf, posez vos dominos avant l'ordinateur et devancez la balle aux osselets.</p>
    <p>A coach explains your mistakes. Daily games, challenges and medals need no network or account.</p>
    <p xml:lang="de">Ein Trainer erklärt dir deine Fehler. Tagesspiele, Herausforderungen und Medaillen brauchen weder Internet noch Konto.</p>
    <p xml:lang="es">Un entrenador te explica tus errores. Las partidas del día, los retos y las medallas no necesitan conexión ni cuenta.</p>
    <p xml:lang="fr">Un entraîneur vous explique vos erreurs. Les parties du jour, les défis et les médailles ne demandent ni connexion ni compte.</p>
    <p>Play by keyboard, mouse, gamepad or screen reader. Every move is saved, and every finished game can be watched again.</p>
    <p xml:lang="de">Spiele mit Tastatur, Maus, Gamepad oder Screenreader. Jeder Zug wird gespeichert, und jede beendete Partie lässt sich noch einmal ansehen.</p>
    <p xml:lang="es">Juega con el teclado, el ratón, un mando o un lector de pantalla. Cada jugada se guarda, y cada partida acabada se puede volver a ver.</p>
    <p xml:lang="fr">Jouez au clavier, à la souris, à la manette ou avec un lecteur d'écran. Chaque coup est enregistré, et chaque partie terminée peut être revue.</p>
  </description>
  <launchable type="desktop-id">pixel-parlour.desktop</launchable>
  <provides>
    <binary>pixel-parlour</binary>
    <binary>pixel-parlour-cli</binary>
    <mediatype>application/x-pixel-parlour</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>de</lang>
    <lang>en</lang>
    <lang>es</lang>
    <lang>fr</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-30">
      <description>
        <ul>
          <li>All three games have new tables, animations and sounds, and you choose how to play from picture cards.</li>
          <li xml:lang="de">Alle drei Spiele haben neue Tische, Animationen und Klänge, und die Spielart wählst du auf Bildkarten.</li>
          <li xml:lang="es">Los tres juegos tienen mesas, animaciones y sonidos nuevos, y el modo de juego se elige con tarjetas ilustradas.</li>
          <li xml:lang="fr">Les trois jeux ont de nouvelles tables, de nouvelles animations et de nouveaux sons, et le mode de jeu se choisit sur des cartes illustrées.</li>
          <li>A coach shows your mistakes in every game, says why, and lets you try again.</li>
          <li xml:lang="de">Ein Trainer zeigt dir in jedem Spiel deine Fehler, nennt den Grund und lässt es dich noch einmal versuchen.</li>
          <li xml:lang="es">Un entrenador te muestra tus errores en cada juego, te dice por qué y te deja volver a intentarlo.</li>
          <li xml:lang="fr">Un entraîneur vous montre vos erreurs dans chaque jeu, vous dit pourquoi et vous laisse réessayer.</li>
          <li>There is a short game of each kind every day, and you can send any deal to a friend as a challenge.</li>
          <li xml:lang="de">Jeden Tag gibt es von jedem Spiel eine kurze Partie, und mit jedem Spiel kannst du Freunde herausfordern.</li>
          <li xml:lang="es">Cada día hay una partida corta de cada juego, y puedes enviar cualquier reparto a alguien como reto.</li>
          <li xml:lang="fr">Chaque jour propose une courte partie de chaque jeu, et vous pouvez envoyer n'importe quelle donne à un ami comme défi.</li>
          <li>Progress charts your results, lists your past games and holds your medals.</li>
          <li xml:lang="de">„Fortschritt“ zeigt deine Ergebnisse als Kurven, listet deine früheren Partien auf und bewahrt deine Medaillen.</li>
          <li xml:lang="es">«Progreso» muestra tus resultados en gráficos, enumera tus partidas anteriores y guarda tus medallas.</li>
          <li xml:lang="fr">« Progrès » trace vos résultats, liste vos anciennes parties et garde vos médailles.</li>
          <li>Golf has six courses of nine holes, each hole with its own shape.</li>
          <li xml:lang="de">Golf hat sechs Plätze mit neun Löchern, und jedes Loch hat seine eigene Form.</li>
          <li xml:lang="es">El Golf tiene seis campos de nueve hoyos, cada hoyo con su propia forma.</li>
          <li xml:lang="fr">Le golf a six parcours de neuf trous, chaque trou ayant sa propre forme.</li>
          <li>Dominoes adds Fives and Threes, Latin partners, Jamaican and house rules. Two people can play as a team with open tiles.</li>
          <li xml:lang="de">Beim Domino kommen Fünfen und Dreien, Latino-Paare, Jamaikanisch und Hausregeln hinzu. Zu zweit könnt ihr als Team mit offenen Steinen spielen.</li>
          <li xml:lang="es">El dominó añade Cincos y treses, Parejas latinas, Jamaicano y reglas de la casa. Dos personas pueden jugar en equipo con las fichas a la vista.</li>
          <li xml:lang="fr">Les dominos ajoutent Cinq et trois, Paires latines, Jamaïcain et les règles maison. Deux personnes peuvent jouer en équipe à jeu découvert.</li>
          <li>Jacks adds Fancies, with five tricks, and contests against a friend or the computer. You can click your route before you bounce.</li>
          <li xml:lang="de">Bei Jacks kommen fünf Tricks und Wettkämpfe zu zweit oder gegen den Computer hinzu. Deinen Weg kannst du schon vor dem Prellen anklicken.</li>
          <li xml:lang="es">La matatena añade cinco Figuras y duelos contra otra persona o el ordenador. Puedes marcar tu ruta con clics antes de botar.</li>
          <li xml:lang="fr">Les osselets ajoutent cinq Figures et des duels contre un ami ou l'ordinateur. Vous pouvez cliquer votre trajet avant le rebond.</li>
        </ul>
        <p>Your saved games, history and preferences come along. Afterwards, version 1.0.0 can no longer read the history.</p>
        <p xml:lang="de">Deine gespeicherten Spiele, dein Verlauf und deine Einstellungen bleiben erhalten. Danach kann Version 1.0.0 den Verlauf nicht mehr lesen.</p>
        <p xml:lang="es">Tus partidas guardadas, tu historial y tus preferencias se conservan. Después, la versión 1.0.0 ya no podrá leer el historial.</p>
        <p xml:lang="fr">Vos parties enregistrées, votre historique et vos préférences sont conservés. Ensuite, la version 1.0.0 ne peut plus lire l'historique.</p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
