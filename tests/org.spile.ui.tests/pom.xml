<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.spile</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.spile.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <name>Spile workbench tests</name>

  <properties>
    <spile.cluster>false</spile.cluster>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <configuration>
          <!-- No null analysis for tests. -->
          <compilerArgs combine.self="override"/>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <useUIThread>false</useUIThread>
          <product>org.spile.ui.product</product>
          <application>org.spile.ui.application</application>
          <argLine>-XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -Djava.util.logging.config.file=/dev/null</argLine>
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <trimStackTrace>false</trimStackTrace>
          <systemProperties>
            <user.home>${project.build.directory}/home</user.home>
            <spile.workspace>${project.build.directory}/workspace</spile.workspace>
            <spile.devcluster>${root}/releng/devcluster</spile.devcluster>
            <spile.example>${root}/examples/org.example.spile/target</spile.example>
            <spile.cluster>${spile.cluster}</spile.cluster>
            <spile.screenshots>${project.build.directory}/screenshots</spile.screenshots>
          </systemProperties>
          <bundleStartLevel>
            <bundle><id>org.apache.aries.spifly.dynamic.bundle</id><level>2</level><autoStart>true</autoStart></bundle>
            <bundle><id>org.apache.felix.scr</id><level>2</level><autoStart>true</autoStart></bundle>
            <bundle><id>org.eclipse.equinox.event</id><level>2</level><autoStart>true</autoStart></bundle>
          </bundleStartLevel>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-feature</type><id>org.spile.feature</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.ide.application</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
