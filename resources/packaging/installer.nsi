; The Windows installer. installer.py gives it APP, WORK, SETUP and VERSION.
; It installs for one user, so it needs no administrator's rights.
Unicode true
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define WINDOW "$INSTDIR\plainscore-window.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\Plainscore.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Plainscore"
!define ENDING_KEY "Software\Classes\.plainscore"
!define TYPE "Plainscore.Review"
!define TYPE_KEY "Software\Classes\${TYPE}"

Name "Plainscore"
OutFile "${SETUP}"
BrandingText "Plainscore ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Plainscore"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Plainscore"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "Plainscore Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "See THIRD-PARTY-NOTICES.txt"

!define MUI_ICON "${WORK}\plainscore.ico"
!define MUI_UNICON "${WORK}\plainscore.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Plainscore ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Plainscore explains a model's results in plain words.$\n$\n\
  It is installed for you alone, and needs no administrator's rights.$\n$\n\
  If you already have it, this version takes its place. Your reviews and settings stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Plainscore is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Plainscore now"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "Plainscore will be removed. Your reviews, reports and settings stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running program cannot be opened for writing. It is never closed for the user, who may have unsaved work.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Plainscore is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilAllClosed
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\plainscore.exe"
!macroend

Section
  !insertmacro WaitUntilAllClosed
  ; Only the earlier version knows all of its files, and one left behind could be loaded by mistake.
  ReadRegStr $1 HKCU "${APP_KEY}" "InstallLocation"
  ${If} $1 == $INSTDIR
  ${AndIf} ${FileExists} "${UNINSTALLER}"
    DetailPrint "Removing the earlier version"
    ExecWait '"${UNINSTALLER}" /S /UPGRADE _?=$INSTDIR'
  ${EndIf}

  ; The uninstaller comes first, so that an installation cut short can be removed.
  SetOutPath "$INSTDIR"
  WriteUninstaller "${UNINSTALLER}"
  WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Plainscore"
  WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${APP_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" $0
  File /r "${APP}\*"

  WriteRegStr HKCU "${ENDING_KEY}" "" "${TYPE}"
  WriteRegStr HKCU "${TYPE_KEY}" "" "Plainscore review"
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${WINDOW}" "%1"'
  ${RefreshShellIcons}

  SetOutPath "$PROFILE" ; where the app starts
  CreateShortcut "${SHORTCUT}" "${WINDOW}"
SectionEnd

Section "Uninstall"
  !insertmacro WaitUntilAllClosed
  !include "${WORK}\removals.nsh"

  ; An upgrade keeps the shortcut, and with it the user's pins.
  ${GetParameters} $0
  ${If} $0 == "/S /UPGRADE"
    Return
  ${EndIf}
  Delete "${SHORTCUT}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  ReadRegStr $0 HKCU "${ENDING_KEY}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey HKCU "${ENDING_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${TYPE_KEY}"
  DeleteRegKey HKCU "${APP_KEY}"
  ${RefreshShellIcons}
SectionEnd
