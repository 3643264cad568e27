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
    <p>The keyboard and the mouse each play everything. Every move is saved, and every finished game can be replayed.</p>
    <p xml:lang="de">Alles lässt sich mit der Tastatur oder mit der Maus spielen. Jeder Zug wird gespeichert, und jede beendete Partie lässt sich noch einmal ansehen.</p>
    <p xml:lang="es">Todo se puede jugar con el teclado o con el ratón. Cada jugada se guarda, y cada partida acabada se puede volver a ver.</p>
    <p xml:lang="fr">Tout se joue au clavier comme à la souris. Chaque coup est enregistré, et chaque partie terminée peut être revue.</p>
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
</component>
