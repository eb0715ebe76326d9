<?xml version="1.0" encoding="UTF-8"?>
<!-- The class path of the dev cluster's Spark. Not part of the build: 'spile cluster start' resolves it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.spile.devcluster</groupId>
  <artifactId>spark</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency><groupId>org.apache.spark</groupId><artifactId>spark-core_2.13</artifactId><version>4.3.0</version></dependency>
  </dependencies>
</project>
