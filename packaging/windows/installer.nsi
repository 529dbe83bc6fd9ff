; Installs for one user, so it needs no administrator. The player's data is in another folder.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
; LZMA saves a third of the size, but takes over a minute to build.
SetCompressor /SOLID zlib

Name Arcade
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Arcade"
BrandingText "Arcade ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Arcade
VIAddVersionKey FileDescription "Arcade setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TITLE "Install Arcade"
!define MUI_WELCOMEPAGE_TEXT "Pong, Catch the Mouse and MazeRunner will be added to your Start menu.$\n$\nIf you have played before, your games and records are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Arcade.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Arcade will be removed. Your games and records are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Arcade"

; Removes what an installer put there, and nothing else. A running game cannot be deleted.
!macro RemoveGame
  ${If} ${FileExists} "$INSTDIR\game\files.txt"
    ${Do}
      Delete "$INSTDIR\game\node.exe"
      ${IfNotThen} ${FileExists} "$INSTDIR\game\node.exe" ${|} ${ExitDo} ${|}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Arcade first." /SD IDCANCEL IDCANCEL`
        Abort "Arcade is still running."
      ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\game"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Arcade.lnk" "$INSTDIR\Arcade.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName Arcade
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Arcade.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "$INSTDIR\Arcade.exe"
  Delete "$INSTDIR\Arcade.com"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Arcade.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
