<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.spile.feature" label="Spile" version="0.1.0.qualifier" provider-name="Spile">
  <plugin id="org.spile.api" version="0.0.0"/>
  <plugin id="org.spile.cli" version="0.0.0"/>
  <plugin id="org.spile.deltas" version="0.0.0"/>
  <plugin id="org.spile.demo" version="0.0.0"/>
  <plugin id="org.spile.engine" version="0.0.0"/>
  <plugin id="org.spile.files" version="0.0.0"/>
  <plugin id="org.spile.format.csv" version="0.0.0"/>
  <plugin id="org.spile.format.parquet" version="0.0.0"/>
  <plugin id="org.spile.hadoop" version="0.0.0"/>
  <plugin id="org.spile.jdbc" version="0.0.0"/>
  <plugin id="org.spile.model" version="0.0.0"/>
  <plugin id="org.spile.rules" version="0.0.0"/>
  <plugin id="org.spile.rules.sap" version="0.0.0"/>
  <plugin id="org.spile.runtime" version="0.0.0"/>
  <plugin id="org.spile.sap" version="0.0.0"/>
  <plugin id="org.spile.source.file" version="0.0.0"/>
  <plugin id="org.spile.source.jdbc" version="0.0.0"/>
  <plugin id="org.spile.source.sap" version="0.0.0"/>
  <plugin id="org.spile.spark" version="0.0.0"/>
  <plugin id="org.spile.storage.files" version="0.0.0"/>
  <plugin id="org.spile.storage.hive" version="0.0.0"/>
  <plugin id="org.spile.storage.jdbc" version="0.0.0"/>
  <plugin id="org.spile.ui" version="0.0.0"/>
  <!-- Needed at run time, but required by no manifest. p2 adds everything that is. -->
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.apache.aries.spifly.dynamic.bundle" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <!-- Has GTK itself go dark with the theme: menus, borders and grid lines. -->
  <plugin id="org.eclipse.e4.ui.swt.gtk" os="linux" ws="gtk" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <!-- From a Maven location SWT does not pull in its fragment: without these the build passes and the UI cannot start. -->
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
</feature>
