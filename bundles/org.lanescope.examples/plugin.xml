<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.newWizards">
    <wizard
        id="org.lanescope.examples.wizard"
        name="HIP Example Project"
        category="org.eclipse.ui.Examples"
        class="org.lanescope.examples.ExampleWizard"
        icon="icons/example.svg"
        project="true"
        finalPerspective="org.lanescope.ui.perspective">
      <description>A small HIP program, ready to debug with no GPU and no compiler.</description>
    </wizard>
    <wizard
        id="org.lanescope.examples.templatesWizard"
        name="HIP C++20 Example Project"
        category="org.eclipse.ui.Examples"
        class="org.lanescope.examples.ExampleWizard:TEMPLATES"
        icon="icons/example.svg"
        project="true"
        finalPerspective="org.lanescope.ui.perspective">
      <description>A kernel of templates, lambdas and inlined calls, for variables across lanes.</description>
    </wizard>
    <wizard
        id="org.lanescope.examples.reductionWizard"
        name="HIP Reduction Example Project"
        category="org.eclipse.ui.Examples"
        class="org.lanescope.examples.ExampleWizard:REDUCTION"
        icon="icons/example.svg"
        project="true"
        finalPerspective="org.lanescope.ui.perspective">
      <description>A sum in LDS, for finding a race and stepping backwards from it.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.lanescope.ui.perspective">
      <newWizardShortcut id="org.lanescope.examples.wizard"/>
      <newWizardShortcut id="org.lanescope.examples.templatesWizard"/>
      <newWizardShortcut id="org.lanescope.examples.reductionWizard"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.lanescope.examples.debug" name="Debug the HIP Example"
        description="Debugs the project that the HIP Example Project wizard made"
        categoryId="org.eclipse.debug.ui.category.run" defaultHandler="org.lanescope.examples.DebugExample"/>
  </extension>

  <extension id="builder" name="HIP Example Builder" point="org.eclipse.core.resources.builders">
    <builder isConfigurable="true" callOnEmptyDelta="true">
      <run class="org.lanescope.examples.ExampleBuilder"/>
    </builder>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="org.lanescope.examples.ReadyExample"/>
  </extension>
</plugin>
