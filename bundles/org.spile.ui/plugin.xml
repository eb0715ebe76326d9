<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.spile.ui.Application"/></application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Spile" application="org.spile.ui.application">
      <property name="appName" value="Spile"/>
      <property name="windowImages" value="icons/spile.svg,icons/spile-large.svg"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.spile.ui.perspective" name="Spile" icon="icons/spile.svg" class="org.spile.ui.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.spile.ui.extractors" name="Extractor Workbench" icon="icons/extractor.svg" class="org.spile.ui.tree.ExtractorsView"/>
    <view id="org.spile.ui.dictionary" name="Data Dictionary" icon="icons/table.svg" class="org.spile.ui.tree.DictionaryView"/>
    <view id="org.spile.ui.storages" name="Storages" icon="icons/storage.svg" class="org.spile.ui.tree.StoragesView"/>
    <view id="org.spile.ui.preview" name="Preview" icon="icons/preview.svg" class="org.spile.ui.views.PreviewView"/>
    <view id="org.spile.ui.browser" name="Data Browser" icon="icons/table.svg" class="org.spile.ui.views.BrowserView"/>
    <view id="org.spile.ui.requests" name="Request Monitor" icon="icons/requests.svg" class="org.spile.ui.views.RequestsView"/>
    <view id="org.spile.ui.problems" name="Problems" icon="icons/check.svg" class="org.spile.ui.views.ProblemsView"/>
    <view id="org.spile.ui.welcome" name="Welcome" icon="icons/flag.svg" class="org.spile.ui.views.WelcomeView"/>
    <view id="org.eclipse.ui.views.ProgressView" name="Progress" icon="icons/progress.svg" class="org.eclipse.ui.ExtensionFactory:progressView"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <!-- One for each kind, since a restored tab has the icon from here until it is opened. -->
    <editor id="org.spile.ui.editor" name="Extractor" icon="icons/extractor.svg" class="org.spile.ui.editor.DefinitionEditor"/>
    <editor id="org.spile.ui.editor.source" name="Source" icon="icons/source.svg" class="org.spile.ui.editor.DefinitionEditor"/>
    <editor id="org.spile.ui.editor.storage" name="Storage" icon="icons/storage.svg" class="org.spile.ui.editor.DefinitionEditor"/>
    <editor id="org.spile.ui.editor.package" name="Package" icon="icons/package.svg" class="org.spile.ui.editor.DefinitionEditor"/>
    <editor id="org.spile.ui.editor.table" name="Table" icon="icons/table.svg" class="org.spile.ui.editor.DefinitionEditor"/>
    <editor id="org.spile.ui.editor.variant" name="Variant" icon="icons/variant.svg" class="org.spile.ui.editor.DefinitionEditor"/>
    <editor id="org.spile.ui.editor.customizing" name="Customizing" icon="icons/customizing.svg" class="org.spile.ui.editor.DefinitionEditor"/>
  </extension>
  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.spile.ui.input" class="org.spile.ui.editor.KeyInput$Factory"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.spile.ui.check" name="Check"/>
    <command id="org.spile.ui.activate" name="Activate"/>
    <command id="org.spile.ui.test" name="Test"/>
    <command id="org.spile.ui.run" name="Run"/>
    <command id="org.spile.ui.refresh" name="Refresh"/>
  </extension>
  <!-- A scheme of its own, so that no key opens a piece of the Eclipse IDE. -->
  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.spile.ui.keys" name="Spile"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+S" commandId="org.eclipse.ui.file.save"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+M2+S" commandId="org.eclipse.ui.file.saveAll"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+W" commandId="org.eclipse.ui.file.close"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+Z" commandId="org.eclipse.ui.edit.undo"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+Y" commandId="org.eclipse.ui.edit.redo"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+F6" commandId="org.eclipse.ui.window.nextEditor"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+F7" commandId="org.eclipse.ui.window.nextView"/>
    <key schemeId="org.spile.ui.keys" sequence="F12" commandId="org.eclipse.ui.window.activateEditor"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+F2" commandId="org.spile.ui.check"/>
    <key schemeId="org.spile.ui.keys" sequence="M1+F3" commandId="org.spile.ui.activate"/>
    <key schemeId="org.spile.ui.keys" sequence="F7" commandId="org.spile.ui.test"/>
    <key schemeId="org.spile.ui.keys" sequence="F8" commandId="org.spile.ui.run"/>
    <key schemeId="org.spile.ui.keys" sequence="F5" commandId="org.spile.ui.refresh"/>
  </extension>
</plugin>
