<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type
        id="hipSource"
        name="HIP Source File"
        base-type="org.eclipse.cdt.core.cxxSource"
        file-extensions="hip"
        priority="high"/>
    <file-association content-type="org.eclipse.cdt.core.cSource" file-extensions="cl"/>
    <file-association content-type="org.eclipse.cdt.core.asmSource" file-extensions="amdgcn"/>
  </extension>

  <extension point="org.eclipse.cdt.core.language">
    <language id="hip" name="HIP" class="org.lanescope.editor.HipLanguage">
      <contentType id="org.lanescope.editor.hipSource"/>
    </language>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding
        contentTypeId="org.lanescope.editor.hipSource"
        editorId="org.eclipse.cdt.ui.editor.CEditor"/>
  </extension>
</plugin>
