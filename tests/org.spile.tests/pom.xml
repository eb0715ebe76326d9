<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.spile</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.spile.tests</artifactId>
  <name>Spile headless tests</name>

  <!-- On a plain class path, as commands run. -->
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.proc>none</maven.compiler.proc>
  </properties>

  <dependencies>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.api</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.cli</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.deltas</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.demo</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.engine</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.files</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.format.csv</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.format.parquet</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.hadoop</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.jdbc</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.model</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.rules</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.rules.sap</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.runtime</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.sap</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.source.file</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.source.jdbc</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.source.sap</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.spark</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.storage.files</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.storage.hive</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.spile</groupId><artifactId>org.spile.storage.jdbc</artifactId><version>${project.version}</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.13.4</version></dependency>
    <dependency><groupId>org.dhatim</groupId><artifactId>fastexcel</artifactId><version>0.20.2</version></dependency>
    <!-- The reader that is not ours. -->
    <dependency><groupId>org.duckdb</groupId><artifactId>duckdb_jdbc</artifactId><version>1.5.6.0</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.1</version>
        <configuration><skipIfEmpty>true</skipIfEmpty></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <!-- Off the class path, like a driver that a user adds. -->
            <phase>generate-test-resources</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/drivers</outputDirectory>
              <stripVersion>true</stripVersion>
              <artifactItems>
                <artifactItem><groupId>org.mariadb.jdbc</groupId><artifactId>mariadb-java-client</artifactId><version>3.5.11</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <!-- A locale and a zone that show up any result which depends on them. -->
          <argLine>-Xmx2g -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -Duser.language=tr -Duser.country=TR -Duser.timezone=Pacific/Apia</argLine>
          <!-- Maven does not see into a bundle's own class path. -->
          <additionalClasspathElements>
            <element>${root}/bundles/org.spile.format.csv/lib/jlibdeflate.jar</element>
            <element>${root}/bundles/org.spile.hadoop/lib/s3-client.jar</element>
            <element>${root}/bundles/org.spile.source.file/lib/fastexcel-reader.jar</element>
            <element>${root}/bundles/org.spile.source.file/lib/aalto-xml.jar</element>
            <element>${root}/bundles/org.spile.source.file/lib/stax2-api.jar</element>
            <element>${root}/bundles/org.spile.source.file/lib/commons-compress.jar</element>
          </additionalClasspathElements>
          <environmentVariables><LC_ALL>C.UTF-8</LC_ALL></environmentVariables>
          <systemPropertyVariables>
            <spile.devcluster>${root}/releng/devcluster</spile.devcluster>
            <spile.cluster.home>${project.build.directory}/cluster</spile.cluster.home>
            <spile.drivers>${project.build.directory}/drivers</spile.drivers>
            <junit.jupiter.execution.timeout.default>5m</junit.jupiter.execution.timeout.default>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
