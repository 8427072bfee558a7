<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Known by its first line. A glob would claim every program's .ron files. -->
  <mime-type type="application/x-sowmill-game">
    <comment>Sowmill game</comment>
    <comment xml:lang="de">Sowmill-Partie</comment>
    <comment xml:lang="nb">Sowmill-parti</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sowmill"/>
    <magic priority="80">
      <!-- An editor may have put a byte order mark first. -->
      <match type="string" offset="0:3" value="// A Sowmill game"/>
    </magic>
  </mime-type>
</mime-info>
