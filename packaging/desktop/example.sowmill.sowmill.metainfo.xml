<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.sowmill.sowmill</id>
  <name>Sowmill</name>
  <summary>Play and study Obridjie and Nine Men's Morris</summary>
  <summary xml:lang="de">Obridjie und Mühle spielen und studieren</summary>
  <summary xml:lang="nb">Spill og studer Obridjie og mølle</summary>
  <description>
    <p>
      Play Obridjie, a mancala game from Nigeria, and Nine Men's Morris against a person or eight
      levels of computer. Replay and review your games, take lessons and solve puzzles.
    </p>
    <p xml:lang="de">
      Obridjie, ein Mancala-Spiel aus Nigeria, und Mühle gegen einen Menschen oder acht Stufen des
      Computers spielen. Partien nachspielen und auswerten, Lektionen nehmen und Aufgaben lösen.
    </p>
    <p xml:lang="nb">
      Spill Obridjie, et mancalaspill fra Nigeria, og mølle mot et menneske eller datamaskinen på
      åtte nivåer. Se partiene om igjen og gå gjennom dem, ta leksjoner og løs oppgaver.
    </p>
  </description>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The Sowmill developers</developer_name>
  <launchable type="desktop-id">sowmill.desktop</launchable>
  <provides>
    <binary>sowmill</binary>
    <mediatype>application/x-sowmill-game</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
