<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>tgz</id>
  <formats>
    <format>tgz</format>
  </formats>
  <baseDirectory>package</baseDirectory>
  <files>
    <file><source>src/main/npm/package.json</source><filtered>true</filtered></file>
    <file><source>src/main/npm/README.md</source></file>
    <file><source>src/main/npm/kinarow.d.ts</source></file>
    <file><source>src/main/npm/kinarow.d.ts</source><destName>kinarow.d.cts</destName></file>
    <file><source>src/main/npm/solver.d.ts</source></file>
    <file><source>src/main/npm/solver.d.ts</source><destName>solver.d.cts</destName></file>
    <file><source>target/classes/kinarow/web/kinarow.js</source></file>
    <file><source>target/classes/kinarow/web/engine.js</source></file>
    <file><source>target/kinarow.cjs</source></file>
    <file><source>target/solver.js</source></file>
    <file><source>target/solver.cjs</source></file>
    <file><source>../LICENSE</source></file>
  </files>
  <fileSets>
    <fileSet>
      <directory>../licenses</directory>
      <outputDirectory>licenses</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
