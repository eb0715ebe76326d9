<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.spile</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.spile.spark</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <!-- Only to compile against: the cluster has its own. They must be there before Tycho resolves the class path, in "initialize". -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>lib</outputDirectory>
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
              <silent>true</silent>
              <artifactItems>
                <artifactItem><groupId>org.apache.spark</groupId><artifactId>spark-core_2.13</artifactId><version>4.3.0</version></artifactItem>
                <artifactItem><groupId>org.apache.spark</groupId><artifactId>spark-common-utils_2.13</artifactId><version>4.3.0</version></artifactItem>
                <artifactItem><groupId>org.apache.spark</groupId><artifactId>spark-common-utils-java_2.13</artifactId><version>4.3.0</version></artifactItem>
                <artifactItem><groupId>org.scala-lang</groupId><artifactId>scala-library</artifactId><version>2.13.18</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
