<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <baseDirectory>sumi-${project.version}</baseDirectory>

  <files>
    <file>
      <source>src/packaging/sumi</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/packaging/sumi.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>${project.build.directory}/sumi.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>src/main/resources/sumi/cli/jvm.options</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>scripts/run-jar.sh</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>scripts/class-archive.sh</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <!-- The runtime, the man page and the completion, with the permissions that they were made with. -->
      <directory>${dist.directory}</directory>
      <outputDirectory/>
      <excludes>
        <!-- Class data for compact object headers, which Sumi does not turn on. -->
        <exclude>**/*_coh.jsa</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory/>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
