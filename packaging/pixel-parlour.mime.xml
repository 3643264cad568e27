<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pixel-parlour">
    <comment>Pixel Parlour game</comment>
    <comment xml:lang="de">Pixel-Parlour-Partie</comment>
    <comment xml:lang="es">partida de Pixel Parlour</comment>
    <comment xml:lang="fr">partie de Pixel Parlour</comment>
    <sub-class-of type="application/json"/>
    <icon name="pixel-parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>
