<?xml version="1.0" encoding="UTF-8"?>
<!-- SeaweedFS is a program from conda-forge, so the dev cluster's S3 needs no jars. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.spile.devcluster</groupId>
  <artifactId>s3</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
</project>
