# shellcheck shell=bash disable=SC2016 # the quoted dollars are Perl's and sed's
# Edits CDT 9.9's bundles, in the current folder, to compile on Platform 4.39 and without the launch
# bar, the project templates and the terminal, which Maven Central does not have.

readonly absent_bundles='org\.eclipse\.(?:launchbar|tools\.templates|tm|jdt\.annotation)\b'

# Classes that exist only for those bundles.
readonly dropped_classes=(
  'CoreBuild\w*Launch\w*' 'CoreBuild\w*Tab\w*' 'CoreBuildGeneric\w*' 'CommonBuildTab'
  'LocalLaunchConfigurationTabGroup'
  'GenericTarget\w*' 'NewGenericTargetWizard\w*' '\w*ProjectWizard2' 'NewCDTProjectWizard'
  'GDBRemote\w*LaunchTargetProvider' 'GdbTargetedLaunchDelegate' 'GdbRemoteLaunch\w*'
  'NewGdbRemote\w*TargetWizard' 'GdbRemoteTargetLabelProvider'
  'GdbFullCliConsole\w*' '\w*GdbTerminal\w*Connector'
  'GdbConsole(SelectAll|Clear|Paste|ScrollLock|Copy)Action'
)

# edit CLASS SED_ARGUMENT...
edit() {
  local class=$1
  shift
  find . -name "$class.java" -exec sed -i "$@" {} +
}

drop_classes() {
  local names
  names=$(IFS='|' && echo "${dropped_classes[*]}")
  find . -regextype posix-extended -regex ".*/($names)\.java" -delete
  NAMES=$names perl -0pi -e \
    's{<(\w+)\s[^>]*\.(?:$ENV{NAMES})"[^>]*?(?:/>|>.*?</\1>)}{}gs' ./*/plugin.xml
}

drop_absent_bundles() {
  ABSENT=$absent_bundles perl -0pi -e \
    's{<extension\s[^>]*point="$ENV{ABSENT}.*?</extension>}{}gs' ./*/plugin.xml
  ABSENT=$absent_bundles perl -0pi -e \
    's{\r}{}g; s{,\n (?:$ENV{ABSENT})[^\n]*?(?=,?\n)}{}g; s{^Import-Package: javax.xml.bind.*\n}{}m' \
    ./*/META-INF/MANIFEST.MF
  edit CDebugCorePlugin '/[lL]aunchBar/d'
  edit ToolChainPreferencePage -e 's/tools.templates.ui.internal.Activator/cdt.ui.CUIPlugin/' \
    -e 's/Activator.log/CUIPlugin.log/'
}

drop_launch_targets() {
  local class
  edit GdbLaunch -e 's/, ITargetedLaunch//' -e '/import .*launchbar/d' -e 's/\bILaunchTarget\b/Object/' \
    -e '/@Override/{N;s/@Override\(.*getLaunchTarget\)/\1/;s/\bILaunchTarget\b/Object/}'
  for class in GDBControl GDBProcesses_7_2; do
    edit "$class" -e '/import .*\(launchbar\|LaunchTargetProvider\)/d' \
      -e '/if (launch instanceof ITargetedLaunch)/,+12d'
  done
}

drop_full_console() {
  edit GdbCliConsoleManager 's/new GdbFullCliConsole(.*)/null/'
  edit GDBBackend_7_12 's/&& !fPtyFailure/\&\& false/'
}

follow_platform_changes() {
  local class
  # This Platform's text viewer loses track of a document that is cleared and set again.
  edit DisassemblyPart 's/fDocument.clear();/fDocument = createDocument();/'
  # On GTK 3, a ruler that paints by itself while it is hidden paints over the view in front.
  edit DisassemblyRulerColumn \
    '/public void redraw()/,/gc.dispose/{s/GC gc = .*;/fCanvas.redraw();/;/doubleBufferPaint\|gc.dispose/d}'
  edit DwarfReader -e '/import javax.xml.bind/d' \
    -e 's/DatatypeConverter.printHexBinary/java.util.HexFormat.of().formatHex/'
  for class in CPerspectiveFactory CEditor CView; do
    edit "$class" 's/ID_RES_NAV/ID_PROJECT_EXPLORER/'
  done
  edit CViewActionGroup '/import org.eclipse.ui.views.navigator/d'
  for class in SignalsViewColumnPresentation IDebugVMConstants; do
    edit "$class" -e '/import .*VariableColumnPresentation/d' \
      -e 's/VariableColumnPresentation.COLUMN_/org.eclipse.debug.ui.IDebugUIConstants.COLUMN_ID_/'
  done
}

edit_cdt() {
  drop_classes
  drop_absent_bundles
  drop_launch_targets
  drop_full_console
  follow_platform_changes
  sed -i '/^Bundle-Version:/s/qualifier/assembled/' ./*/META-INF/MANIFEST.MF
}
