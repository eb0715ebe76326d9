<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs in a product's folder. -->
<project default="commands">
  <target name="commands">
    <zip destfile="commands.jar" duplicate="fail" filesonly="true">
      <mappedresources>
        <fileset dir="plugins" includes="org.spile.*/org/**,org.spile.*/*.properties,org.spile.*/META-INF/services/*"/>
        <regexpmapper from="^[^/]+/(.*)" to="\1" handledirsep="true"/>
      </mappedresources>
      <restrict>
        <archives><zips><fileset dir="plugins" includes="org.eclipse.emf.common_*,org.eclipse.emf.ecore_*,org.eclipse.emf.ecore.xmi_*"/></zips></archives>
        <name name="org/**/*.class"/>
      </restrict>
    </zip>
  </target>
</project>
